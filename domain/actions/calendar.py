"""`birthdays`, what is coming up, and `reminders`."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from ..model.periods import PartialDate, Period
from ..model.records import Line, Person, State
from ..notebook.indexing import day_term
from ..notebook.turn import Turn
from ..people.subject import asks_about_anyone
from ..reading.dates import MONTHS, WEEKDAYS, nearest, relative_dates, written_dates
from ..reading.occasions import ANNIVERSARY, BIRTHDAY, Occasion, birthday_of, occasions_in
from ..reading.timing import timing
from ..recall.answers import Recall
from ..recall.life import has_died
from .choosing import the_one
from .commands import SetReminders, ShowCalendar
from .outcome import Kind, Outcome, Said, Section
from .paging import paged

_DAYS_AHEAD, _MOST_DAYS, _LONGEST_MONTH = 30, 365, 31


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


def show_calendar(turn: Turn, command: ShowCalendar) -> Outcome:
    """Birthdays and anniversaries, with other dated lines unless only those were asked for."""
    turn, words = turn.saying(command.words), turn.language.asking
    named = {BIRTHDAY: words.birthdays, ANNIVERSARY: words.anniversaries}
    kinds = {kind for kind, names in named.items() if not names.isdisjoint(turn.message.keys)}
    period, when, is_named = _period(turn)
    person = the_one(turn, command, command.who) if command.who else None
    doubtful: list[str] = []
    items = _in_order(_items(turn, period, kinds, person, doubtful))
    page, more = paged(turn, command, items if is_named else _of_the_living(turn, items))
    what = "dates.anniversaries" if kinds == {ANNIVERSARY} else "dates.occasions" if kinds else "dates.all"
    lead = Said(what if page else f"{what}.none", when=when)
    hint = Said("dates.doubtful", names=doubtful[:10]) if doubtful else ()
    as_an_answer = Kind.ANSWER if page else Kind.NOTHING
    kind = as_an_answer if asks_about_anyone(turn, 0) else Kind.LIST
    return Outcome(kind, lead, [section_of(turn, item) for item in page], more, hint)


def set_reminders(_turn: Turn, command: SetReminders) -> Outcome:
    return Outcome(Kind.DONE, errand=command.wish)


def occasions_of_the_living(turn: Turn, period: Period) -> Iterator[Item]:
    return _of_the_living(turn, _in_order(_items(turn, period, {BIRTHDAY, ANNIVERSARY}, None, [])))


def section_of(turn: Turn, item: Item) -> Section:
    return Section(item.person, [item.line], note=note_on(turn, item))


def note_on(turn: Turn, item: Item, later: Said | None = None) -> Said:
    """When it is, and how many years it makes. `later` tells a day after tomorrow in another way."""
    occasion = item.what
    if not isinstance(occasion, Occasion):
        return Said("dates.stretch", period=occasion)
    near = {0: "dates.today", 1: "dates.tomorrow"}.get((item.day - turn.today).days)
    when = Said(near) if near else later or Said("dates.day", day=item.day)
    if not occasion.is_own:
        return Said("dates.not_their_own", when=when)
    first = occasion.date.certain
    if occasion.kind == BIRTHDAY and first and not first.year:
        born = birthday_of(turn.view.card(item.person), turn.language)
        first = born if born and (born.month, born.day) == (first.month, first.day) else first
    years = item.day.year - first.year if first and first.year else 0
    if years <= 0 or _has_died(turn, item.person):
        return when
    return Said("dates.turns" if occasion.kind == BIRTHDAY else "dates.years", when=when, years=years)


def _of_the_living(turn: Turn, items: list[Item]) -> Iterator[Item]:
    """Telling who has died means reading their whole card, so it is done only for those who are shown."""
    return (item for item in items if not _has_died(turn, item.person))


def _in_order(items: Iterator[Item]) -> list[Item]:
    return sorted(items, key=lambda item: (item.day, item.person.name, item.line.id))


def _period(turn: Turn) -> tuple[Period, Said, bool]:
    """The days asked about, their name, and whether that is a month or date rather than "soon"."""
    words, keys, today, lists = turn.message.words, turn.message.keys, turn.today, turn.language.asking
    written = written_dates(words)
    when = next((one.certain for one in written if one.readings[0].month), None)
    if when := when or next((PartialDate(month=MONTHS[key]) for key in keys if key in MONTHS), None):
        period = nearest(when, today, is_past=False)
        return period, Said("dates.on" if when.day else "dates.in_month", day=period.first), True
    if placed := relative_dates(words, today):
        period, typed = placed[0].period, turn.message.key(placed[0].first, placed[0].last)
        return period, Said("dates.on" if typed in WEEKDAYS else "dates.as_typed", day=period.first, words=typed), False
    if written and (year := written[0].readings[0].year):
        return Period.of(PartialDate(year), year), Said("dates.in_year", year=year), True
    days, is_all = _DAYS_AHEAD, not lists.whole_year.isdisjoint(keys)
    for word, unit in pairwise(words):
        days = min((word.number or 0) * lists.days_in.get(unit.key, 0), _MOST_DAYS) or days
    days = _MOST_DAYS if is_all else days
    return Period(today, today + timedelta(days)), Said("dates.next", days=days), is_all


def _items(turn: Turn, period: Period, kinds: set[str], only: Person | None, doubtful: list[str]) -> Iterator[Item]:
    # A week or a month that has begun is indexed by its first day, and 29 February may fall on the 28th.
    first = period.first if kinds else date.fromordinal(max(period.first.toordinal() - _LONGEST_MONTH, 1))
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


def _has_died(turn: Turn, person: Person) -> bool:
    card = turn.view.card(person)
    return has_died(card, Recall(card, turn.language, turn.today))
