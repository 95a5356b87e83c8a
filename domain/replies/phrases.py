"""Small pieces of wording that many replies share: lists, dates, and where a line came from."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import groupby

from ..model.periods import Period
from ..model.records import AGENT, OWNER, SENDER, Person
from ..model.reminders import Reminders
from ..model.voice import Voice
from ..text.words import Word

_EXCERPT_CHARACTERS = 80


def listed(names: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if len(names) > 1 else "".join(names)


def excerpt(text: str) -> str:
    """The start of a text on one line, for a label. Lines themselves are always shown whole."""
    flat = " ".join(text.split())
    return flat if len(flat) <= _EXCERPT_CHARACTERS else flat[: _EXCERPT_CHARACTERS - 1] + "…"


def whose(voice: Voice, person: Person) -> str:
    return voice.phrase("whose.owner" if person.is_owner else "whose.other", name=person.name)


def as_asked(voice: Voice, words: Sequence[Word]) -> str:
    """A word of another language stands once for each of the English words that it means."""
    typed = (voice.phrase("whose.other", name=x.text) if x.possessive else x.text for x in words)
    return excerpt(" ".join(text for text, _ in groupby(typed)))


def month(voice: Voice, when: date) -> str:
    return voice.phrase(f"month.{when.month}")


def short_month(voice: Voice, when: date) -> str:
    return voice.phrase(f"short_month.{when.month}")


def day(voice: Voice, when: date) -> str:
    return voice.phrase("time.day", day=when.day, month=short_month(voice, when), year=when.year)


def moment(voice: Voice, at: datetime) -> str:
    return voice.phrase("time.moment", day=day(voice, at), hour=at.hour, minute=at.minute)


def weekday(voice: Voice, when: date) -> str:
    return voice.phrase("time.weekday", weekday=voice.phrase(f"weekday.{when.isoweekday()}"), day=day(voice, when))


def stretch(voice: Voice, period: Period) -> str:
    first, last = period.first, period.last
    if first == last:
        return weekday(voice, first)
    if first.day > 1 or (last + timedelta(1)).day > 1:
        return voice.phrase("time.days", first=weekday(voice, first), last=weekday(voice, last))
    if first.month == last.month:
        return voice.phrase("time.month", month=month(voice, first), year=first.year)
    return str(first.year)


def schedule(voice: Voice, reminders: Reminders) -> str:
    key = {0: "schedule.same_day", 1: "schedule.day_before"}.get(reminders.days_ahead, "schedule.days_ahead")
    return voice.phrase(key, days=reminders.days_ahead, hour=reminders.hour)


def app_name(voice: Voice, source: str) -> str:
    """An app's name is one lower-case word; anything else, such as a file's name, stays as it is."""
    if name := voice.sentences.get(f"app.{source}"):
        return name
    if source.startswith(AGENT):
        return voice.phrase("origin.agent", name=source.removeprefix(AGENT))
    return source.capitalize() if source.isalpha() and source.islower() else source


def stamp(voice: Voice, at: datetime, source: str, author: str = OWNER) -> str:
    """An agent is both a line's source and its author."""
    when, app = moment(voice, at), app_name(voice, source)
    if author == source != OWNER:
        return voice.phrase("origin.by_an_agent", moment=when, app=app)
    return with_author(voice, voice.phrase("origin.from_an_app", moment=when, app=app), author)


def with_author(voice: Voice, origin: str, author: str) -> str:
    if author.startswith(AGENT):
        return voice.phrase("origin.agents_words", origin=origin, author=app_name(voice, author))
    return (
        origin
        if author == OWNER
        else voice.phrase("origin.others_words", origin=origin, author=author.removeprefix(SENDER))
    )
