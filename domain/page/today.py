"""The opening view: what is overdue, due and coming, and whom it is time to get in touch with."""

from collections.abc import Collection, Iterator
from datetime import timedelta
from itertools import islice

from ..actions.calendar import note_on, of_the_living
from ..actions.closing import postponed
from ..actions.commands import Done
from ..actions.outcome import Choice, Said
from ..model.periods import Period
from ..model.records import grouped
from ..notebook.turn import Turn
from ..people.who import found
from ..reading.affairs import Matter
from ..reading.events import Yearly
from ..recall.agenda import Item, planned, what_is_due
from ..recall.lives import last_contact
from ..recall.open_things import Thing, goes_on
from ..replies.phrases import short_month
from ..replies.wording import Wording
from . import shown
from .shown import named, offer

_MOST_OF_A_KIND, _MOST_COMING, _DAYS_AHEAD = 20, 8, 30
# In a large notebook the first days fill the list, and the rest need not be read.
_STRETCHES = ((0, 0), (1, 3), (4, 10), (11, _DAYS_AHEAD))
_FURTHER = ((_DAYS_AHEAD + 1, 90), (91, 366))
_LISTS = ("overdue", "today", "in_touch", "coming", "undated")
_LATER = {"today.tomorrow": 1, "today.next_week": 7, "today.next_month": 30}


def today(turn: Turn) -> dict[str, shown.DueList]:
    """Each list comes with how many more it has."""
    horizon = turn.today + timedelta(_DAYS_AHEAD)
    due = [item for item in what_is_due(turn, turn.today) if item.day <= horizon]
    lists = grouped((_list_for(turn, item), item) for item in (*due, *dates_ahead(turn)))
    in_order = {name: sorted(lists.get(name, ()), key=lambda item: item.order) for name in _LISTS}
    return {
        name: {"items": [_item(turn, one) for one in some[:_MOST_OF_A_KIND]], "more": len(some[_MOST_OF_A_KIND:])}
        for name, some in in_order.items()
    }


def dates_ahead(turn: Turn, kinds: Collection[Yearly] = ()) -> list[Item]:
    """With nothing in the next month, the first that lies beyond it."""

    def within(stretches: tuple[tuple[int, int], ...]) -> Iterator[Item]:
        seen = set[tuple[int, int]]()
        for first, last in stretches:
            period = Period(turn.today + timedelta(first), turn.today + timedelta(last))
            for item in of_the_living(turn, planned(turn, period, kinds)):
                if not item.is_doubtful and (item.line.id, item.part) not in seen:
                    seen.add((item.line.id, item.part))
                    yield item

    return list(islice(within(_STRETCHES), _MOST_COMING)) or list(islice(within(_FURTHER), 1))


def _list_for(turn: Turn, item: Item) -> str:
    if item.is_doubtful:
        return "undated"
    if isinstance(item.what, Thing) and item.what.affair.matter is Matter.IN_TOUCH:
        return "in_touch" if item.day <= turn.today else ""
    return "overdue" if item.day < turn.today else "today" if item.day == turn.today else "coming"


def _item(turn: Turn, item: Item) -> shown.Due:
    """It is seen over a shoulder, so it has no words of a private or hidden line."""
    words, thing = Wording(turn), item.what if isinstance(item.what, Thing) else None
    is_in_touch = thing is not None and thing.affair.matter is Matter.IN_TOUCH
    note = note_on(turn, item, Said("dates.in_days", days=(item.day - turn.today).days))
    if is_in_touch:
        last = last_contact(turn, item.person)
        is_known = last and last[0].year > 1 and not last[1].visibility
        note = Said("today.last_contact", day=last[0]) if last and is_known else Said("today.no_contact")
    elif item.later:
        note = Said("today.see_later", note=note)
    closable = thing if thing and (is_in_touch or not goes_on(turn, thing)) else None
    ways = [offer(words, one) for one in _ways_to_close(turn, closable, item)] if closable else []
    return {
        **named(item.person),
        "text": "" if item.line.visibility else item.own_kind or item.line.text,
        "visibility": item.line.visibility.name.lower(),
        "note": words(note),
        "month": short_month(turn.voice, item.day),
        "day": item.day.day,
        "done": ways[0] if ways else None,
        "later": ways[1:],
    }


def _ways_to_close(turn: Turn, thing: Thing, item: Item) -> list[Choice]:
    """Done, and then each way to put it off."""
    who = found(thing.person, turn.view.card(thing.person).revision)
    days = {key: turn.today + timedelta(count) for key, count in _LATER.items()}
    later = (Choice(Said(key), postponed(turn, thing, day.isoformat())) for key, day in days.items() if day > item.day)
    return [Choice(Said("today.done"), Done(who, (thing.line.number,))), *later]
