"""The names of months and weekdays, and dates with parts missing."""

from calendar import isleap, monthrange
from datetime import date

from ..value import value

MONTH_NAMES = tuple("January February March April May June July August September October November December".split())
WEEKDAY_NAMES = tuple("Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split())

MONTHS = {"sept": 9} | {
    spelling.lower(): number for number, name in enumerate(MONTH_NAMES, 1) for spelling in (name, name[:3])
}
WEEKDAYS = {"tues": 1, "weds": 2, "thur": 3, "thurs": 3, "fri": 4, "mon": 0, "tue": 1, "thu": 3} | {
    name.lower(): number for number, name in enumerate(WEEKDAY_NAMES)
}
_A_LEAP_YEAR = 2000


@value
class PartialDate:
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
