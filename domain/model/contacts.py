"""A contact is one record from a source. Sources only read; the rules for names and lines are here, for all alike."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import field
from datetime import date
from enum import Enum, StrEnum
from itertools import chain
from typing import NamedTuple

from .archive import keyed_hash
from .limits import MESSAGE_CHARACTERS, NOTE_CHARACTERS
from .value import Value

FILES = "files"
"""All files are one source as far as record ids go, since an export may be saved under any name."""

_SHORTEST_UNIQUE_ID = 16
_APPLE_YEAR_FOR_NONE = 1604
_WITHOUT_YEAR = re.compile(r"--(0[1-9]|1[0-2])-([0-3][0-9])")
_UID = re.compile(r"myfolks-([0-9]{1,9})-[0-9a-f]{20}")
_FAMILY_NAME_FIRST = r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+"  # slow to compile, and only imports need it
_LINE, _LINK, _GOES_ON = "• ", "→ ", "  "
_GAPS = ("\n\n", "\n", ". ", " ")

# The port's own vocabulary. Imported lines are stored in these words and known again by them, in any language.
_MOBILE_LABELS = ("mobile", "cell", "iphone")
DEVICES = (*_MOBILE_LABELS, "fax", "pager", "phone")
OTHER_NAMES = ("maiden name", "first name sounds like", "middle name sounds like", "last name sounds like")
WEDDING = "anniversary"
_MONTHS = "January February March April May June July August September October November December".split()


class Field(Enum):
    """What a detail is. The value is the word that labels its line."""

    PHONE = "phone"
    EMAIL = "email"
    ADDRESS = "address"
    BIRTHDAY = "birthday"
    DATE = "date"
    COMPANY = "works at"
    JOB = "job title"
    RELATIVE = "relative"
    WEBSITE = "website"
    NOTE = "note"
    OTHER = "other"


# These letters are stored in vaults, so they must not depend on the order of the fields.
LETTERS = {
    Field.PHONE: "p",
    Field.EMAIL: "e",
    Field.ADDRESS: "a",
    Field.BIRTHDAY: "b",
    Field.DATE: "d",
    Field.COMPANY: "c",
    Field.JOB: "j",
    Field.RELATIVE: "r",
    Field.WEBSITE: "w",
    Field.NOTE: "n",
    Field.OTHER: "o",
}
_FIELDS = {letter: kind for kind, letter in LETTERS.items()}


class NamePart(StrEnum):
    """The words for the fields of a `Name`, in their order."""

    PREFIX = "name prefix"
    GIVEN = "first name"
    MIDDLE = "middle name"
    FAMILY = "last name"
    SUFFIX = "name suffix"


class Name(NamedTuple):
    prefix: str = ""
    given: str = ""
    middle: str = ""
    family: str = ""
    suffix: str = ""

    @property
    def in_order(self) -> tuple[str, ...]:
        """As they are said, without titles."""
        is_family_first = re.fullmatch(_FAMILY_NAME_FIRST, self.family + self.given) and not self.middle
        return (self.family, self.given) if is_family_first else (self.given, self.middle, self.family)

    @property
    def spoken(self) -> str:
        return " ".join(filter(None, self.in_order))

    def is_plainly(self, name: str) -> bool:
        """The parts say nothing that this name does not: one holds all of it, or each is one of its two words."""
        filled = list(filter(None, self))
        return filled in ([], [name]) or (filled == [self.given, self.family] == name.split())


class Detail(Value):
    field: Field
    value: str
    """Exactly as the source has it. A date is `date_text`'s, or the source's own text where that is in doubt."""
    label: str = ""
    """The source's label in plain words, such as "home", "work fax", "anniversary" or "spouse"."""
    said_on: date | None = None
    """When it was written, if the source says."""
    refers_to: tuple[str, ...] = ()
    """The record ids of those whom it names, if the source says. A relative's value may then be empty."""

    @property
    def line(self) -> str:
        if self.field is Field.NOTE:
            return self.value
        label = " ".join(self.label.split())
        label = label.lower() if label.istitle() or label.isupper() else label
        if self.field in (Field.DATE, Field.RELATIVE, Field.OTHER):
            words = label or ("" if self.field is Field.OTHER else self.field.value)
        elif self.field is Field.PHONE and label.lower().endswith(DEVICES):
            words = "mobile" if label.lower() in _MOBILE_LABELS else label
        else:
            words = f"{'' if label.lower() == 'other' else label} {self.field.value}"
        if self.field in (Field.BIRTHDAY, Field.DATE) and (day := _WITHOUT_YEAR.fullmatch(self.value)):
            return f"{words} {int(day[2])} {_MONTHS[int(day[1]) - 1]}".strip()
        return f"{words} {self.value}".strip()

    def in_pieces(self) -> list["Detail"]:
        """Each fits a message. A long note is cut at the widest gap near the limit; anything longer gives none."""
        if len(self.line) <= MESSAGE_CHARACTERS:
            return [self]
        pieces, rest = [], self.value if self.field is Field.NOTE and len(self.value) <= NOTE_CHARACTERS else ""
        while len(rest) > MESSAGE_CHARACTERS:
            gaps = (rest.rfind(gap, MESSAGE_CHARACTERS // 2, MESSAGE_CHARACTERS) + 1 for gap in _GAPS)
            end = next(filter(None, gaps), MESSAGE_CHARACTERS)
            pieces.append(rest[:end].strip())
            rest = rest[end:]
        return [Detail(Field.NOTE, text, said_on=self.said_on) for text in (*pieces, rest.strip()) if text]


class Contact(Value):
    display_name: str = ""
    name_parts: tuple[str, ...] = ()
    """Given, middle and family name, in the order they are said."""
    details: tuple[Detail, ...] = ()
    nicknames: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    record_id: str = ""
    """Empty where the source has none."""
    former_ids: tuple[str, ...] = ()
    full_name: Name | None = field(default=None, compare=False)
    """Where the source says which part is which."""
    is_owner: bool = False

    @property
    def name(self) -> str:
        """Empty if nothing in it could serve as one."""
        if shown := " ".join(self.display_name.split()):
            return shown
        others = (value for kind in (Field.COMPANY, Field.EMAIL) for value in self.values(kind)[:1])
        names = chain([" ".join(self.name_parts)], others)
        return next((name for text in names if (name := " ".join(text.split()))), "")

    def values(self, field: Field) -> list[str]:
        return [detail.value for detail in self.details if detail.field is field]


class Skipped(Value):
    """A record that is not brought in. Neither text may quote the record, which could be anyone's."""

    which: str
    """Such as "contact 3" or "row 12"."""
    why: str
    """Such as "it is a group, not a person"."""


class Contacts(Value):
    """What one source gave."""

    source: str
    """Shown with each line, as where it came from."""
    found: Sequence[Contact]
    skipped: Sequence[Skipped] = ()
    remarks: Sequence[str] = ()
    """Whole sentences that the owner should read, such as that some dates were kept as text."""
    origin: str = FILES
    """Record ids are unique within this."""
    bookmark: str = ""
    """Handed to the source's next read, so that it can give only what has changed."""


def is_unique_id(origin: str, record_id: str) -> bool:
    """Two files may both count from 1."""
    return origin != FILES or len(record_id) >= _SHORTEST_UNIQUE_ID


def digest_of(hash_key: bytes, text: str) -> str:
    """After a letter for its kind, it is the mark that an origin keeps of something that a contact said."""
    return keyed_hash(hash_key, text, 10)


def fields_by_digest(marks: Iterable[str]) -> dict[str, Field]:
    return {mark[1:]: _FIELDS[mark[0]] for mark in marks if mark[:1] in _FIELDS}


def date_text(year: int | None, month: int, day: int) -> str:
    """A year is never invented, and Apple's stand-in for none is dropped."""
    return f"{'-' if year in (None, 0, _APPLE_YEAR_FOR_NONE) else f'{year:04}'}-{month:02}-{day:02}"


def uid_of(hash_key: bytes, person_id: int) -> str:
    return f"myfolks-{person_id}-{keyed_hash(hash_key, f'uid {person_id}')}"


def is_uid(record_id: str) -> bool:
    return bool(_UID.fullmatch(record_id))


def person_id_in(record_id: str, hash_key: bytes) -> int | None:
    found = _UID.fullmatch(record_id)
    return int(found[1]) if found and uid_of(hash_key, int(found[1])) == record_id else None


def link_texts(name: str, relation: str, other: str) -> tuple[str, str]:
    """How a link is written at each of its ends. It is part of the format."""
    return f"{relation}: {other}", f"{name}’s {relation}"


def note_of(lines: Iterable[str], links: Iterable[str]) -> str:
    """One note for an exported contact, which reads well in another application and can be taken apart again."""
    items = [*(_LINE + text for text in lines), *(_LINK + text for text in links)]
    return "\n".join(item.replace("\r\n", "\n").replace("\r", "\n").replace("\n", "\n" + _GOES_ON) for item in items)


def parts_of(note: str) -> tuple[list[str], list[str]]:
    """Its lines and its links. A row that was added with no bullet is a line too."""
    items: list[list[str]] = []
    for row in note.split("\n"):
        if items and (row.startswith(_GOES_ON) or not row):
            items[-1].append(row.removeprefix(_GOES_ON))
        else:
            items.append([row])
    texts = ["\n".join(rows) for rows in items]
    lines = (text.removeprefix(_LINE).strip() for text in texts if not text.startswith(_LINK))
    return list(filter(None, lines)), [text.removeprefix(_LINK) for text in texts if text.startswith(_LINK)]
