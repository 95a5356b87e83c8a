"""Stretches of days, and the words that mean one only from a given day: "next Tuesday", "last year"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from ..language.grammar import NUMBER_WORDS
from ..model.periods import PartialDate, Period
from ..text.words import Word

MONTH_NAMES = tuple("January February March April May June July August September October November December".split())
WEEKDAY_NAMES = tuple("Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split())

MONTHS = {"sept": 9} | {
    spelling.lower(): number for number, name in enumerate(MONTH_NAMES, 1) for spelling in (name, name[:3])
}
WEEKDAYS = {"tues": 1, "weds": 2, "thur": 3, "thurs": 3, "fri": 4, "mon": 0, "tue": 1, "thu": 3} | {
    name.lower(): number for number, name in enumerate(WEEKDAY_NAMES)
}


_DAY = re.compile(r"([0-9]{1,2})(?:st|nd|rd|th)?")
_YEARS = range(1850, 2200)
# These months are also words or names, so alone they need a word that leads to a date.
_DOUBTFUL_MONTHS = frozenset({"may", "march", "april", "june", "august", "jan", "mar", "sep", "dec"})
_LEADS_TO_A_DATE = frozenset(
    "in since until till from to next last this early mid late by of before after every".split()
)


@dataclass(frozen=True, slots=True)
class WrittenDate:
    first: int
    last: int
    readings: tuple[PartialDate, ...]
    """Two where day and month could be either way round, as in 03/04."""

    @property
    def certain(self) -> PartialDate | None:
        return self.readings[0] if len(self.readings) == 1 else None


def written_dates(words: Sequence[Word]) -> list[WrittenDate]:
    found, index = [], 0
    while index < len(words):
        key = words[index].key
        written = None
        if key in MONTHS:
            written = _month_first(words, index)
        elif key[:1].isdigit() and (len(key) <= 4 or _is_joined(words, index + 1)):
            written = _in_figures(words, index) or _day_first(words, index) or _year_alone(words, index)
        if written:
            found.append(written)
        index = written.last if written else index + 1
    return found


def _written(first: int, last: int, *readings: PartialDate) -> WrittenDate | None:
    real = tuple(dict.fromkeys(reading for reading in readings if reading.is_real))
    return WrittenDate(first, last, real) if real else None


def _key(words: Sequence[Word], index: int) -> str:
    return words[index].key if 0 <= index < len(words) else ""


def _day(words: Sequence[Word], index: int) -> int | None:
    match = _DAY.fullmatch(_key(words, index))
    return int(match[1]) if match else None


def _year(words: Sequence[Word], index: int) -> int | None:
    number = words[index].number if index < len(words) else None
    return number if number in _YEARS and len(words[index].key) == 4 else None


def _is_joined(words: Sequence[Word], index: int) -> bool:
    return index < len(words) and words[index].gap in ("-", "/", ".") and words[index].number is not None


def _in_figures(words: Sequence[Word], first: int) -> WrittenDate | None:
    last = first + 1
    while last < first + 4 and _is_joined(words, last):
        last += 1
    if last == first + 1:
        return None
    numbers = [word.number or 0 for word in words[first:last]]
    widths = [len(word.key) for word in words[first:last]]
    match numbers:
        case [year, month, day] if widths[0] == 4:
            return _written(first, last, PartialDate(year, month, day))
        case [one, other, year] if widths[2] in (2, 4):
            year += 0 if widths[2] == 4 else 1900 if year > 40 else 2000
            return _written(first, last, PartialDate(year, other, one), PartialDate(year, one, other))
        case [month, day] if words[first].gap.endswith("--"):
            return _written(first, last, PartialDate(None, month, day))
        case [one, other] if words[first + 1].gap == "/" and max(widths) <= 2:
            return _written(first, last, PartialDate(None, other, one), PartialDate(None, one, other))
        case [year, month] if widths == [4, 2] and year in _YEARS:
            return _written(first, last, PartialDate(year, month))
    return None


def _day_first(words: Sequence[Word], first: int) -> WrittenDate | None:
    at_month = first + 1 + (_key(words, first + 1) == "of")
    if (month := MONTHS.get(_key(words, at_month))) is None or (day := _day(words, first)) is None:
        return None
    year = _year(words, at_month + 1)
    return _written(first, at_month + 1 + bool(year), PartialDate(year, month, day))


def _month_first(words: Sequence[Word], first: int) -> WrittenDate | None:
    month, at_day = MONTHS[words[first].key], first + 1 + (_key(words, first + 1) == "the")
    if day := _day(words, at_day):
        year = _year(words, at_day + 1)
        return _written(first, at_day + 1 + bool(year), PartialDate(year, month, day))
    at_year = first + 1 + (_key(words, first + 1) == "of")
    if year := _year(words, at_year):
        return _written(first, at_year + 1, PartialDate(year, month))
    if words[first].key in _DOUBTFUL_MONTHS and _key(words, first - 1) not in _LEADS_TO_A_DATE:
        return None
    return _written(first, first + 1, PartialDate(None, month))


def _year_alone(words: Sequence[Word], first: int) -> WrittenDate | None:
    year = _year(words, first)
    return _written(first, first + 1, PartialDate(year)) if year else None


_NEAR_DAYS = {"today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1}
_STEPS = {"next": 1, "this": 0, "last": -1}
_UNITS = ("day", "week", "fortnight", "month", "year")
_TELLTALES = frozenset({*_NEAR_DAYS, *_STEPS, *WEEKDAYS, *_UNITS, *(f"{unit}s" for unit in _UNITS)})
_SATURDAY = 5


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
