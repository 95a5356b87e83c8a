"""Which card each one became, read back from the changes that merged many at once."""

from collections.abc import Sequence

from ..changes import Action, Change
from ..records import Line, Origin, Person
from ..text.words import key_of


def heirs_in_tidying(changes: Sequence[Change]) -> dict[int, dict[int, int]]:
    """For each such change, the id of each card that went and of the one that took it over."""
    people: dict[int, Person] = {}
    found = {}
    for change in changes:
        for edit in change.edits:
            if isinstance(edit.after, Person):
                people[edit.after.id] = edit.after
            elif isinstance(edit.before, Person):
                people.pop(edit.before.id, None)
        if change.entry.action is Action.TIDY:
            found[change.entry.id] = _heirs(change, people)
    return found


def _heirs(change: Change, people_after: dict[int, Person]) -> dict[int, int]:
    """A card with nothing to carry is merged only when all of that name are, so the one that is left is its heir."""
    named = {key_of(person.name): person.id for person in people_after.values() if not person.forgotten}
    carried = {
        edit.before.person_id: edit.after.person_id
        for edit in change.edits
        if isinstance(edit.before, Line | Origin) and isinstance(edit.after, Line | Origin)
    }
    gone = (edit.before for edit in change.edits if isinstance(edit.before, Person) and edit.after is None)
    return {one.id: heir for one in gone if (heir := carried.get(one.id) or named.get(key_of(one.name)))}
