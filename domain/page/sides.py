"""A person with some of their lines, to be compared with another."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..records import Line, Person
from ..replies.layout import details_of
from ..turn import Turn


@dataclass(frozen=True, slots=True)
class SideLine:
    text: str
    details: list[str]
    is_on_both: bool


@dataclass(frozen=True, slots=True)
class Side:
    id: int
    name: str
    lines: list[SideLine]


def side(turn: Turn, person: Person, lines: Sequence[Line], others: Sequence[Line] = ()) -> Side:
    theirs = {line.text for line in others}
    shown = [SideLine(line.text, list(details_of(line, turn.today)), line.text in theirs) for line in lines]
    return Side(person.id, person.name, shown)
