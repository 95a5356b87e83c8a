"""Turns one of Google's people into a contact."""

import html
import re
from collections.abc import Callable, Iterator

from ...domain.model.contacts import OTHER_NAMES, Contact, Detail, Field, Name, date_text
from .file_details import distinct
from .google_json import Json, as_text, listed, number, part, parts, text

PERSON_FIELDS = (
    "addresses,biographies,birthdays,emailAddresses,events,imClients,memberships,metadata,names,nicknames,"
    "organizations,phoneNumbers,relations,urls,userDefined"
)

# Google's own labels of more than one word. Any other is the owner's, and stays as it was typed.
_LABELS = {
    "appInstallPage": "app install page",
    "domesticPartner": "domestic partner",
    "googleTalk": "Google Talk",
    "googleVoice": "Google Voice",
    "homeFax": "home fax",
    "homePage": "",
    "netMeeting": "NetMeeting",
    "otherFax": "fax",
    "referredBy": "referred by",
    "workFax": "work fax",
    "workMobile": "work mobile",
    "workPager": "work pager",
}
_NAME_PARTS = ("honorificPrefix", "givenName", "middleName", "familyName", "honorificSuffix")
_SOUNDS = ("phoneticGivenName", "phoneticMiddleName", "phoneticFamilyName")
_ADDRESS_PARTS = ("poBox", "streetAddress", "extendedAddress", "city", "region", "postalCode", "country")
_TAG = re.compile(r"<(/?)([a-z][a-z0-9]*+|!)[^<>]*+>", re.IGNORECASE)
_BLOCKS = frozenset("blockquote br div h1 h2 h3 h4 h5 h6 hr li ol p pre table tr ul".split())


def contact_of(person: Json, group_name: Callable[[str], str]) -> Contact:
    """`group_name` is empty for a group that is not worth keeping."""
    names = parts(person, "names")
    name = next((name for name in names if part(name, "metadata").get("primary")), names[0] if names else {})
    memberships = (part(membership, "contactGroupMembership") for membership in parts(person, "memberships"))
    groups = distinct(text(membership, "contactGroupResourceName") for membership in memberships)
    return Contact(
        display_name=text(name, "displayName") or text(name, "unstructuredName"),
        name_parts=tuple(filter(None, (text(name, key) for key in ("givenName", "middleName", "familyName")))),
        details=tuple(dict.fromkeys(detail for detail in _details(person) if detail.value)),
        nicknames=distinct(text(nickname, "value") for nickname in parts(person, "nicknames")),
        groups=distinct(map(group_name, groups)),
        record_id=text(person, "resourceName"),
        former_ids=distinct(map(as_text, listed(part(person, "metadata"), "previousResourceNames"))),
        full_name=Name(*(text(name, key) for key in _NAME_PARTS)),
    )


def _details(person: Json) -> Iterator[Detail]:
    for phone in parts(person, "phoneNumbers"):
        yield Detail(Field.PHONE, text(phone, "value") or text(phone, "canonicalForm"), _label(phone))
    yield from _labelled(person, "emailAddresses", Field.EMAIL, "value")
    for address in parts(person, "addresses"):
        yield Detail(Field.ADDRESS, _address(address), _label(address))
    for birthday in parts(person, "birthdays"):
        yield Detail(Field.BIRTHDAY, _date(birthday))
    for event in parts(person, "events"):
        yield Detail(Field.DATE, _date(event), "" if _label(event) == "other" else _label(event))
    for name in parts(person, "names")[:1]:
        yield from (Detail(Field.OTHER, text(name, key), x) for key, x in zip(_SOUNDS, OTHER_NAMES[1:], strict=True))
    yield from _work(person)
    yield from _labelled(person, "relations", Field.RELATIVE, "person")
    yield from _labelled(person, "urls", Field.WEBSITE, "value")
    for client in parts(person, "imClients"):
        yield Detail(Field.OTHER, text(client, "username"), _label(client, "protocol") or "chat")
    for custom in parts(person, "userDefined"):
        yield Detail(Field.OTHER, text(custom, "value"), text(custom, "key"))
    for biography in parts(person, "biographies"):
        note = text(biography, "value")
        yield Detail(Field.NOTE, _plain(note) if text(biography, "contentType") == "TEXT_HTML" else note)


def _work(person: Json) -> Iterator[Detail]:
    for organisation in parts(person, "organizations"):
        if organisation.get("current") is False or part(organisation, "endDate"):
            job = " as ".join(filter(None, (text(organisation, "name"), text(organisation, "title"))))
            yield Detail(Field.OTHER, job, "used to work at" if text(organisation, "name") else "used to work as")
            continue
        yield Detail(Field.COMPANY, text(organisation, "name"))
        yield Detail(Field.OTHER, text(organisation, "department"), "department")
        yield Detail(Field.JOB, text(organisation, "title"))


def _labelled(person: Json, key: str, field: Field, value_key: str) -> Iterator[Detail]:
    return (Detail(field, text(entry, value_key), _label(entry)) for entry in parts(person, key))


def _label(entry: Json, key: str = "type") -> str:
    # Not formattedType, which changes with the language of the account.
    label = text(entry, key)
    return _LABELS.get(label, label)


def _address(address: Json) -> str:
    whole = text(address, "formattedValue") or "\n".join(text(address, key) for key in _ADDRESS_PARTS)
    return ", ".join(filter(None, (line.strip(" ,") for line in whole.splitlines())))


def _date(entry: Json) -> str:
    year, month, day = (number(part(entry, "date"), key) for key in ("year", "month", "day"))
    if 0 <= year <= 9999 and 1 <= month <= 12 and 1 <= day <= 31:
        return date_text(year, month, day)
    if written := text(entry, "text"):
        return written
    return "" if year <= 0 else f"{year:04}-{month:02}" if 1 <= month <= 12 else f"{year:04}"


def _plain(markup: str) -> str:
    """Not html.parser, which in some Python versions raises on broken markup or takes quadratic time."""
    pieces, position, unseen = [], 0, False
    markup = " ".join(markup.split())
    for tag in _TAG.finditer(markup):
        name = tag[2].lower()
        pieces.append("" if unseen else markup[position : tag.start()])
        pieces.append("\n" if name in _BLOCKS else " " if name in ("td", "th") else "")
        position, unseen = tag.end(), not tag[1] if name in ("script", "style") else unseen
    lines = html.unescape("".join(pieces) + ("" if unseen else markup[position:])).splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))
