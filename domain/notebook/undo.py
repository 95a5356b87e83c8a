"""Undo and redo. Both reverse a recorded change's edits, so no verb needs an inverse of its own."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..model.changes import Action, Change, Edit, Entry, changed_fields
from ..model.records import Card, Line, Pair, Person, Proposal, Record, State, people_of
from ..reading.name_keys import Key
from .draft import Draft
from .notebook import Notebook

RecordKey = tuple[type, int]


class ConflictError(Exception):
    """A later change stands in the way."""

    def __init__(self, later: Entry | None) -> None:
        super().__init__()
        self.later = later


def original_id(entry: Entry) -> int:
    """The change that this entry made, undid or redid."""
    return entry.target or entry.id


def latest_steps(notebook: Notebook) -> Iterator[Entry]:
    """For each change, the last entry that made, undid or redid it. Newest first."""
    seen: set[int] = set()
    for entry in notebook.entries():
        if original_id(entry) not in seen:
            seen.add(original_id(entry))
            yield entry


def next_to_undo(notebook: Notebook, author: str) -> Entry | None:
    return next((e for e in latest_steps(notebook) if e.author == author and e.action is not Action.UNDO), None)


def next_to_redo(notebook: Notebook, author: str) -> Entry | None:
    """The author's last undo, unless they have made a new change since."""
    seen: set[int] = set()
    for entry in notebook.entries():
        if entry.author == author and entry.target is None:
            return None
        if entry.author == author and entry.action is Action.UNDO and original_id(entry) not in seen:
            return entry
        seen.add(original_id(entry))
    return None


def reverse(notebook: Notebook, change: Change, draft: Draft) -> list[Person]:
    """Drafts the edits that take a change back. Gives the people who stay, because they have gained something since."""
    own_records, staying = {edit.key for edit in change.edits}, []
    for edit in change.edits:
        now, is_new = notebook.record(edit.record), edit.before is None
        if is_new and isinstance(now, Person) and (now != edit.after or _has_more(notebook, now, own_records)):
            if _is_a_merge(notebook, change):
                raise _conflict(notebook, change, now.id)
            staying.append(now)
        elif now == edit.after or not isinstance(edit.record, Pair | Proposal):  # what was settled stays settled
            target = edit.before if now == edit.after else _without_this_edit(edit, now)
            if now != edit.after and target is None:
                raise _conflict(notebook, change, edit.key)
            if obstacle := target and _obstacle(notebook, target, own_records):
                raise _conflict(notebook, change, obstacle)
            draft.edit(now, target)
    return staying


def _obstacle(notebook: Notebook, restored: Record, own_records: set[RecordKey]) -> RecordKey | None:
    """A record whose being there, or not being there, leaves no room for this one."""
    if isinstance(restored, Person):
        owners = notebook.people_with(Key.OWNER) if restored.is_owner and not restored.forgotten else ()
        return next(((Person, other.id) for other in owners if (Person, other.id) not in own_records), None)
    for person_id in people_of(restored):
        if (Person, person_id) not in own_records and notebook.person(person_id) is None:
            return Person, person_id
    if isinstance(restored, Line) and restored.state is State.CURRENT and (card := notebook.card(restored.person_id)):
        rivals = ((Line, line.id) for line in card.current if line.number == restored.number)
        return next((key for key in rivals if key not in own_records), None)
    return None


def _is_a_merge(notebook: Notebook, change: Change) -> bool:
    first = notebook.change(change.entry.target) if change.entry.target else None
    return first is not None and first.entry.action in (Action.MERGE, Action.TIDY)


def _without_this_edit(edit: Edit, now: Record | None) -> Person | None:
    """A person who has changed again, if in other ways: a later tag is no reason to refuse undoing a rename."""
    if not (isinstance(now, Person) and isinstance(edit.before, Person) and isinstance(edit.after, Person)):
        return None
    back: dict[str, Any] = {}
    for name, then in changed_fields(edit.after, edit.before).items():
        made, current = getattr(edit.after, name), getattr(now, name)
        if isinstance(current, tuple):  # each tag and alias comes and goes by itself
            kept = [one for one in current if one in then or one not in made]
            back[name] = then if current == made else (*kept, *(x for x in then if x not in made and x not in kept))
        elif current == made:
            back[name] = then
        else:
            return None
    return replace(now, **back)


def _has_more(notebook: Notebook, person: Person, own_records: set[RecordKey]) -> bool:
    card = notebook.card(person.id) or Card(person)
    records: list[Record] = [*card.lines, *card.links]
    return any((type(record), record.id) not in own_records for record in records)


def _conflict(notebook: Notebook, change: Change, touched: RecordKey | int) -> ConflictError:
    """Names the latest change still in force that touched this record, or the card with this id."""
    for entry in latest_steps(notebook):
        if entry.id <= change.entry.id:
            break
        is_cancelled = entry.action is Action.UNDO and original_id(entry) > change.entry.id
        later = None if is_cancelled else notebook.change(entry.id)
        if later and any(touched == edit.key or touched in edit.person_ids for edit in later.edits):
            return ConflictError(entry)
    return ConflictError(None)
