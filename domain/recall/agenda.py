"""One agenda: birthdays, anniversaries, plans and what is due. The index finds all of it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import date, time

from ..language.topics import Topic
from ..model.periods import Period
from ..model.records import Line, Person, State, grouped
from ..model.value import Value
from ..notebook.indexing import (
    CHANGES_A_PLAN,
    ON_THE_AGENDA,
    REPEATS,
    birthday_key,
    born_in,
    card_term,
    month_term,
    months_around,
    occasion_term,
    topic_term,
)
from ..notebook.turn import Turn
from ..notebook.view import Hit
from ..reading.affairs import DEBTS, LOANS, Affair, Matter, affair_of
from ..reading.appointed import hour_of, when_of
from ..reading.dates import ahead_from
from ..reading.events import Occasion, Yearly, occasions_in, occasions_with_no_day
from ..reading.gist import Fit
from ..reading.name_keys import name_words
from ..reading.news import marks_a_change
from ..reading.outline import outline_of
from ..reading.plans import (
    changes_a_plan,
    is_a_plan_by_itself,
    is_told_as_off,
    moves_a_plan,
    plans_in,
    replanned,
    takes_back_a_change,
)
from ..reading.question import Question
from ..reading.reader import Reading
from .elsewhere import later_on_other_cards
from .later import sequel
from .lives import the_dead
from .matching import Match
from .open_things import Thing, due, open_things, things

_MOST_IN_A_LINE = 6
_MILESTONES = (Topic.DIED, Topic.WIDOWED, Topic.DIVORCE, Topic.BIRTH, Topic.CHILD)


class Item(Value):
    day: date
    person: Person
    line: Line
    what: Occasion | Period | Thing
    at: time | None = None
    is_doubtful: bool = False
    """Its day and month could be either way round, or it has no day at all."""
    later: Sequence[Line] = ()
    """The lines that may have moved it, called it off or closed it."""
    is_off: bool = False
    part: int = 0
    """Which of the line's plans it is."""

    @property
    def is_an_unread_occasion(self) -> bool:
        """Such as a birthday on 03/04 or "in June", which is in no list until it is settled."""
        return self.is_doubtful and isinstance(self.what, Occasion)

    @property
    def own_kind(self) -> str:
        """Empty unless it is the person's own birthday or anniversary."""
        return self.what.kind if isinstance(self.what, Occasion) and self.what.is_own else ""

    @property
    def order(self) -> tuple[object, ...]:
        return self.is_doubtful, self.day, self.at or time.min, self.person.name, self.line.id


def agenda(turn: Turn, period: Period, kinds: Collection[Yearly] = (), only: Person | None = None) -> list[Item]:
    """In order, and each once. With no `kinds`, it has plans too, and what is due in the period or before it."""
    found = planned(turn, period, kinds, only)
    found += [] if kinds else [item for item in what_is_due(turn, period.first, only) if item.day <= period.last]
    return sorted(found, key=lambda item: item.order)


def planned(turn: Turn, period: Period, kinds: Collection[Yearly] = (), only: Person | None = None) -> list[Item]:
    """The same without what is due."""
    return [item for item in turn.once(_ever_planned, period, frozenset(kinds), only) if not item.is_off]


def called_off(turn: Turn, period: Period, kinds: Collection[Yearly] = (), only: Person | None = None) -> list[Item]:
    """What would be among those, but for a later line that moved or cancelled it."""
    return [item for item in turn.once(_ever_planned, period, frozenset(kinds), only) if item.is_off]


def _ever_planned(turn: Turn, period: Period, kinds: frozenset[Yearly], only: Person | None) -> list[Item]:
    days = list(period.days())
    # 29 February may fall on the 28th.
    terms = {occasion_term(2, 29), *(occasion_term(day.month, day.day) for day in days)}
    terms.update(() if kinds else {REPEATS, *map(month_term, days)})
    hits = turn.view.lines_with([terms, *([{card_term(only.id)}] if only else [])])
    current = (hit for hit in reversed(hits) if hit[1].state is State.CURRENT)
    items: dict[object, Item] = {}
    for item in _as_last_planned(turn, [x for hit in current for x in _items_of(turn, *hit, period, kinds)], hits):
        # Two lines may give one's own birthday, and one save may have put a plan on two cards.
        person, line = item.person, item.line
        same = (
            (person.id, item.own_kind)
            if item.own_kind and not turn.read(line).past_its_subjects
            else (line.text, line.saved_at, _unless_named(turn, person, line))
        )
        if (key := (same, item.day, item.is_doubtful, item.is_off)) not in items or item.later:
            items[key] = _with_a_later_birthday(turn, item) if item.own_kind == Yearly.BIRTHDAY else item
    found = [item for item in items.values() if not _is_on_its_own_card(turn, item, items.values())]
    return sorted(_with_later_milestones(turn, found), key=lambda item: item.order)


