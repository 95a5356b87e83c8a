"""`birthdays`, and what is coming up."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from ..language.grammar import SMALL_WORDS
from ..model.periods import PartialDate, Period
from ..model.records import Line, Person, State
from ..notebook.indexing import day_term
from ..notebook.turn import Turn
from ..people.choosing import choose
from ..people.subject import asks_about_anyone, known_names
from ..reading.dates import MONTHS, WEEKDAYS, nearest, relative_dates, written_dates
from ..reading.occasions import ANNIVERSARY, BIRTHDAY, Occasion, birthday_of, occasions_in
from ..reading.timing import timing
from ..recall.answers import Recall
from ..recall.life import has_died
from ..replies.phrases import MONTH_NAMES, counted, listed, stretch, weekday
from .outcome import Kind, Outcome, Section
from .paging import paged

_DAYS_AHEAD = 30
_DAYS_IN = {"day": 1, "week": 7, "month": 31}
_KINDS = dict.fromkeys(("birthday", "birthdays", "bday", "bdays", "born"), BIRTHDAY) | (
    dict.fromkeys(("anniversary", "anniversaries"), ANNIVERSARY)
)
_SOON = frozenset("coming upcoming soon next happening".split())
_FILLER = _SOON | frozenset(
    "last show list got dates events days day week weeks weekend month months year today tomorrow".split()
)


@dataclass(frozen=True, slots=True)
class Item:
    day: date
    person: Person
    line: Line
    what: Occasion | Period

    @property
    def own_kind(self) -> str:
        """Empty unless it is the person's own birthday or anniversary."""
        return self.what.kind if isinstance(self.what, Occasion) and self.what.is_own else ""


def asks_for_dates(turn: Turn, at: int) -> bool:
    """As "what's coming up?", "whose birthday is in May?" and "upcoming birthdays" do, and "May birthday" does not."""
    keys = turn.message.keys[at:]
    if _SOON.isdisjoint(keys) and _KINDS.keys().isdisjoint(keys):
        return False
    content = [key for key in keys if key not in SMALL_WORDS or key == "may"]
    # "Who is coming on Friday?" asks about lines, and not for the dates of that day.
    fitting = {*_FILLER, *_KINDS, *MONTHS, *(() if _KINDS.keys().isdisjoint(keys) else WEEKDAYS)}
    if any(key not in fitting and not key[0].isdigit() for key in content):
        return "coming up" in " ".join(keys) and keys[-2:-1] == ["for"]
    if not {"my", "i", "her", "his", "their"}.isdisjoint(keys) or ("born" in keys and not (MONTHS.keys() & set(keys))):
        return False
    is_plural = "birthdays" in keys or "anniversaries" in keys
    if not is_plural and next(known_names(turn, at), None):
        return False
    return is_plural or len(content) > 1 or "coming" in keys or "upcoming" in keys


def coming_up(turn: Turn, at: int) -> Outcome:
    """Birthdays and anniversaries, with other dated lines unless only those were asked for."""
    keys = turn.message.keys
    kinds = {_KINDS[key] for key in keys if key in _KINDS}
    period, name, is_named = _period(turn, at)
    only = next(known_names(turn, keys.index("for") + 1), None) if "for" in keys else None
    person = choose(turn, only) if only else None
    doubtful: list[str] = []
    items = _in_order(_items(turn, period, kinds, person, doubtful))
    what = "anniversaries" if kinds == {ANNIVERSARY} else "birthdays and anniversaries" if kinds else "dates"
    hint = f"Left out, because day and month could be either way round: {listed(doubtful[:10])}." if doubtful else ""
    page, more = paged(turn, turn.message.text.strip(), items if is_named else _of_the_living(turn, items))
    lead = f"{what.capitalize()} {name}:" if page else f"No saved {what.replace(' and ', ' or ')} fall {name}."
    as_an_answer = Kind.ANSWER if page else Kind.NOTHING
    kind = as_an_answer if asks_about_anyone(turn, at) else Kind.LIST
    return Outcome(kind, lead, [section_of(turn, item) for item in page], more, hint)


def occasions_of_the_living(turn: Turn, period: Period) -> Iterator[Item]:
    return _of_the_living(turn, _in_order(_items(turn, period, {BIRTHDAY, ANNIVERSARY}, None, [])))


def section_of(turn: Turn, item: Item) -> Section:
    return Section(item.person, [item.line], note=note_on(turn, item))


