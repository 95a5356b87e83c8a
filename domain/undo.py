"""Undo and redo. Both reverse a recorded change's edits, so no verb needs an inverse of its own."""

from collections.abc import Iterator
from dataclasses import fields, replace

from .changes import Action, Change, Edit, Entry
from .draft import Draft
from .notebook import Notebook
from .records import Card, Line, Link, Pair, Person, Record, people_of


class ConflictError(Exception):
    """A later change stands in the way."""

    def __init__(self, later: Entry | None) -> None:
        super().__init__()
        self.later = later


def origin(entry: Entry) -> int:
    """The change that this entry made, undid or redid."""
    return entry.target or entry.id


def latest_steps(notebook: Notebook) -> Iterator[Entry]:
    """For each change, the last entry that made, undid or redid it. Newest first."""
    seen: set[int] = set()
    for entry in notebook.entries():
        if origin(entry) not in seen:
            seen.add(origin(entry))
            yield entry


def next_to_undo(notebook: Notebook, author: str) -> Entry | None:
    return next((e for e in latest_steps(notebook) if e.author == author and e.action is not Action.UNDO), None)


def next_to_redo(notebook: Notebook, author: str) -> Entry | None:
    """The author's last undo, unless they have made a new change since."""
    seen: set[int] = set()
    for entry in notebook.entries():
        if entry.author == author and entry.target is None:
            return None
        if entry.author == author and entry.action is Action.UNDO and origin(entry) not in seen:
            return entry
        seen.add(origin(entry))
    return None


def reverse(notebook: Notebook, change: Change, draft: Draft) -> None:
    """Drafts the edits that take a change back. People who have gained lines or links since then stay."""
    own_records = {edit.key for edit in change.edits}
    restored_people = {edit.before.id for edit in change.edits if isinstance(edit.before, Person)}
    for edit in change.edits:
        now = notebook.record(edit.record)
        if isinstance(now, Person) and edit.before is None:
            if now == edit.after and not _has_more(notebook, now, own_records):
                draft.edit(now, None)
            continue
        if isinstance(edit.record, Pair) and now != edit.after:
            continue  # it was settled since, and is shown only while both its cards exist
        target = edit.before if now == edit.after else _without_this_edit(edit, now)
        if now != edit.after and target is None:
            raise ConflictError(_last_to_touch(notebook, change, edit.key))
        for person_id in people_of(edit.before) if isinstance(edit.before, Line | Link) else ():
            if person_id not in restored_people and notebook.person(person_id) is None:
                raise ConflictError(_last_to_touch(notebook, change, (Person, person_id)))
        draft.edit(now, target)


def _without_this_edit(edit: Edit, now: Record | None) -> Person | None:
    """A person who has changed again, if in other ways: a later tag is no reason to refuse undoing a rename."""
    if not (isinstance(now, Person) and isinstance(edit.before, Person) and isinstance(edit.after, Person)):
        return None
    names = [
        field.name for field in fields(Person) if getattr(edit.before, field.name) != getattr(edit.after, field.name)
    ]
    if any(getattr(now, name) != getattr(edit.after, name) for name in names):
        return None
    return replace(now, **{name: getattr(edit.before, name) for name in names})


def _has_more(notebook: Notebook, person: Person, own_records: set[tuple[type, int]]) -> bool:
    card = notebook.card(person.id) or Card(person)
    records: list[Record] = [*card.lines, *card.links]
    return any((type(record), record.id) not in own_records for record in records)


def _last_to_touch(notebook: Notebook, change: Change, key: tuple[type, int]) -> Entry | None:
    for entry in notebook.entries():
        if entry.id <= change.entry.id:
            break
        later = notebook.change(entry.id)
        if later and any(edit.key == key for edit in later.edits):
            return entry
    return None
