"""The tools that only read."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import lru_cache, partial

from ..actions.ask import ask
from ..actions.calendar import note_on, occasions_of_the_living
from ..actions.outcome import Interrupt, Kind, Outcome, Section
from ..actions.search import find
from ..model.access import Caller, Role
from ..model.periods import Period
from ..model.records import Line, State
from ..notebook.turn import Turn
from ..notebook.view import Lens
from ..reading.timing import holds_during, order_in_time
from ..replies.phrases import counted
from ..replies.wording import Wording
from ..text.message import Message
from .arguments import Call
from .remember import one_person, remember, whole_name


def recall(turn: Turn, call: Call) -> Outcome:
    return ask(looking(turn, call.question, call.as_of), 0)


def search(turn: Turn, call: Call) -> Outcome:
    return find(looking(turn, call.words), 0)


def facts_about(turn: Turn, call: Call) -> Outcome:
    turn = looking(turn, call.person, call.as_of)
    person = one_person(turn, whole_name(turn))
    lines = sorted(turn.view.card(person).current, key=lambda line: order_in_time(line, turn.today), reverse=True)
    relations = turn.relations(person)
    lead = "" if lines or relations else f"Nothing is saved about {person.name}{' for that time' * bool(call.as_of)}."
    return Outcome(Kind.CARD, lead, [Section(person, lines, relations)])


def upcoming(turn: Turn, call: Call) -> Outcome:
    turn = looking(turn, "")
    items = occasions_of_the_living(turn, Period(turn.today, turn.today + timedelta(call.days)))
    sections = [Section(item.person, [item.line], note=f"{item.day}: {note_on(turn, item)}") for item in items]
    lead = f"No birthday or anniversary is saved for today or the next {counted(call.days, 'day')}."
    return Outcome(Kind.LIST, "" if sections else lead, sections)


def looking(turn: Turn, words: str, as_of: Period | None = None) -> Turn:
    """With no right to save, words that read like a statement are still taken for a question."""
    caller, now = _only_reading(turn.caller), turn.now
    lens: Lens = partial(_during, as_of) if as_of else partial(_today, turn.today)
    if as_of:
        now = datetime.combine(min(as_of.last, max(as_of.first, turn.today)), now.timetz())
    return Turn(turn.notebook, caller, now, turn.language, message=Message(words), lens=lens)


@lru_cache(maxsize=32)
def _only_reading(caller: Caller) -> Caller:
    return replace(caller, role=Role.READING_AGENT)


def _today(today: date, line: Line) -> Line:
    """A line whose given dates are over answers only questions about the past."""
    return replace(line, state=State.REPLACED) if line.valid_until and line.valid_until < today else line


def _during(period: Period, line: Line) -> Line | None:
    """A day is taken as it ended, so a line that was replaced on it is gone."""
    is_gone = line.ended_at is not None and line.ended_at.date() <= period.first
    return None if is_gone or not holds_during(line, period) else replace(line, state=State.CURRENT, ended_at=None)


_HANDLERS = {
    "recall": recall,
    "search": search,
    "facts_about": facts_about,
    "upcoming": upcoming,
    "remember": remember,
}


def answer(turn: Turn, call: Call) -> Outcome:
    try:
        outcome = _HANDLERS[call.tool.name](turn, call)
    except Interrupt as interrupt:
        outcome = interrupt.outcome
    return _for_the_user(turn, outcome) if outcome.kind is Kind.QUESTION else outcome


def _for_the_user(turn: Turn, question: Outcome) -> Outcome:
    words = Wording(turn, turn.voice)
    names = [words(choice.label) for choice in question.choices]
    how = "Ask the user, then call again with that whole name in double quotes."
    if len(set(names)) < len(names):
        how += " Where two have the same whole name, the owner must give one an alias, and you must call with that."
    return replace(question, lead=f"{words(question.lead)} {how}", sections=())
