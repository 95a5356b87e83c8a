"""Stretches of days, and the words that mean one only from a given day: "next Tuesday", "last year"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from ..text.grammar import NUMBER_WORDS
from ..text.words import Word
from .calendar import WEEKDAYS, PartialDate
from .written import written_dates

_NEAR_DAYS = {"today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1}
_STEPS = {"next": 1, "this": 0, "last": -1}
_UNITS = ("day", "week", "fortnight", "month", "year")
_TELLTALES = frozenset({*_NEAR_DAYS, *_STEPS, *WEEKDAYS, *_UNITS, *(f"{unit}s" for unit in _UNITS)})
_SATURDAY = 5


@dataclass(frozen=True, slots=True)
class Period:
    first: date
    last: date

    @classmethod
    def of(cls, when: PartialDate, year: int) -> "Period":
        return cls(when.first_day(year), when.last_day(year))

    def overlaps(self, start: date | None, end: date | None) -> bool:
        return (start is None or start <= self.last) and (end is None or end >= self.first)

    def days(self) -> Iterator[date]:
        return (self.first + timedelta(count) for count in range((self.last - self.first).days + 1))


@dataclass(frozen=True, slots=True)
class Placed:
    """Words, and the period that they were taken for."""

    first: int
    last: int
    period: Period


def relative_dates(words: Sequence[Word], today: date, *, is_past: bool = False) -> list[Placed]:
    """`is_past` says which way "on Tuesday" points."""
    keys, found, index = [*(word.key for word in words), "", "", ""], list[Placed](), 0
    if _TELLTALES.isdisjoint(keys):
        return found
    while index < len(words):
        placed = _relative_at(keys, index, today, is_past=is_past)
        is_a_title = (
            index > 0 and words[index].capitalised and words[index - 1].capitalised and keys[index] in _NEAR_DAYS
        )
        if placed and not words[placed.last - 1].possessive and not is_a_title:
            found.append(placed)
        index = placed.last if placed else index + 1
    return found


def nearest(when: PartialDate, today: date, *, is_past: bool) -> Period:
    """A date with no year is the next such date, or the last."""
    if when.year:
        return Period.of(when, when.year)
    period = Period.of(when, today.year)
    if is_past:
        return period if period.first <= today else Period.of(when, today.year - 1)
    return period if period.last >= today else Period.of(when, today.year + 1)


def period_asked(words: Sequence[Word], today: date) -> tuple[int, int, Period] | None:
    """The period that a question is about, and the words that say it: "in 2023", "as of 2023-06-01", "last year"."""
    keys = [word.key for word in words]
    for written in written_dates(words):
        when, before = written.certain, keys[written.first - 1] if written.first else ""
        if when and when.year and (before in ("in", "on", "of", "during", "at") or written.last == len(words)):
            return written.first, written.last, Period.of(when, when.year)
    for placed in relative_dates(words, today) if "last" in keys or "ago" in keys else ():
        if placed.period.last < today:
            return placed.first, placed.last, placed.period
    return None


def _relative_at(keys: Sequence[str], index: int, today: date, *, is_past: bool) -> Placed | None:
    key, following = keys[index], keys[index + 1]
    if key in _NEAR_DAYS:
        return _on(index, index + 1, today + timedelta(_NEAR_DAYS[key]))
    if key == "day" and (following, keys[index + 2]) in (("after", "tomorrow"), ("before", "yesterday")):
        return _on(index, index + 3, today + timedelta(2 * _NEAR_DAYS[keys[index + 2]]))
    if key in _STEPS and (index == 0 or keys[index - 1] not in ("the", "her", "his", "their", "every")):
        return _stepped(index, key, following, today)
    if following in WEEKDAYS and key in ("on", "until", "till", "since", "from", "by"):
        ahead = (WEEKDAYS[following] - today.weekday()) % 7
        return _on(
            index + 1, index + 2, today + timedelta(ahead - 7 if ahead and (is_past or key == "since") else ahead)
        )
    is_ahead = key == "in" and not is_past
    count, unit = _count(keys[index + is_ahead]), keys[index + is_ahead + 1].removesuffix("s")
    if count and unit in _UNITS and (is_ahead or keys[index + 2] == "ago"):
        count = count if is_ahead else -count
        if unit in ("month", "year"):
            return Placed(index, index + 3, _whole(unit, count, today))
        return _on(index, index + 3, today + timedelta(count * {"day": 1, "week": 7, "fortnight": 14}[unit]))
    return None


def _stepped(index: int, step: str, unit: str, today: date) -> Placed | None:
    if unit in WEEKDAYS:
        ahead = (WEEKDAYS[unit] - today.weekday()) % 7
        # "Next Friday" is the Friday of next week, and "last Friday" the latest one.
        offset = {"this": ahead, "last": ahead - 7, "next": WEEKDAYS[unit] - today.weekday() + 7}[step]
        return _on(index, index + 2, today + timedelta(offset))
    if (step, unit) == ("last", "night") or (step == "this" and unit in ("morning", "afternoon", "evening")):
        return _on(index, index + 2, today + timedelta(_STEPS[step]))
    if unit in ("week", "weekend", "month", "year"):
        return Placed(index, index + 2, _whole(unit, _STEPS[step], today))
    return None


def _whole(unit: str, count: int, today: date) -> Period:
    if unit == "year":
        return Period.of(PartialDate(), today.year + count)
    if unit == "month":
        year, month = divmod(today.year * 12 + today.month - 1 + count, 12)
        return Period.of(PartialDate(month=month + 1), year)
    monday = today + timedelta(7 * count - today.weekday())
    return Period(monday + timedelta(_SATURDAY if unit == "weekend" else 0), monday + timedelta(6))


def _on(first: int, last: int, day: date) -> Placed:
    return Placed(first, last, Period(day, day))


def _count(key: str) -> int:
    if key.isascii() and key.isdigit():
        return int(key) if len(key) <= 3 else 0
    return 1 if key == "a" else NUMBER_WORDS.get(key, 0)
