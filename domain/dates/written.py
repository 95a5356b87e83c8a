"""Finds the dates written in a run of words."""

import re
from collections.abc import Sequence

from ..text.words import Word
from ..value import value
from .calendar import MONTHS, PartialDate

_DAY = re.compile(r"([0-9]{1,2})(?:st|nd|rd|th)?")
_YEARS = range(1850, 2200)
# These months are also words or names, so alone they need a word that leads to a date.
_DOUBTFUL_MONTHS = frozenset({"may", "march", "april", "june", "august", "jan", "mar", "sep", "dec"})
_LEADS_TO_A_DATE = frozenset(
    "in since until till from to next last this early mid late by of before after every".split()
)


@value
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
