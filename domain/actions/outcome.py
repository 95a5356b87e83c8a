"""What a verb concluded, before it is put into words."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from itertools import islice
from typing import TypeVar

from ..model.archive import Archive
from ..model.changes import Change, Entry
from ..model.records import Line, Link, Person, Proposal, Relation
from ..model.reminders import Wish
from ..model.value import Value
from ..notebook.turn import Turn
from .commands import Command, Page

T = TypeVar("T")

UNSHOWN = "unshown"
"""Among the counts of a reply about a person: how many other current lines the caller could see on the card."""


class Kind(StrEnum):
    ANSWER = "answer"
    UNSURE = "unsure"
    NOTHING = "nothing"
    CARD = "card"
    LIST = "list"
    QUESTION = "question"
    DONE = "done"
    ERROR = "error"


class Errand(Enum):
    """What a verb needs done outside the notebook, which the domain cannot do itself."""

    SYNC = auto()
    SYNC_OFF = auto()
    SYNC_THEN_RETRY = auto()
    SAY_IF_REMINDERS_ARE_OFF = auto()


@dataclass(frozen=True, init=False)
class Said:
    """A sentence by its key in `replies/en`, with what goes in its slots."""

    key: str
    slots: Mapping[str, object] = field(hash=False)

    def __init__(self, key: str, /, **slots: object) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "slots", slots)


Text = Said | Sequence[Said]


class Choice(Value):
    label: Text
    command: Command


class Why(StrEnum):
    """Why a line that does not answer must be seen. In the order in which they are shown."""

    LATER = auto()
    HEALTH = auto()
    UNREAD = auto()


class Section(Value):
    """What is shown under one person's name."""

    person: Person
    lines: Sequence[Line] = ()
    relations: Sequence[Relation] = ()
    note: Text = ()
    proposals: Sequence[Proposal] = ()
    also: Mapping[Line, Why] = field(default_factory=dict)
    outdated: Mapping[Line | Link, Line] = field(default_factory=dict)
    """The later line that ends or replaces one of these lines or links."""
    loose: Sequence[Line] = ()
    """Later lines that may change these, but are too unlikely or too many to be shown."""
    path: Sequence[Relation] = ()
    """For someone who is inferred to be a relative, the links that show it."""
    heading: Text = ()
    """In place of the name, where the section before is about the same person."""
    is_listed: bool = False
    """The person is a part of the answer, whether or not any line of theirs is."""

    @property
    def is_only_beside(self) -> bool:
        """Nothing in it answers."""
        return bool(self.also) and not (self.lines or self.relations or self.path or self.is_listed)


class Event(Value):
    """One entry of `changes`."""

    entry: Entry
    summary: Text
    undone: bool


class Rewrite(Value):
    """A new notebook in place of the old. Unlike a change, it cannot be undone."""

    archive: Archive
    purges: bool = False
    """Older copies of the notebook must go too."""


class Outcome(Value):
    kind: Kind
    lead: Text = ()
    sections: Sequence[Section] = ()
    choices: Sequence[Choice] = ()
    hint: Text = ()
    events: Sequence[Event] = ()
    counts: Mapping[str, int] = field(default_factory=dict)
    change: Change | None = None
    rewrite: Rewrite | None = None
    proposes_first: bool = False
    """`yes` takes the first choice even though there are others."""
    about: Person | None = None
    """Who it is about, where no section shows them."""
    is_for_forwarding: bool = False
    needs_code: bool = False
    """The same words will be carried out if they come with the recovery code."""
    errand: Errand | Wish | None = None
    is_about_erasing: bool = False
    warning: str = ""
    """From the store, once it has carried this out."""
    meets_a_stranger: bool = False
    """It is about a name that nobody has, which an address book may know."""
    closing: Sequence[Said] = ()
    """What follows the lines: how many were not shown."""
    is_cut_short: bool = False
    """Not every line that might answer was read."""
    asked_of: Sequence[Person] = ()
    """Each of several whom a question was about, also those with no section."""

    def led_by(self, sentences: Sequence[Said]) -> "Outcome":
        own = [self.lead] if isinstance(self.lead, Said) else self.lead
        return replace(self, lead=[*sentences, *own]) if sentences else self

    @property
    def has_more(self) -> bool:
        return any(isinstance(choice.command, Page) for choice in self.choices)


class Interrupt(Exception):  # noqa: N818 - not a failure
    """Ends a verb early with a question or a refusal. The outcome is kept out of the exception's text."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__()
        self.outcome = outcome


def refusal(text: Text) -> Interrupt:
    return Interrupt(Outcome(Kind.ERROR, text))


def paged(turn: Turn, command: Command, items: Iterable[T], rows_each: int = 1) -> tuple[Sequence[T], list[Choice]]:
    """The items of the page that was asked for, and a choice for the command's next page if there is one."""
    if turn.page_size is None:
        return list(items), []
    size = max(turn.page_size // rows_each, 1)
    page = list(islice(items, (turn.page - 1) * size, turn.page * size + 1))
    more = Choice(Said("page.more"), Page(command, turn.page + 1))
    return page[:size], [more] if len(page) > size else []
