"""Writes vCard 3.0 (RFC 2426), the version that every address book reads."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from ...domain.exports.profiles import Profile
from ...domain.model.contacts import OTHER_NAMES, WEDDING, Detail, Field, note_of

_LONGEST_ROW = 75
_PROPERTIES = {
    Field.PHONE: "TEL",
    Field.EMAIL: "EMAIL",
    Field.ADDRESS: "ADR",
    Field.DATE: "X-ABDATE",
    Field.WEBSITE: "URL",
    Field.COMPANY: "ORG",
    Field.JOB: "TITLE",
}
_NAME_PROPERTIES = ("X-MAIDENNAME", "X-PHONETIC-FIRST-NAME", "X-PHONETIC-MIDDLE-NAME", "X-PHONETIC-LAST-NAME")
_OTHER_NAMES = dict(zip(OTHER_NAMES, _NAME_PROPERTIES, strict=True))
_TYPES = frozenset({"home", "work", "mobile", "fax", "pager", "car"})
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_ESCAPES = str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,", "\n": "\\n"})


def vcard_text(profiles: Iterable[Profile]) -> Iterator[str]:
    return ("".join(map(_folded, _rows(profile))) for profile in profiles)


def _rows(profile: Profile) -> Iterator[str]:
    person = profile.person
    yield from ("BEGIN:VCARD", "VERSION:3.0", "PRODID:-//myfolks//EN", f"UID:{profile.uid}")
    yield f"FN:{_escaped(person.name)}"
    prefix, given, middle, family, suffix = map(_escaped, profile.name)
    yield f"N:{family};{given};{middle};{prefix};{suffix}"
    # One to a row, since several readers keep only the first of a list.
    yield from (f"NICKNAME:{_escaped(alias)}" for alias in profile.nicknames)
    if person.tags:
        yield f"CATEGORIES:{','.join(map(_escaped, person.tags))}"
    groups = (f"item{number}." for number in count(1))
    for detail in profile.details:
        yield from _properties(detail, groups)
    if note := note_of(profile.beyond_details, profile.links):
        yield f"NOTE:{_escaped(note)}"
    yield "END:VCARD"


def _properties(detail: Detail, groups: Iterator[str]) -> Iterator[str]:
    value, words = _escaped(detail.value), detail.label.split()
    if detail.field is Field.BIRTHDAY:
        yield f"BDAY:{value}"
    elif detail.field is Field.OTHER:
        yield f"{_OTHER_NAMES[detail.label]}:{value}"
    elif detail.field is Field.DATE and detail.label == WEDDING:
        # Version 3.0 has no anniversary. Apple and Google read the first spelling, and most others the second.
        yield from _labelled(next(groups), f"X-ABDATE:{value}", "_$!<Anniversary>!$_")
        yield f"X-ANNIVERSARY:{value}"
    else:
        name, value = _PROPERTIES[detail.field], f";;{value};;;;" if detail.field is Field.ADDRESS else value
        if detail.field is not Field.DATE and _TYPES.issuperset(words):
            types = "".join(f";TYPE={word.replace('mobile', 'cell').upper()}" for word in words)
            yield f"{name}{types}:{value}"
        else:
            yield from _labelled(next(groups), f"{name}:{value}", _escaped(detail.label))


def _labelled(group: str, row: str, label: str) -> tuple[str, str]:
    return group + row, f"{group}X-ABLABEL:{label}"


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
