"""Dates as people write them: in full, or by words that mean a day only from a given one, such as "next Tuesday"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum, auto

from ..language.language import Language
from ..language.word_lists import Dates
from ..model.periods import PartialDate, Period
from ..text.message import Message
from ..text.words import Word

_DAY = re.compile(r"([0-9]{1,2})([a-z]*)")
_YEARS = range(1850, 2200)
_SATURDAY = 5
_BETWEEN_FIGURES = ("-", "/", ".")


class Unit(StrEnum):
    DAY = auto()
    WEEK = auto()
    WEEKEND = auto()
    FORTNIGHT = auto()
    MONTH = auto()
    YEAR = auto()


_DAYS_IN = {Unit.DAY: 1, Unit.WEEK: 7, Unit.FORTNIGHT: 14}


@dataclass(frozen=True, slots=True)
class WrittenDate:
    first: int
    last: int
    readings: tuple[PartialDate, ...]
    """Two where day and month could be either way round, as in 03/04."""

    @property
    def certain(self) -> PartialDate | None:
        return self.readings[0] if len(self.readings) == 1 else None


@dataclass(frozen=True, slots=True)
class Placed:
    """Words, and the period that they were taken for."""

    first: int
    last: int
    period: Period
    is_relative: bool = True


def written_dates(words: Sequence[Word], language: Language) -> list[WrittenDate]:
    text, lists, found, index = Message.of(words), language.dates, [], 0
    has_a_month = not lists.months.keys().isdisjoint(text.keys)
    while index < len(words):
        key, written = words[index].key, None
        if key in lists.months:
            written = _month_first(text, index, lists)
        elif key[:1].isdigit():
            written = _in_figures(text, index) if text[index + 1].gap in _BETWEEN_FIGURES else None
            written = written or (has_a_month and _day_first(text, index, lists)) or _year_alone(text, index)
        if written:
            found.append(written)
        index = written.last if written else index + 1
    return found


def relative_dates(words: Sequence[Word], today: date, language: Language, *, is_past: bool = False) -> list[Placed]:
    """`is_past` says which way "on Tuesday" points."""
    text, lists, found, index = Message.of(words), language.dates, list[Placed](), 0
    while index < len(words) and not lists.relative_words.isdisjoint(text.keys[index:]):
        placed = _near_day(text, index, today, lists) or _counted(text, index, today, lists, is_past=is_past)
        placed = placed or _by_its_name(text, index, today, lists, is_past=is_past)
        if placed and not words[placed.last - 1].possessive:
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


def period_asked(words: Sequence[Word], today: date, language: Language) -> Placed | None:
    """The past period that a question is about: "in 2023", "as of 2023-06-01", "last year"."""
    text, lists = Message.of(words), language.dates
    for written in written_dates(words, language):
        is_led = text[written.first - 1].key in lists.leads_to_a_period or written.last == len(words)
        if is_led and (when := written.certain) and when.year:
            return Placed(written.first, written.last, Period.of(when, when.year))
    looks_back = any(lists.steps.get(key, 0) < 0 or key in lists.ago for key in text.keys)
    return next((one for one in relative_dates(words, today, language) if looks_back and one.period.last < today), None)


def in_words(when: PartialDate, language: Language) -> str:
    """A day in a way that leaves no doubt: "3 May 1990"."""
    month = language.dates.month_names.split()[(when.month or 1) - 1]
    return language.dates.plain_date.format(day=when.day, month=month, year=when.year or "").strip()


def day_in(key: str, lists: Dates) -> int | None:
    """Of "3" or "3rd"."""
    match = _DAY.fullmatch(key)
    return int(match[1]) if match and (not match[2] or match[2] in lists.ordinal_endings) else None


def _written(first: int, last: int, *readings: PartialDate) -> WrittenDate | None:
    real = tuple(dict.fromkeys(reading for reading in readings if reading.is_real))
    return WrittenDate(first, last, real) if real else None


def _year(word: Word) -> int | None:
    return word.number if len(word.key) == 4 and word.number in _YEARS else None


def _in_figures(text: Message, first: int) -> WrittenDate | None:
    last = first + 1
    while last < first + 4 and text[last].gap in _BETWEEN_FIGURES and text[last].number is not None:
        last += 1
    widths = [len(key) for key in text.keys[first:last]]
    match [word.number or 0 for word in text.words[first:last]]:
        case [year, month, day] if widths[0] == 4:
            return _written(first, last, PartialDate(year, month, day))
        case [one, other, year] if widths[2] in (2, 4):
            year += 0 if widths[2] == 4 else 1900 if year > 40 else 2000
            return _written(first, last, PartialDate(year, other, one), PartialDate(year, one, other))
        case [month, day] if text[first].gap.endswith("--"):
            return _written(first, last, PartialDate(None, month, day))
        case [one, other] if text[first + 1].gap == "/" and max(widths) <= 2:
            return _written(first, last, PartialDate(None, other, one), PartialDate(None, one, other))
        case [year, month] if widths == [4, 2] and year in _YEARS:
            return _written(first, last, PartialDate(year, month))
    return None


def _day_first(text: Message, first: int, lists: Dates) -> WrittenDate | None:
    at_month = text.past(first + 1, lists.inside_a_date)
    if (month := lists.months.get(text[at_month].key)) is None or (day := day_in(text[first].key, lists)) is None:
        return None
    year = _year(text[at_month + 1])
    return _written(first, at_month + (2 if year else 1), PartialDate(year, month, day))


def _month_first(text: Message, first: int, lists: Dates) -> WrittenDate | None:
    month, following = lists.months[text[first].key], text.past(first + 1, lists.inside_a_date)
    if day := day_in(text[following].key, lists):
        year = _year(text[following + 1])
        return _written(first, following + (2 if year else 1), PartialDate(year, month, day))
    if year := _year(text[following]):
        return _written(first, following + 1, PartialDate(year, month))
    if text[first].key in lists.doubtful_months and text[first - 1].key not in lists.leads_to_a_date:
        return None
    return _written(first, first + 1, PartialDate(None, month))


def _year_alone(text: Message, first: int) -> WrittenDate | None:
    year = _year(text[first])
    return _written(first, first + 1, PartialDate(year)) if year else None


def _near_day(text: Message, first: int, today: date, lists: Dates) -> Placed | None:
    last = text.past(first, lists.near_days)
    is_in_a_title = last == first + 1 and text[first].capitalised and text[first - 1].capitalised
    if last == first or is_in_a_title or (last > first + 1 and _is_no_step(text, first, lists)):
        return None
    return _on(first, last, today + timedelta(lists.near_days[text.key(first, last)]))


def _is_no_step(text: Message, first: int, lists: Dates) -> bool:
    return text[first].key in lists.steps and text[first - 1].key in lists.before_no_step


def _by_its_name(text: Message, first: int, today: date, lists: Dates, *, is_past: bool) -> Placed | None:
    """As "next week", "last Friday" and "on Tuesday" are."""
    key, name = text[first].key, text[first + 1].key
    step, weekday = None if _is_no_step(text, first, lists) else lists.steps.get(key), lists.weekdays.get(name)
    if weekday is None:
        unit = lists.whole_units.get(name)
        return Placed(first, first + 2, _whole(Unit(unit), step, today)) if unit and step is not None else None
    ahead = (weekday - today.weekday()) % 7
    if step is not None:
        # "Next Friday" is the Friday of next week, and "last Friday" the latest one.
        return _on(
            first, first + 2, today + timedelta({0: ahead, -1: ahead - 7, 1: weekday - today.weekday() + 7}[step])
        )
    if key not in lists.leads_to_a_weekday:
        return None
    return _on(
        first + 1, first + 2, today + timedelta(ahead - 7 if ahead and (is_past or key in lists.looks_back) else ahead)
    )


def _counted(text: Message, first: int, today: date, lists: Dates, *, is_past: bool) -> Placed | None:
    """As "in 3 days" and "two years ago" are."""
    at_count = first if is_past else text.past(first, lists.ahead)
    word, unit = text[at_count], lists.units.get(text[at_count + 1].key)
    count = word.number if len(word.key) <= 3 and word.number else lists.counts.get(word.key)
    if not count or not unit or (at_count == first and text[first + 2].key not in lists.ago):
        return None
    count = count if at_count > first else -count
    if days := _DAYS_IN.get(Unit(unit)):
        return _on(first, first + 3, today + timedelta(count * days))
    return Placed(first, first + 3, _whole(Unit(unit), count, today))


def _whole(unit: Unit, count: int, today: date) -> Period:
    if unit is Unit.YEAR:
        return Period.of(PartialDate(), today.year + count)
    if unit is Unit.MONTH:
        year, month = divmod(today.year * 12 + today.month - 1 + count, 12)
        return Period.of(PartialDate(month=month + 1), year)
    monday = today + timedelta(7 * count - today.weekday())
    return Period(monday + timedelta(_SATURDAY if unit is Unit.WEEKEND else 0), monday + timedelta(6))


def _on(first: int, last: int, day: date) -> Placed:
    return Placed(first, last, Period(day, day))
