"""The reply, as callers see it. Its fields are public."""

from collections.abc import Mapping
from dataclasses import field, replace
from enum import Enum, auto
from typing import Any, NamedTuple, Self

from ..actions.outcome import Kind
from ..model.value import Value


class Style(Enum):
    PLAIN = auto()
    NAME = auto()
    LINE = auto()
    DETAIL = auto()
    CHOICE = auto()
    HINT = auto()
    PROBLEM = auto()
    SECRET = auto()


class Row(NamedTuple):
    """One row of the text, with what a surface needs to dress it."""

    style: Style
    text: str = ""
    label: str = ""
    aside: str = ""
    person_id: int | None = None


GAP = Row(Style.PLAIN)

_LISTS = ("people", "lines", "also", "links", "changes", "proposals", "choices")


class ShownPerson(Value):
    id: int
    name: str
    birthday: str | None


class ShownLine(Value):
    id: int
    number: int
    person_id: int
    person: str
    text: str
    saved_at: str
    source: str
    author: str
    state: str
    scope: str | None
    valid_from: str | None
    valid_until: str | None
    outdated_by: int | None = None
    """The number of a later line in this reply that ends or replaces it, though the owner has replaced nothing."""


class ShownAlso(ShownLine):
    """A line that does not answer, but must be seen."""

    why: str = ""


class ShownLink(Value):
    """`other` is the `relation` of `person`."""

    person_id: int
    person: str
    relation: str
    other_id: int
    other: str
    saved_at: str
    source: str


class ShownProposal(Value):
    id: int
    person_id: int
    person: str
    text: str
    said_at: str
    source: str
    author: str


class ShownChoice(Value):
    label: str
    say: str
    """A complete message that carries the choice out."""


class ShownChange(Value):
    id: int
    summary: str
    at: str
    source: str
    undone: bool


class Reply(Value):
    kind: Kind
    rows: tuple[Row, ...] = field(repr=False)
    people: tuple[ShownPerson, ...] = ()
    lines: tuple[ShownLine, ...] = ()
    links: tuple[ShownLink, ...] = ()
    changes: tuple[ShownChange, ...] = ()
    proposals: tuple[ShownProposal, ...] = ()
    choices: tuple[ShownChoice, ...] = ()
    counts: Mapping[str, int] = field(default_factory=dict)
    extra: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """Fields that only one command has, such as `recovery_code`."""
    also: tuple[ShownAlso, ...] = ()

    @classmethod
    def error(cls, text: str) -> Self:
        return cls(Kind.ERROR, (Row(Style.PROBLEM, text),))

    @classmethod
    def done(cls, text: str) -> Self:
        return cls(Kind.DONE, (Row(Style.PLAIN, text),))

    @property
    def text(self) -> str:
        return "\n".join([row.label + row.text + row.aside for row in self.rows])

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        lists = {name: [dict(vars(item)) for item in getattr(self, name)] for name in _LISTS}
        return {"kind": str(self.kind), "text": self.text, **lists, "counts": dict(self.counts), **self.extra}


def with_hint(reply: Reply, hint: str) -> Reply:
    return replace(reply, rows=(*reply.rows, GAP, Row(Style.HINT, hint))) if hint else reply
