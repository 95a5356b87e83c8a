"""What a store indexes of a line when it is written: its words, its topics, and the facts that questions ask for.

A store keeps terms and keys opaque, and rebuilds its index when `rules_version` changes.
"""

from datetime import date
from typing import NamedTuple

from ..language.language import Language
from ..language.topics import HEALTH_MATTERS, Shape, Topic, Trait
from ..model.periods import PartialDate, Unit, shifted
from ..model.records import OWNER, Line, State
from ..reading.affairs import Matter, affair_of, may_be_a_deed
from ..reading.appointed import when_of
from ..reading.ellipsis import as_said_of
from ..reading.events import (
    birthdays_among,
    day_of_meeting,
    occasions_in,
    occasions_with_no_day,
    relatives_who_died,
    tells_of_death,
)
from ..reading.facts import Holder
from ..reading.news import is_vague_news, marks_a_change, spheres_in
from ..reading.outline import outline_of
from ..reading.plans import changes_a_plan, plans_in
from ..reading.reader import Reading
from ..reading.terms import Effect
from ..reading.ties import likeliest_tie, role_in
from ..reading.understanding import is_plainly_not_health
from ..text.shapes import email_term, emails, phone_numbers, phone_term

CORRECTS, DENIES, DIED, NAMES_SOMEONE = "is:correction", "is:denial", "is:death", "is:tie"
ON_THE_AGENDA, DEED, TWO_WAYS, REPEATS, GIVEN = "is:due", "is:deed", "is:twoways", "is:repeat", "is:given"
NEWS, VAGUE_NEWS, MAY_BE_HEALTH, OF_THE_OWNER = "is:news", "is:vague", "is:health", "is:mine"
CHANGES_A_PLAN, LOST_SOMEONE = "is:replan", "is:loss"

_READER = 35
"""Raise it with any change to the code that alters what a line is indexed by. The data has its own digest."""
_APPOINTMENTS = frozenset({Topic.APPOINTMENT, Topic.HOSPITAL, Topic.THERAPY, Topic.HEALTH})
_MONTHS_BACK, _MONTHS_AHEAD = 3, 25
PHONE_ENDING = 4


def rules_version(language: Language) -> str:
    return " ".join([str(_READER), language.digest, *map(language.stem, sorted(language.grammar.stemmers_differ_on))])


class Entry(NamedTuple):
    terms: list[str]
    """A line is found by any group of these."""
    keys: set[str]
    """Each holds a whole fact and then the line's id, so that the fact is known without reading the line again."""


def entry_of(line: Line, holder: Holder, language: Language) -> Entry:
    terms, born, met = language.remembered(
        _told, line.text, line.scope, line.day, holder.as_named_in(line.text), language
    )
    is_plain = line.state is State.CURRENT and not line.visibility and not line.may_replace
    keys = {f"{birthday_key(line.person_id)}{x.year or 0} {x.month} {x.day} {is_plain:d} {line.id}" for x in born}
    keys.update([f"{contact_key(line.person_id)}{met} {line.id}"] if met and line.author == OWNER else ())
    return Entry([card_term(line.person_id), *terms, *([CORRECTS] if line.may_replace else [])], keys)


