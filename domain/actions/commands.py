"""Commands are values. A message is parsed to one; a choice, the page and an agent's tool build one directly."""

from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, ClassVar, Self

from ..model.access import Right
from ..model.records import Visibility
from ..people.who import Who


@dataclass(frozen=True)
class Command:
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


# Asking


@dataclass(frozen=True)
class ShowCard(Command):
    right = Right.LOOK_UP
    who: Who


@dataclass(frozen=True)
class Search(Command):
    right = Right.SEARCH
    words: str


# Saving


@dataclass(frozen=True)
class Part:
    """One line for one card."""

    who: Who
    text: str


@dataclass(frozen=True)
class Save(Command):
    right = Right.SAVE
    parts: tuple[Part, ...]
    is_private: bool = False


@dataclass(frozen=True)
class AddPerson(Command):
    name: str


# Changing


@dataclass(frozen=True)
class Fix(Command):
    who: Who
    number: int
    text: str


@dataclass(frozen=True)
class Replace(Command):
    who: Who
    numbers: tuple[int, ...]
    successor: int | None = None
    """The number of the line that takes their place."""


@dataclass(frozen=True)
class Forget(Command):
    """With no numbers, the person. That is carried out only for a card as of some change, and otherwise asked about."""

    who: Who
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True)
class ForgetLike(Command):
    """It only offers the lines that are like these words."""

    who: Who
    words: str


@dataclass(frozen=True)
class BringBack(Command):
    who: Who
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True)
class SetVisibility(Command):
    who: Who
    numbers: tuple[int, ...]
    visibility: Visibility


@dataclass(frozen=True)
class AddLink(Command):
    who: Who
    relation: str
    other: Who


@dataclass(frozen=True)
class Merge(Command):
    kept: Who
    other: Who


# Reviewing


@dataclass(frozen=True)
class Review(Command):
    kind: str = ""


@dataclass(frozen=True)
class KeepApart(Command):
    one: Who
    other: Who
