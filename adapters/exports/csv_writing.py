"""Writes a table with a row for each person. Notes has every line, and the other columns are for sorting by."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...domain.exports.profiles import Profile
from ...domain.model.contacts import WEDDING, Detail, Field, note_of
from .csv_cells import ID_HEADING, guarded

_COLUMNS = {
    Field.PHONE: "Phone",
    Field.EMAIL: "Email",
    Field.ADDRESS: "Address",
    Field.BIRTHDAY: "Birthday",
    Field.DATE: "Anniversary",
    Field.COMPANY: "Company",
    Field.JOB: "Job title",
    Field.WEBSITE: "Website",
}


def csv_text(profiles: Iterable[Profile]) -> Iterator[str]:
    yield "\ufeff"  # without it, Excel does not take the file for UTF-8
    yield ",".join(["Name", "Nicknames", "Tags", *_COLUMNS.values(), "Notes", ID_HEADING]) + "\r\n"
    for profile in profiles:
        person = profile.person
        details = [one for one in profile.details if one.field is not Field.DATE or one.label == WEDDING]
        values = ("\n".join(dict.fromkeys(_value(d) for d in details if d.field is field)) for field in _COLUMNS)
        note = note_of((said.text for said in profile.lines), profile.links)
        cells = (person.name, "\n".join(person.aliases), "\n".join(person.tags), *values, note, profile.uid)
        yield ",".join(map(_quoted, cells)) + "\r\n"


def _value(detail: Detail) -> str:
    """A date with no year is written as "14 March"."""
    if detail.field in (Field.BIRTHDAY, Field.DATE):
        return replace(detail, field=Field.DATE, label="").line.partition(" ")[2]
    return detail.value


def _quoted(text: str) -> str:
    return '"' + guarded(text.replace("\0", "")).replace('"', '""') + '"' if text else ""
