"""Turns the properties of one card into a name and labelled details."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from ...domain.model.contacts import Detail, Field, Name
from ..incoming_text import trimmed
from .file_details import Gathered, one_line, plain_label
from .vcard_labels import (
    ANDROID_EVENTS,
    ANDROID_RELATIONS,
    PLAIN_PROPERTIES,
    TYPED_PROPERTIES,
    label_of_types,
    vendors_property,
)
from .vcard_lines import Property

_ESCAPE_OR_SEPARATOR = re.compile(r"\\.|[;,]")
_SCHEME = re.compile(r"([A-Za-z][A-Za-z0-9+.-]{0,30}):(?!//)(.*)", re.DOTALL)
_SCHEMES = {Field.PHONE: "tel:", Field.EMAIL: "mailto:"}
_UID_PREFIX = "urn:uuid:"


class VCard:
    def __init__(self, properties: Sequence[Property]) -> None:
        self.gathered = Gathered()
        self.is_group = False
        self.members: list[str] = []
        self._labels = {p.head.group: _text(p) for p in properties if p.head.name == "X-ABLABEL" and p.head.group}
        self._has_address = any(p.head.name == "ADR" and p.value.strip("; ") for p in properties)
        for found in properties:
            if not self._read_identity(found):
                self._read_detail(found)

    def _read_identity(self, found: Property) -> bool:
        gathered = self.gathered
        match found.head.name:
            case "FN":
                gathered.display_name = gathered.display_name or _text(found)
            case "N":
                gathered.name = gathered.name if any(gathered.name) else _name(found)
            case "NICKNAME":
                gathered.nicknames += _parts(found, ",")
            case "CATEGORIES" | "X-CATEGORIES":
                gathered.groups += _parts(found, ",")
            case "UID":
                gathered.record_id = _text(found)
            case "X-ABUID":
                gathered.record_id = gathered.record_id or _text(found)
            case "KIND" | "X-ADDRESSBOOKSERVER-KIND":
                self.is_group = _text(found).lower() == "group"
            case "MEMBER" | "X-ADDRESSBOOKSERVER-MEMBER":
                self.members.append(uid_key(_text(found)))
            case _:
                return False
        return True

    def _read_detail(self, found: Property) -> None:
        name, add = found.head.name, self.gathered.add
        if name in TYPED_PROPERTIES:
            self._read_typed(found, TYPED_PROPERTIES[name])
        elif name in PLAIN_PROPERTIES:
            kind, label = PLAIN_PROPERTIES[name]
            add(kind, _date(found) if kind in (Field.BIRTHDAY, Field.DATE) else _text(found), label)
        elif name == "ADR":
            add(Field.ADDRESS, _address(found), self._label(found))
        elif name == "LABEL" and not self._has_address:
            add(Field.ADDRESS, one_line([_text(found)]), self._label(found))
        elif name == "ORG":
            company, *departments = _parts(found, ";")
            add(Field.COMPANY, company)
            add(Field.OTHER, one_line(departments), "department")
        elif name in ("IMPP", "X-SOCIALPROFILE", "SOCIALPROFILE"):
            self._read_handle(found)
        elif name == "X-ANDROID-CUSTOM":
            self._read_android(found)
        elif found.head.group in self._labels and name not in ("X-ABLABEL", "X-ABADR") and "APPLE" not in name:
            add(Field.OTHER, _text(found), self._label(found))
        elif vendors := vendors_property(name):
            add(vendors[0], _date(found) if vendors[0] is Field.DATE else _text(found), vendors[1])

    def _label(self, found: Property) -> str:
        return plain_label(self._labels.get(found.head.group, "")) or label_of_types(found.head)

    def _read_typed(self, found: Property, kind: Field) -> None:
        value = _date(found) if kind is Field.DATE else _text(found)
        scheme = _SCHEMES.get(kind, "")
        if scheme and value.lower().startswith(scheme):
            value = trimmed(unquote(value[len(scheme) :])).replace(";ext=", " ext. ")
        if kind is Field.RELATIVE and value:
            is_an_id = value.lower().startswith(_UID_PREFIX)
            ids = (value,) if found.head.name == "RELATED" else ()
            self.gathered.details.append(Detail(kind, "" if is_an_id else value, self._label(found), refers_to=ids))
        else:
            self.gathered.add(kind, value, self._label(found))

    def _read_handle(self, found: Property) -> None:
        parameters, value, scheme = found.head.parameters, _text(found), ""
        if uri := _SCHEME.fullmatch(value):
            scheme, value = uri[1].lower().replace("x-apple", ""), trimmed(unquote(uri[2]))
        service = parameters.get("X-SERVICE-TYPE") or parameters.get("SERVICE-TYPE")
        kind = self._label(found)
        label = plain_label(trimmed(service or "")) or (scheme or kind if found.head.name == "IMPP" else kind or scheme)
        self.gathered.add(Field.OTHER, value or trimmed(parameters.get("X-USER", "")), label or "chat")

    def _read_android(self, found: Property) -> None:
        row, value, number, custom = (*_parts(found, ";"), "", "", "")[:4]
        match row.rpartition("/")[2]:
            case "nickname":
                self.gathered.nicknames.append(value)
            case "relation":
                self.gathered.add(Field.RELATIVE, value, ANDROID_RELATIONS.get(number) or plain_label(custom))
            case "contact_event" if ANDROID_EVENTS.get(number) == "birthday":
                self.gathered.add(Field.BIRTHDAY, value)
            case "contact_event":
                self.gathered.add(Field.DATE, value, ANDROID_EVENTS.get(number) or plain_label(custom))


def uid_key(uid: str) -> str:
    """A group names its members by URI, while their own cards may not."""
    return uid.lower().removeprefix(_UID_PREFIX)


def _text(found: Property) -> str:
    return trimmed(found.unescaped(found.value))


def _parts(found: Property, separator: str) -> list[str]:
    value = found.value
    if "\\" not in value:
        return [trimmed(part) for part in value.split(separator)]
    cuts = [match.start() for match in _ESCAPE_OR_SEPARATOR.finditer(value) if match[0] == separator]
    spans = zip([-1, *cuts], [*cuts, len(value)], strict=True)
    return [trimmed(found.unescaped(value[start + 1 : end])) for start, end in spans]


def _name(found: Property) -> Name:
    family, given, middle, prefix, suffix = (*_parts(found, ";"), "", "", "", "")[:5]
    return Name(prefix, given, middle, family, suffix)


def _date(found: Property) -> str:
    text, omitted = _text(found), found.head.parameters.get("X-APPLE-OMIT-YEAR")
    return "--" + text.removeprefix(omitted).lstrip("-") if omitted and text.startswith(omitted) else text


def _address(found: Property) -> str:
    """Google adds an eighth part, which repeats the seven."""
    box, flat, street, *rest = (*_parts(found, ";"), "", "")
    whole = found.head.parameters.get("LABEL", "").replace("^n", "\n").replace("\\n", "\n")
    return one_line([box, flat, street, *rest[:4]]) or one_line(rest[4:]) or one_line([trimmed(whole)])
