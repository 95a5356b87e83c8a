"""orbit-crm: Markdown notes with a SQLite index, served over MCP. This runs in orbit-crm's environment.

It calls the functions behind the tools, so no MCP is timed.
"""

from datetime import datetime
from importlib import metadata

from orbit import crm, entries, reads, resolve, schema, vault, writes  # type: ignore[import-not-found]

from ..people import SAVED, Case, make_people
from .serving import Side, expect, serve, timed

_SOURCE = "the owner"


class Orbit(Side):
    def load(self) -> None:
        """Its own code makes each note and the index. `upsert_person` would compare each newcomer with the rest."""
        root = self.folder / "orbit"
        vault.init(root, "Owner", now=datetime.now().astimezone())
        self._crm = crm.Crm(root, home=self.folder / "orbit-index")
        today, sections = self._crm.today(), schema.TYPES["person"].sections
        for person in make_people(self.size):
            fields = {"name": person.name, "phones": [person.phone]}
            note = writes.new_entity(self._crm, "person", fields, _SOURCE, today, "imported", provisional=False)
            lines = [entries.Observation(today, text, text, _SOURCE, "high").line() for text in person.lines[1:]]
            note.body.append("Observations", lines, sections)
            (root / note.path).write_text(note.text(), encoding="utf-8")
        self._crm.refresh()
        counts = self._crm.index.counts()
        expect(counts == {"person": self.size + 1}, counts)

    def version(self) -> str:
        return metadata.version("orbit-crm")

    def ask(self, case: Case) -> float:
        seconds, statements = timed(self._statements, case.name)
        expect(case.line in statements, statements)
        return seconds

    def save(self, case: Case) -> float:
        seconds, result = timed(writes.add_observation, self._crm, case.name, SAVED, SAVED, "high", _SOURCE)
        expect(result["changed"] and SAVED in self._statements(case.name), result)
        return seconds

    def close_name(self, case: Case) -> float:
        """Given a whole name, `search` would stop at ten people with the same given name."""
        seconds, found = timed(resolve.resolve, self._crm, "person", [case.misspelt])
        expect(case.name in [one["name"] for one in found["candidates"]], found)
        return seconds

    def close_surname(self, case: Case) -> float:
        seconds, found = timed(reads.search, self._crm, case.misspelt_surname, "person")
        # It gives the first ten who sound alike. In a crowd the one meant may be left out, which is no fault in it.
        is_full = [one["matched"] for one in found] == ["sound"] * 10
        expect(is_full or case.name in [one["name"] for one in found], found)
        return seconds

    def _statements(self, name: str) -> list[str]:
        return [one["statement"] for one in reads.context(self._crm, name)["observations"]]


if __name__ == "__main__":
    serve(Orbit)
