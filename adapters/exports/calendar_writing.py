"""Events as an iCalendar file."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta

import vobject
from vobject.icalendar import utc

from ...domain.exports.calendar import Event
from ...domain.model.periods import Repeat, Unit

_FREQUENCIES = {Unit.DAY: "DAILY", Unit.MONTH: "MONTHLY", Unit.YEAR: "YEARLY"}
_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_SHORTEST_MONTH = 28
_MORNING, _LENGTH = timedelta(hours=9), timedelta(minutes=30)


def calendar_text(events: Iterable[Event], now: datetime) -> str:
    calendar = vobject.iCalendar()
    calendar.add("prodid").value = "-//myfolks//agenda//EN"
    for event in events:
        written = calendar.add("vevent")
        for name, value in _properties(event, now):
            written.add(name).value = value
        if event.has_an_alarm:
            alarm = written.add("valarm")
            alarm.add("action").value = "DISPLAY"
            alarm.add("description").value = written.summary.value
            alarm.add("trigger").value = timedelta() if event.at else _MORNING
    return str(calendar.serialize())


def _properties(event: Event, now: datetime) -> Iterator[tuple[str, object]]:
    start = datetime.combine(event.days.first, event.at) if event.at else event.days.first
    yield "uid", f"{event.uid}@myfolks"
    yield "dtstamp", now.astimezone(utc)
    # The format has no way to write a control character.
    yield "summary", "".join(x if x == "\n" or " " <= x != "\x7f" else " " for x in event.title)
    yield "dtstart", start
    yield "dtend", start + _LENGTH if event.at else event.days.last + timedelta(1)
    yield "transp", "TRANSPARENT"
    if event.repeat:
        yield "rrule", _rule(event.repeat, event)


def _rule(repeat: Repeat, event: Event) -> str:
    """A rule skips a month that lacks its day, so a late day is given as the last of those up to it."""
    interval = repeat.count * (2 if repeat.unit is Unit.FORTNIGHT else 1)
    parts = [f"FREQ={_FREQUENCIES.get(repeat.unit, 'WEEKLY')}", f"INTERVAL={interval}"]
    first = event.days.first
    day = repeat.day or first.day
    if repeat.weekdays:
        parts.append("BYDAY=" + ",".join(f"{repeat.nth or ''}{_WEEKDAYS[one]}" for one in repeat.weekdays))
    elif day > _SHORTEST_MONTH and (repeat.unit is Unit.MONTH or (repeat.unit is Unit.YEAR and first.month == 2)):
        parts += [f"BYMONTH={first.month}"] if repeat.unit is Unit.YEAR else []
        parts += ["BYMONTHDAY=" + ",".join(map(str, range(_SHORTEST_MONTH, day + 1))), "BYSETPOS=-1"]
    if repeat.last < date.max:
        parts.append(f"UNTIL={repeat.last:%Y%m%d}" + ("T235959" if event.at else ""))
    return ";".join(parts)
