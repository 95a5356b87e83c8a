"""Birthdays, anniversaries and plans in a period, and someone's birthday and age. All of it is found by the index."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date

from ..model.periods import PartialDate, Period
from ..model.records import Line, Person, State
from ..notebook.indexing import DIED, birthday_key, born_in, card_term, month_term, occasion_term, plans_in
from ..notebook.turn import Turn
from ..reading.events import Occasion, Yearly, occasions_in

_OLDEST = 120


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

    @property
    def is_doubtful(self) -> bool:
        """Its day and month could be either way round."""
        return isinstance(self.what, Occasion) and self.what.date.certain is None


def agenda(turn: Turn, period: Period, kinds: Collection[Yearly] = (), only: Person | None = None) -> list[Item]:
    """In order. With no `kinds`, it has plans too."""
    days = list(period.days())
    # 29 February may fall on the 28th.
    terms = {occasion_term(2, 29), *(occasion_term(day.month, day.day) for day in days)}
    terms.update(() if kinds else map(month_term, days))
    items: dict[object, Item] = {}
    for person, line in reversed(turn.view.lines_with([terms])):
        if line.state is State.CURRENT and only in (None, person):
            for item in _items_of(turn, person, line, period, kinds):
                # Two lines may give one's own birthday, but each line about someone else's is shown.
                kind = item.what.kind if isinstance(item.what, Occasion) else None
                items.setdefault(
                    (person.id, kind, item.day, item.is_doubtful, None if item.own_kind else line.id), item
                )
    return sorted(items.values(), key=lambda item: (item.day, item.person.name, item.line.id))


def _items_of(turn: Turn, person: Person, line: Line, period: Period, kinds: Collection[Yearly]) -> Iterator[Item]:
    reading = turn.read(line)
    occasions = occasions_in(reading)
    for one in occasions:
        days = (
            when.first_day(year)
            for when in one.date.readings
            for year in range(period.first.year, period.last.year + 1)
        )
        day = next((day for day in days if period.first <= day <= period.last), None)
        if day and (one.kind is Yearly.ANNIVERSARY or set(kinds) != {Yearly.ANNIVERSARY}):
            yield Item(day, person, line, one)
    plan = next((one for one in plans_in(reading) if period.overlaps(one.first, one.last)), None)
    if plan and not occasions and not kinds:
        yield Item(max(plan.first, period.first), person, line, plan)


def the_dead(turn: Turn, only: Person | None = None) -> set[int]:
    """The ids of those whom a current line says have died."""
    groups = [{DIED}, {card_term(only.id)}] if only else [{DIED}]
    return {person.id for person, line in turn.view.lines_with(groups) if line.state is State.CURRENT}


def birthday_of(turn: Turn, person: Person, among: Collection[Line] | None = None) -> PartialDate | None:
    """From the newest line that states it, outside `review`. Another may add the year."""
    keyed = turn.view.lines_keyed(birthday_key(person.id))
    lines = [(line, key) for line, key in keyed if line.state is State.CURRENT and (among is None or line in among)]
    stated = [
        born_in(key) for _, key in sorted(lines, key=lambda one: (not one[0].may_replace, one[0].id), reverse=True)
    ]
    with_a_year = (born for born in stated if born.year and (born.month, born.day) == (stated[0].month, stated[0].day))
    return next(with_a_year, stated[0]) if stated else None


def age_of(turn: Turn, person: Person) -> int | None:
    """An age needs a year, and someone who has died has none."""
    born, today = birthday_of(turn, person), turn.today
    if born is None or born.year is None or the_dead(turn, person):
        return None
    age = today.year - born.year - (born.first_day(today.year) > today)
    return age if 0 <= age <= _OLDEST else None
