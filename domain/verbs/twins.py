"""A sentence about two people is a line on each card. What is done to one is offered for the other."""

from collections.abc import Iterator, Sequence

from ..records import Line, Person, State
from ..replies.outcome import Choice
from ..replies.phrases import whose
from ..turn import Turn

_MOST_PEOPLE_IN_A_SAVE, _MOST_LINES = 20, 3


def same_for_twins(turn: Turn, lines: Sequence[Line], verb: str, ending: str = "") -> list[Choice]:
    return [
        Choice(
            f"Do the same to this line on {whose(person)} card",
            f"{verb} {turn.reference_as_it_stands(turn.view.card(person))} {twin.number}{ending}",
        )
        for person, twin in twins_of(turn, lines)
    ]


def twins_of(turn: Turn, lines: Sequence[Line]) -> Iterator[tuple[Person, Line]]:
    """One save hands out neighbouring ids, so that is where a twin is."""
    for line in lines[:_MOST_LINES]:
        for line_id in range(line.id - _MOST_PEOPLE_IN_A_SAVE, line.id + _MOST_PEOPLE_IN_A_SAVE):
            twin = turn.notebook.line(line_id)
            if twin is None or twin.person_id == line.person_id or twin.state is not State.CURRENT:
                continue
            is_twin = (twin.text, twin.saved_at, twin.visibility) == (line.text, line.saved_at, line.visibility)
            if not is_twin or not turn.caller.sees(twin) or _was_imported(turn, twin):
                continue
            if person := turn.view.person(twin.person_id):
                yield person, twin


def _was_imported(turn: Turn, line: Line) -> bool:
    """Two contacts in one file may both work at Acme, and those are two facts."""
    return any(line.id in origin.line_ids for origin in turn.notebook.origins_of(line.person_id))
