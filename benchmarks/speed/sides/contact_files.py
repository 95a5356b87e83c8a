"""The files that myfolks imports, and vobject reading one while keeping nothing."""

from dataclasses import asdict

import vobject

from ..people import cases_among, make_people
from .serving import Side, expect, serve, timed


class ContactFiles(Side):
    def write(self, newcomers: int, cases: int) -> list[dict[str, object]]:
        people = make_people(self.size + newcomers)
        for name, some in (("people.vcf", people[: self.size]), ("newcomers.vcf", people[self.size :])):
            (self.folder / name).write_bytes("".join(person.vcard for person in some).encode())
        return list(map(asdict, cases_among(people[: self.size], cases)))

    def parse(self) -> float:
        text = (self.folder / "people.vcf").read_text()
        seconds, count = timed(lambda: sum(1 for _ in vobject.readComponents(text)))
        expect(count == self.size, count)
        return seconds


if __name__ == "__main__":
    serve(ContactFiles)
