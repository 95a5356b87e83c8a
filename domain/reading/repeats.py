"""How something repeats: how often, on which days, and until when."""

from dataclasses import replace
from datetime import date, timedelta

from ..language.language import Language
from ..model.periods import Repeat, Unit, shifted
from ..text.message import Message
from .compound_dates import nth_weekday_at
from .dates import ahead_from, number_at
from .reader import Reading
from .relative_dates import length_at

Span = tuple[int, int]


def repeat_in(reading: Reading) -> tuple[Repeat | None, list[Span]]:
    """With the words that give it. Its own come last."""
    text, language = reading.message, reading.language
    if (found := next(filter(None, (_repeat_at(text, at, language) for at in range(len(text)))), None)) is None:
        return None, []
    repeat, span = _less_its_exceptions(text, *found, language)
    last, words = _end_of(reading, span[1])
    return replace(repeat, last=last), [*words, span]


def _less_its_exceptions(text: Message, repeat: Repeat, span: Span, language: Language) -> tuple[Repeat, Span]:
    """As in "every day except Sunday"."""
    at = text.past(span[1], language.dates.excepts)
    days, last = _weekdays_at(text, at, language, are_plural=False) if at > span[1] else ((), at)
    usual = range(7) if repeat == Repeat(Unit.DAY) else repeat.weekdays
    rest = tuple(day for day in usual if day not in days)
    return (replace(repeat, unit=Unit.WEEK, weekdays=rest), (span[0], last)) if days and rest else (repeat, span)


def _end_of(reading: Reading, past: int) -> tuple[date, list[Span]]:
    """By "until June", "for a week", or the "in April" that gives its start too. `past` is the index past its words."""
    text, lists = reading.message, reading.language.dates
    for one in (x for x in reading.periods if x.first >= past and x.period.last >= reading.day):
        lead = one.first - 1 - (text[one.first - 1].key in lists.inside_a_date)
        if text[lead].key in lists.ends:
            return one.period.last, [(lead, one.last)]
        if one.first == text.past(past, lists.throughout) and one.period.first < one.period.last:
            return one.period.last, []
    at = text.past(past, lists.leads_to_its_length)
    length = length_at(text, at, reading.language) if at > past else None
    if length is None:
        return date.max, []
    starts = (x.period.first for x in reading.periods if text[x.first - 1].key in lists.starts_a_repeat)
    return shifted(next(starts, reading.day), length[1], length[0]) - timedelta(1), [(past, length[2])]


def _repeat_at(text: Message, first: int, language: Language) -> tuple[Repeat, Span] | None:
    """As "every Tuesday", "every other week", "monthly" and "on the 1st of each month" are."""
    lists = language.dates
    at = text.past(first, lists.every)
    if monthly := nth_weekday_at(text, at, language):
        return Repeat(Unit.MONTH, weekdays=(monthly[1],), nth=monthly[0]), (first, monthly[2])
    is_an_adjective = text[first - 1].possessive or text[first - 1].key in language.statements.determiners
    if (last := text.past(first, lists.repeats)) > first and not (is_an_adjective and ahead_from(text, lists) < first):
        count, unit = lists.repeats[text.key(first, last)].split()
        return _on_its_day(text, Repeat(Unit(unit), int(count)), (first, last), language)
    is_alternate = at > first and text[at].key in lists.alternate
    days, last = _weekdays_at(text, at + is_alternate, language, are_plural=at == first)
    if days:
        return Repeat(Unit.WEEK, 1 + is_alternate, days), (first, last)
    if at == first:
        return None
    if one := lists.units.get(text[at + is_alternate].key) or (
        Unit.DAY if text[at].key in lists.parts_of_a_day else ""
    ):
        return _on_its_day(text, Repeat(Unit(one), 1 + is_alternate), (first, at + is_alternate + 1), language)
    number, length = number_at(text, at, lists), length_at(text, at, language)
    if number and number.is_ordinal and number.value and (each := lists.units.get(text[number.last].key)):
        length = number.value, Unit(each), number.last + 1  # "every third week"
    return _on_its_day(text, Repeat(length[1], length[0]), (first, length[2]), language) if length else None


def _weekdays_at(text: Message, at: int, language: Language, *, are_plural: bool) -> tuple[tuple[int, ...], int]:
    lists, days, last = language.dates, list[int](), at
    while True:
        key = text[at].key
        name = key[:-1] if key[-1:] in language.grammar.plural_letters and key not in lists.days_of_a_week else key
        if name not in lists.days_of_a_week or (
            are_plural and (name == key or not lists.days_of_a_week[name].isdigit())
        ):
            return tuple(sorted(set(days))), last
        days += map(int, lists.days_of_a_week[name].split())
        last = at + 1
        at = text.past(last, language.naming.joins_names)


def _on_its_day(text: Message, repeat: Repeat, span: Span, language: Language) -> tuple[Repeat, Span]:
    """Which day of the month, where that stands next to it."""
    lists = language.dates
    for at in (span[0] - 3, span[0] - 2, span[1] + 2) if repeat.unit is Unit.MONTH else ():
        if (day := number_at(text, at, lists)) and day.is_ordinal and day.value:
            return Repeat(repeat.unit, repeat.count, day=day.value), (min(at - 1, span[0]), max(day.last, span[1]))
    return repeat, span
