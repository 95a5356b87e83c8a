"""Which of an export's people are here already, and what of it was erased here."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from ..model.archive import Archive, keyed_hash
from ..model.changes import Action, Entry
from ..model.records import Line, Link, Person, Record
from ..notebook.merge import ends_of
from ..notebook.past import Past
from ..notebook.undo import RecordKey
from ..text.words import key_of

EXPORTS = "myfolks"
"""The origin of a card that a JSON export or a conflicted copy fed."""


class Birth(NamedTuple):
    entry: Entry
    record: Record


class Lineage(Past):
    @cached_property
    def births(self) -> dict[RecordKey, Birth]:
        """The first change that holds each record, and the record as it was then."""
        return {
            edit.key: Birth(change.entry, edit.before or edit.record)
            for change in reversed(self.archive.changes)
            for edit in change.edits
        }

    @cached_property
    def known(self) -> set[RecordKey]:
        return {*self.births, *((type(record), record.id) for record in self.archive.records)}

    @cached_property
    def last_erase(self) -> Entry | None:
        entries = (change.entry for change in reversed(self.archive.changes))
        return next((entry for entry in entries if entry.action is Action.ERASE), None)

    def record_id(self, person: Person) -> str:
        """The same in every export of this notebook, whatever becomes of the name."""
        birth = self.births.get((Person, person.id))
        first = birth.record if birth and isinstance(birth.record, Person) else person
        when = int(birth.entry.at.timestamp()) if birth else ""
        return keyed_hash(self.archive.hash_key, f"export {person.id} {when} {first.name}")

    def has_lost(self, person_id: int) -> bool:
        """Only `erase` leaves no trace of an id that was used."""
        was_used = person_id <= self.archive.last_ids.person
        return was_used and self.last_erase is not None and (Person, person_id) not in self.known

    @cached_property
    def taken_off(self) -> dict[int, set[str]]:
        """For each person, the keys of the names and tags that they had before some deliberate change."""
        found: dict[int, set[str]] = defaultdict(set)
        for state in self._superseded:
            if isinstance(state, Person):
                found[state.id].update(map(key_of, (*state.names, *state.tags)))
        return found

    @cached_property
    def unlinked(self) -> set[tuple[int, str, int]]:
        return {ends_of(state) for state in self._superseded if isinstance(state, Link)}

    @cached_property
    def _superseded(self) -> list[Record]:
        changes = (change for change in self.archive.changes if change.entry.target is None)
        return [edit.before for change in changes for edit in change.edits if edit.before]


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
