"""The tools that only read."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial

from ..actions.calendar import note_on, occasions_of_the_living
from ..actions.commands import Search
from ..actions.outcome import Interrupt, Kind, Outcome, Said, Section
from ..conversation.asking import question
from ..conversation.dispatch import carry_out
from ..model.access import Role
from ..model.periods import Period
from ..model.records import Line, State
from ..notebook.turn import Turn
from ..notebook.view import Lens
from ..text.message import Message
from .arguments import Call
from .remember import one_person, remember, whole_name


def recall(turn: Turn, call: Call) -> Outcome:
    turn = looking(turn, call.question, call.as_of)
    return carry_out(turn, question(turn, 0))


def search(turn: Turn, call: Call) -> Outcome:
    return carry_out(looking(turn, ""), Search(call.words))


def facts_about(turn: Turn, call: Call) -> Outcome:
    turn = looking(turn, call.person, call.as_of)
    person = one_person(turn, whole_name(turn))
    lines = sorted(turn.view.card(person).current, key=lambda line: turn.validity(line).order(turn.today), reverse=True)
    relations = turn.relations(person)
    empty = Said("agent.empty_card_then" if call.as_of else "agent.empty_card", person=person)
    return Outcome(Kind.CARD, () if lines or relations else empty, [Section(person, lines, relations)])


def upcoming(turn: Turn, call: Call) -> Outcome:
    turn = looking(turn, "")
    items = occasions_of_the_living(turn, Period(turn.today, turn.today + timedelta(call.days)))
    sections = [
        Section(item.person, [item.line], note=Said("agent.dated", day=item.day, note=note_on(turn, item)))
        for item in items
    ]
    return Outcome(Kind.LIST, () if sections else Said("agent.no_dates", days=call.days), sections)


def looking(turn: Turn, words: str, as_of: Period | None = None) -> Turn:
    """With no right to save, words that read like a statement are still taken for a question."""
    caller, now = replace(turn.caller, role=Role.READING_AGENT), turn.now
    lens: Lens = partial(_during, turn, as_of) if as_of else partial(_today, turn.today)
    if as_of:
        now = datetime.combine(min(as_of.last, max(as_of.first, turn.today)), now.timetz())
    return replace(turn, caller=caller, now=now, message=Message(words), lens=lens)


def _today(today: date, line: Line) -> Line:
    """A line whose given dates are over answers only questions about the past."""
    return replace(line, state=State.REPLACED) if line.valid_until and line.valid_until < today else line


def _during(turn: Turn, period: Period, line: Line) -> Line | None:
    """A day is taken as it ended, so a line that was replaced on it is gone."""
    is_gone = line.ended_at is not None and line.ended_at.date() <= period.first
    holds = not is_gone and turn.validity(line).holds_during(period)
    return replace(line, state=State.CURRENT, ended_at=None) if holds else None


_HANDLERS = {
    "recall": recall,
    "search": search,
    "facts_about": facts_about,
    "upcoming": upcoming,
    "remember": remember,
}


def answer(turn: Turn, call: Call) -> Outcome:
    try:
        return _HANDLERS[call.tool.name](turn, call)
    except Interrupt as interrupt:
        return interrupt.outcome
