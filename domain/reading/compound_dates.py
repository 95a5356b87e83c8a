"""Dates that are counted from another: "first Monday in April", "the Friday before the 20th", "May next year".

Without the words around it, the inner date is a real day and the wrong one.
"""

from collections.abc import Sequence
from datetime import date, timedelta

from ..language.language import Language
from ..model.periods import Period, Unit, nth_weekday, shifted
from ..text.message import Message
from .dates import Placed, number_at
from .relative_dates import length_at, whole

_SATURDAY, _MOST_IN_A_MONTH, _LONGEST_LENGTH = 5, 4, 4
_THIRDS = {Unit.WEEK: ((0, 1), (2, 3), (3, 6)), Unit.MONTH: ((0, 9), (10, 19), (20, 30))}
"""The first and last day of "early", "mid" and "late", counted from the start."""


def compounded(text: Message, placed: Sequence[Placed], saved: date, language: Language) -> list[Placed]:
    """Each date with the words that narrow or move it. Those may have been taken for a date of their own."""
    found, reader = list[Placed](), _Compounds(text, saved, language)
    for one in placed:
        wider = reader.around(one, found[-1] if found else None)
        found = [*(x for x in found if x.last <= wider.first), wider]
    return [one for one in found if nth_weekday_at(text, one.first, language) is None]


def nth_weekday_at(text: Message, first: int, language: Language) -> tuple[int, int, int] | None:
    """Of "last Friday of the month" or "every first Friday": which one, the weekday, and the index past the words."""
    lists, nth = language.dates, _nth_at(text, first, language)
    weekday, last = lists.any_weekday.get(text[first + 1].key), text.past(first + 2, lists.of_any_month)
    is_repeated = text[first - 1].key in lists.every and text[first].key not in lists.alternate
    return (nth, weekday, last) if nth and weekday is not None and (is_repeated or last > first + 2) else None


def _nth_at(text: Message, at: int, language: Language) -> int | None:
    """The last is -1."""
    if text[at].key in language.dates.final:
        return -1
    number = number_at(text, at, language.dates)
    return number.value if number and number.is_ordinal and number.value <= _MOST_IN_A_MONTH else None


