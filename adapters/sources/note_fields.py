"""The labelled fields of a Markdown note about a person, in the layouts that Obsidian's plug-ins write."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from ...domain.model.contacts import Detail, Field, Name
from ..incoming_text import trimmed
from .csv_columns import columns_of
from .csv_words import words_of
from .file_details import Gathered, one_line, plain_label

_FRONT_MATTER = re.compile(r"\s*+---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.MULTILINE | re.DOTALL)
_TABLE = re.compile(r"^/---contact---/$(.*?)^/---contact---/$", re.MULTILINE | re.DOTALL)
# YAML refuses these values, or reads them as something else. Obsidian's plug-ins write them all the same.
_UNQUOTED = re.compile(r"^(\s*+(?:- |[^\s:#][^:\n]{0,80}: +))((?:\[\[|[@`%#*&!]|<%|\{\{).*)$", re.MULTILINE)
_LINK = re.compile(r"(!?)\[\[([^\[\]|#\n]{0,300})(?:#([^\[\]|\n]{0,300}))?(?:\\?\|([^\[\]\n]{0,300}))?\]\]")
_OF_A_VCARD = re.compile(r"([A-Z]+)(?:\[(?:\d+:?)?([^\]]*)\])?(?:\.([A-Z]+))?")
_VCARD_KEYS = {
    "FN": "full name",
    "N.GN": "first name",
    "N.MN": "middle name",
    "N.FN": "last name",
    "N.PREFIX": "prefix",
    "N.SUFFIX": "suffix",
    "BDAY": "birthday",
    "ORG": "company",
    "TITLE": "job title",
    "TEL": "phone",
    "ADR": "address",
}
_ROLES = {
    "org": "company",
    "aliases": "nickname",
    "namefirst": "given",
    "namemiddle": "middle",
    "namelast": "family",
    "namegiven": "given",
    "namefamily": "family",
    "friends": "relative friend",
    "friend": "relative friend",
    "lastchat": "date last contact",
    "lastcontact": "date last contact",
    "lastcontacted": "date last contact",
    **dict.fromkeys(
        "type uid version rev cssclass cssclasses created modified updated image avatar cover".split(), "filler"
    ),
}
_FIELDS = {"phone": Field.PHONE, "email": Field.EMAIL, "birthday": Field.BIRTHDAY, "date": Field.DATE}
_FIELDS |= {
    "company": Field.COMPANY,
    "job": Field.JOB,
    "title": Field.JOB,
    "website": Field.WEBSITE,
    "note": Field.NOTE,
}
_ADDRESS_PARTS = ("box", "address", "street", "region", "postcode", "country", "city")
_LONGEST_FRONT_MATTER, _DEEPEST = 100_000, 4
KINDS_OF_NOTE = frozenset({"person", "people", "persons", "contact", "contacts"})


class Entry(NamedTuple):
    key: str
    value: str
    """As written, with its links."""


def split_note(text: str) -> tuple[list[Entry], str]:
    """Its fields, and the rest. Front matter that is not YAML stays among the rest, so that it is not lost."""
    import yaml

    entries: list[Entry] = []
    if (front := _FRONT_MATTER.match(text)) and len(front[1]) <= _LONGEST_FRONT_MATTER:
        quoted = _UNQUOTED.sub(lambda row: "{}'{}'".format(row[1], row[2].strip().replace("'", "''")), front[1])
        with suppress(yaml.YAMLError, RecursionError):
            # An alias could repeat a value without end.
            if not any(isinstance(token, yaml.AliasToken) for token in yaml.scan(quoted, yaml.BaseLoader)):
                fields = yaml.load(quoted, yaml.BaseLoader) or {}  # noqa: S506 - it only makes strings
                entries, text = (
                    (list(_entries("", fields)), text[front.end() :]) if isinstance(fields, dict) else ([], text)
                )
    if table := _TABLE.search(text):
        rows = (
            [trimmed(cell) for cell in re.split(r"(?<!\\)\|", row.strip(" |"), maxsplit=1)]
            for row in table[1].split("\n")
        )
        entries += (Entry(*row) for row in rows if len(row) == 2 and row[0].strip("-: ") not in ("", "key"))
        entries.append(Entry("type", "contact"))
        text = text[: table.start()] + text[table.end() :]
    return entries, text


def _entries(key: str, value: object, depth: int = 0) -> Iterator[Entry]:
    if isinstance(value, str):
        yield from [Entry(trimmed(key), text)] if (text := trimmed(value)) else ()
    elif isinstance(value, dict) and depth < _DEEPEST:
        for inner, one in value.items():
            yield from _entries(f"{key} {inner}", one, depth + 1)
    elif isinstance(value, list) and depth < _DEEPEST:
        for one in value:
            yield from _entries(key, one, depth + 1)


def shown(text: str) -> str:
    """As Obsidian shows it: a link as its words, and an embedded file as nothing."""
    return _LINK.sub(lambda link: "" if link[1] else link[4] or title_of(link[2]) or link[3] or "", text).strip()


def links_in(text: str) -> tuple[str, ...]:
    """The ids of the notes that it links to."""
    return tuple(id_of(title_of(link[2])) for link in _LINK.finditer(text) if not link[1])


def title_of(path: str) -> str:
    return PurePosixPath(path.rstrip("\\")).name.removesuffix(".md").strip().removeprefix("@")


def id_of(title: str) -> str:
    return f"note {title.casefold()}"


def meaning_of(key: str) -> tuple[str, str]:
    """A role, as a table's columns have, and a label."""
    label = ""
    if (vcard := _OF_A_VCARD.fullmatch(key)) and (vcard[2] or vcard[1] in _VCARD_KEYS or key in _VCARD_KEYS):
        key, label = _VCARD_KEYS.get(key) or _VCARD_KEYS.get(vcard[1], vcard[1]), plain_label(vcard[2] or "")
    if known := _ROLES.get("".join(words_of(key))):
        role, _, label = known.partition(" ")
        return role, label
    column = columns_of([key, "name"])[0]
    return column.role, label or column.label or (
        plain_label(key).replace("_", " ") if column.role == "unknown" else ""
    )


