"""What a verb concluded, before it is put into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from ..archive import Archive
from ..changes import Change, Entry
from ..chats.reminders import Wish
from ..records import Line, Link, Person, Proposal
from ..value import value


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


@dataclass(frozen=True)
class Choice:
    label: str
    say: str
    """A complete message that carries the choice out."""


@value
class Relation:
    """A link with the people at its ends."""

    link: Link
    person: Person
    other: Person


@value
class Section:
    """What is shown under one person's name."""

    person: Person
    lines: Sequence[Line] = ()
    relations: Sequence[Relation] = ()
    note: str = ""
    proposals: Sequence[Proposal] = ()


@value
class Event:
    """One entry of `changes`."""

    entry: Entry
    summary: str
    undone: bool


@value
class Rewrite:
    """A new notebook in place of the old. Unlike a change, it cannot be undone."""

    archive: Archive
    purges: bool = False
    """Older copies of the notebook must go too."""


@value
class Outcome:
    kind: Kind
    lead: str = ""
    sections: Sequence[Section] = ()
    choices: Sequence[Choice] = ()
    hint: str = ""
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


class Interrupt(Exception):  # noqa: N818 - not a failure
    """Ends a verb early with a question or a refusal. The outcome is kept out of the exception's text."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__()
        self.outcome = outcome


def refusal(text: str) -> Interrupt:
    return Interrupt(Outcome(Kind.ERROR, text))
