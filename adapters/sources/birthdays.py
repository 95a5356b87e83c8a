"""Lists that have an entry for each yearly event, and not for each person: a calendar, and Birday's export."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from ...domain.model.contacts import WEDDING, Contact, Detail, Field, Name, Skipped, date_text
from ..incoming_files import Progress, UnreadableError
from ..incoming_text import trimmed, with_plain_line_ends
from ..json_stream import at, list_at, text_at, whole
from .file_details import Gathered
from .file_reading import Reading, check_people, counted
from .name_cells import Names

_BIRTHDAY, _DEATH = "birthday", "died"
_BIRDAY_KINDS = {
    "BIRTHDAY": _BIRTHDAY,
    "ANNIVERSARY": WEDDING,
    "DEATH": _DEATH,
    "NAME_DAY": "name day",
    "OTHER": "date",
}
_BIRDAY_ROW = re.compile(rf"^(?=(?:{'|'.join(_BIRDAY_KINDS)}),)", re.MULTILINE)
_DAY = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)")
_WORDS = {
    _BIRTHDAY: "birthday|b-?day|geburtstag|cumpleaños|anniversaire|compleanno|verjaardag|aniversário",
    WEDDING: "(?:wedding )?anniversary|hochzeitstag|jahrestag",
    _DEATH: "death|todestag",
}
_SIGNS = {_BIRTHDAY: "🎂|🎉|🎁", WEDDING: "💍", _DEATH: "⚰\ufe0f?|🪦"}
_TITLES = [
    (kind, re.compile(shape, re.IGNORECASE))
    for kind, words in _WORDS.items()
    for shape in (
        rf"(?:{words})(?::| [-–]| of| von| de| di| van| d['’]) ?(?P<name>.+)",
        rf"(?P<name>.+?)(?:['’]s?| [-–]|:| hat)? \(?(?:\d+(?:st|nd|rd|th|\.) )?(?:{words})\)?!?",
    )
]
_SIGNED = re.compile("|".join(f"({signs})" for signs in _SIGNS.values()))
_YEAR_IN_A_TITLE = re.compile(r" ?\(\*?(\d{4})\)$")
_YEAR_IN_A_DESCRIPTION = re.compile(r"\(\d\d?/\d\d?/(\d{4})\)")
_LEAP_DAY = "(29/02/"
_LONGEST_TITLE = 300


class _Event(NamedTuple):
    name: Name
    kind: str
    day: str
    note: str = ""

    @property
    def detail(self) -> Detail:
        return Detail(Field.BIRTHDAY, self.day) if self.kind == _BIRTHDAY else Detail(Field.DATE, self.day, self.kind)


def read_birday_table(text: str, progress: Progress | None) -> Reading:
    """Nothing is quoted, so a note runs on until the next row."""
    rows = _BIRDAY_ROW.split(with_plain_line_ends(text))[1:]
    cells = (([trimmed(cell) for cell in row.split(",", 5)] + [""] * 5)[:6] for row in counted(rows, progress))
    return _people(_of_birday(f"row {number}", *row) for number, row in enumerate(cells, 2))


def read_birday_list(data: bytes, progress: Progress | None) -> Reading:
    def cells(one: object) -> Iterator[str]:
        yield from (text_at(one, key) for key in ("type", "name", "surname"))
        yield str(at(one, "yearMatter"))
        yield from (text_at(one, key) for key in ("originalDate", "notes"))

    entries = enumerate(counted(list_at(whole(data)), progress), 1)
    return _people(_of_birday(f"entry {number}", *cells(one)) for number, one in entries)


def _of_birday(which: str, *cells: str) -> _Event | Skipped:
    kind, given, family, has_year, written, note = ("" if cell == "null" else cell for cell in cells)
    if not (day := _day(written)):
        return Skipped(which, "its date cannot be read")
    text = date_text(day.year if has_year.lower() == "true" else None, day.month, day.day)
    return _Event(Name(given=given, family=family), _BIRDAY_KINDS.get(kind, "date"), text, note)


def read_calendar(text: str, progress: Progress | None) -> Reading:
    """A calendar's own year is often not that of the birth, so a year is kept only where it is spelt out."""
    head, *events = re.split(r"(?im)^BEGIN:VEVENT$", with_plain_line_ends(text))
    titles = (row for row in head.splitlines() if row.upper().startswith(("X-WR-CALNAME", "NAME")))
    is_of_birthdays = any(re.search(_WORDS[_BIRTHDAY], row, re.IGNORECASE) for row in titles)
    names, numbered = Names(), enumerate(counted(events, progress), 1)
    found = [
        _in_a_calendar(f"event {number}", rows, names, is_of_birthdays=is_of_birthdays) for number, rows in numbered
    ]
    if not any(isinstance(one, _Event) for one in found):
        raise UnreadableError("is a calendar with no birthdays in it. Export the calendar that holds them")
    return _people(found)


