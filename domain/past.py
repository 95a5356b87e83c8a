"""Every state that a record ever had, read back from history. What was undone or merged away is only here."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from .archive import Archive
from .changes import Action, Change
from .records import Line, Origin, Person, Proposal, Record, people_of
from .text.words import key_of


class Past:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive

    @cached_property
    def states(self) -> list[Record]:
        """Oldest first."""
        edits = (edit for change in self.archive.changes for edit in change.edits)
        return [*(state for edit in edits for state in (edit.before, edit.after) if state), *self.archive.records]

    @cached_property
    def lines(self) -> list[Line]:
        return [state for state in self.states if isinstance(state, Line)]

    @cached_property
    def proposals(self) -> list[Proposal]:
        return [state for state in self.states if isinstance(state, Proposal)]

    @cached_property
    def people_gone(self) -> dict[int, Person]:
        """Those whose card was undone, and not those who live on in a merged one."""
        here = {person.id for person in self.archive.people} | self.merged_into.keys()
        return {state.id: state for state in self.states if isinstance(state, Person) and state.id not in here}

    @cached_property
    def merged_into(self) -> dict[int, int]:
        """For each card that a merge took away, the one that took it over."""
        here = {person.id for person in self.archive.people}
        return {gone: heir for gone, heir in _merges(self.archive.changes) if heir and gone not in here}

    def heir_of(self, person_id: int) -> int:
        """The card that this one was merged into in the end, or else itself."""
        seen = set()
        while person_id in self.merged_into and person_id not in seen:
            seen.add(person_id)
            person_id = self.merged_into[person_id]
        return person_id

    def undone_namesakes(self, person_id: int) -> list[Person]:
        person = next(one for one in (*self.archive.people, *self.people_gone.values()) if one.id == person_id)
        return [one for one in self.people_gone.values() if key_of(one.name) == key_of(person.name)]

    def names(self, ids: Collection[int]) -> set[str]:
        """All that these people were ever called."""
        return {name for state in self.states if isinstance(state, Person) and state.id in ids for name in state.names}


def cards_removed_by(change: Change) -> list[Person]:
    return [edit.before for edit in change.edits if isinstance(edit.before, Person) and edit.after is None]


def _merges(changes: Sequence[Change]) -> Iterator[tuple[int, int | None]]:
    """Oldest first: the id of each card that went, and of its heir if the change shows one."""
    people: dict[int, Person] = {}
    for change in changes:
        for edit in change.edits:
            if isinstance(edit.after, Person):
                people[edit.after.id] = edit.after
            elif isinstance(edit.before, Person):
                people.pop(edit.before.id, None)
        if change.entry.action is Action.TIDY:
            yield from _merged_at_once(change, people)
        elif change.entry.action is Action.MERGE:
            taken_over = (edit.after for edit in change.edits if isinstance(edit.after, Person | Line | Origin))
            yield cards_removed_by(change)[0].id, next((people_of(record)[0] for record in taken_over), None)


def _merged_at_once(change: Change, people_after: dict[int, Person]) -> Iterator[tuple[int, int | None]]:
    """A card with nothing to carry is merged only when all of that name are, so the one that is left is its heir."""
    named = {key_of(person.name): person.id for person in people_after.values() if not person.forgotten}
    carried = {
        edit.before.person_id: edit.after.person_id
        for edit in change.edits
        if isinstance(edit.before, Line | Origin) and isinstance(edit.after, Line | Origin)
    }
    return ((one.id, carried.get(one.id) or named.get(key_of(one.name))) for one in cards_removed_by(change))
