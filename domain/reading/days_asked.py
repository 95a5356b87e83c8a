"""The days that a question about the agenda means: "by Friday", "after March", "today and tomorrow"."""

from collections.abc import Sequence
from datetime import date, timedelta

from ..language.language import Language
from ..model.periods import PartialDate, Period, Unit, shifted
from ..text.message import Message
from .dates import Placed, WrittenDate, written_dates
from .relative_dates import whole
from .timing import periods_in

_ONWARDS, _AT_AN_EDGE = timedelta(90), timedelta(6)
_DAY = timedelta(1)


def days_named(text: Message, today: date, language: Language) -> list[Placed]:
    """Here "May" and "March" are months wherever they stand."""
    months, written = language.dates.months, written_dates(text.words, language)
    taken = {at for one in written for at in range(one.first, one.last)}
    bare = (at for at, key in enumerate(text.keys) if key in months and at not in taken)
    written += [WrittenDate(at, at + 1, (PartialDate(month=months[text.keys[at]]),)) for at in bare]
    return periods_in(text, sorted(written, key=lambda one: one.first), today, language, by_tense=False)


def days_meant(text: Message, placed: Sequence[Placed], today: date, language: Language) -> Period:
    """Several dates give all the days from the first to the last."""
    lists, (first, *others) = language.dates, placed
    at = first.first - 1 - (text[first.first - 1].key in lists.inside_a_date and first.first > 1)
    period, lead = _widened(text, first, language), text[at].key
    is_included = text[at - 1].key in language.naming.joins_names  # "on or before Friday"
    if others:
        # In "from November to February", the second is the one after the first.
        ends = (shifted(x.period.last, Unit.YEAR, not x.is_relative and x.period.last < period.first) for x in others)
        return Period(period.first, max(period.last, *ends))
    if lead in lists.after | lists.onwards and period.last >= today:
        start = period.last + _DAY if lead in lists.after and not is_included else period.first
        return Period(start, start + _ONWARDS)
    if lead in lists.looks_back and period.first <= today:
        return Period(period.first, today)
    if lead in lists.before and period.first > today:
        return Period(today, period.last if is_included else period.first - _DAY)
    is_led = lead in lists.leads_to_a_return and lead not in language.keeping.agenda  # not in "what's due tomorrow?"
    return (
        Period(today, period.last)
        if (is_led or text[first.first].key in lists.ahead) and period.last > today
        else period
    )


def _widened(text: Message, placed: Placed, language: Language) -> Period:
    """A reminder takes one day for "the end of March", but a question takes its last week."""
    lists, period = language.dates, placed.period
    if (past := text.past(placed.first, lists.edges)) > placed.first and lists.whole_units.get(
        text[placed.last - 1].key
    ) != Unit.WEEK:
        is_the_end = lists.edges[text.key(placed.first, past)] > 0
        return (
            Period(period.first - _AT_AN_EDGE, period.last)
            if is_the_end
            else Period(period.first, period.last + _AT_AN_EDGE)
        )
    unit = lists.whole_units.get(text[placed.first - 2].key) if text[placed.first - 1].key in lists.within else None
    if unit in (Unit.WEEK, Unit.WEEKEND):  # "the week of 16 March"
        return whole(Unit(unit), 0, period.first)
    unit, step = lists.whole_units.get(text[placed.last - 1].key), lists.steps.get(text[placed.last + 1].key)
    if unit and step == 1 and placed.last + 2 == len(text):  # "this week and next"
        return Period(period.first, whole(Unit(unit), 1, period.first).last)
    return period