def _in_a_calendar(which: str, rows: str, names: Names, *, is_of_birthdays: bool) -> _Event | Skipped:
    fields = _fields(rows)
    title, start = fields.get("SUMMARY", "")[:_LONGEST_TITLE], fields.get("DTSTART", "")
    year = _YEAR_IN_A_TITLE.search(title)
    kind, name = _kind_and_name(title[: year.start()] if year else title)
    is_yearly = "FREQ=YEARLY" in fields.get("RRULE", "").upper()
    kind = kind or (_BIRTHDAY if is_of_birthdays and is_yearly else "")
    day = _day(start) if is_yearly or "T" not in start else None
    if not (kind and name and day) or not (
        _SIGNED.search(title) or fields.get("DESCRIPTION", "").startswith(f"{name} (") or names.could_be_someone(name)
    ):
        return Skipped(which, "it is not someone’s birthday or anniversary")
    # In other years the event falls on the 28th.
    day = date(2000, 2, 29) if _LEAP_DAY in fields.get("DESCRIPTION", "") else day
    year = year or _YEAR_IN_A_DESCRIPTION.search(fields.get("DESCRIPTION", "").partition("\n")[0])
    known = fields.get("X-NEXTCLOUD-BC-YEAR") or (year[1] if year else "")
    is_known = re.fullmatch("[0-9]{4}", known) and fields.get("X-NEXTCLOUD-BC-UNKNOWN-YEAR") != "1"
    return _Event(Name(given=name), kind, date_text(int(known) if is_known else None, day.month, day.day))


def _fields(rows: str) -> dict[str, str]:
    """An event's own, without those of its alarms. A row that cannot be read costs only itself."""
    from vobject.base import ParseError, parseLine

    fields: dict[str, str] = {}
    own = re.sub(r"(?ims)^BEGIN:VALARM$.*?(?:^END:VALARM$|\Z)|^END:VEVENT$.*", "", re.sub(r"\n[ \t]", "", rows))
    for row in own.split("\n"):
        try:
            name, _, value, _ = parseLine(row[: 10 * _LONGEST_TITLE])
        except ParseError:
            continue
        fields.setdefault(name.upper(), trimmed(re.sub(r"\\(.)", lambda x: "\n" if x[1] in "nN" else x[1], value)))
    return fields


def _kind_and_name(title: str) -> tuple[str, str]:
    sign, bare = _SIGNED.search(title), _SIGNED.sub("", title).strip()
    for kind, shape in _TITLES:
        if found := shape.fullmatch(bare):
            return kind, found["name"].strip()
    return list(_SIGNS)[sign.lastindex - 1] if sign and sign.lastindex else "", bare


def _day(text: str) -> date | None:
    try:
        return date(*map(int, found.groups())) if (found := _DAY.match(text)) else None
    except ValueError:
        return None


def _people(events: Iterable[_Event | Skipped]) -> Reading:
    """Events under one name are one person's, but nobody has two birthdays."""
    people, skipped = dict[tuple[Name, str], Gathered](), list[Contact | Skipped]()
    birthdays: dict[Name, str] = {}
    for event in dict.fromkeys(events):
        if isinstance(event, Skipped):
            skipped.append(event)
            continue
        is_a_namesake = event.kind == _BIRTHDAY and birthdays.setdefault(event.name, event.day) != event.day
        person = people.setdefault((event.name, event.day if is_a_namesake else ""), Gathered(name=event.name))
        person.details.append(event.detail)
        person.add(Field.NOTE, event.note)
        check_people(len(people))
    if not people and not skipped:
        raise UnreadableError("has no events in it. Export them again")
    return Reading([*(one.finish(f"person {number}") for number, one in enumerate(people.values(), 1)), *skipped], [])
