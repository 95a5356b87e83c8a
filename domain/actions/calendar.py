"""`birthdays`, what is due or coming up, and `reminders`."""

from collections.abc import Sequence
from datetime import timedelta

from ..model.periods import Period, Unit, shifted
from ..model.records import Person
from ..notebook.turn import Turn
from ..people.circles import circle_in
from ..people.subject import asks_about_anyone
from ..reading.dates import Placed
from ..reading.days_asked import days_meant, days_named
from ..reading.events import Occasion, Yearly
from ..reading.relative_dates import length_at, whole
from ..recall.agenda import Item, agenda, called_off, later_elsewhere, owed_with_no_day
from ..recall.lives import birthday_of, losses_among, the_dead
from ..recall.open_things import Thing
from .choosing import the_one
from .commands import Ask, SetReminders, ShowCalendar
from .completing import owning_up
from .outcome import Interrupt, Kind, Outcome, Said, Section, Why, paged

_DAYS_AHEAD, _MOST_DAYS = 30, 365


def show_calendar(turn: Turn, command: ShowCalendar) -> Outcome:
    """Birthdays and anniversaries, with plans and what is due unless only those were asked for."""
    turn, words = turn.saying(command.words), turn.language.asking
    named = {Yearly.BIRTHDAY: words.birthdays, Yearly.ANNIVERSARY: words.anniversaries}
    kinds = {kind for kind, names in named.items() if not names.isdisjoint(turn.message.keys)}
    person = the_one(turn, command, command.who) if command.who else None
    if kinds and words.asks_for_the_next.search(turn.message.key(0)):
        return _the_next(turn, kinds)
    period, when, is_named = _period(turn)
    if not (kinds or words.upcoming.isdisjoint(turn.message.keys)) and period.first < turn.today <= period.last:
        period = Period(turn.today, period.last)
    found = agenda(turn, period, kinds, person)
    only_overdue = not words.only_overdue.isdisjoint(turn.message.keys)
    if only_overdue or (not kinds and words.asks_what_is_due.fullmatch(turn.message.key(0))):
        found += owed_with_no_day(turn, person)
    found, when = _only_theirs(turn, command, found, when)
    when = Said("dates.for", when=when, whom=person.name) if person else when
    unsettled = [item.person.name for item in found if item.is_an_unread_occasion]
    items, waiting = list[Item](), list[Item]()
    for item in (item for item in found if not item.is_an_unread_occasion):
        # What is overdue or has no day belongs to no day but today.
        if isinstance(item.what, Thing) and max(item.day, turn.today) < period.first:
            waiting.append(item)
        elif not only_overdue or _is_overdue(turn, item) or _is_called_overdue(turn, item):
            items.append(item)
    page, more = paged(turn, command, items if is_named and kinds else of_the_living(turn, items))
    what = "dates.anniversaries" if kinds == {Yearly.ANNIVERSARY} else "dates.occasions" if kinds else "dates.all"
    what = "dates.late" if only_overdue else what
    lead, hint = Said(what if page else f"{what}.none", when=when), list[Said]()
    if unsettled:
        hint.append(Said("dates.doubtful", names=unsettled[:10]))
    if overdue := sum(_is_overdue(turn, item) for item in waiting):
        hint.append(Said("dates.also_overdue", count=overdue))
    as_an_answer = Kind.ANSWER if page else Kind.NOTHING
    kind = as_an_answer if asks_about_anyone(turn, 0) else Kind.LIST
    is_of_plans = turn.page == 1 and not only_overdue
    endings = _endings(called_off(turn, period, kinds, person), items) if is_of_plans else []
    endings += _from_other_cards(turn, page)
    return owning_up(turn, Outcome(kind, lead, [*(section_of(turn, item) for item in page), *endings], more, hint))


def plans_of(turn: Turn, person: Person, period: Period) -> Outcome:
    """For "what has Mel got on in May?"."""
    found = agenda(turn, period, only=person)
    items = [item for item in found if item.day >= period.first and not item.is_an_unread_occasion]
    key = "dates.between" if period.first < period.last else "dates.on"
    when = Said(key, first=period.first, last=period.last, day=period.first)
    sections = [*(section_of(turn, item) for item in items), *_endings(called_off(turn, period, only=person), items)]
    lead = Said("dates.all" if items else "dates.all.none", when=when)
    return Outcome(Kind.ANSWER if items else Kind.NOTHING, lead, sections, about=person)


def _endings(off: Sequence[Item], listed: Sequence[Item]) -> list[Section]:
    """No plan leaves the list without a word: the line that took it off is shown."""
    shown = {item.line for item in listed}
    lines = dict.fromkeys((item.person, line) for item in off for line in item.later[-1:] if line not in shown)
    return [Section(person, also={line: Why.LATER}) for person, line in lines]


def _from_other_cards(turn: Turn, listed: Sequence[Item]) -> list[Section]:
    shown = {line for item in listed for line in (item.line, *item.later)}
    hits = dict.fromkeys([*later_elsewhere(turn, listed), *losses_among(turn, {item.person for item in listed})])
    return [Section(person, also={line: Why.LATER}) for person, line in hits if line not in shown]


def _the_next(turn: Turn, kinds: set[Yearly]) -> Outcome:
    """It looks as far as it must, a month at a time."""
    for first in range(0, _MOST_DAYS + 1, _DAYS_AHEAD):
        month = Period(turn.today + timedelta(first), turn.today + timedelta(first + _DAYS_AHEAD))
        found = of_the_living(turn, agenda(turn, month, kinds))
        found = [x for x in found if isinstance(x.what, Occasion) and x.what.kind in kinds and not x.is_doubtful]
        if found := [item for item in found if not item.person.is_owner or not item.own_kind]:
            return Outcome(Kind.ANSWER, sections=[section_of(turn, item) for item in found if item.day == found[0].day])
    return Outcome(Kind.NOTHING, Said("dates.occasions.none", when=Said("dates.next", days=_MOST_DAYS)))


