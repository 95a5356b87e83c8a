"""Writes vCard 3.0 (RFC 2426), the version that every address book reads."""

import re
from collections.abc import Iterable, Iterator

from ...domain.exports.profiles import Profile
from ...domain.model.contacts import Detail, Field, note_of

_LONGEST_ROW = 75
_PROPERTIES = {Field.PHONE: "TEL", Field.EMAIL: "EMAIL", Field.WEBSITE: "URL", Field.COMPANY: "ORG", Field.JOB: "TITLE"}
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_ESCAPES = str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,", "\n": "\\n"})


def vcard_text(profiles: Iterable[Profile]) -> Iterator[str]:
    return ("".join(map(_folded, _rows(profile))) for profile in profiles)


def _rows(profile: Profile) -> Iterator[str]:
    person = profile.person
    yield from ("BEGIN:VCARD", "VERSION:3.0", "PRODID:-//myfolks//EN", f"UID:{profile.uid}")
    yield f"FN:{_escaped(person.name)}"
    given, _, family = person.name.rpartition(" ")
    if not given or "," in given:
        given, family = person.name, ""
    yield f"N:{_escaped(family)};{_escaped(given)};;;"
    # One to a row, since several readers keep only the first of a list.
    yield from (f"NICKNAME:{_escaped(alias)}" for alias in person.aliases)
    if person.tags:
        yield f"CATEGORIES:{','.join(map(_escaped, person.tags))}"
    for detail in profile.details:
        yield from _properties(detail)
    if note := note_of(profile.beyond_details, profile.links):
        yield f"NOTE:{_escaped(note)}"
    yield "END:VCARD"


def _properties(detail: Detail) -> Iterator[str]:
    if detail.field is Field.BIRTHDAY:
        yield f"BDAY:{detail.value}"
    elif detail.field is Field.DATE:
        # Version 3.0 has no anniversary. Apple and Google read the first spelling, and most others the second.
        yield from (f"item1.X-ABDATE:{detail.value}", "item1.X-ABLABEL:_$!<Anniversary>!$_")
        yield f"X-ANNIVERSARY:{detail.value}"
    else:
        types = "".join(f";TYPE={word}" for word in detail.label.replace("mobile", "cell").upper().split())
        value = _escaped(detail.value)
        yield (
            f"ADR{types}:;;{value};;;;"
            if detail.field is Field.ADDRESS
            else f"{_PROPERTIES[detail.field]}{types}:{value}"
        )


def _escaped(text: str) -> str:
    return _CONTROLS.sub("", text).translate(_ESCAPES)


def _folded(row: str) -> str:
    data, start, room, pieces = row.encode(), 0, _LONGEST_ROW, []
    while len(data) - start > room:
        end = start + room
        while data[end] & 0xC0 == 0x80:  # inside a character
            end -= 1
        pieces.append(data[start:end])
        start, room = end, _LONGEST_ROW - 1
    return b"\r\n ".join([*pieces, data[start:]]).decode() + "\r\n"
