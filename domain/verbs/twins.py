"""A sentence about two people is a line on each card. What is done to one is offered for the other."""

from collections.abc import Iterator, Sequence

from ..records import Line, Person, State
from ..replies.outcome import Choice
from ..replies.phrases import whose
from ..turn import Turn

_MOST_PEOPLE_IN_A_SAVE = 20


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
    for line in lines[:3]:
        for line_id in range(line.id - _MOST_PEOPLE_IN_A_SAVE, line.id + _MOST_PEOPLE_IN_A_SAVE):
            twin = turn.notebook.line(line_id)
            if twin is None or twin.person_id == line.person_id or twin.state is not State.CURRENT:
                continue
            is_twin = (twin.text, twin.saved_at, twin.visibility) == (line.text, line.saved_at, line.visibility)
            if is_twin and turn.caller.sees(twin) and (person := turn.view.person(twin.person_id)):
                yield person, twin
