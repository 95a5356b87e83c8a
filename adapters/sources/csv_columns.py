"""Decides what each column of a table holds, from its heading and those beside it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..exports.csv_cells import ID_HEADING
from ..incoming_text import trimmed
from .csv_words import KINDS_OF_PEOPLE, MEANINGS, NUMBER_WORDS, PLACES, words_of

_LONGEST_HEADING = 200
_GOOGLE_HEADING = re.compile(
    r"(email|phone|address|im|website|relation|event|custom field|organization|external id) ([0-9]+) ([a-z ]+)"
)
NAMING = ("name", "display", "given", "family")
_IDENTIFYING = frozenset({*NAMING, "google", "phone", "email"})
_COLUMNS_OF_AN_EXPORT = 20


class Column(NamedTuple):
    role: str
    """One from `csv_words`; "google" if numbered, "uid", "secret" or "unknown". A "place" may hold a phone."""
    label: str = ""
    heading: str = ""
    block: str = ""
    """Columns that make up one thing, such as an address, share this."""


def columns_of(headings: Sequence[str]) -> list[Column]:
    headings = [" ".join(trimmed(heading[:_LONGEST_HEADING]).split()) for heading in headings]
    words = [words_of(heading) for heading in headings]
    numbered = [_GOOGLE_HEADING.fullmatch(" ".join(some)) for some in words]
    is_google = any(match and match[3] in ("value", "formatted", "name") for match in numbered)
    columns = [
        Column("google", match[3], heading, f"{match[1]} {match[2]}") if match and is_google else _column(heading, some)
        for heading, some, match in zip(headings, words, numbered, strict=True)
    ]
    keys = ["".join(some) for some in words]
    roles, known = {column.role for column in columns}, set(keys)
    families = sum(column.role == "family" for column in columns)
    for index, key in enumerate(keys):
        # These two words mean one thing in Brazil and another in Spain or Portugal.
        if key == "aniversario" and "birthday" not in roles and "nombre" not in known:
            columns[index] = Column("birthday", "", headings[index])
        elif key == "apelido" and (families > 1 or "nomecompleto" in known):
            columns[index] = Column("nickname", "", headings[index])
    if roles.isdisjoint(NAMING) and (people := [at for at, some in enumerate(words) if _is_a_kind_of_person(some)]):
        columns[people[0]] = Column("name", "", headings[people[0]])
    return columns


def known_count(columns: Sequence[Column]) -> int:
    return sum(column.role not in ("unknown", "place") for column in columns)


def could_name_people(columns: Sequence[Column]) -> bool:
    """Products and files have a "Name" too. `table_evidence` tells them apart."""
    return any(column.role in _IDENTIFYING for column in columns)


def is_from_an_address_book(columns: Sequence[Column]) -> bool:
    """Nothing else has these layouts, and an address book may well be full of firms."""
    roles = {column.role for column in columns}
    return bool(roles & {"google", "uid"}) or (known_count(columns) >= _COLUMNS_OF_AN_EXPORT and "birthday" in roles)


def is_an_export(columns: Sequence[Column]) -> bool:
    """Applications fill some columns by themselves, while all that a person typed is worth keeping."""
    roles = [column.role for column in columns]
    return known_count(columns) >= _COLUMNS_OF_AN_EXPORT or "google" in roles or roles.count("filler") > 1


def _is_a_kind_of_person(words: list[str]) -> bool:
    """As "Player" and "Guest name" are."""
    rest = "".join(word for word in words if MEANINGS.get(word) != "name" or word in ("guest", "friend"))
    return rest in KINDS_OF_PEOPLE or rest in ("guest", "friend")


def _column(heading: str, words: list[str]) -> Column:
    if heading == ID_HEADING:
        return Column("uid", "", heading)
    words = [word for word in words if not word.isdigit()]
    places = [PLACES[word] for word in words if word in PLACES]
    place = next(filter(None, places), "")
    rest = [word for word in words if word not in PLACES]
    meaning = MEANINGS.get("".join(words))
    if meaning:
        place = ""
    elif places and not rest:
        return Column("place", place, heading)
    else:
        meaning = MEANINGS.get("".join(rest)) or MEANINGS.get("".join(w for w in rest if w not in NUMBER_WORDS), "")
    role, _, label = meaning.partition(" ")
    if not role or (place and role in NAMING):
        return Column("unknown", "", heading)
    return Column(role, f"{place.replace('other', '')} {label}".strip(), heading, place)