def _is_overdue(turn: Turn, item: Item) -> bool:
    return isinstance(item.what, Thing) and item.day < turn.today and not item.is_doubtful


def _is_called_overdue(turn: Turn, item: Item) -> bool:
    return item.is_doubtful and not turn.language.asking.only_overdue.isdisjoint(turn.read(item.line).message.keys)


def set_reminders(_turn: Turn, command: SetReminders) -> Outcome:
    return Outcome(Kind.DONE, errand=command.wish)


def occasions_of_the_living(turn: Turn, period: Period) -> list[Item]:
    return of_the_living(turn, [item for item in agenda(turn, period, set(Yearly)) if not item.is_doubtful])


def everything_coming(turn: Turn, period: Period) -> list[Item]:
    found = of_the_living(turn, agenda(turn, period))
    return [item for item in found if not item.is_an_unread_occasion]


def section_of(turn: Turn, item: Item) -> Section:
    return Section(item.person, [item.line], note=note_on(turn, item), also=dict.fromkeys(item.later, Why.LATER))


def note_on(turn: Turn, item: Item, later: Said | None = None) -> Said:
    """When it is, and how many years it makes. `later` tells a day after tomorrow in another way."""
    occasion = item.what
    if item.is_doubtful:
        return Said("dates.not_read")
    if isinstance(occasion, Period) and occasion.first < occasion.last:
        return Said("dates.stretch", period=occasion)
    near = {0: "dates.today", 1: "dates.tomorrow"}.get((item.day - turn.today).days)
    when = Said(near) if near else later or Said("dates.day", day=item.day)
    if not isinstance(occasion, Occasion):
        when = Said("dates.at", when=when, time=item.at) if item.at else when
        return Said("dates.overdue", day=item.day) if _is_overdue(turn, item) else when
    if not occasion.is_own:
        return Said("dates.not_their_own", when=when)
    first = occasion.date.certain
    if occasion.kind == Yearly.BIRTHDAY and first and not first.year:
        born = birthday_of(turn, item.person)
        first = born if born and (born.month, born.day) == (first.month, first.day) else first
    years = item.day.year - first.year if first and first.year else 0
    if the_dead(turn, item.person):
        return Said("dates.has_died", when=when)
    if years <= 0:
        return when
    return Said("dates.turns" if occasion.kind == Yearly.BIRTHDAY else "dates.years", when=when, years=years)


def of_the_living(turn: Turn, items: list[Item]) -> list[Item]:
    """A funeral, or a reminder to send flowers, may be on the card of someone who has died."""
    dead = the_dead(turn)
    return [item for item in items if item.person.id not in dead or not isinstance(item.what, Occasion)]


def _period(turn: Turn) -> tuple[Period, Said, bool]:
    """The days asked about, their name, and whether that is a month or date rather than "soon"."""
    text, today, dates = turn.message, turn.today, turn.language.dates
    if placed := days_named(text, today, turn.language):
        first, period = placed[0], days_meant(text, placed, today, turn.language)
        if period == first.period:
            return period, _name_of(turn, first), not first.is_relative
        if period.first == today < first.period.first:
            return period, Said("dates.until", day=period.last), False
        return period, Said("dates.between", first=period.first, last=period.last), not first.is_relative
    days, is_all = _DAYS_AHEAD, not turn.language.asking.whole_year.isdisjoint(text.keys)
    if length := next(filter(None, (length_at(text, at, turn.language) for at in range(len(text)))), None):
        days = min((shifted(today, length[1], length[0]) - today).days, _MOST_DAYS)
    elif unit := dates.units.get(text[len(text) - 1].key):  # "over the next week"
        days = min((shifted(today, Unit(unit), 1) - today).days, _MOST_DAYS)
    days = _MOST_DAYS if is_all else days
    return Period(today, today + timedelta(days)), Said("dates.next", days=days), is_all


def _name_of(turn: Turn, placed: Placed) -> Said:
    day, dates, typed = placed.period.first, turn.language.dates, turn.message.key(placed.first, placed.last)
    is_one_day = day == placed.period.last
    if placed.is_relative and dates.months.keys().isdisjoint(typed.split()):
        is_a_date = typed in dates.weekdays or turn.message.keys[placed.first] in dates.inside_a_date
        return Said("dates.on" if is_a_date and is_one_day else "dates.as_typed", day=day, words=typed)
    if is_one_day:
        return Said("dates.on", day=day)
    is_the_next = placed.period.last >= turn.today > shifted(placed.period.last, Unit.YEAR, -1)
    month = "dates.in_month" if is_the_next else "dates.between"
    names = {whole(Unit.MONTH, 0, day): month, whole(Unit.YEAR, 0, day): "dates.in_year"}
    return Said(names.get(placed.period, "dates.between"), day=day, year=day.year, first=day, last=placed.period.last)


def _only_theirs(turn: Turn, command: ShowCalendar, items: list[Item], when: Said) -> tuple[list[Item], Said]:
    """For "what's coming up for the choir?"."""
    joint = turn.message.find(turn.language.asking.before_whose_dates, 0)
    circle = circle_in(turn, or_a_relation=True) if joint < len(turn.message) else None
    if circle is None or circle.first <= joint:
        return items, when
    from .circles import members_of

    members = members_of(turn, Ask(command.words), circle)
    if members.strangers or not members.people:
        raise Interrupt(Outcome(Kind.NOTHING).led_by(members.missing))
    theirs = [item for item in items if item.person in members.people]
    return theirs, Said("dates.for", when=when, whom=turn.message.typed(joint + 1, circle.last))
