"""Turns the properties of one vCard into a name and labelled lines."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...domain.contacts import Contact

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


def contact_from(properties: Sequence[Property]) -> Contact | None:
    """None if nothing in it could serve as a name."""
    name = _name(properties)
    own_labels = {
        p.group: _text(p.value).removeprefix("_$!<").removesuffix(">!$_")
        for p in properties
        if p.name == "X-ABLABEL" and p.group
    }
    lines = [_line(p, own_labels.get(p.group, "")) for p in properties if p.name in _LABELS]
    return Contact(name, tuple(filter(None, lines))) if name else None


def _name(properties: Sequence[Property]) -> str:
    for wanted in ("FN", "N", "ORG", "EMAIL"):
        for found in (p for p in properties if p.name == wanted):
            parts = [_text(found.value)] if wanted == "FN" else _parts(found.value)
            if wanted == "N":
                family, given, middle, *_ = [*parts, "", ""]
                parts = [f"{given} {middle} {family}"]
            if name := " ".join(parts[0].split()):
                return name
    return ""


def _line(found: Property, own_label: str) -> str:
    value = ", ".join(filter(None, _parts(found.value))) if found.name in ("ADR", "ORG") else _text(found.value)
    if found.name in _DATES and (date := _DATE.fullmatch(value)):
        year, month, day = date.groups()
        value = f"{'-' if year == _APPLE_YEAR_FOR_NONE else year}-{month}-{day}"
    if not value:
        return ""
    label = _LABELS[found.name]
    if found.name in _NAMED_BY_THEIR_LABEL:
        return f"{own_label.lower() or label} {value}"
    kinds = list(dict.fromkeys(word for kind, word in _TYPES.items() if kind in found.types))
    if found.name != "TEL" or not kinds or kinds[-1] in ("home", "work"):
        kinds.append(label)
    return " ".join(filter(None, [*kinds, f"({own_label})" if own_label else "", value]))


def _text(value: str) -> str:
    return _ESCAPE.sub(lambda match: "\n" if match[1] in "nN" else match[1], value).strip()


def _parts(value: str) -> list[str]:
    cuts = [match.start() for match in _ESCAPE_OR_SEMICOLON.finditer(value) if match[0] == ";"]
    return [_text(value[start + 1 : end]) for start, end in zip([-1, *cuts], [*cuts, len(value)], strict=True)]
