"""Every card, read once, and the cheap tests that spare most lines a full reading."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from ..actions.outcome import Choice
from ..model.access import Role
from ..model.records import Card, Line, Person
from ..notebook.indexing import INDEXED_SHAPES
from ..notebook.turn import Turn
from ..notebook.view import View
from ..recall.cues import cues_for


class Untidy(StrEnum):
    """The values are typed after `tidy`, and are the keys of its `counts`."""

    DUPLICATES = "duplicates"
    REPEATS = "repeats"
    ADDRESSES = "addresses"
    JOBS = "jobs"
    LINKS = "links"
    EMPTY = "empty"


@dataclass(frozen=True, slots=True)
class Finding:
    kind: Untidy
    why: str
    cards: Sequence[tuple[Person, Sequence[Line]]]
    """Each person, with the lines that show it."""
    fixes: Sequence[Choice]


def fix(label: str, words: str) -> Choice:
    """Said after `tidy`, a verb does what it always does, and then offers to go on."""
    return Choice(label, f"tidy {words}")


def numbers_of(lines: Sequence[Line]) -> str:
    return " ".join(str(line.number) for line in lines)


class Survey:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self._whole = View(turn.notebook, replace(turn.caller, role=Role.OWNER))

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

    def reference(self, person: Person) -> str:
        return self.turn.reference_as_it_stands(self.whole(person))

    def may_be_about(self, topic: str, *more_terms: str) -> set[int]:
        """The ids of the lines that have a word for it, from the index."""
        cues = cues_for(frozenset({topic}), self.turn.language)
        terms = {*cues.stems, *(cues.shapes & INDEXED_SHAPES), *more_terms}
        return {line_id for line_id, _ in self.turn.notebook.ids_with([terms])}
