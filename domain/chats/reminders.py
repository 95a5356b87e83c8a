"""The reminders that are sent to a chat, and what `reminders` says of them."""

from dataclasses import dataclass
from datetime import date, timedelta

from ..actions.calendar import occasions_of_the_living, section_of
from ..actions.outcome import Kind, Outcome, Said
from ..model.periods import Period
from ..model.reminders import Reminders, Wish
from ..model.voice import Voice
from ..notebook.turn import Turn
from ..recall.agenda import Item
from ..replies.present import done, error, present
from ..replies.reply import Reply


@dataclass(frozen=True, slots=True)
class Reminder:
    reply: Reply
    marks: dict[str, date]
    """Of the occasions in it, each with its day."""


def reminders_told(now: Reminders, wish: Wish, voice: Voice) -> Reply:
    if now.chat:
        return done(voice, Said("reminders.on", reminders=now))
    if wish.is_on:
        return error(voice, [Said("reminders.only_in_a_chat"), Said("reminders.how")])
    return done(voice, [Said("reminders.off"), Said("reminders.how")])


def due(turn: Turn, state: Reminders) -> Reminder | None:
    """With the occasions that were missed, as long as their day has not passed."""
    if not state.are_for(turn.caller) or turn.now.hour < state.hour:
        return None
    coming = occasions_of_the_living(turn, Period(turn.today, turn.today + timedelta(state.days_ahead)))
    if not (items := [item for item in coming if state.sent.keys().isdisjoint(_marks(item))]):
        return None
    sections = [section_of(turn, item) for item in items]
    reply = present(Outcome(Kind.LIST, sections=sections, hint=Said("reminders.why")), turn)
    return Reminder(reply, {mark: item.day for item in items for mark in _marks(item)})


def _marks(item: Item) -> list[str]:
    """A line keeps its id through a merge, and its number through a fix."""
    things = (f"line {item.line.id}", f"card {item.person.id} {item.own_kind or item.line.number}")
    return [f"{item.day} {thing}" for thing in things]
