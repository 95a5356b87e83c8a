"""khard, an address book for the terminal over a folder of vCard files. This runs in khard's environment."""

from importlib import metadata

from khard import address_book, query  # type: ignore[import-not-found]

from ..people import Case, make_people
from .programs import run
from .serving import Side, expect, serve, timed


class Khard(Side):
    def load(self) -> None:
        (cards := self.folder / "khard").mkdir()
        for person in make_people(self.size):
            (cards / f"{person.number}.vcf").write_bytes(person.vcard.encode())
        settings = f"[addressbooks]\n[[people]]\npath = {cards}\n"
        (self.folder / "default.conf").write_text(settings)
        (self.folder / "tuned.conf").write_text(f"{settings}[vcard]\nsearch_in_source_files = yes\n")
        self._book = address_book.VdirAddressBook("people", str(cards))
        self._book.load()

    def version(self) -> str:
        return metadata.version("khard")

    def search(self, case: Case) -> float:
        return self._warm(case, case.name)

    def search_names(self, case: Case) -> float:
        return self._warm(case, f"name:{case.name}")

    def command(self, case: Case) -> float:
        return self._command(case, "default.conf")

    def tuned_command(self, case: Case) -> float:
        return self._command(case, "tuned.conf")

    def _warm(self, case: Case, words: str) -> float:
        seconds, found = timed(lambda: [card.notes for card in self._book.search(query.parse(words))])
        expect(found == [[case.line]], found)
        return seconds

    def _command(self, case: Case, settings: str) -> float:
        ran = run("khard", "--config", self.folder / settings, "show", case.name)
        expect(case.name in ran.output and case.line in ran.output, ran.output)
        return ran.seconds


if __name__ == "__main__":
    serve(Khard)
