"""Every card, read once, and the index that spares most lines a reading."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from ..actions.outcome import Choice, Said
from ..model.access import Role
from ..model.records import Card, Line, Person
from ..notebook.turn import Turn
from ..notebook.view import View
from ..people.who import Found, found


class Untidy(StrEnum):
    """The values are the kinds of `Tidy`, and the keys of its `counts`."""

    DUPLICATES = "duplicates"
    REPEATS = "repeats"
    ADDRESSES = "addresses"
    JOBS = "jobs"
    LINKS = "links"
    EMPTY = "empty"


@dataclass(frozen=True, slots=True)
class Finding:
    kind: Untidy
    why: Said
    cards: Sequence[tuple[Person, Sequence[Line]]]
    """Each person, with the lines that show it."""
    fixes: Sequence[Choice]


class Survey:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self._whole = View(turn.everything, replace(turn.caller, role=Role.OWNER))

    @cached_property
    def people(self) -> list[Person]:
        return self.turn.view.people()

    def whole(self, person: Person) -> Card:
        """With hidden lines. They may hold a fix back, but are never shown or given as the reason."""
        return self._whole.card(person)

    def seen(self, person: Person) -> Card:
        return self.whole(person) if self.turn.caller.sees_everything else self.turn.view.card(person)

    def lines(self, person: Person) -> list[Line]:
        """The current ones that the caller may see."""
        return list(filter(self.turn.caller.sees, self.whole(person).current))

    def as_it_stands(self, person: Person) -> Found:
        """For a fix, which is refused once the card has changed."""
        return found(person, self.whole(person).revision)

    def ids_with(self, *terms: str) -> set[int]:
        """Of the lines that have any of these in the index."""
        return {line_id for line_id, _ in self.turn.everything.ids_with([set(terms)])}
