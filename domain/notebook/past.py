"""Every state that a record ever had, read back from history. What was undone or merged away is only here."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from ..model.archive import Archive, keyed_hash
from ..model.changes import Action, Change, Entry
from ..model.contacts import is_unique_id
from ..model.records import EXPORTS, RECEIPTS, Line, Link, Origin, Person, Proposal, Record, grouped, people_of
from ..text.words import key_of
from .draft import R
from .undo import RecordKey, original_id


class Birth(NamedTuple):
    entry: Entry
    record: Record


class Past:
    """A table that ends in `_ever` has every record of its kind that there ever was, by id, as it last stood."""

    def __init__(self, archive: Archive) -> None:
        self.archive, self._by_kind = archive, defaultdict[type, list[Any]](list)
        edits = (edit for change in archive.changes for edit in change.edits)
        for state in chain((x for edit in edits for x in (edit.before, edit.after) if x), archive.records):
            self._by_kind[type(state)].append(state)
        self.people_now, self.people_ever = by_id(archive.people), by_id(self.states(Person))
        self.lines_now, self.lines_ever = by_id(archive.lines), by_id(self.states(Line))
        self.links_ever, self.proposals_ever = by_id(self.states(Link)), by_id(self.states(Proposal))
        self.lines_of = grouped((line.person_id, line) for line in archive.lines)
        """Those now on each card."""
        self.last_erase = next((x.entry for x in reversed(archive.changes) if x.entry.action is Action.ERASE), None)
        self._states_of = grouped((state.id, state) for state in self.states(Person))

    def states(self, kind: type[R]) -> list[R]:
        """Oldest first."""
        return self._by_kind[kind]

    def knows(self, record: Person | Line) -> bool:
        """Whether any record has or had its id."""
        return record.id in (self.people_ever if isinstance(record, Person) else self.lines_ever)

    @cached_property
    def starts(self) -> dict[RecordKey, Change]:
        """The change that made each record."""
        return {edit.key: one for one in reversed(self.archive.changes) for edit in one.edits if not edit.before}

    @cached_property
    def births(self) -> dict[RecordKey, Birth]:
        """The first change that still holds each record, and the record as it was then."""
        changes = reversed(self.archive.changes)
        return {edit.key: Birth(one.entry, edit.before or edit.record) for one in changes for edit in one.edits}

    @cached_property
    def taken_off(self) -> dict[int, list[str]]:
        """For each person, the names and tags that they had before some deliberate change."""
        return grouped((one.id, name) for one in self.superseded(Person) for name in (*one.names, *one.tags))

    def superseded(self, kind: type[R]) -> Iterator[R]:
        changes = (change for change in self.archive.changes if change.entry.target is None)
        return (edit.before for change in changes for edit in change.edits if isinstance(edit.before, kind))

    @cached_property
    def people_gone(self) -> dict[int, Person]:
        """Those whose card was undone, and not those who live on in a merged one."""
        here = self.people_now.keys() | self.merged_into.keys()
        return {id_: person for id_, person in self.people_ever.items() if id_ not in here}

    @cached_property
    def merged_into(self) -> dict[int, int]:
        """For each card that a merge took away, the one that took it over."""
        last_steps = {original_id(change.entry): change.entry.action for change in self.archive.changes}
        standing = (merges for id_, merges in self._merges.items() if last_steps[id_] is not Action.UNDO)
        return {gone: heir for merges in standing for gone, heir in merges if heir and gone not in self.people_now}

    def heir_of(self, person_id: int) -> int:
        """The card that this one was merged into in the end, or else itself."""
        seen = set()
        while person_id in self.merged_into and person_id not in seen:
            seen.add(person_id)
            person_id = self.merged_into[person_id]
        return person_id

    def parties_to(self, merge: Change) -> set[int]:
        """The cards that it joined. Those that were only linked to them are not among these."""
        return {id_ for ends in self._merges[merge.entry.id] for id_ in ends if id_}

    def undone_namesakes(self, person_id: int) -> list[int]:
        """By any name that the card itself has borne."""
        borne = {key_of(state.name) for state in self._states_of[person_id]}
        return [id_ for id_, one in self.people_gone.items() if key_of(one.name) in borne]

    def names(self, ids: Collection[int]) -> set[str]:
        """All that these people were ever called."""
        return {name for id_ in ids for state in self._states_of[id_] for name in state.names}

    def record_id(self, person: Person) -> str:
        """The same in every export and copy of this notebook, whatever becomes of the name."""
        birth = self.births.get((Person, person.id))
        first = birth.record if birth and isinstance(birth.record, Person) else person
        when = int(birth.entry.at.timestamp()) if birth else ""
        return keyed_hash(self.archive.hash_key, f"export {person.id} {when} {first.name}")

    @cached_property
    def given_marks(self) -> dict[int, set[str]]:
        """For each card, what it was called in the copy, export or address book that first fed it."""
        found = defaultdict(set)
        for one in by_id(reversed(self.states(Origin))).values():
            if one.origin == EXPORTS:
                found[one.person_id].add(one.record_id)
            elif one.marks and one.origin != RECEIPTS and is_unique_id(one.origin, one.record_id):
                found[one.person_id].add(f"{one.origin} {one.record_id}")
        return found

    def marks(self, person_id: int) -> set[str]:
        """What tells a person in every copy of the notebook, whatever id they have there."""
        person = self.people_ever.get(person_id)
        return {self.record_id(person), *self.given_marks[person_id]} if person else set()

    def holders(self, line_id: int) -> set[int]:
        """The cards that it was ever on."""
        return {person_id for person_id, _ in self._places[line_id]}

    def wordings_of(self, lines: Collection[Line]) -> list[Line]:
        """A fix hands a card's number on, and a number is never given to another line."""
        ids, size = {line.id for line in lines}, 0
        while len(ids) > size:
            size = len(ids)
            ids.update(*(self._lines_at[place] for id_ in list(ids) for place in set(self._places[id_])))
        return [self.lines_ever[id_] for id_ in sorted(ids)]

    def is_latest_wording(self, line: Line) -> bool:
        """One that was undone is the latest only if the whole line was."""
        ids = [one.id for one in self.wordings_of([line])]
        return line.id == max([id_ for id_ in ids if id_ in self.lines_now] or ids)

    def started_with(self, line: Line) -> list[int]:
        """The cards that saving this line started."""
        change = self.starts.get((Line, line.id))
        edits = change.edits if change and change.entry.action in (Action.SAVE, Action.FIX) else ()
        return [edit.record.id for edit in edits if edit.key[0] is Person and not edit.before]

    @cached_property
    def _places(self) -> dict[int, list[tuple[int, int]]]:
        return grouped((state.id, (state.person_id, state.number)) for state in self.states(Line))

    @cached_property
    def _lines_at(self) -> dict[tuple[int, int], list[int]]:
        return grouped(((state.person_id, state.number), state.id) for state in self.states(Line))

    @cached_property
    def _merges(self) -> dict[int, list[tuple[int, int | None]]]:
        return dict(_merges(self.archive.changes))


