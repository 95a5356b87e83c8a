"""Dates that are written out, in figures or in words: "3 May 1990", "03/04", "march twenty five"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from ..language.language import Language
from ..language.word_lists import Dates
from ..model.periods import PartialDate, Period, Unit
from ..model.value import Value
from ..text.message import Message, word_at
from ..text.shapes import CURRENCY_SIGNS
from ..text.words import Word

DASHES = ("-", "–", "—")

_LONGEST_MOVE = 7
_DAY = re.compile(r"([0-9]{1,2})([a-z]*)")
_YEARS = range(1850, 2200)
_TEN, _LAST_DAY, _LAST_MONTH = 10, 31, 12
_BETWEEN_FIGURES = ("-", "/", ".")


class Order(IntEnum):
    """Each is the place of its reading, where there are two."""

    DAY_FIRST = 0
    MONTH_FIRST = 1


class WrittenDate(Value):
    first: int
    last: int
    readings: tuple[PartialDate, ...]
    """Two where day and month could be either way round, as in 03/04."""

    @property
    def certain(self) -> PartialDate | None:
        return self.readings[0] if len(self.readings) == 1 else None

    def read_as(self, order: Order) -> "WrittenDate":
        return WrittenDate(self.first, self.last, (self.readings[order],))


class Number(NamedTuple):
    value: int
    last: int
    is_ordinal: bool


class Placed(Value):
    """Words, and the period that they were taken for."""

    first: int
    last: int
    period: Period
    is_relative: bool = True


def written_dates(words: Sequence[Word], language: Language) -> list[WrittenDate]:
    """A date in another calendar is none."""
    found = [one for one in _all_written(Message.of(words), language) if one.readings]
    return [] if found and is_in_another_calendar(words, language) else found


def is_in_another_calendar(words: Sequence[Word], language: Language) -> bool:
    return language.dates.other_calendar.search(" ".join(word.key for word in words)) is not None


def no_such_days(words: Sequence[Word], language: Language) -> list[WrittenDate]:
    """As "31 February" is."""
    return [one for one in _all_written(Message.of(words), language) if not one.readings]


def is_announced(text: Message, written: WrittenDate, language: Language) -> bool:
    """Whether figures such as 1/2 are meant as a date at all."""
    lists = language.dates
    is_placed = text[written.first - 1].key in lists.leads_to_a_day or text[written.last].key in lists.leads_to_a_time
    is_an_occasion = not lists.occasions.keys().isdisjoint(text.keys)
    return bool(written.readings[0].year) or is_placed or is_an_occasion or ahead_from(text, lists) < written.first


def ahead_from(text: Message, lists: Dates) -> int:
    """From this word on, dates are to come, whatever the tense: "told her I'd ring on Friday"."""
    found = lists.looks_ahead.search(said := text.key(0))
    return word_at(said, found.start()) if found else len(text)


def is_put_off_to(text: Message, first: int, lists: Dates) -> bool:
    """Whether the date at this word follows "moved to", "pushed dinner back to" or the like, and so is to come."""
    lead = first - (text[first - 1].key in lists.inside_a_date)
    is_a_year = len(text[first].key) == 4 and text[first].key.isdigit() and text[first + 1].gap != "-"
    has_a_verb = not lists.moves_a_plan.isdisjoint(text.keys[max(lead - _LONGEST_MOVE, 0) : lead])
    is_moved = has_a_verb and text[lead - 1].key in lists.joins_two_dates
    return not is_a_year and (is_moved or text.key(max(lead - 2, 0), lead) in lists.reschedules)


def is_given_up(text: Message, first: int, lists: Dates) -> bool:
    """Whether the date at this word follows "can't do", "moved from" or the like."""
    return lists.gives_up_a_day.search(text.key(max(first - _LONGEST_MOVE, 0), first)) is not None


def is_replanned(text: Message, first: int, lists: Dates) -> bool:
    """Both days of "moved from Monday to Friday" are to come, whatever the tense. So is that of "cancelled Friday"."""
    has_another = not lists.joins_two_dates.isdisjoint(text.keys[first : first + _LONGEST_MOVE])
    is_called_off = text.key(0, first) in lists.cancels_a_day and text.key(first) in lists.weekdays
    return is_called_off or is_put_off_to(text, first, lists) or (has_another and is_given_up(text, first, lists))


def _all_written(text: Message, language: Language) -> list[WrittenDate]:
    lists = language.dates
    found, index, has_a_month = list[WrittenDate](), 0, not lists.months.keys().isdisjoint(text.keys)
    while index < len(text):
        key, written = text.keys[index], None
        if key in lists.months:
            written = _month_first(text, index, lists)
        elif key[:1].isdigit():
            written = _in_figures(text, index) if text[index + 1].gap in _BETWEEN_FIGURES else None
            written = written or (has_a_month and _day_first(text, index, lists)) or _year_alone(text, index, language)
        elif has_a_month and (key in lists.ordinals or key in lists.spelt):
            written = _day_first(text, index, lists)
        if written and not _is_a_street(text, written, language):
            found += _with_its_other_end(text, written, found[-1].last if found else 0, lists)
        index = max(written.last, found[-1].last if found else 0) if written else index + 1
    return found


def _is_a_street(text: Message, written: WrittenDate, language: Language) -> bool:
    """As "21 March Road" is."""
    after, ends_in_a_month = text[written.last], text.keys[written.last - 1] in language.dates.months
    return ends_in_a_month and after.gap == " " and after.key in language.statements.plain_streets


def _with_its_other_end(text: Message, written: WrittenDate, free: int, lists: Dates) -> list[WrittenDate]:
    """Two days may share one month. `free` is the index past the date before."""
    if (when := written.certain) is None or when.day is None:
        return [written]
    if text.keys[written.first] in lists.months:
        end = _day_after(text, written, lists)
        return [replace(written, readings=(replace(when, year=end.readings[0].year),)), end] if end else [written]
    start = _day_before(text, written, lists)
    return [start, written] if start and start.first >= free else [written]


def _day_after(text: Message, start: WrittenDate, lists: Dates) -> WrittenDate | None:
    """The 7 of "April 5-7", but not of "April 5 to 7 people"."""
    when, at = start.readings[0], text.past(text.past(start.last, lists.joins_two_days), lists.inside_a_date)
    day, after = day_in(text[at].key, lists) or 0, text[at + 1]
    is_ended = after.gap not in (" ", ":", ".") or after.key in lists.follows_a_day or _year(after)
    end = PartialDate(_year(after), when.month, day)
    is_later = day > (when.day or 0) and end.is_real and not when.year
    is_meant = is_later and is_ended and _are_two_days(text, start.last - 1, at, lists)
    return WrittenDate(at, at + 1 + bool(end.year), (end,)) if is_meant else None


def _day_before(text: Message, end: WrittenDate, lists: Dates) -> WrittenDate | None:
    """The 16 of "16-18 April". The 30th of "30th to 2nd April" is in March."""
    when, at = end.readings[0], end.first - 1 - (text[end.first - 1].key in lists.inside_a_date)
    at -= text[at].key in lists.joins_two_days
    day = None if text[at].gap in (*_BETWEEN_FIGURES, ":") else day_in(text[at].key, lists)
    if not day or not when.day or not when.month or not _are_two_days(text, at, end.first, lists):
        return None
    lead = at - (text[at - 1].key in lists.inside_a_date)
    is_a_month_before = day > when.day and not is_given_up(text, lead, lists)
    year, month = divmod((when.year or 0) * _LAST_MONTH + when.month - 1 - is_a_month_before, _LAST_MONTH)
    start = PartialDate(when.year and year, month + 1, day)
    is_plain = day != when.day and not (is_a_month_before and text[at].key.isdigit())
    return WrittenDate(at, at + 1, (start,)) if is_plain and start.is_real else None


def _are_two_days(text: Message, one: int, other: int, lists: Dates) -> bool:
    """Bare figures need a close dash, or a "to", or a word that leads to a day: "is 5 - 12 March" has only one."""
    before = text[one - 1]
    if before.possessive or before.key in lists.before_an_age:
        return False  # "her 30th - 12th April"
    are_ordinals = not text[one].key.isdigit() and not text[other].key.isdigit()
    is_marked = are_ordinals or any(before.key in x for x in (lists.leads_to_a_day, lists.starts, lists.days_of_a_week))
    if other > one + 1 and text[one + 1].key in lists.joins_two_days:
        return is_marked or text[one + 1].key in lists.joins_two_dates
    gap = text[one + 1].gap
    return gap in DASHES or gap.strip() == "&" or (is_marked and gap.strip() in DASHES)


def nearest(when: PartialDate, today: date, *, is_past: bool) -> Period:
    """A date with no year is the next such date, or the last."""
    if when.year:
        return Period.of(when, when.year)
    period = Period.of(when, today.year)
    if is_past:
        return period if period.first <= today else Period.of(when, today.year - 1)
    return period if period.last >= today else Period.of(when, today.year + 1)


def in_words(when: PartialDate, language: Language) -> str:
    """A day in a way that leaves no doubt: "3 May 1990"."""
    month = language.dates.month_names.split()[(when.month or 1) - 1]
    return language.dates.plain_date.format(day=when.day, month=month, year=when.year or "").strip()


def day_in(key: str, lists: Dates) -> int | None:
    """Of "3" or "3rd"."""
    match = _DAY.fullmatch(key)
    return int(match[1]) if match and (not match[2] or match[2] in lists.ordinal_endings) else None


def number_at(text: Message, first: int, lists: Dates) -> Number | None:
    """Of "3", "3rd", "twenty five" or "twenty-fifth"."""
    key, after = text[first].key, text[first + 1].key
    if (value := day_in(key, lists)) is not None:
        return Number(value, first + 1, is_ordinal=not key.isdigit())
    if key in lists.ordinals:
        return Number(lists.ordinals[key], first + 1, is_ordinal=True)
    if (value := lists.spelt.get(key)) is None:
        return None
    units = lists.ordinals.get(after) or lists.spelt.get(after)
    if units and units < _TEN < value and value % _TEN == 0:
        return Number(value + units, first + 2, is_ordinal=after in lists.ordinals)
    return Number(value, first + 1, is_ordinal=False)


def _written(first: int, last: int, *readings: PartialDate) -> WrittenDate | None:
    """With no readings where it is only the month that lacks the day."""
    real = tuple(dict.fromkeys(reading for reading in readings if reading.is_real))
    is_nearly = any(0 < (one.month or 0) <= _LAST_MONTH and 0 < (one.day or 0) <= _LAST_DAY for one in readings)
    return WrittenDate(first, last, real) if real or is_nearly else None


def _year(word: Word) -> int | None:
    is_a_sum = word.gap.rstrip().endswith(CURRENCY_SIGNS)
    return word.number if len(word.key) == 4 and word.number in _YEARS and not is_a_sum else None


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
    """In words it must be plain, as "the first of May" is, and "one may" is not."""
    if (day := number_at(text, first, lists)) is None:
        return None
    at_month = text.past(day.last, lists.inside_a_date)
    is_plain = text.keys[first][0].isdigit() or text[at_month].key not in lists.doubtful_months or at_month > day.last
    is_plain = is_plain or text[first - 1].key in lists.inside_a_date | lists.leads_to_a_day
    is_apart = "," in text[at_month].gap and not day.is_ordinal and text[at_month].key in lists.doubtful_months
    is_apart = is_apart and not _year(text[at_month + 1])  # "is 7, May is 9"
    if (month := lists.months.get(text[at_month].key)) is None or is_apart or not is_plain:
        return None
    year = _year(text[at_month + 1])
    return _written(first, at_month + (2 if year else 1), PartialDate(year, month, day.value))


def _month_first(text: Message, first: int, lists: Dates) -> WrittenDate | None:
    month, following = lists.months[text[first].key], text.past(first + 1, lists.inside_a_date)
    if (day := number_at(text, following, lists)) and day.value and _is_a_day(text, first, day, lists):
        year = _year(text[day.last])
        return _written(first, day.last + bool(year), PartialDate(year, month, day.value))
    if year := _year(text[following]):
        return _written(first, following + 1, PartialDate(year, month))
    has_a_year = text[first + 1].key in lists.steps and lists.units.get(text[first + 2].key) == Unit.YEAR
    is_placed = has_a_year or text[first - 1].key in lists.leads_to_a_date
    if text[first].key in lists.doubtful_months and not is_placed:
        return None
    return _written(first, first + 1, PartialDate(None, month))


def _year_alone(text: Message, first: int, language: Language) -> WrittenDate | None:
    year = _year(text[first])
    is_a_year = year and text[first + 1].key not in language.keeping.currency
    return _written(first, first + 1, PartialDate(year)) if is_a_year else None


def _is_a_day(text: Message, month: int, day: Number, lists: Dates) -> bool:
    """As in "March twenty five", but not in "may one day" or "in June two friends came"."""
    if text[day.last - 1].key[0].isdigit() or text[month - 1].key in lists.leads_to_a_day:
        return True
    return day.last == len(text) or bool(text[day.last].gap.strip()) or text[day.last].key in lists.follows_a_day
