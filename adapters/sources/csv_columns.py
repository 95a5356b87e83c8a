"""Decides what each column of a table holds, from its heading and those beside it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..exports.csv_cells import ID_HEADING
from ..incoming_text import trimmed
from .csv_words import MEANINGS, NUMBER_WORDS, PLACES, words_of

_LONGEST_HEADING = 200
_GOOGLE_HEADING = re.compile(
    r"(email|phone|address|im|website|relation|event|custom field|organization|external id) ([0-9]+) ([a-z ]+)"
)
_PHONE_OR_EMAIL = ("phone", "email")
_ENOUGH_ALONE = frozenset({"display", "given", "family", "google", *_PHONE_OR_EMAIL})
_ENOUGH_WITH_A_NAME = frozenset("birthday address street city company job nickname relative note place".split())
_COLUMNS_OF_AN_EXPORT = 20


class Column(NamedTuple):
    role: str
    """One from `csv_words`; "google" if numbered, "uid", or "unknown". A "place", such as "Home", may hold a phone."""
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
    return columns


def known_count(columns: Sequence[Column]) -> int:
    return sum(column.role not in ("unknown", "place") for column in columns)


def are_about_people(columns: Sequence[Column]) -> bool:
    """Products and files have a "Name" too, so that heading needs another beside it, or none at all."""
    roles = {column.role for column in columns if column.heading}
    return bool(roles & _ENOUGH_ALONE or ("name" in roles and (roles & _ENOUGH_WITH_A_NAME or len(roles) == 1)))


def is_an_export(columns: Sequence[Column]) -> bool:
    """Applications fill some columns by themselves, while all that a person typed is worth keeping."""
    roles = [column.role for column in columns]
    return known_count(columns) >= _COLUMNS_OF_AN_EXPORT or "google" in roles or roles.count("filler") > 1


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
    if not role or (place and role in ("name", "display", "given", "family")):
        return Column("unknown", "", heading)
    return Column(role, f"{place.replace('other', '')} {label}".strip(), heading, place)