def _with_later_milestones(turn: Turn, items: Sequence[Item]) -> Iterator[Item]:
    """A death or a divorce may have ended an anniversary or a relative's birthday, and a birth a due date."""
    open_to_them = {x.line for x in items if _is_of_a_family(turn, x)}
    cards = {card_term(line.person_id) for line in open_to_them}
    milestones = grouped(
        (x.id, line.id) for x, line in turn.view.lines_with([cards, set(map(topic_term, _MILESTONES))])
    )
    for item in items:
        if item.line in open_to_them and (ids := milestones.get(item.person.id)):
            match = Match(Question(), turn.read(item.line))
            found = sequel(turn, turn.view.card(item.person), {item.line: match}, ids)
            yield replace(item, later=[*item.later, *(x for x in (*found.lines, *found.later) if x != item.line)])
        else:
            yield item


def _is_of_a_family(turn: Turn, item: Item) -> bool:
    if isinstance(item.what, Occasion):
        return item.own_kind != Yearly.BIRTHDAY
    return not turn.read(item.line).possible_topics.isdisjoint({Topic.PREGNANCY, Topic.WEDDING})


def later_elsewhere(turn: Turn, items: Sequence[Item]) -> list[Hit]:
    """The same on other cards: that her husband has died, or has called off the wedding."""
    theirs = (x for x in items if _is_of_a_family(turn, x))
    found = (later_on_other_cards(turn, x.person, {x.line: Match(Question(), turn.read(x.line))}) for x in theirs)
    return [hit for hits in found for hit in hits]


def _with_a_later_birthday(turn: Turn, item: Item) -> Item:
    """Nobody has two, so a later line that gives another day must be seen beside it."""
    if len(turn.everything.keys_starting(birthday_key(item.person.id))) < 2:
        return item
    keyed = turn.view.lines_keyed(birthday_key(item.person.id))
    newer = ((line, born_in(key)) for line, key in keyed if line.state is State.CURRENT and line.id > item.line.id)
    return replace(item, later=[line for line, born in newer if born.first_day(item.day.year) != item.day])


def _as_last_planned(turn: Turn, items: Sequence[Item], hits: Sequence[tuple[Person, Line]]) -> Iterator[Item]:
    """Each with what later lines have made of it.

    A plan for several people is on each of their cards. One of them can move it for all, but only drop out alone.
    """
    may_change = (x for x in items if isinstance(x.what, Period) or Topic.WEDDING in turn.read(x.line).possible_topics)
    plans = {(item.line.text, item.line.saved_at) for item in may_change}
    fates = fates_of(turn, [hit for hit in hits if (hit[1].text, hit[1].saved_at) in plans])
    moved = {
        (line.text, line.saved_at)
        for person, line in hits
        if line in fates and fates[line].is_moved and _unless_named(turn, person, line) is None
    }
    for item in items:
        fate = fates.get(item.line, Fate())
        is_off = fate.is_off or (item.line.text, item.line.saved_at) in moved
        yield replace(item, later=fate.later or item.later, is_off=is_off) if fate.later or is_off else item


def what_is_due(turn: Turn, start: date, only: Person | None = None) -> list[Item]:
    """However far off. What has no day is doubtful, and on the day that it was saved."""
    found = [one for one in things(turn, {ON_THE_AGENDA}, [only] if only else None) if not one.closed_by]
    kept_up = {one.person: one for one in found if one.affair.matter is Matter.IN_TOUCH}
    dead, items = the_dead(turn, only) if found else {}, dict[object, Item]()
    for one in found:
        if one.affair.matter is not Matter.IN_TOUCH or (one is kept_up[one.person] and one.person.id not in dead):
            day, at = (when := due(turn, one, start)) or (one.line.day, None)
            card = one.person if one.affair.matter is Matter.IN_TOUCH else _unless_named(turn, one.person, one.line)
            death = dead.get(one.person.id)
            since = (*one.since, death) if death and death.id > one.line.id else one.since
            item = Item(day, one.person, one.line, one, at, is_doubtful=when is None, later=since)
            items.setdefault((one.line.text, one.line.saved_at, card), item)
    return sorted(items.values(), key=lambda item: item.order)


def owed_with_no_day(turn: Turn, only: Person | None = None) -> list[Item]:
    """Loans and debts that are open, and on no day's agenda."""
    found = open_things(turn, DEBTS | LOANS, [only] if only else None)
    undated = (one for one in found if not one.affair.is_for_the_agenda)
    return [Item(one.line.day, one.person, one.line, one, is_doubtful=True, later=one.since) for one in undated]


def _unless_named(turn: Turn, person: Person, line: Line) -> Person | None:
    """A sentence about several people is on each card with their names. Other words on two cards are two facts."""
    return person if name_words(person).isdisjoint(turn.read(line).message.keys) else None


