"""Every card, read once, and the cheap tests that spare most lines a full reading."""

from dataclasses import replace
from functools import cached_property

from ..access import Role
from ..indexing import INDEXED_SHAPES
from ..recall.cues import cues_for
from ..records import Card, Line, Person
from ..turn import Turn
from ..view import View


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
        cues = cues_for(frozenset({topic}), self.turn.lexicon)
        terms = {*cues.stems, *(cues.shapes & INDEXED_SHAPES), *more_terms}
        return {line_id for line_id, _ in self.turn.notebook.ids_with([terms])}
