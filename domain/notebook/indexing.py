"""What a store indexes of a line when it is written: its words, its topics, and the facts that questions ask for.

A store keeps terms and keys opaque, and rebuilds its index when `rules_version` changes.
"""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from ..language.language import Language
from ..language.topics import Shape, Topic, Trait
from ..model.periods import PartialDate, Period
from ..model.records import Line
from ..reading.changes import marks_a_change, may_change_anything
from ..reading.events import birthdays_among, occasions_in, tells_of_death
from ..reading.facts import Holder
from ..reading.reader import Reading
from ..reading.terms import Effect
from ..reading.ties import role_in, tie_in, tie_in_lower_case
from ..reading.understanding import is_plainly_not_health
from ..text.shapes import email_term, emails, phone_numbers, phone_term

CORRECTS, DENIES, DIED, NAMES_SOMEONE = "is:correction", "is:denial", "is:death", "is:tie"
NEWS, VAGUE_NEWS, MAY_BE_HEALTH, OF_THE_OWNER = "is:news", "is:vague", "is:health", "is:mine"

_READER = 12
"""Raise it with any change to the code that alters what a line is indexed by. The data has its own digest."""
_LONGEST_PLAN = 31
PHONE_ENDING = 4


def rules_version(language: Language) -> str:
    return " ".join([str(_READER), language.digest, *map(language.stem, sorted(language.grammar.stemmers_differ_on))])


class Entry(NamedTuple):
    terms: list[str]
    """A line is found by any group of these."""
    keys: set[str]
    """Each holds a whole fact and then the line's id, so that the fact is known without reading the line again."""


def entry_of(line: Line, holder: Holder, language: Language) -> Entry:
    terms, born = language.remembered(_told, line.text, line.scope, line.day, holder.as_named_in(line.text), language)
    keys = {f"{birthday_key(line.person_id)}{one.year or 0} {one.month} {one.day} {line.id}" for one in born}
    return Entry([card_term(line.person_id), *terms, *([CORRECTS] if line.may_replace else [])], keys)


def _told(text: str, scope: str, day: date, holder: Holder, language: Language) -> tuple[set[str], list[PartialDate]]:
    reading = Reading(text, language, holder, day)
    whole = Reading(f"{scope} {text}", language, holder, day) if scope else reading
    topics, occasions = whole.possible_topics | reading.possible_topics, occasions_in(reading)
    role = role_in(reading) if Topic.RELATION in topics else None
    kinds = {
        DENIES: reading.has(Effect.DENIAL),
        NEWS: marks_a_change(reading),
        VAGUE_NEWS: may_change_anything(reading),
        MAY_BE_HEALTH: not is_plainly_not_health(reading),
        DIED: Topic.DIED in topics and tells_of_death(reading),
        NAMES_SOMEONE: Topic.RELATION in topics and (role or tie_in(reading) or tie_in_lower_case(reading)),
        OF_THE_OWNER: role and not role.names,
    }
    phones = phone_numbers(text) if Shape.PHONE in topics else ()
    yearly = [occasion_term(when.month, when.day) for one in occasions for when in one.date.readings]
    terms = {
        *(stem for term in whole.terms for stem in term.stems),
        *(topic_term(name) for name in topics if name[0].isalpha() or name in (Shape.ROLE, Shape.DOSE, Trait.BODILY)),
        *(term(one) for one in phones for term in (phone_term, phone_ending_term)),
        *map(email_term, emails(text)),
        *(yearly or (month_term(end) for plan in plans_in(reading) for end in (plan.first, plan.last))),
        *(term for term, holds in kinds.items() if holds),
    }
    # A word is also found as it was typed, where the reader took it for a slip.
    terms.update(language.stem(key) for key in whole.message.keys if not language.is_small(key))
    return terms, list(birthdays_among(occasions, day))


def birthday_key(person_id: int) -> str:
    return f"b:{person_id} "


def born_in(key: str) -> PartialDate:
    year, month, day = map(int, key.split()[1:4])
    return PartialDate(year or None, month, day)


def plans_in(reading: Reading) -> Iterator[Period]:
    """The days and months that lay ahead when it was saved."""
    periods = (placed.period for placed in reading.periods)
    return (x for x in periods if x.last >= reading.day and (x.last - x.first).days <= _LONGEST_PLAN)


def card_term(person_id: int) -> str:
    return f"c:{person_id}"


def phone_ending_term(digits: str) -> str:
    return f"q{digits[-PHONE_ENDING:]}"


def topic_term(topic: str) -> str:
    return f"t:{topic}"


def occasion_term(month: int | None, day: int | None) -> str:
    return f"o:{month} {day}"


def month_term(day: date) -> str:
    return f"m:{day.year} {day.month}"