def _items_of(turn: Turn, person: Person, line: Line, period: Period, kinds: Collection[Yearly]) -> Iterator[Item]:
    reading = turn.read(line)
    affair = affair_of(reading)
    if affair and (not _gives_notice(affair, reading) if affair.is_for_the_agenda else _has_no_plan(affair, reading)):
        return
    occasions = occasions_in(reading) or (occasions_with_no_day(reading) if kinds else [])
    for one in occasions:
        years = range(period.first.year, period.last.year + 1)
        days = (when.first_day(year) for when in one.date.readings for year in years)
        day = next((day for day in days if period.first <= day <= period.last), None)
        if day and (one.kind is Yearly.ANNIVERSARY or set(kinds) != {Yearly.ANNIVERSARY}):
            yield Item(day, person, line, one, is_doubtful=not (one.date.certain and one.date.certain.day))
    if occasions or kinds:
        return
    when, plans = when_of(reading), [plan for plan in plans_in(reading) if not is_told_as_off(reading, plan)]
    if when.repeat and (when.repeat.weekdays or when.repeat.day) and not turn.validity(line).has_ended(period.first):
        day = when.repeat.first_from(when.day or line.day, period.first)
        plans = [Period(day, day)] if day else []
    during = [(part, plan) for part, plan in enumerate(plans) if period.overlaps(plan.first, plan.last)]
    later = _news_of_a_repeat(turn, person, line) if when.repeat and during else ()
    further = [] if when.unread else [one for one in during[1:] if is_a_plan_by_itself(reading, one[1])]
    for part, plan in [*during[:1], *further][:_MOST_IN_A_LINE]:
        day = max(plan.first, period.first)
        yield Item(day, person, line, plan, hour_of(reading, plan), bool(when.unread), later, part=part)


def _gives_notice(affair: Affair, reading: Reading) -> bool:
    """In "op is on 12 March, remind me the day before", the event has a day of its own."""
    request = ahead_from(reading.message, reading.language.dates)
    told = [one.period.first for one in reading.periods if one.first < request]
    return affair.matter is Matter.REMINDER and bool(told) and affair.when.day not in (None, *told)


def _has_no_plan(affair: Affair, reading: Reading) -> bool:
    """The day in "owes me £20 for Saturday" only says what for. So does a gift idea's, unless it is a deadline."""
    dates, leads = reading.language.dates, {reading.message[one.first - 1].key for one in reading.periods}
    if affair.matter is Matter.GIFT_IDEA:
        return leads.isdisjoint(dates.leads_to_a_deadline)
    return affair.matter in DEBTS and len(outline_of(reading)) == 1 and leads <= dates.leads_to_a_subject


def _news_of_a_repeat(turn: Turn, person: Person, line: Line) -> list[Line]:
    """What repeats has no last day, so only a later line can end it: "has finished his chemo"."""
    found = sequel(turn, turn.view.card(person), {line: Match(Question(), turn.read(line))})
    return [one for one in (*found.lines, *found.later, *found.loose) if one != line and marks_a_change(turn.read(one))]


def _is_on_its_own_card(turn: Turn, item: Item, items: Collection[Item]) -> bool:
    """A child's birthday may be on his mother's card as well."""
    if not isinstance(item.what, Occasion) or item.what.is_own:
        return False
    linked = {link.far_end(item.person.id) for link in turn.view.card(item.person).links}
    keys = turn.read(item.line).message.keys
    alike = (one.person for one in items if one.day == item.day and one.own_kind == item.what.kind)
    return any(
        person.id in linked or not (name_words(person) - name_words(item.person)).isdisjoint(keys) for person in alike
    )


class Fate(Value):
    is_moved: bool = False
    is_off: bool = False
    later: tuple[Line, ...] = ()
    """The lines that bear on it."""


def fates_of(turn: Turn, plans: Sequence[tuple[Person, Line]]) -> dict[Line, Fate]:
    """Only cards with such a later line are read. These plans count even if they have been replaced since."""
    changes = turn.view.lines_with([{card_term(person.id) for person, _ in plans}, {CHANGES_A_PLAN}])
    cards, asked = {card_term(person.id) for person, _ in changes}, {line for _, line in plans}
    hits = turn.view.lines_with([cards, {CHANGES_A_PLAN, *months_around(turn.today)}])
    by_card = grouped((person, line) for person, line in hits if line.state is State.CURRENT or line in asked)
    return {line: fate for lines in by_card.values() for line, fate in _followed(turn, lines).items()}


def _followed(turn: Turn, lines: Sequence[Line]) -> dict[Line, Fate]:
    """A line that fits several plans alike ends none, and any news of one that was off puts it back in sight."""
    fates: dict[Line, Fate] = {}
    for line in lines:
        reading = turn.read(line)
        earlier = fates.items() if changes_a_plan(reading) else ()
        standing = [plan for plan, fate in earlier if not fate.is_moved or takes_back_a_change(reading)]
        fits = {plan: fit for plan in standing if (fit := replanned(turn.read(plan), reading)) is not Fit.NOT}
        plain = [plan for plan, fit in fits.items() if fit is Fit.PLAINLY]
        plain = [plan for plan in plain if not fates[plan].is_off] or plain
        for plan in fits:
            if plain == [plan]:
                fates[plan] = Fate(is_moved=moves_a_plan(reading), is_off=True, later=(*fates[plan].later, line))
            elif len(plain) != 1:
                fates[plan] = Fate(later=(*fates[plan].later, line))
        if any(plans_in(reading)):
            fates[line] = Fate()
    return fates
