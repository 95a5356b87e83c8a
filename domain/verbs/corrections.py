"""A line from an agent or an import that may correct an older one. Both stand until the owner decides."""

from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from ..changes import Action
from ..dates.validity import first_day, timing
from ..indexing import CORRECTS
from ..records import Card, Line, Person, State
from ..replies.outcome import Choice, Kind, Outcome, Section
from ..replies.phrases import day, excerpt
from ..tidy.left_alone import leave_alone
from ..turn import Turn
from .line_numbers import current

# An export holds no day outside these.
_FIRST_END, _LAST_END = date(1900, 1, 1), date(2999, 12, 31)


class Correction(NamedTuple):
    person: Person
    old: Line
    new: Line


def waiting_corrections(turn: Turn) -> list[Correction]:
    return [
        Correction(person, old, new)
        for person, new in turn.view.lines_with([{CORRECTS}])
        for old in turn.view.card(person).current
        if old.id in new.may_replace and new.state is State.CURRENT
    ]


def deciding(turn: Turn, correction: Correction) -> tuple[Choice, Choice]:
    person, old, new = correction
    card = turn.reference_as_it_stands(turn.view.card(person))
    return (
        Choice(
            f"Replace “{excerpt(old.text)}” with “{excerpt(new.text)}”",
            f"replace {card} {old.number} with {new.number}",
        ),
        Choice(
            f"Keep both of {person.name}’s lines {old.number} and {new.number}",
            f"keep both #{person.id} {old.number} and {new.number}",
        ),
    )


def hand_over(turn: Turn, person: Person, olds: list[Line], new: Line) -> Outcome:
    """The old lines are true until the day before the new one starts, which may still be to come."""
    start = first_day(new)
    last = min(start - timedelta(1), _LAST_END) if start > _FIRST_END else _FIRST_END
    ended = [_end(turn, old, last, is_over=start <= turn.today) for old in olds]
    new = _without_doubts(turn, new, olds)
    lead = "Replaced. The older line now shows only in history, and in questions about the past."
    if start > turn.today:
        lead = f"The newer line takes over on {day(start)}."
    sections = [Section(person, [new, *ended])]
    return Outcome(Kind.DONE, lead, sections, _next(turn, olds, new), change=turn.draft.finish(Action.REPLACE))


def keep_lines(turn: Turn, card: Card, numbers: list[int]) -> Outcome:
    lines = [current(turn, card, number) for number in numbers]
    kept = [_without_doubts(turn, line, lines) for line in lines]
    leave_alone(turn, card.person, lines)
    choices = _next(turn, lines, max(lines, key=lambda line: line.id))
    change = turn.draft.finish(Action.KEEP_LINES)
    return Outcome(Kind.DONE, "Both lines stay.", [Section(card.person, kept)], choices, change=change)


def _end(turn: Turn, old: Line, last: date, *, is_over: bool) -> Line:
    times = timing(old)
    if times.start is None or times.start <= last:
        old = turn.draft.put(old, replace(old, valid_until=min(last, times.end or last)))
    return turn.draft.end(old, State.REPLACED) if is_over else old


def _without_doubts(turn: Turn, line: Line, about: list[Line]) -> Line:
    settled = {other.id for other in about}
    return turn.draft.put(line, replace(line, may_replace=tuple(id_ for id_ in line.may_replace if id_ not in settled)))


def _next(turn: Turn, olds: list[Line], new: Line) -> list[Choice]:
    settled = [one.new.id == new.id and one.old in olds for one in waiting_corrections(turn)]
    return [Choice("Next in review", "review")] if any(settled) and not all(settled) else []
