"""The whole notebook as one value. An export holds it, and `erase` rewrites it."""

import hashlib
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from .changes import Change
from .errors import MyfolksError
from .records import Line, Link, Origin, Pair, Person, Proposal, Record
from .value import Value


class LastIds(NamedTuple):
    """The highest id of each kind ever used. Undo does not lower them, so no id is used twice."""

    person: int = 0
    line: int = 0
    link: int = 0
    origin: int = 0
    pair: int = 0
    proposal: int = 0
    change: int = 0


class Tally(NamedTuple):
    """A card's `last_number` and `revision`. It outlasts a card that was undone, which a redo may bring back."""

    person_id: int
    last_number: int
    revision: int


class Archive(Value):
    """Every sequence is in order of id."""

    people: Sequence[Person]
    lines: Sequence[Line]
    links: Sequence[Link]
    origins: Sequence[Origin]
    pairs: Sequence[Pair]
    proposals: Sequence[Proposal]
    tallies: Sequence[Tally]
    changes: Sequence[Change]
    """Their ids have gaps where something was erased."""
    last_ids: LastIds
    hash_key: bytes
    erased: frozenset[str]

    @property
    def records(self) -> list[Record]:
        return [*self.people, *self.lines, *self.links, *self.origins, *self.pairs, *self.proposals]


class Format(StrEnum):
    """The value is the file's ending."""

    JSON = ".json"
    VCARD = ".vcf"
    CSV = ".csv"
    CALENDAR = ".ics"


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
        ".vcf for an address book, .csv for a spreadsheet, or .ics for a calendar."
    )


def keyed_hash(key: bytes, text: str, digits: int = 20) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=digits // 2, key=key).hexdigest()
