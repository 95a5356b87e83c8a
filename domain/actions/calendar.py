"""`birthdays`, what is coming up, and `reminders`."""

from datetime import timedelta
from itertools import pairwise

from ..model.periods import PartialDate, Period
from ..notebook.turn import Turn
from ..people.subject import asks_about_anyone
from ..reading.dates import nearest, relative_dates, written_dates
from ..reading.events import Occasion, Yearly
from ..recall.agenda import Item, agenda, birthday_of, the_dead
from .choosing import the_one
from .commands import SetReminders, ShowCalendar
from .outcome import Kind, Outcome, Said, Section, paged

_DAYS_AHEAD, _MOST_DAYS = 30, 365


def show_calendar(turn: Turn, command: ShowCalendar) -> Outcome:
    """Birthdays and anniversaries, with other dated lines unless only those were asked for."""
    turn, words = turn.saying(command.words), turn.language.asking
    named = {Yearly.BIRTHDAY: words.birthdays, Yearly.ANNIVERSARY: words.anniversaries}
    kinds = {kind for kind, names in named.items() if not names.isdisjoint(turn.message.keys)}
    period, when, is_named = _period(turn)
    person = the_one(turn, command, command.who) if command.who else None
    found = agenda(turn, period, kinds, person)
    items, doubtful = [x for x in found if not x.is_doubtful], [x.person.name for x in found if x.is_doubtful]
    page, more = paged(turn, command, items if is_named else _of_the_living(turn, items))
    what = "dates.anniversaries" if kinds == {Yearly.ANNIVERSARY} else "dates.occasions" if kinds else "dates.all"
    lead = Said(what if page else f"{what}.none", when=when)
    hint = Said("dates.doubtful", names=doubtful[:10]) if doubtful else ()
    as_an_answer = Kind.ANSWER if page else Kind.NOTHING
    kind = as_an_answer if asks_about_anyone(turn, 0) else Kind.LIST
    return Outcome(kind, lead, [section_of(turn, item) for item in page], more, hint)


def set_reminders(_turn: Turn, command: SetReminders) -> Outcome:
    return Outcome(Kind.DONE, errand=command.wish)


def occasions_of_the_living(turn: Turn, period: Period) -> list[Item]:
    return _of_the_living(turn, [item for item in agenda(turn, period, set(Yearly)) if not item.is_doubtful])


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
    if occasion.kind == Yearly.BIRTHDAY and first and not first.year:
        born = birthday_of(turn, item.person)
        first = born if born and (born.month, born.day) == (first.month, first.day) else first
    years = item.day.year - first.year if first and first.year else 0
    if years <= 0 or the_dead(turn, item.person):
        return when
    return Said("dates.turns" if occasion.kind == Yearly.BIRTHDAY else "dates.years", when=when, years=years)


def _of_the_living(turn: Turn, items: list[Item]) -> list[Item]:
    dead = the_dead(turn)
    return [item for item in items if item.person.id not in dead]


def _period(turn: Turn) -> tuple[Period, Said, bool]:
    """The days asked about, their name, and whether that is a month or date rather than "soon"."""
    words, keys, today, lists = turn.message.words, turn.message.keys, turn.today, turn.language.asking
    written, dates = written_dates(words, turn.language), turn.language.dates
    when = next((one.certain for one in written if one.readings[0].month), None)
    if when := when or next((PartialDate(month=dates.months[key]) for key in keys if key in dates.months), None):
        period = nearest(when, today, is_past=False)
        return period, Said("dates.on" if when.day else "dates.in_month", day=period.first), True
    if placed := relative_dates(words, today, turn.language):
        period, typed = placed[0].period, turn.message.key(placed[0].first, placed[0].last)
        key = "dates.on" if typed in dates.weekdays else "dates.as_typed"
        return period, Said(key, day=period.first, words=typed), False
    if written and (year := written[0].readings[0].year):
        return Period.of(PartialDate(year), year), Said("dates.in_year", year=year), True
    days, is_all = _DAYS_AHEAD, not lists.whole_year.isdisjoint(keys)
    for word, unit in pairwise(words):
        days = min((word.number or 0) * lists.days_in.get(unit.key, 0), _MOST_DAYS) or days
    days = _MOST_DAYS if is_all else days
    return Period(today, today + timedelta(days)), Said("dates.next", days=days), is_all
