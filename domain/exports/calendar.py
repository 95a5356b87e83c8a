"""The agenda as the events of a calendar. A calendar is handed to other services, so it holds only ordinary lines."""

from datetime import date, time

from ..model.archive import keyed_hash
from ..model.periods import Period, Repeat, Unit, shifted
from ..model.records import Visibility
from ..model.value import Value
from ..notebook.turn import Turn
from ..notebook.view import PrivateNames
from ..reading.affairs import Matter
from ..reading.appointed import when_of
from ..reading.events import Occasion
from ..recall.agenda import Item, agenda, what_is_due
from ..recall.lives import the_dead
from ..recall.open_things import Thing

_YEARS_AHEAD = 5


class Event(Value):
    uid: str
    """The same in every export, also after the line is fixed or put off."""
    title: str
    days: Period
    at: time | None = None
    """By the wall clock, wherever the owner then is."""
    repeat: Repeat | None = None
    has_an_alarm: bool = False


def events(turn: Turn) -> tuple[list[Event], int]:
    """With how many were left out for being private or hidden."""
    years = (
        Period(shifted(turn.today, Unit.YEAR, x), shifted(turn.today, Unit.YEAR, x + 1)) for x in range(_YEARS_AHEAD)
    )
    coming = [item for year in years for item in agenda(turn, year) if not isinstance(item.what, Thing)]
    dead, private_names, found = the_dead(turn), PrivateNames(turn.everything), dict[str, Item]()
    for item in (*coming, *what_is_due(turn, turn.today)):
        if not item.is_doubtful and not (isinstance(item.what, Occasion) and item.person.id in dead):
            kind = item.what.kind if isinstance(item.what, Occasion) else ""
            part = f" {item.part}" if item.part else ""
            found.setdefault(f"{item.person.id} {kind} {0 if item.own_kind else item.line.number}{part}", item)
    shown = {
        mark: item
        for mark, item in found.items()
        if item.line.visibility is Visibility.ORDINARY and not private_names.include(item.person)
    }
    key = turn.everything.hash_key()
    return [_event(turn, keyed_hash(key, f"event {mark}", 32), item) for mark, item in shown.items()], len(found) - len(
        shown
    )


def _event(turn: Turn, uid: str, item: Item) -> Event:
    title = item.line.text if item.person.is_owner else f"{item.person.name}: {item.line.text}"
    day = Period(item.day, item.day)
    if isinstance(item.what, Occasion):
        return Event(uid, title, day, repeat=_yearly(item.what, item.day), has_an_alarm=True)
    repeat = when_of(turn.read(item.line)).repeat
    if isinstance(item.what, Period):
        return Event(uid, title, item.what, item.at, repeat if repeat and (repeat.weekdays or repeat.day) else None)
    # When it is next time to get in touch depends on a contact that is yet to be.
    repeat = None if item.what.affair.matter is Matter.IN_TOUCH else repeat
    return Event(uid, title, day, item.at, repeat, has_an_alarm=True)


def _yearly(occasion: Occasion, day: date) -> Repeat:
    return Repeat(Unit.YEAR, day=occasion.date.readings[0].day or day.day)