class _Compounds:
    def __init__(self, text: Message, saved: date, language: Language) -> None:
        self._text, self._saved, self._language, self._lists = text, saved, language, language.dates

    def around(self, inner: Placed, earlier: Placed | None) -> Placed:
        ways = (
            self._nth_of,
            self._third_of,
            self._weekday_in,
            self._weekday_beside,
            self._length_after,
            self._same_day,
        )
        return self._in_a_year(inner, earlier) or next(filter(None, (way(inner) for way in ways)), inner)

    def _link_before(self, inner: Placed, links: frozenset[str]) -> int | None:
        """The index of the "of" or "after" that leads to it."""
        text = self._text
        at = inner.first - 1 - (text[inner.first - 1].key in self._language.statements.definite)
        is_unbroken = not any(text[one].follows_a_break for one in range(at, inner.first + 1))
        return at if text[at].key in links and is_unbroken else None

    def _unit_of(self, period: Period) -> Unit | None:
        return next((unit for unit in _THIRDS if period == whole(unit, 0, period.first)), None)

    def _nth_of(self, inner: Placed) -> Placed | None:
        """As in "last weekend in May". A month's first week starts with the month."""
        link, month = self._link_before(inner, self._lists.within), inner.period
        if link is None or self._unit_of(month) is not Unit.MONTH:
            return None
        if (nth := _nth_at(self._text, link - 2, self._language)) is None:
            return None
        key = self._text[link - 1].key
        if (weekday := self._lists.any_weekday.get(key)) is not None:
            first, days = nth_weekday(month.first, nth, weekday), 1
        elif self._lists.whole_units.get(key) == Unit.WEEKEND:
            first, days = nth_weekday(month.first, nth, _SATURDAY), 2
        elif self._lists.whole_units.get(key) == Unit.WEEK:
            first, days = month.last - timedelta(6) if nth < 0 else month.first + timedelta(weeks=nth - 1), 7
        else:
            return None
        return Placed(link - 2, inner.last, Period(first, first + timedelta(days - 1)))

    def _third_of(self, inner: Placed) -> Placed | None:
        """As in "mid April" and "early next week"."""
        third, unit, period = (
            self._lists.thirds.get(self._text[inner.first - 1].key),
            self._unit_of(inner.period),
            inner.period,
        )
        if third is None or unit is None or self._text[inner.first].gap not in (" ", "-"):
            return None
        first, last = (min(period.first + timedelta(days), period.last) for days in _THIRDS[unit][third])
        return Placed(inner.first - 1, inner.last, Period(first, last), inner.is_relative)

    def _weekday_in(self, inner: Placed) -> Placed | None:
        """As in "Friday in two weeks" and "Monday the week after next"."""
        text, lists = self._text, self._lists
        at = inner.first - 1 - (text[inner.first - 1].key in lists.inside_a_date)
        is_of_weeks = any(lists.units.get(key) == Unit.WEEK for key in text.keys[inner.first : inner.last])
        if (weekday := lists.any_weekday.get(text[at].key)) is None or not is_of_weeks or text[at + 1].gap != " ":
            return None
        day = whole(Unit.WEEK, 0, inner.period.first).first + timedelta(weekday)
        return Placed(at, inner.last, Period(day, day))

    def _weekday_beside(self, inner: Placed) -> Placed | None:
        """As in "the Tuesday after the 15th"."""
        text, lists = self._text, self._lists
        link = self._link_before(inner, lists.before | lists.after)
        if link is None or text[link - 2].key not in self._language.statements.definite:
            return None
        if (weekday := lists.any_weekday.get(text[link - 1].key)) is None:
            return None
        step, edge = (1, inner.period.last) if text[link].key in lists.after else (-1, inner.period.first)
        day = edge + timedelta(step * (((weekday - edge.weekday()) * step - 1) % 7 + 1))
        return Placed(link - 1, inner.last, Period(day, day))

    def _length_after(self, inner: Placed) -> Placed | None:
        """As in "two days after 10 April"."""
        link = self._link_before(inner, self._lists.after)
        for at in range(max(link - _LONGEST_LENGTH, 0), link) if link else ():
            length = length_or_one_at(self._text, at, self._language)
            if length and length[2] == link and self._text[at - 1].key not in self._lists.leads_to_a_length:
                day = shifted(inner.period.last, length[1], length[0])
                return Placed(at, inner.last, Period(day, day))
        return None

    def _same_day(self, inner: Placed) -> Placed | None:
        """As in "this time next year", "Friday after next" and "tomorrow week"."""
        text, lists = self._text, self._lists
        step, unit = lists.steps.get(text[inner.first].key), lists.units.get(text[inner.last - 1].key)
        if step and unit and text.key(max(inner.first - 2, 0), inner.first) in lists.same_time:
            day = shifted(self._saved, Unit(unit), step)
            return Placed(inner.first - 2, inner.last, Period(day, day))
        if (
            text.key(inner.first, inner.last) in lists.weekdays
            and (last := text.past(inner.last, lists.after_next)) > inner.last
        ):
            day = whole(Unit.WEEK, 2, self._saved).first + timedelta(inner.period.first.weekday())
            return Placed(inner.first, last, Period(day, day))
        after, is_near = text[inner.last], text.key(inner.first, inner.last) in lists.near_days
        is_set_off = text[inner.last + 1].gap != " " or text[inner.last + 1].key in lists.follows_a_day
        if is_near and is_set_off and after.gap == " " and (unit := lists.after_a_weekday.get(after.key)):
            day = shifted(inner.period.first, Unit(unit), 1)
            return Placed(inner.first, inner.last + 1, Period(day, day))
        return None

    def _in_a_year(self, inner: Placed, earlier: Placed | None) -> Placed | None:
        """As in "15 April next year" and "last year in May"."""
        text = self._text
        if earlier is None or not self._lists.leads_into_a_year.issuperset(text.keys[earlier.last : inner.first]):
            return None
        year, part = (inner, earlier) if inner.is_relative else (earlier, inner)
        is_a_year = year.is_relative and year.period == whole(Unit.YEAR, 0, year.period.first)
        has_a_year = str(part.period.first.year) in text.keys[part.first : part.last]
        if not is_a_year or part.is_relative or has_a_year or text[earlier.last].follows_a_break:
            return None
        first = shifted(part.period.first, Unit.YEAR, year.period.first.year - part.period.first.year)
        period = whole(Unit.MONTH, 0, first) if self._unit_of(part.period) else Period(first, first)
        return Placed(earlier.first, inner.last, period)


def length_or_one_at(text: Message, at: int, language: Language) -> tuple[int, Unit, int] | None:
    """The "the day" of "the day before" is one day."""
    one = language.dates.units.get(text[at + 1].key) if text[at].key in language.statements.definite else None
    one = Unit.DAY if text.key(at, at + 2) in language.dates.the_eve else one
    return (1, Unit(one), at + 2) if one else length_at(text, at, language)
