"""Asks for evidence that each row of a table is a person, from its headings and from what its cells hold.

The less the headings say, the more the names must look like people's. It takes columns and rows, from any reader.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from ...domain.replies.phrases import listed
from ..incoming_files import UnreadableError
from ..incoming_text import trimmed
from .csv_columns import NAMING, Column, is_from_an_address_book
from .csv_words import Phrases, words_of
from .name_cells import Likeness, Names, could_be_a_label
from .table_subjects import AMOUNTS, DATES, LOGINS, PAYMENTS, PERSONAL, SITES, SUBJECTS, Subject

T = TypeVar("T")

_SAMPLE_ROWS = 300
_PERSONAL_ROLES = ("birthday", "birth_month", "birth_year", "relative")
_LOCATING_ROLES = ("address", "street", "city", "postcode", "region", "country", "website")
_SAID_OF_THINGS_TOO = ("first", "last", "displayname", "anzeigename", "nombremostrado", "weergavenaam")
_EMAIL = re.compile(r"[^@\s]@[^@\s]")
_DIGIT = re.compile(r"\d")
_NEGATIVE = re.compile(r"[^\w]{0,3}[-−(][^\w]{0,3}\d")
_PERSONAL, _TOO_LITTLE = 3, 2
_HOW_TO_HEAD = "If each row is a person, head the column of their names Full name"


def check_of_people(columns: Sequence[Column], rows: Sequence[Sequence[str]]) -> None:
    """Columns of secrets must have been marked. The refusal quotes nothing from the table."""
    if rows and not is_from_an_address_book(columns) and (problem := _Table(columns, sample_of(rows)).problem()):
        raise UnreadableError(problem)


def sample_of(rows: Sequence[T]) -> Sequence[T]:
    """From all over, since a sorted list may open with its oddest entries."""
    return rows[:: len(rows) // _SAMPLE_ROWS + 1]


class _Table:
    def __init__(self, columns: Sequence[Column], rows: Sequence[Sequence[str]]) -> None:
        self._columns, self._count = columns, len(rows)
        self._cells = [[trimmed(row[at]) if at < len(row) else "" for row in rows] for at in range(len(columns))]
        self._filled = [(column, cells) for column, cells in zip(columns, self._cells, strict=True) if any(cells)]
        self._names = [name for at in range(len(rows)) if (name := self._name(at))]
        self._ways_to_reach = (self._share("email", _EMAIL) >= 1 / 2) + (self._share("phone", _DIGIT) >= 1 / 2)
        self._personal = sum(
            column.role in _PERSONAL_ROLES or (column.role == "unknown" and bool(PERSONAL.found_in(column.heading)))
            for column, _ in self._filled
        )
        naming = [(column, cells) for column, cells in self._filled if column.role in NAMING]
        self._is_headed_as_people = any(
            column.role != "name"
            and "".join(words_of(column.heading)) not in _SAID_OF_THINGS_TOO
            and 2 * sum(map(bool, cells)) > len(self._names)
            for column, cells in naming
        )

    def problem(self) -> str:
        if self._is_of_logins():
            return (
                "looks like a list of passwords, not of people, and secrets are never imported. "
                f"{_HOW_TO_HEAD} and remove the columns of secrets"
            )
        if problem := self._other_subject():
            return problem
        if self._has_people():
            return ""
        return f"does not look like a table of people: too few rows hold a name under its headings. {_HOW_TO_HEAD}"

    @cached_property
    def _is_a_roll(self) -> bool:
        """Each row has someone else, with an email or phone of their own."""
        reaching = (cells for column, cells in self._filled if column.role in ("email", "phone"))
        are_distinct = any(len(set(filter(None, cells))) > max(1, 3 / 4 * self._count) for cells in reaching)
        return are_distinct and self._likeness is Likeness.FAMILIAR

    @cached_property
    def _likeness(self) -> Likeness:
        return Names().of_column(self._names)

    def _has_people(self) -> bool:
        if not self._names:
            unknown = sum(column.role == "unknown" for column, _ in self._filled)
            return self._ways_to_reach > 0 and (unknown <= len(self._filled) / 2 or self._has_unheaded_names())
        least = self._least_likeness()
        if least > Likeness.LABEL:
            return self._likeness >= least
        labels = sum(could_be_a_label(name) or bool(_EMAIL.search(name) and " " not in name) for name in self._names)
        return 2 * labels >= len(self._names)

    def _least_likeness(self) -> Likeness:
        roles = {column.role for column, _ in self._filled}
        could_be_places = not roles.isdisjoint(_LOCATING_ROLES)
        if len(self._filled) == 1 and sum(bool(column.heading) for column in self._columns) > 1:
            return Likeness.WORD  # the cells do not bear the headings out
        if self._is_headed_as_people or not roles.isdisjoint(_PERSONAL_ROLES):
            return Likeness.LABEL
        if self._ways_to_reach and not could_be_places and "unknown" not in roles:
            return Likeness.LABEL  # a phone book has its "Dentist" and "Taxi"
        if self._personal or roles & {"job", "nickname"}:
            return Likeness.WORD
        if could_be_places or "secret" in roles or ("unknown" in roles and not self._ways_to_reach):
            return Likeness.NAME
        return Likeness.WORD

    def _has_unheaded_names(self) -> bool:
        """Under a heading in a language that is not known."""
        names = Names()
        unknown = (cells for column, cells in self._filled[:2] if column.role == "unknown")
        return any(names.of_column(cells) >= Likeness.NAME for cells in unknown)

    def _is_of_logins(self) -> bool:
        """A password manager writes its columns even when they are empty, and an entry may be named after anyone."""
        if not any(column.role == "secret" for column in self._columns):
            return False
        if self._is_headed_as_people or self._has(_PERSONAL_ROLES) or self._share("phone", _DIGIT) > 1 / 2:
            return False
        if self._is_a_roll:
            return False
        signs = sum(any(words.found_in(column.heading) for column in self._columns) for words in (LOGINS, SITES))
        has_one_owner = len(set(self._names)) == 1 < len(self._names)
        return signs == 2 or has_one_owner or self._likeness < Likeness.NAME

    def _other_subject(self) -> str:
        for_people = _PERSONAL * self._personal + self._ways_to_reach + self._is_headed_as_people
        scores = [(*self._score(subject), subject) for subject in SUBJECTS]
        likely = [
            (score, words, subject.what)
            for score, words, subject in scores
            if score > max(for_people, _TOO_LITTLE) and (subject.has_customers or not self._is_a_roll)
        ]
        if not likely:
            return ""
        _, words, what = max(likely)
        named = listed([f"“{word}”" for word in dict.fromkeys(words)], "or")
        return (
            f"looks like {what}, not a table of people. "
            f"If each row is a person, remove or rename the columns with {named} in their headings"
        )

    def _score(self, subject: Subject) -> tuple[int, list[str]]:
        """With the words that told."""
        headings = [column.heading for column, _ in self._filled if column.role == "unknown"]
        headings = [heading for heading in headings if not PERSONAL.found_in(heading)]
        telling = [word for heading in headings if (word := subject.telling.found_in(heading))]
        fitting = sum(bool(subject.fitting.found_in(one)) for one in headings if not subject.telling.found_in(one))
        if subject is PAYMENTS and (amount := self._amount_of_a_ledger()):
            telling.append(amount)
        return (subject.weight * len(telling) + fitting if telling else 0), telling

    def _amount_of_a_ledger(self) -> str:
        """Dated amounts are payments, not people who paid, if the date leads, money goes out or names come again."""
        dates, amounts = self._under(DATES), self._under(AMOUNTS)
        if not dates or not amounts:
            return ""
        first_name = next((at for at, column in enumerate(self._columns) if column.role in NAMING), len(self._columns))
        goes_out = any(_NEGATIVE.match(cell) for at in amounts for cell in self._cells[at])
        recur = len(set(self._names)) <= 3 / 4 * len(self._names)
        is_a_ledger = dates[0] < first_name or goes_out or recur
        return AMOUNTS.found_in(self._columns[amounts[0]].heading) if is_a_ledger else ""

    def _under(self, words: Phrases) -> list[int]:
        return [
            at
            for at, column in enumerate(self._columns)
            if column.role == "unknown" and words.found_in(column.heading) and any(map(_DIGIT.search, self._cells[at]))
        ]

    def _name(self, at: int) -> str:
        parts = {column.role: cells[at] for column, cells in reversed(self._filled) if cells[at]}
        return parts.get("display") or " ".join(parts[role] for role in ("given", "name", "family") if role in parts)

    def _has(self, roles: Sequence[str]) -> bool:
        return any(column.role in roles for column, _ in self._filled)

    def _share(self, role: str, pattern: re.Pattern[str]) -> float:
        """How many of the rows hold what such a heading promises."""
        roles = (role, "place") if role == "phone" else (role,)
        columns = [cells for column, cells in self._filled if column.role in roles]
        return sum(any(map(pattern.search, row)) for row in zip(*columns, strict=True)) / self._count
