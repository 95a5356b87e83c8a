"""The tools that only read."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import lru_cache, partial

from ..access import Caller, Role
from ..dates.periods import Period
from ..dates.validity import holds_during, order_in_time
from ..names.choosing import choose, nobody
from ..names.mention import Match, Mention, mention_at, spanning
from ..records import Line, Person, State
from ..replies.outcome import Interrupt, Kind, Outcome, Section
from ..replies.phrases import counted
from ..text.message import Message
from ..turn import Turn
from ..verbs.asking import ask
from ..verbs.calendar import note_on, occasions_of_the_living
from ..verbs.searching import find
from ..view import Lens
from .arguments import Call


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


def whole_name(turn: Turn) -> Mention:
    """All the words must be the name: Mel Okafr is not Mel."""
    mention, last = mention_at(turn, 0, leading=True), len(turn.message)
    if not last:
        raise Interrupt(Outcome(Kind.ERROR, "person must be a name."))
    return mention if mention and mention.last == last else spanning(turn, 0, last, Match.UNKNOWN)


def one_person(turn: Turn, mention: Mention) -> Person:
    if not mention.people:
        raise Interrupt(nobody(turn, mention))
    return choose(turn, mention)


def looking(turn: Turn, words: str, as_of: Period | None = None) -> Turn:
    """With no right to save, words that read like a statement are still taken for a question."""
    caller, now = _only_reading(turn.caller), turn.now
    lens: Lens = partial(_during, as_of) if as_of else partial(_today, turn.today)
    if as_of:
        now = datetime.combine(min(as_of.last, max(as_of.first, turn.today)), now.timetz())
    return Turn(turn.notebook, caller, now, turn.lexicon, message=Message(words), lens=lens)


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
