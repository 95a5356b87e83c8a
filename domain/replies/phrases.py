"""Small pieces of wording that many replies share."""

from collections.abc import Sequence
from datetime import date, datetime

from ..model.periods import Period
from ..model.records import AGENT, OWNER, Person
from ..model.reminders import Reminders
from ..text.words import Word

MONTH_NAMES = tuple("January February March April May June July August September October November December".split())
_WEEKDAY_NAMES = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")

_SOURCE_NAMES = {
    "terminal": "the terminal",
    "page": "the page",
    "hermes": "Hermes",
    f"{AGENT}hermes": "Hermes’s agent",
    "whatsapp": "WhatsApp",
}
_PLURALS = {"person": "people"}
_EXCERPT_CHARACTERS = 80


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {_PLURALS.get(noun, noun + 's')}"


def listed(names: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if len(names) > 1 else "".join(names)


def some_of(names: Sequence[str], most: int) -> str:
    """The first few, and how many more."""
    return listed(names if len(names) <= most else [*names[:most], f"{len(names) - most:,} more"])


def whose(person: Person) -> str:
    return "your" if person.is_owner else f"{person.name}’s"


def excerpt(text: str) -> str:
    """The start of a text on one line, for a label. Lines themselves are always shown whole."""
    flat = " ".join(text.split())
    return flat if len(flat) <= _EXCERPT_CHARACTERS else flat[: _EXCERPT_CHARACTERS - 1] + "…"


def as_asked(words: Sequence[Word]) -> str:
    return excerpt(" ".join(f"{word.text}’s" if word.possessive else word.text for word in words))


def month(when: date) -> str:
    return MONTH_NAMES[when.month - 1]


def day(when: date) -> str:
    return f"{when.day} {month(when)[:3]} {when.year}"


def moment(at: datetime) -> str:
    return f"{day(at)}, {at.hour:02}:{at.minute:02}"


def weekday(when: date) -> str:
    return f"{_WEEKDAY_NAMES[when.weekday()]} {day(when)}"


def stretch(period: Period) -> str:
    first, last = period.first, period.last
    if first == last:
        return weekday(first)
    if (last - first).days < 7:
        return f"{weekday(first)} to {weekday(last)}"
    return f"{month(first)} {first.year}" if first.month == last.month else str(first.year)


def schedule(reminders: Reminders) -> str:
    days = reminders.days_ahead
    when = {0: "on the day", 1: "the day before"}.get(days, f"{days} days ahead")
    return f"{when}, at {reminders.hour:02}:00"


def app_name(source: str) -> str:
    """An app's name is one lower-case word; anything else, such as a file's name, stays as it is."""
    if source.startswith(AGENT) and source not in _SOURCE_NAMES:
        return f"the agent “{source.removeprefix(AGENT)}”"
    return _SOURCE_NAMES.get(source) or (source.capitalize() if source.isalpha() and source.islower() else source)


def stamp(at: datetime, source: str, author: str = OWNER) -> str:
    """An agent is both a line's source and its author."""
    if author == source != OWNER:
        return f"{moment(at)}, by {app_name(author)}"
    return f"{moment(at)}, from {app_name(source)}{by(author)}"


def by(author: str) -> str:
    if author.startswith(AGENT):
        return f", in the words of {app_name(author)}"
    return "" if author == OWNER else f", by {author}"
