"""Commands are values. A message is parsed to one; a choice, the page and an agent's tool build one directly."""

from collections.abc import Iterable
from dataclasses import field, fields, is_dataclass, replace
from typing import Any, ClassVar, Self

from ..model.access import Right
from ..model.records import Visibility
from ..model.reminders import Wish
from ..model.value import Value
from ..people.who import Found, New, Several, Who


class Command(Value):
    right: ClassVar[Right] = Right.MANAGE

    def meaning(self, doubt: Who, chosen: Who) -> Self:
        """The same command about someone else, and otherwise unchanged. So a choice cannot alter any words."""
        return _with(self, doubt, chosen)  # type: ignore[no-any-return]


def _with(value: Any, old: Who, new: Who) -> Any:  # noqa: ANN401 - any part of any command
    if value is old:
        return new
    if isinstance(value, tuple):
        return tuple(_with(item, old, new) for item in value)
    if is_dataclass(value) and not isinstance(value, type):
        return replace(value, **{one.name: _with(getattr(value, one.name), old, new) for one in fields(value)})
    return value


class OnACard(Command):
    who: Who

    @property
    def as_of(self) -> int | None:
        return self.who.as_of if isinstance(self.who, Found) else None


class OnLines(OnACard):
    numbers: tuple[int, ...] = ()


# Asking


class Page(Command):
    """A later page of what a command shows."""

    right = Right.LOOK_UP
    command: Command
    number: int


class Ask(Command):
    """The words may yet be saved, so they stay as typed, and whoever is chosen for a doubtful name is kept apart."""

    right = Right.LOOK_UP
    words: str
    chosen: tuple[Found, ...] = ()
    is_private: bool = False
    """Were they saved."""

    def meaning(self, doubt: Who, chosen: Who) -> Self:  # noqa: ARG002 - the doubt is in the words
        return replace(self, chosen=(*self.chosen, chosen)) if isinstance(chosen, Found) else self

    def among(self, who: Who) -> Who:
        """The one of several who was chosen last, if any was."""
        ids = who.person_ids if isinstance(who, Several) else ()
        return next((one for one in reversed(self.chosen) if one.person_id in ids), who)


class InWords(Command):
    """In place of a `Save`, where it is not yet sure whose card the words go on, or they go on several."""

    right = Right.SAVE
    words: str
    is_private: bool = False
    chosen: tuple[Found | New, ...] = ()
    """Who is meant by each doubtful name."""


class SaveWords(InWords):
    """As they followed `remember`."""


class Jot(InWords):
    """As they came with no verb. They may be a pasted signature, or several rows of notes."""


class ShowCard(OnLines):
    """With numbers, only those lines."""

    right = Right.LOOK_UP


class Search(Command):
    right = Right.SEARCH
    words: str


class ListPeople(Command):
    tag: str = ""


class History(OnACard):
    pass


class ShowCalendar(Command):
    right = Right.SEARCH
    words: str
    """They say which dates, and when: "birthdays in May"."""
    who: Who | None = None


class Brief(Command):
    right = Right.LOOK_UP
    people: tuple[Who, ...]


class SetReminders(Command):
    wish: Wish


# Saving


class Part(Value):
    """One line for one card."""

    who: Who
    text: str
    tie: tuple[Who, str] | None = None
    """For someone introduced in passing: whose they are, and what. The text may then be empty."""


class Save(Command):
    right = Right.SAVE
    parts: tuple[Part, ...]
    is_private: bool = False
    is_hidden: bool = False
    """As well as private. Only the page asks for it, to keep the words of a hidden line hidden."""


class AddPerson(Command):
    name: str


# Changing


class Fix(OnACard):
    """With no text, it shows the line."""

    number: int
    text: str
    is_private: bool = False
    line_id: int | None = field(default=None, compare=False)
    """The wording that was being edited. It is refused if another has taken its place."""


class FixLike(OnACard):
    """It only offers the lines that these words could correct. With none, it shows the card."""

    words: str
    is_private: bool = False


class Replace(OnLines):
    successor: int | None = None
    """The number of the line that takes their place."""


class Done(OnLines):
    pass


class DoneLike(Command):
    """The open thing that these words mean. With none, the one at hand."""

    words: str


class PutOff(Command):
    """The words say which open thing, and until when."""

    words: str


class Forget(OnLines):
    """With no numbers, the person. That is carried out only for a card as of some change, and otherwise asked about."""


class ForgetLike(OnACard):
    """It only offers the lines that are like these words."""

    words: str


class BringBack(OnLines):
    """With no numbers, the person, or else it offers their forgotten lines."""


class Erase(OnLines):
    """With no numbers, the person. It is carried out only as of some change, and otherwise asked about."""

    right = Right.ERASE


class EraseLike(OnACard):
    right = Right.ERASE
    words: str


class EraseProposal(Command):
    right = Right.ERASE
    number: int
    is_confirmed: bool = False


class SetVisibility(OnACard):
    numbers: tuple[int, ...]
    visibility: Visibility


class SetVisibilityLike(OnACard):
    words: str
    visibility: Visibility


class Share(OnLines):
    """With numbers or words, only the lines that they mean."""

    words: str = ""


class AddLink(OnACard):
    relation: str
    other: Who


class Unlink(OnACard):
    """All links between the two, unless some are of this relation. With no other, the one link of this relation."""

    other: Who | None
    relation: str = ""


class Merge(Command):
    kept: Who
    other: Who
    names_other_first: bool = False
    """As "merge A into B" does. A doubt about a name is asked in the order of the words."""
    keeps_name: bool = False
    """Even if the other's is fuller."""


class Move(OnACard):
    numbers: tuple[int, ...]
    target: Who


class Alias(OnACard):
    name: str


class Unalias(OnACard):
    name: str


class Rename(OnACard):
    name: str


class Tag(Command):
    people: tuple[Who, ...]
    tags: tuple[str, ...]


class Untag(Command):
    people: tuple[Who, ...]
    tags: tuple[str, ...]


class TagWhoFit(Command):
    """With no count, or one that is no longer right, it says how many fit and asks."""

    words: str
    tag: str
    is_on: bool = True
    count: int | None = None


class Undo(Command):
    """With no number, the caller's last change."""

    right = Right.UNDO_OWN
    number: int | None = None


class Redo(Command):
    right = Right.UNDO_OWN


class ListChanges(Command):
    pass


class Sync(Command):
    is_on: bool = True


class Help(Command):
    right = Right.LOOK_UP
    word: str = ""


# Reviewing


class Review(Command):
    kind: str = ""


class KeepApart(Command):
    one: Who
    other: Who


class KeepLines(OnLines):
    """None of them corrects another."""


class SaveProposals(Command):
    runs: tuple[range, ...]
    """Of their ids. `runs_of` makes them."""


class SkipProposals(Command):
    runs: tuple[range, ...]


def runs_of(ids: Iterable[int]) -> tuple[range, ...]:
    runs: list[range] = []
    for id_ in ids:
        runs.append(range(runs.pop().start if runs and runs[-1].stop == id_ else id_, id_ + 1))
    return tuple(runs)


# Tidying


class Tidy(Command):
    kind: str = ""


class ThenTidy(Command):
    """It does what the command always does, and then offers to go on."""

    command: Command


class MergeAll(Command):
    """The count of people and the seal stand for the very cards that were named when it was offered."""

    count: int
    seal: str


class LinkLine(OnACard):
    """The link stands and falls with its line. With no `other`, whoever the line names gets a card."""

    number: int
    other: Who | None = None


class LeaveLines(OnLines):
    """`tidy` does not list them again."""
