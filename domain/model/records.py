"""What the notebook holds: people, their lines, and the links between them."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import TypeVar

from .value import Value

K = TypeVar("K")
V = TypeVar("V")

OWNER = "owner"
OWNER_NAME = "Me"
"""Stored as the name of the owner's card, until they give it one."""
AGENT = "agent:"
"""Followed by its name, the author and the source of what an agent saves."""
SENDER = "sender:"
"""Followed by their name, the author of what someone else wrote in an old chat."""
EXPORTS = "myfolks"
"""The origin of a card that a JSON export or a conflicted copy fed."""
RECEIPTS = "copy"
"""The origin that shows a conflicted copy to be joined. It is part of that change, so `undo` makes the copy wait."""


class Visibility(IntEnum):
    """Who may see a line, from most people to fewest."""

    ORDINARY = 0
    PRIVATE = 1
    HIDDEN = 2


class State(IntEnum):
    CURRENT = 0
    REPLACED = 1
    FORGOTTEN = 2


class Person(Value):
    id: int
    name: str
    aliases: tuple[str, ...] = ()
    former_names: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    is_owner: bool = False
    forgotten: bool = False
    imported: bool = False

    def __hash__(self) -> int:
        return self.id

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases, *self.former_names)

    def without_other_names(self, gone: Collection[str]) -> "Person":
        aliases, former = (tuple(x for x in names if x not in gone) for names in (self.aliases, self.former_names))
        return replace(self, aliases=aliases, former_names=former)


@dataclass(frozen=True, slots=True)
class Line:
    """Words about one person. The text never changes: a fix is a new line that takes over the number."""

    id: int
    person_id: int
    number: int
    text: str
    saved_at: datetime
    source: str
    author: str = OWNER
    visibility: Visibility = Visibility.ORDINARY
    state: State = State.CURRENT
    ended_at: datetime | None = None
    said_on: date | None = None
    """For words from an old chat or note."""
    scope: str = ""
    """Which of several such facts this is, such as "work". Lines of different scopes never replace each other."""
    valid_from: date | None = None
    valid_until: date | None = None
    """Each overrules what the words say."""
    may_replace: tuple[int, ...] = ()
    """The ids of older lines that an agent's or an import's line differs from, until that is settled in `review`."""

    def __hash__(self) -> int:
        return self.id

    @property
    def day(self) -> date:
        """The day from which its words are read."""
        return self.said_on or self.saved_at.date()


class Link(Value):
    """`other_id` is the `relation` of `person_id`. A link made while saving stands and falls with its line."""

    id: int
    person_id: int
    relation: str
    other_id: int
    saved_at: datetime
    source: str
    line_id: int | None = None

    def far_end(self, person_id: int) -> int:
        return self.other_id if person_id == self.person_id else self.person_id


class Origin(Value):
    """A contact that feeds a card, and what it said when it was last read. Lines left alone have one too."""

    id: int
    person_id: int
    origin: str
    record_id: str
    source: str
    marks: tuple[str, ...] = ()
    """A digest of each thing that it said."""
    line_ids: tuple[int, ...] = ()
    """The lines that came from it. Only these may be replaced by it."""


class Resemblance(StrEnum):
    """Why two cards may be one person. The values are stored, with "phone" or "email" in the gap."""

    NAME = "the same name"
    CLOSE_NAME = "nearly the same name"
    NAME_AND_DETAIL = "the same name and {}"
    GIVEN_NAME_AND_DETAIL = "the same given name and {}"
    DETAIL = "the same {}"


class Pair(Value):
    """Two cards that may be one person. It waits in `review` until they are merged or kept apart."""

    id: int
    person_id: int
    other_id: int
    reason: str
    kept: bool = False


class Proposal(Value):
    """A sentence that may be worth a line. Once it is saved or skipped it stays, so that it is not offered again."""

    id: int
    person_id: int
    text: str
    said_at: datetime
    source: str
    author: str = OWNER
    settled: bool = False


Record = Person | Line | Link | Origin | Pair | Proposal


class Card(Value):
    """One person with their lines, in every state, and the links that start or end with them."""

    person: Person
    lines: tuple[Line, ...] = ()
    links: tuple[Link, ...] = ()
    last_number: int = 0
    """The highest number that a line of this card ever had."""
    revision: int = 0
    """The id of the last change that touched this card."""

    @cached_property
    def current(self) -> tuple[Line, ...]:
        return tuple([line for line in self.lines if line.state is State.CURRENT])

    def numbered(self, number: int) -> Line | None:
        """The latest wording of the line with this number."""
        return max((line for line in self.lines if line.number == number), key=lambda line: line.id, default=None)

    def was_replaced(self, line: Line) -> bool:
        """Or marked as done. An earlier wording of a line that was fixed does not count."""
        return line.state is State.REPLACED and self.numbered(line.number) == line

    def was_forgotten(self, line: Line) -> bool:
        """Forgetting a line takes its earlier wordings with it."""
        latest = line if line.state is not State.REPLACED else self.numbered(line.number) or line
        return latest.state is State.FORGOTTEN


class Relation(Value):
    """A link with the people at its ends."""

    link: Link
    person: Person
    other: Person


def people_of(record: Record) -> tuple[int, ...]:
    """The ids of the people whose cards hold this record."""
    if isinstance(record, Person):
        return (record.id,)
    if isinstance(record, Pair | Proposal):
        return ()  # what waits in review has changed no card
    return (record.person_id, record.other_id) if isinstance(record, Link) else (record.person_id,)


def people_named_by(record: Record) -> tuple[int, ...]:
    """The same, and those whom it is about without being on their cards."""
    if isinstance(record, Pair):
        return record.person_id, record.other_id
    return (record.person_id,) if isinstance(record, Proposal) else people_of(record)


def said_suffix(said_on: date) -> str:
    """Stored: what follows a file's name in the source of a line that was said earlier."""
    return f", said {said_on}"


def grouped(pairs: Iterable[tuple[K, V]]) -> defaultdict[K, list[V]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups
