"""What tells a person or a line in every copy of a notebook, whatever id it has there."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from ...model.archive import Archive, keyed_hash
from ...model.contacts import is_unique_id
from ...model.records import Line, Origin, Person
from ..lineage import EXPORTS, Lineage
from .copies import RECEIPTS


class Side(Lineage):
    """The vault or its copy."""

    @cached_property
    def people(self) -> dict[int, Person]:
        return {person.id: person for person in self.archive.people}

    @cached_property
    def names_ever(self) -> dict[int, set[str]]:
        found: dict[int, set[str]] = defaultdict(set)
        for state in self.states(Person):
            found[state.id].update(state.names)
        return found

    @cached_property
    def lines_now(self) -> dict[int, Line]:
        return {line.id: line for line in self.archive.lines}

    @cached_property
    def holders(self) -> dict[int, set[int]]:
        """For each line, the cards that it was ever on."""
        found = defaultdict(set)
        for line in self.states(Line):
            found[line.id].add(line.person_id)
        return found

    @cached_property
    def given_marks(self) -> dict[int, set[str]]:
        """For each card, what it was called in the copy, export or address book that first fed it."""
        firsts = {state.id: state for state in reversed(self.states(Origin))}
        found = defaultdict(set)
        for one in firsts.values():
            if one.origin == EXPORTS:
                found[one.person_id].add(one.record_id)
            elif one.marks and one.origin != RECEIPTS and is_unique_id(one.origin, one.record_id):
                found[one.person_id].add(f"{one.origin} {one.record_id}")
        return found

    def marks(self, person_id: int) -> set[str]:
        person = self.people_ever.get(person_id)
        return {self.record_id(person), *self.given_marks[person_id]} if person else set()

    def tombstones(self, record: Person | Line) -> Iterator[str]:
        if isinstance(record, Person):
            things = [f"person {mark}" for mark in self.marks(record.id)]
        else:
            marks = (mark for holder in self.holders[record.id] for mark in self.marks(holder))
            things = [f"line {mark} {int(record.saved_at.timestamp())} {record.text}" for mark in marks]
        return (keyed_hash(self.archive.hash_key, f"gone {thing}") for thing in things)


def with_tombstones(before: Archive, after: Archive) -> Archive:
    """After an erase. A missing id alone cannot tell what was erased from what a copy has saved under that id."""
    old, left = Side(before), Lineage(after).known
    records: list[Person | Line] = [*old.people_ever.values(), *old.lines_ever.values()]
    gone = (record for record in records if (type(record), record.id) not in left)
    return replace(after, erased=after.erased.union(*map(old.tombstones, gone)))
