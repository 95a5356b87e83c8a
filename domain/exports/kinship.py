"""Which of an export's people are here already, and what of it was erased here."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property

from ..archive import Archive
from ..records import Line, Person
from ..text.words import key_of
from .lineage import EXPORTS, Lineage


def lines_by_person(archive: Archive) -> dict[int, list[Line]]:
    found: dict[int, list[Line]] = defaultdict(list)
    for line in archive.lines:
        found[line.person_id].append(line)
    return found


class Kinship:
    """One hash key means one notebook. Copies of it may have gone their own ways, and then reused each other's ids."""

    def __init__(self, ours: Archive, theirs: Archive) -> None:
        self.ours, self.theirs = Lineage(ours), Lineage(theirs)
        self.is_one_notebook = ours.hash_key == theirs.hash_key
        self.our_people = {person.id: person for person in ours.people}
        self.our_lines, self.their_lines = lines_by_person(ours), lines_by_person(theirs)

    def matches(self) -> dict[int, Person]:
        """Our person for each of their ids that has one."""
        fed = {one.record_id: one.person_id for one in self.ours.archive.origins if one.origin == EXPORTS}
        found = {}
        for person in self.theirs.archive.people:
            if same := self._by_id(person) or self.our_people.get(fed.get(self.theirs.record_id(person), 0)):
                found[person.id] = same
        rest = [person for person in self.theirs.archive.people if person.id not in found]
        return found | self._by_lines(rest, {person.id for person in found.values()})

    def was_erased(self, record: Person | Line) -> bool:
        """It was made in this notebook before an erase, and not even history has it now."""
        key, erase = (type(record), record.id), self.ours.last_erase
        if not self.is_one_notebook or erase is None or key in self.ours.known:
            return False
        last = self.ours.archive.last_ids
        if record.id > (last.person if isinstance(record, Person) else last.line):
            return False
        birth = self.theirs.births.get(key)
        return birth is None or (birth.entry.id < min(erase.id, self._parting) and birth.entry.at <= erase.at)

    @cached_property
    def _parting(self) -> int:
        """The first change that the two do not have in common."""
        ours = {change.entry.id: change.entry for change in self.ours.archive.changes}
        theirs = (change.entry for change in self.theirs.archive.changes)
        return next((e.id for e in theirs if ours.get(e.id, e) != e), self.ours.archive.last_ids.change + 1)

    def _by_id(self, person: Person) -> Person | None:
        if not self.is_one_notebook or not (heir := self.our_people.get(self.ours.heir_of(person.id))):
            return None
        ours, theirs = (side.births.get((Person, person.id)) for side in (self.ours, self.theirs))
        if ours and theirs and isinstance(ours.record, Person) and isinstance(theirs.record, Person):
            return heir if (ours.entry, ours.record.name) == (theirs.entry, theirs.record.name) else None
        return heir if key_of(person.name) in map(key_of, heir.names) else None

    def _by_lines(self, people: Sequence[Person], taken: set[int]) -> dict[int, Person]:
        """One import gives many lines the same time, so only a match that has no rival on either side counts."""
        holders = defaultdict(set)
        for ours in self.our_people.values() if people else ():
            if ours.id not in taken:
                for name in set(map(key_of, ours.names)):
                    for line in self.our_lines[ours.id]:
                        holders[name, line.text, line.saved_at].add(ours.id)
        found = {}
        for person in people if holders else ():
            name = key_of(person.name)
            sharing = [holders.get((name, line.text, line.saved_at), set()) for line in self.their_lines[person.id]]
            if len(alone := {id_ for ids in sharing if len(ids) == 1 for id_ in ids}) == 1:
                found[person.id] = alone.pop()
        claims = Counter(found.values())
        return {theirs: self.our_people[ours] for theirs, ours in found.items() if claims[ours] == 1}
