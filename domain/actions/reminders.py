"""`reminders`, and the reminders themselves."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from ..model.periods import Period
from ..model.reminders import Reminders, Wish
from ..model.voice import Voice
from ..notebook.turn import Turn
from ..replies.phrases import app_name, schedule
from ..replies.present import present
from ..replies.reply import Reply
from .calendar import Item, occasions_of_the_living, section_of
from .outcome import Kind, Outcome, refusal

_MOST_DAYS = 60
_WISH = re.compile(
    r"(?:(?P<off>off|stop)|(?:on(?: |$))?"
    r"(?:(?:on )?(?P<same>the day)(?! before) ?|(?:(?P<count>[0-9]{1,4}|a|one|the) (?P<unit>day|week)s?"
    r"(?: ahead| before| early| in advance)? ?))?"
    r"(?:at (?P<hour>[0-9]{1,2})(?:[ :]00)? ?(?P<half>am|pm)?)?)"
)


@dataclass(frozen=True, slots=True)
class Reminder:
    reply: Reply
    marks: dict[str, date]
    """Of the occasions in it, each with its day."""


def reminders(turn: Turn, at: int) -> Outcome:
    words = turn.message.key(at)
    wish = _wish(asked) if (asked := _WISH.fullmatch(words)) else None
    if wish is None or (wish.days_ahead or 0) > _MOST_DAYS or (wish.hour or 0) > 23:
        on, ahead, off = (turn.example(f"reminders {way}") for way in ("on", "3 days ahead at 8", "off"))
        raise refusal(f"Say {on}, {ahead} (up to {_MOST_DAYS} days, at a whole hour), or {off}.")
    return Outcome(Kind.DONE, errand=wish if words else Wish())


def _wish(asked: re.Match[str]) -> Wish:
    days = 0 if asked["same"] else None
    if asked["unit"]:
        days = (int(asked["count"]) if asked["count"].isdigit() else 1) * (7 if asked["unit"] == "week" else 1)
    hour = int(asked["hour"]) if asked["hour"] else None
    if hour is not None and asked["half"] and hour <= 12:
        hour = hour % 12 + 12 * (asked["half"] == "pm")
    return Wish(not asked["off"], days, hour)


def reminders_told(now: Reminders, wish: Wish, voice: Voice) -> Reply:
    if now.chat:
        return Reply.done(
            f"Reminders of birthdays and anniversaries go to your {app_name(now.chat.platform)} chat "
            f"{schedule(now)}. Change that as in "
            f"{voice.example('reminders 3 days ahead at 8')}, or {voice.example('reminders off')}."
        )
    how = "To have them, send “/myfolks reminders on” in the private chat where you want them."
    if wish.is_on:
        return Reply.error(f"Reminders come in a chat app. {how}")
    return Reply.done(f"Reminders are off. {how}")


def due(turn: Turn, state: Reminders) -> Reminder | None:
    """With the occasions that were missed, as long as their day has not passed."""
    if not state.are_for(turn.caller) or turn.now.hour < state.hour:
        return None
    coming = occasions_of_the_living(turn, Period(turn.today, turn.today + timedelta(state.days_ahead)))
    if not (items := [item for item in coming if state.sent.keys().isdisjoint(_marks(item))]):
        return None
    sections = [section_of(turn, item) for item in items]
    hint = f"This is a reminder from myfolks. Stop them with {turn.example('reminders off')}."
    reply = present(Outcome(Kind.LIST, "", sections, hint=hint), turn)
    return Reminder(reply, {mark: item.day for item in items for mark in _marks(item)})


def _marks(item: Item) -> list[str]:
    """A line keeps its id through a merge, and its number through a fix."""
    things = (f"line {item.line.id}", f"card {item.person.id} {item.own_kind or item.line.number}")
    return [f"{item.day} {thing}" for thing in things]
