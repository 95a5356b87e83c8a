"""Birthdays and anniversaries, read from the lines that state them."""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..language.grammar import SMALL_WORDS
from ..language.language import Language
from ..model.periods import PartialDate
from ..model.records import Card, Line, Person, State
from ..text.words import Word, split_words
from .dates import WrittenDate, relative_dates, written_dates
from .name_keys import name_words

BIRTHDAY, ANNIVERSARY = "birthday", "anniversary"

_LABELS = dict.fromkeys(("birthday", "birthdays", "bday", "born", "dob", "birthdate", "birth", "turns"), BIRTHDAY) | (
    dict.fromkeys(("anniversary", "married"), ANNIVERSARY)
)
_MAY_HOLD_A_LABEL = re.compile("birth|b'?’?day|born|dob|turns|anniversary|married")
# Most birthdays are in this form, and every reply gives its people's.
_AS_IMPORTED = re.compile(r"birthday ([12][0-9]{3})-([0-9]{2})-([0-9]{2})")
_MAY_STAND_BETWEEN = SMALL_WORDS | {"date", "falls"}
_LOOK_BACK = 12
_NOT_A_WEDDING = frozenset({"work", "job", "death", "sobriety", "sober"})


@dataclass(frozen=True, slots=True)
class Occasion:
    kind: str
    date: WrittenDate
    line: Line
    is_own: bool
    """False for "daughter's birthday is 8 March"."""


def occasions_in(line: Line, person: Person, language: Language) -> list[Occasion]:
    if not _MAY_HOLD_A_LABEL.search(line.text.lower()):
        return []
    if born := _as_imported(line.text):
        return [Occasion(BIRTHDAY, WrittenDate(1, 4, (born,)), line, is_own=True)]
    words = split_words(line.text)
    dates = [written for written in written_dates(words) if written.readings[0].day]
    days = [p for p in relative_dates(words, line.day) if p.period.first == p.period.last]
    dates += [
        WrittenDate(p.first, p.last, (PartialDate(None, p.period.first.month, p.period.first.day),)) for p in days
    ]
    dates.sort(key=lambda written: written.first)
    found = []
    for index, word in enumerate(words if dates else ()):
        if word.key in _LABELS and (written := _date_of(words, index, dates)):
            is_own = not _names_someone_else(words[max(index - _LOOK_BACK, 0) : index], person, language)
            found.append(Occasion(_LABELS[word.key], written, line, is_own))
    return found


def birthday_of(card: Card, language: Language) -> PartialDate | None:
    """The person's own birthday, from the newest line that states it, outside `review`. Another may add the year."""
    lines = [line for line in card.lines if _MAY_HOLD_A_LABEL.search(line.text.lower()) and line.state is State.CURRENT]
    stated = [
        # "Birthday is 3 May 2027" names the next one, not the year of birth.
        replace(born, year=None) if (born.year or 0) > line.day.year else born
        for line in sorted(lines, key=lambda line: (not line.may_replace, line.id), reverse=True)
        for born in _own_birthdays(line, card.person, language)
    ]
    if len(stated) < 2:
        return stated[0] if stated else None
    same_day = (born for born in stated if born.year and (born.month, born.day) == (stated[0].month, stated[0].day))
    return next(same_day, stated[0])


def _own_birthdays(line: Line, person: Person, language: Language) -> list[PartialDate]:
    if born := _as_imported(line.text):
        return [born]
    found = occasions_in(line, person, language)
    return [born for one in found if one.kind == BIRTHDAY and one.is_own and (born := one.date.certain)]


def _as_imported(text: str) -> PartialDate | None:
    plain = _AS_IMPORTED.fullmatch(text)
    return born if plain and (born := PartialDate(*map(int, plain.groups()))).is_real else None


def _date_of(words: Sequence[Word], label: int, dates: Sequence[WrittenDate]) -> WrittenDate | None:
    """The date that a label names. "Birthday party on 3 May" names none, but "born in Leeds on 3 May" does."""
    is_verb = words[label].key in ("born", "married")
    following = bisect(dates, label, key=lambda written: written.first)
    for written in (*dates[following : following + 1], *dates[max(following - 1, 0) : following]):
        between = words[label + 1 : written.first] if written.first > label else words[written.last : label]
        if len(between) <= 5 and all(
            word.key in _MAY_STAND_BETWEEN
            or (is_verb and word.capitalised)
            or (words[label].key == "turns" and word.number is not None)
            for word in between
        ):
            return written
    return None


def _names_someone_else(before: Sequence[Word], person: Person, language: Language) -> bool:
    if not before:
        return False
    keys, own_names = [word.key for word in before], name_words(person)
    if keys[-1] in _NOT_A_WEDDING or keys[-1] == "gave":
        return True
    named = [word for word in before if word.key not in SMALL_WORDS and word.key not in own_names]
    if named and (named[-1].possessive or (named[-1].capitalised and not language.knows(named[-1].key))):
        return True
    return any(language.relation_at(keys, index) for index in range(len(keys)))