def by_id(records: Iterable[R]) -> dict[int, R]:
    return {record.id: record for record in records}


def cards_removed_by(change: Change) -> list[Person]:
    return [edit.before for edit in change.edits if isinstance(edit.before, Person) and edit.after is None]


def _merges(changes: Sequence[Change]) -> Iterator[tuple[int, list[tuple[int, int | None]]]]:
    """For each merge, the id of each card that went, and of its heir if the change shows one."""
    people: dict[int, Person] = {}
    for change in changes:
        for edit in change.edits:
            if isinstance(edit.after, Person):
                people[edit.after.id] = edit.after
            elif isinstance(edit.before, Person):
                people.pop(edit.before.id, None)
        if change.entry.action is Action.TIDY:
            yield change.entry.id, list(_merged_at_once(change, people))
        elif change.entry.action is Action.MERGE:
            taken_over = (edit.after for edit in change.edits if isinstance(edit.after, Person | Line | Origin))
            heir = next((people_of(record)[0] for record in taken_over), None)
            yield change.entry.id, [(cards_removed_by(change)[0].id, heir)]


def _merged_at_once(change: Change, people_after: dict[int, Person]) -> Iterator[tuple[int, int | None]]:
    """A card with nothing to carry is merged only when all of that name are, so the one that is left is its heir."""
    named = {key_of(person.name): person.id for person in people_after.values() if not person.forgotten}
    carried = {
        edit.before.person_id: edit.after.person_id
        for edit in change.edits
        if isinstance(edit.before, Line | Origin) and isinstance(edit.after, Line | Origin)
    }
    return ((one.id, carried.get(one.id) or named.get(key_of(one.name))) for one in cards_removed_by(change))
