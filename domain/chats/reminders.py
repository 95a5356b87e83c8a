"""The reminders that are sent to a chat, and what `reminders` says of them."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from ..actions.calendar import occasions_of_the_living, section_of
from ..actions.outcome import Kind, Outcome, Said
from ..model.periods import Period
from ..model.records import OWNER
from ..model.reminders import Reminders, Wish
from ..model.value import Value
from ..model.voice import Voice
from ..notebook.turn import Turn
from ..reading.affairs import Matter
from ..recall.agenda import Item, what_is_due
from ..recall.open_things import Thing
from ..replies.present import done, error, present
from ..replies.reply import Reply, with_hint
from ..replies.wording import worded

_DAYS_LATE = 7


class Reminder(Value):
    reply: Reply
    marks: dict[str, date]
    """Of the things in it, each with its day."""


def reminders_told(now: Reminders, wish: Wish, voice: Voice) -> Reply:
    if now.chat:
        return done(voice, Said("reminders.on", reminders=now))
    if wish.is_on:
        return error(voice, [Said("reminders.only_in_a_chat"), Said("reminders.how")])
    return done(voice, [Said("reminders.off"), Said("reminders.how")])


def with_a_word_if_off(reply: Reply, now: Reminders, voice: Voice) -> Reply:
    return reply if now.chat else with_hint(reply, worded(voice, [Said("reminders.not_sent"), Said("reminders.how")]))


def due(turn: Turn, state: Reminders) -> Reminder | datetime:
    """What is to be sent now, or else the time before which nothing will be, unless the notebook changes."""
    midnight = datetime.combine(turn.today + timedelta(1), time.min)
    if not state.are_for(turn.caller):
        return turn.now.replace(tzinfo=None)
    times = dict(_unsent(turn, state))
    if not (items := [item for item, at in times.items() if at <= turn.now.replace(tzinfo=None)]):
        return min(times.values(), default=midnight)
    sections, count = [section_of(turn, item) for item in items], sum(isinstance(x.what, Thing) for x in items)
    hint = [Said("reminders.when_done", count=count)] if count else []
    reply = present(Outcome(Kind.LIST, sections=sections, hint=[*hint, Said("reminders.why")]), turn)
    return Reminder(reply, {mark: max(item.day, turn.today) for item in items for mark in _marks(item)})


def _unsent(turn: Turn, state: Reminders) -> Iterator[tuple[Item, datetime]]:
    """Those of today, with their times by the wall clock. One that was missed comes late."""
    hour = time(state.hour)
    coming = occasions_of_the_living(turn, Period(turn.today, turn.today + timedelta(state.days_ahead)))
    found = [(item, datetime.combine(turn.today, hour)) for item in coming]
    for item in what_is_due(turn, turn.today):
        is_in_touch = isinstance(item.what, Thing) and item.what.affair.matter is Matter.IN_TOUCH
        is_recent = is_in_touch or (turn.today - item.day).days <= _DAYS_LATE
        # An agent must not be able to write to the owner's chat.
        if item.day <= turn.today and is_recent and not item.is_doubtful and item.line.author == OWNER:
            is_missed = item.day < turn.today and item.at
            found.append((item, datetime.combine(item.day if is_missed else turn.today, item.at or hour)))
    return ((item, at) for item, at in found if state.sent.keys().isdisjoint(_marks(item)))


def _marks(item: Item) -> list[str]:
    """A line keeps its id through a merge, and its number through a fix."""
    things = (f"line {item.line.id}", f"card {item.person.id} {item.own_kind or item.line.number}")
    return [f"{item.day} {thing}{f' {item.at}' if item.at else ''}" for thing in things]
