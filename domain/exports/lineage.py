"""What a notebook's history says about where its records came from and went."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from ..changes import Action, Entry
from ..hashing import keyed_hash
from ..merging import ends_of
from ..past import Past
from ..records import Link, Person, Record
from ..text.words import key_of
from ..undo import RecordKey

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
