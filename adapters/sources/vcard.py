"""Turns the properties of one vCard into a name and labelled lines."""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from ...domain.contacts.contact import Contact, Detail, Field, Skipped

_LABELS = {
    "TEL": "phone",
    "EMAIL": "email",
    "ADR": "address",
    "URL": "website",
    "BDAY": "birthday",
    "ANNIVERSARY": "anniversary",
    "NICKNAME": "nickname",
    "ORG": "works at",
    "TITLE": "job title",
    "ROLE": "job role",
    "X-ABDATE": "date",
    "X-ABRELATEDNAMES": "relative",
    "NOTE": "",
}
_TYPES = {"HOME": "home", "WORK": "work", "CELL": "mobile", "IPHONE": "mobile", "FAX": "fax", "PAGER": "pager"}
_NAMED_BY_THEIR_LABEL = ("X-ABDATE", "X-ABRELATEDNAMES")
_DATES = ("BDAY", "ANNIVERSARY", "X-ABDATE")
_DATE = re.compile(r"(\d{4}|-)-?(\d\d)-?(\d\d)(?:T.*)?")
_APPLE_YEAR_FOR_NONE = "1604"
# vobject's own unescaping keeps Google's "\:" and turns a final backslash into "eof".
_ESCAPE = re.compile(r'\\([\\;,:"nN])')
_ESCAPE_OR_SEMICOLON = re.compile(r"\\.|;")


class Property(NamedTuple):
    name: str
    value: str
    """Still escaped."""
    types: frozenset[str]
    group: str


def read_vcards(data: bytes) -> Iterator[Contact | Skipped]:
    """Each card in these bytes, in order."""
    text = re.sub(r"\r*\n|\r", "\n", data.decode())
    for number, card in enumerate(re.split(r"(?im)^(?=BEGIN:VCARD)", text)[1:], 1):
        if not (properties := _parse(card)):
            yield Skipped(f"contact {number}", "it is not well-formed")
            continue
        values = {found.name: _text(found.value) for found in properties}
        fields = {"TEL": Field.PHONE, "EMAIL": Field.EMAIL, "BDAY": Field.BIRTHDAY, "NOTE": Field.NOTE}
        details = tuple(Detail(fields[p.name], _text(p.value)) for p in properties if p.name in fields)
        yield Contact(values.get("FN", ""), details=details, record_id=values.get("UID", ""))


def _parse(text: str) -> list[Property]:
    """No properties if the card is not well-formed."""
    from vobject.base import getLogicalLines, textLineToContentLine

    properties: list[Property] = []
    try:
        for logical, number in getLogicalLines(io.StringIO(text)):
            if logical.isspace():
                continue
            line = textLineToContentLine(logical, number)
            if line.name == "END":
                return properties
            types = frozenset(kind.upper() for kind in (*line.params.get("TYPE", ()), *line.singletonparams))
            properties.append(Property(line.name, line.value, types, (line.group or "").lower()))
    except Exception:  # noqa: BLE001 - vobject raises many kinds, and their text quotes the contact
        return []
    return []


def _text(value: str) -> str:
    return _ESCAPE.sub(lambda match: "\n" if match[1] in "nN" else match[1], value).strip()


def _parts(value: str) -> list[str]:
    cuts = [match.start() for match in _ESCAPE_OR_SEMICOLON.finditer(value) if match[0] == ";"]
    return [_text(value[start + 1 : end]) for start, end in zip([-1, *cuts], [*cuts, len(value)], strict=True)]
