"""Stretches of days, dates with parts missing, and repeats."""

from calendar import isleap, monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from enum import StrEnum, auto
from itertools import count as counting
from itertools import takewhile

from .value import Value

_A_LEAP_YEAR = 2000


class PartialDate(Value):
    year: int | None = None
    month: int | None = None
    day: int | None = None

    @property
    def is_real(self) -> bool:
        if self.year is not None and not 1 <= self.year <= 9000:
            return False
        if self.month is None:
            return True
        if not 1 <= self.month <= 12:
            return False
        if self.day is None or 1 <= self.day <= 28:
            return True
        return 1 <= self.day <= monthrange(self.year or _A_LEAP_YEAR, self.month)[1]

    @property
    def iso(self) -> str:
        return f"{f'{self.year:04}' if self.year else '-'}-{self.month:02}-{self.day:02}"

    def first_day(self, year: int) -> date:
        """The first day that it covers in that year. 29 February falls on the 28th in other years."""
        if (self.month, self.day) == (2, 29) and not isleap(year):
            return date(year, 2, 28)
        return date(year, self.month or 1, self.day or 1)

    def last_day(self, year: int) -> date:
        month = self.month or 12
        return self.first_day(year) if self.day else date(year, month, monthrange(year, month)[1])


class Period(Value):
    first: date
    last: date

    @classmethod
    def of(cls, when: PartialDate, year: int) -> "Period":
        return cls(when.first_day(year), when.last_day(year))

    def overlaps(self, start: date | None, end: date | None) -> bool:
        return (start is None or start <= self.last) and (end is None or end >= self.first)

    def days(self) -> Iterator[date]:
        return (self.first + timedelta(count) for count in range((self.last - self.first).days + 1))


class Unit(StrEnum):
    DAY = auto()
    WEEK = auto()
    WEEKEND = auto()
    FORTNIGHT = auto()
    MONTH = auto()
    YEAR = auto()


_DAYS_IN = {Unit.DAY: 1, Unit.WEEK: 7, Unit.WEEKEND: 7, Unit.FORTNIGHT: 14}


def shifted(day: date, unit: Unit, count: int) -> date:
    """A month after 31 January is the last day of February."""
    if unit in _DAYS_IN:
        return day + timedelta(count * _DAYS_IN[unit])
    year, month = divmod(day.year * 12 + day.month - 1 + count * (12 if unit is Unit.YEAR else 1), 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def nth_weekday(in_the_month: date, nth: int, weekday: int) -> date:
    """With -1, the month's last."""
    days = (in_the_month.replace(day=day + 1) for day in range(monthrange(in_the_month.year, in_the_month.month)[1]))
    return [day for day in days if day.weekday() == weekday][nth if nth < 0 else nth - 1]


class Repeat(Value):
    unit: Unit
    count: int = 1
    weekdays: tuple[int, ...] = ()
    day: int | None = None
    """Of the month. A shorter month has it on its last day."""
    nth: int | None = None
    """Which of a month's Mondays or the like. The last is -1."""
    last: date = date.max

    def days(self, start: date) -> Iterator[date]:
        """From `start` on."""
        every = (day for step in counting(0, self.count) for day in self._in(shifted(start, self.unit, step)))
        return takewhile(lambda day: day <= self.last, (day for day in every if day >= start))

    def first_from(self, start: date, earliest: date) -> date | None:
        """None once it is over."""
        return next((day for day in self.days(start) if day >= earliest), None)

    def _in(self, day: date) -> list[date]:
        """The days of the week or month that this one opens."""
        if self.nth:
            return sorted(nth_weekday(day, self.nth, one) for one in self.weekdays)
        if self.weekdays:
            return sorted(day + timedelta((one - day.weekday()) % 7) for one in self.weekdays)
        return [day.replace(day=min(self.day or day.day, monthrange(day.year, day.month)[1]))]