def _told(
    typed: str, scope: str, day: date, holder: Holder, language: Language
) -> tuple[set[str], list[PartialDate], date | None]:
    text = as_said_of(holder.names, typed, language)
    reading = Reading(text, language, holder, day)
    whole = Reading(f"{scope} {text}", language, holder, day) if scope else reading
    topics, occasions = whole.possible_topics | reading.possible_topics, occasions_in(reading)
    phones = phone_numbers(text) if Shape.PHONE in topics else ()
    yearly = [occasion_term(when.month, when.day) for one in occasions for when in one.date.readings]
    plans = plans_in(reading) if Topic.WEDDING in topics or not yearly else ()  # a wedding can be called off
    terms = {
        *(stem for term in whole.terms for stem in term.stems),
        *(topic_term(name) for name in topics if name[0].isalpha() or name in (Shape.ROLE, Shape.DOSE, Trait.BODILY)),
        *map(sphere_term, spheres_in(whole, topics, whole.message.keys)),
        *(term(one) for one in phones for term in (phone_term, phone_ending_term)),
        *map(email_term, emails(text)),
        *yearly,
        *(occasion_term(one.date.readings[0].month, 1) for one in occasions_with_no_day(reading)),
        *(month_term(end) for plan in plans for end in (plan.first, plan.last)),
        *([] if HEALTH_MATTERS.isdisjoint(topics) and is_plainly_not_health(reading) else [MAY_BE_HEALTH]),
        *([TWO_WAYS] if reading.two_ways else []),
        *(_kinds(reading, topics) if outline_of(reading) or reading.marks else []),
    }
    # A word is also found as it was typed, where the reader took it for a slip or for someone else's.
    keys = whole.message.keys if text == typed else [*whole.message.keys, *language.message(typed).keys]
    terms.update(language.stem(key) for key in keys if not language.is_small(key))
    return terms, list(birthdays_among(occasions, day)), day_of_meeting(reading)


def _kinds(reading: Reading, topics: frozenset[str]) -> list[str]:
    """A label with only figures after it is of none of these."""
    role, affair = role_in(reading) if Topic.RELATION in topics else None, affair_of(reading)
    is_a_meeting = [part.fits(reading.language.keeping.may_be_contact) for part in outline_of(reading)] == [True]
    may_be_booked = reading.holder.is_the_owner or is_a_meeting or not _APPOINTMENTS.isdisjoint(topics)
    kinds = {
        ON_THE_AGENDA: affair and affair.is_for_the_agenda,
        DEED: may_be_a_deed(reading),
        GIVEN: any(part.fits(reading.language.keeping.gift_given) for part in outline_of(reading)),
        REPEATS: not affair and may_be_booked and _is_weekly(reading),
        DENIES: reading.has(Effect.DENIAL),
        NEWS: marks_a_change(reading),
        VAGUE_NEWS: is_vague_news(reading),
        CHANGES_A_PLAN: changes_a_plan(reading),
        DIED: tells_of_death(reading),
        LOST_SOMEONE: Topic.RELATION in topics and relatives_who_died(reading),
        NAMES_SOMEONE: (Topic.RELATION in topics or reading.past_its_subjects) and (role or likeliest_tie(reading)),
        OF_THE_OWNER: role and not role.names,
    }
    return [*(term for term, holds in kinds.items() if holds), *([matter_term(affair.matter)] if affair else [])]


def _is_weekly(reading: Reading) -> bool:
    dates = reading.language.dates
    is_named = any(x in dates.every or x[:-1] in dates.weekdays for x in reading.message.keys)
    return is_named and (repeat := when_of(reading).repeat) is not None and bool(repeat.weekdays or repeat.day)


def contact_key(person_id: int | None = None) -> str:
    """Then comes the day, so that a person's keys are in order of time."""
    return "k:" if person_id is None else f"k:{person_id} "


def matter_term(matter: Matter) -> str:
    return f"a:{matter}"


def birthday_key(person_id: int) -> str:
    return f"b:{person_id} "


def is_a_plain_birthday(key: str) -> bool:
    """Its line is current, ordinary and not in `review`, so anyone who may see the card may be told."""
    return key.split()[4] == "1"


def born_in(key: str) -> PartialDate:
    year, month, day = map(int, key.split()[1:4])
    return PartialDate(year or None, month, day)


def card_term(person_id: int) -> str:
    return f"c:{person_id}"


def phone_ending_term(digits: str) -> str:
    return f"q{digits[-PHONE_ENDING:]}"


def topic_term(topic: str) -> str:
    return f"t:{topic}"


def sphere_term(sphere: str) -> str:
    return f"s:{sphere}"


def occasion_term(month: int | None, day: int | None) -> str:
    return f"o:{month} {day}"


def month_term(day: date) -> str:
    return f"m:{day.year} {day.month}"


def months_around(day: date) -> set[str]:
    """For the plans that a line of about that day could change."""
    return {month_term(shifted(day, Unit.MONTH, count)) for count in range(-_MONTHS_BACK, _MONTHS_AHEAD)}
