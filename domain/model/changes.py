"""A change holds records before and after. That one value is the transaction, the log record and the undo data."""

from dataclasses import dataclass, fields
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Any

from .records import Record, people_of
from .value import Value


class Action(StrEnum):
    """What a change did. The values are stored."""

    SAVE = "save"
    ADD_PERSON = "add person"
    FIX = "fix"
    FORGET_LINE = "forget line"
    FORGET_PERSON = "forget person"
    BRING_BACK = "bring back"
    LINK = "link"
    UNLINK = "unlink"
    REPLACE = "replace"
    ALIAS = "alias"
    RENAME = "rename"
    MERGE = "merge"
    MOVE = "move"
    TAG = "tag"
    VISIBILITY = "visibility"
    IMPORT = "import"
    KEEP_BOTH = "keep both"
    PROPOSE = "propose"
    SAVE_PROPOSALS = "save proposals"
    SKIP_PROPOSALS = "skip proposals"
    KEEP_LINES = "keep lines"
    TIDY = "tidy"
    ERASE = "erase"
    UNDO = "undo"
    REDO = "redo"


@dataclass(frozen=True, slots=True)
class Edit:
    """One record before and after; None where it did not exist."""

    before: Record | None
    after: Record | None

    @property
    def record(self) -> Record:
        record = self.after or self.before
        if record is None:
            raise ValueError("an edit needs a record")
        return record

    @property
    def key(self) -> tuple[type, int]:
        return type(self.record), self.record.id

    @property
    def person_ids(self) -> tuple[int, ...]:
        return tuple(id_ for record in (self.before, self.after) if record for id_ in people_of(record))


class Entry(Value):
    """A change without its records."""

    id: int
    action: Action
    at: datetime
    source: str
    author: str
    target: int | None = None
    """For an undo or a redo, the change that was first made."""


class Change(Value):
    entry: Entry
    edits: tuple[Edit, ...]

    @cached_property
    def person_ids(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(id_ for edit in self.edits for id_ in edit.person_ids))


def changed_fields(before: Record, after: Record) -> dict[str, Any]:
    names = (field.name for field in fields(after))
    return {name: getattr(after, name) for name in names if getattr(after, name) != getattr(before, name)}