def note_on(turn: Turn, item: Item) -> str:
    return _note(turn, item.person, item.what, item.day) if isinstance(item.what, Occasion) else stretch(item.what)


def _of_the_living(turn: Turn, items: list[Item]) -> Iterator[Item]:
    """Telling who has died means reading their whole card, so it is done only for those who are shown."""
    return (item for item in items if not _has_died(turn, item.person))


def _in_order(items: Iterator[Item]) -> list[Item]:
    return sorted(items, key=lambda item: (item.day, item.person.name, item.line.id))


def _period(turn: Turn, at: int) -> tuple[Period, str, bool]:
    """The days asked about, their name, and whether that is a month or date rather than "soon"."""
    words, today = turn.message.words[at:], turn.today
    keys = [word.key for word in words]
    when = next((written.certain for written in written_dates(words) if written.readings[0].month), None)
    if when := when or next((PartialDate(month=MONTHS[key]) for key in keys if key in MONTHS), None):
        period = nearest(when, today, is_past=False)
        return period, f"on {weekday(period.first)}" if when.day else f"in {MONTH_NAMES[period.first.month - 1]}", True
    if placed := relative_dates(words, today):
        period, typed = placed[0].period, " ".join(keys[placed[0].first : placed[0].last])
        return period, f"on {weekday(period.first)}" if typed in WEEKDAYS else typed, False
    if year := next((written.readings[0].year for written in written_dates(words)), None):
        return Period.of(PartialDate(year), year), f"in {year}", True
    days = _DAYS_AHEAD
    for word, unit in zip(words, keys[1:], strict=False):
        days = min((word.number or 0) * _DAYS_IN.get(unit.removesuffix("s"), 0), 365) or days
    days = 365 if "all" in keys else days
    return Period(today, today + timedelta(days)), f"in the next {counted(days, 'day')}", "all" in keys


def _items(turn: Turn, period: Period, kinds: set[str], only: Person | None, doubtful: list[str]) -> Iterator[Item]:
    # A week or a month that has begun is indexed by its first day, and 29 February may fall on the 28th.
    first = period.first if kinds else date.fromordinal(max(period.first.toordinal() - _DAYS_IN["month"], 1))
    terms = {day_term(2, 29), *(day_term(day.month, day.day) for day in Period(first, period.last).days())}
    seen = set()
    for person, line in turn.view.lines_with([terms])[::-1]:
        if line.state is not State.CURRENT or only not in (None, person):
            continue
        occasions = occasions_in(line, person, turn.language)
        for occasion in occasions:
            day = next(filter(None, (_falls_on(when, period) for when in occasion.date.readings)), None)
            if day is None or (kinds == {ANNIVERSARY} and occasion.kind != ANNIVERSARY):
                continue
            # Two lines may give one's own birthday, but each line about someone else's is shown.
            mark = person.id, occasion.kind, day, None if occasion.is_own else line.id
            if occasion.date.certain is None:
                doubtful.append(person.name)
            elif mark not in seen:
                seen.add(mark)
                yield Item(day, person, line, occasion)
        if not occasions and not kinds:
            yield from _plans(person, line, period)


def _falls_on(when: PartialDate, period: Period) -> date | None:
    days = (when.first_day(year) for year in range(period.first.year, period.last.year + 1))
    return next((day for day in days if period.first <= day <= period.last), None)


def _plans(person: Person, line: Line, period: Period) -> Iterator[Item]:
    for named in timing(line).dates:
        is_ahead = named.last >= line.day and (named.last - named.first).days <= 31
        if is_ahead and period.overlaps(named.first, named.last):
            yield Item(max(named.first, period.first), person, line, named)
            return


def _note(turn: Turn, person: Person, occasion: Occasion, day: date) -> str:
    note = {0: "today", 1: "tomorrow"}.get((day - turn.today).days) or weekday(day)
    if not occasion.is_own:
        return f"not their own, {note}"
    when = occasion.date.certain
    if occasion.kind == BIRTHDAY and when and not when.year:
        born = birthday_of(turn.view.card(person), turn.language)
        when = born if born and (born.month, born.day) == (when.month, when.day) else when
    years = day.year - when.year if when and when.year else 0
    if years <= 0 or _has_died(turn, person):
        return note
    return f"{note}, turns {years}" if occasion.kind == BIRTHDAY else f"{note}, {counted(years, 'year')}"


def _has_died(turn: Turn, person: Person) -> bool:
    card = turn.view.card(person)
    return has_died(card, Recall(card, turn.language, turn.today))
