"""Several lines and links as one note that reads well in another application, and can be taken apart again."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from .archive import Archive, keyed_hash
from .errors import MyfolksError


class Format(StrEnum):
    """The value is the file's ending."""

    JSON = ".json"
    VCARD = ".vcf"
    CSV = ".csv"


class Exported(NamedTuple):
    """A JSON export that has been read and found sound."""

    source: str
    archive: Archive


def format_of(name: str) -> Format:
    for known in Format:
        if name.lower().endswith(known):
            return known
    raise MyfolksError(
        "The file’s ending chooses the format. End its name with .json for everything, "
        ".vcf for an address book, or .csv for a spreadsheet."
    )


_UID = re.compile(r"myfolks-([0-9]{1,9})-[0-9a-f]{20}")


def uid_of(hash_key: bytes, person_id: int) -> str:
    return f"myfolks-{person_id}-{keyed_hash(hash_key, f'uid {person_id}')}"


def is_uid(record_id: str) -> bool:
    return bool(_UID.fullmatch(record_id))


def person_id_in(record_id: str, hash_key: bytes) -> int | None:
    found = _UID.fullmatch(record_id)
    return int(found[1]) if found and uid_of(hash_key, int(found[1])) == record_id else None


_LINE, _LINK, _GOES_ON = "• ", "→ ", "  "


def link_texts(name: str, relation: str, other: str) -> tuple[str, str]:
    """How a link is written at each of its ends. It is part of the format."""
    return f"{relation}: {other}", f"{name}’s {relation}"


def note_of(lines: Iterable[str], links: Iterable[str]) -> str:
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