def gathered_from(entries: list[Entry], title: str) -> Gathered:
    gathered, names, addresses = Gathered(record_id=id_of(title)), dict[str, str](), dict[str, list[str]]()
    for key, written in entries:
        (role, label), value = meaning_of(key), shown(written)
        if role in ("name", "display", "given", "middle", "family"):
            names.setdefault(role, value)
        elif role == "nickname":
            gathered.nicknames += value.split(",")
        elif role == "groups":
            tags = re.split(r",|(?:^|\s)#", value)
            gathered.groups += (tag for tag in tags if tag.strip().lower() not in KINDS_OF_NOTE)
        elif role in _ADDRESS_PARTS and (label or role not in ("city", "region", "country")):
            addresses.setdefault(label, []).append(value)
        elif role != "filler" and value and not (role == "title" and value == title):
            gathered.details += _details(role, label or ("" if role in _FIELDS else key.lower()), written)
    for label, parts in addresses.items():
        gathered.add(Field.ADDRESS, one_line(parts), label)
    # Beside a last name, the table's "Name" is the first name.
    given = names.get("given") or (
        names.pop("name", "") if names.get("family", " ") not in names.get("name", " ") else ""
    )
    gathered.name = Name("", given, names.get("middle", ""), names.get("family", ""))
    gathered.display_name = (
        names.get("display") or names.get("name") or ("" if given and gathered.name.family else title)
    )
    gathered.nicknames += [title] if title not in (gathered.display_name, gathered.name.spoken) else []
    return gathered


def _details(role: str, label: str, written: str) -> list[Detail]:
    """Under an unknown key such as "sister", links to notes are relatives, and anything else is kept as it is."""
    links = [link[0] for link in _LINK.finditer(written)]
    is_only_links = links and not _LINK.sub("", written).strip(" ,;")
    if role == "relative" or (role == "unknown" and is_only_links):
        return [
            Detail(Field.RELATIVE, shown(x), label, refers_to=links_in(x))
            for x in (links if is_only_links else [written])
        ]
    return [Detail(_FIELDS.get(role, Field.OTHER), shown(written), label)]
