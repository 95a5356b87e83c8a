"""Linking while saving: "dog is called Juno" also links Juno."""

from dataclasses import dataclass, field

from ..language.grammar import NAME_PARTICLES, SMALL_WORDS, TITLES
from ..language.language import Language
from ..model.access import Right
from ..model.limits import NAME_CHARACTERS
from ..model.records import Line, Person, Relation, Visibility
from ..notebook.turn import Turn
from ..people.choosing import forgotten_people, labels
from ..people.mention import called
from ..reading.dates import MONTH_NAMES, written_dates
from ..reading.name_keys import is_whole_name
from ..reading.occasions import occasions_in
from ..reading.ties import Tie, professional_in, tie_in
from ..recall.answers import Recall
from ..recall.rivals import rivals
from ..replies.phrases import excerpt
from ..text.message import Message
from ..text.shapes import has_email, phone_numbers
from ..text.words import key_of, split_words
from .outcome import Choice

_MOST_RIVALS = 3


def offers_for(turn: Turn, person: Person, line: Line) -> list[Choice]:
    if not turn.caller.may(Right.MANAGE):
        return []
    card = turn.view.card(person)
    # The save itself will be the card's latest change.
    reference = f"#{person.id}@{turn.draft.change_id}"
    older = rivals(card, line, Recall(card, turn.language, turn.today), turn.today)[-_MOST_RIVALS:]
    choices = [Choice(f"Replace “{excerpt(old.text)}”", f"replace {reference} {old.number}") for old in reversed(older)]
    return [*choices, *_readings(turn, person, line, reference)]


def _readings(turn: Turn, person: Person, line: Line, reference: str) -> list[Choice]:
    """Without a year, 1/2 is taken for a date only as a birthday or an anniversary, or after "on"."""
    words = split_words(line.text) if any(map(str.isdigit, line.text)) else []
    doubtful = [written for written in written_dates(words) if written.certain is None]
    occasions = [occasion.date for occasion in occasions_in(line, person, turn.language)] if doubtful else []
    for written in doubtful:
        if written in occasions or written.readings[0].year or words[written.first - 1].key == "on":
            before, after = line.text[: words[written.first].start], line.text[words[written.last - 1].end :]
            spelt = [f"{d.day} {MONTH_NAMES[(d.month or 1) - 1]} {d.year or ''}".strip() for d in written.readings]
            return [
                Choice(f"It means {date}", f"fix {reference} {line.number}: {before}{date}{after}") for date in spelt
            ]
    return []


_MOST_OFFERS = 5


@dataclass(frozen=True, slots=True)
class Linking:
    relations: list[Relation] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def link_from_line(turn: Turn, person: Person, line: Line) -> Linking:
    named = named_relation(line.text, turn.language) if turn.caller.may(Right.MANAGE) else None
    if named is None:
        return Linking(choices=_as_the_owners(turn, person, line) or _as_a_professional(turn, person, line))
    relation, name = named
    words = key_of(name)
    namesakes = called(turn, words)
    linked = {link.far_end(person.id) for link in turn.view.card(person).links}
    if any(other.id in linked for other in namesakes) or words == key_of(person.name):
        return Linking()
    if not namesakes and forgotten_people(turn, name):
        return Linking()
    if not namesakes:
        other = turn.draft.add_person(name)
        return Linking([_link(turn, person, relation, other, line)], notes=[f"{name} has a card now too."])
    first = namesakes[0]
    if (
        len(namesakes) == 1
        and is_whole_name(first, words)
        and not (turn.view.card(first).links or has_contact_details(turn, first))
    ):
        return Linking([_link(turn, person, relation, first, line)])
    if line.visibility is not Visibility.ORDINARY:
        return Linking()  # a link made on its own would be ordinary
    choices = _offers(turn, person, relation, namesakes)
    choices.append(
        Choice(f"New card for {name}, linked as {relation}", f"link #{person.id} {relation} new person {name}")
    )
    return Linking(choices=choices)


def _offers(turn: Turn, person: Person, relation: str, namesakes: list[Person]) -> list[Choice]:
    others = [other for other in namesakes if other.id != person.id][:_MOST_OFFERS]
    return [
        Choice(f"Link {label} as {relation}", f"link #{person.id} {relation} #{other.id}")
        for other, label in zip(others, labels(turn, others), strict=True)
    ]


def _as_a_professional(turn: Turn, person: Person, line: Line) -> list[Choice]:
    """After "dentist is Dr Patel", a link is offered if Dr Patel has a card. None is started."""
    if " is " not in line.text or not turn.caller.may(Right.MANAGE) or line.visibility is not Visibility.ORDINARY:
        return []
    words = Message(line.text[:NAME_CHARACTERS])
    if not (tie := professional_in(words, turn.language)) or not (named := _named(words, tie, turn.language)):
        return []
    namesakes, linked = (
        called(turn, key_of(named[1])),
        {link.far_end(person.id) for link in turn.view.card(person).links},
    )
    return [] if any(other.id in linked for other in namesakes) else _offers(turn, person, named[0], namesakes)


def _as_the_owners(turn: Turn, person: Person, line: Line) -> list[Choice]:
    """After "Linda is my mum", a link would let "mum's number" find her."""
    if not turn.caller.may(Right.MANAGE) or line.visibility is not Visibility.ORDINARY or person.is_owner:
        return []
    if line.text[:6].lower() != "is my " or (words := Message(line.text[:NAME_CHARACTERS])).words[-1].possessive:
        return []
    end = turn.language.relation_at(words.keys, 2) or turn.language.occupation_at(words.keys, 2)
    if end != len(words) or any(one.person.is_owner for one in turn.relations(person)):
        return []
    relation = words.typed(2, len(words)).lower()
    return [Choice(f"Link {person.name} as your {relation}", f"link me {relation} #{person.id}")]


def has_contact_details(turn: Turn, person: Person) -> bool:
    return any(phone_numbers(line.text) or has_email(line.text) for line in turn.view.card(person).current)


def named_relation(text: str, language: Language) -> tuple[str, str] | None:
    """The relation and the name, if the line opens by naming a relative, friend or pet."""
    line = Message(text[: 4 * NAME_CHARACTERS])
    tie = tie_in(line, language)
    return _named(line, tie, language) if tie else None


def _named(line: Message, tie: Tie, language: Language) -> tuple[str, str] | None:
    first, naming, is_announced = tie.at_name, tie.naming, bool(tie.naming)
    last = _name_end(line, first, is_announced=is_announced)
    if last == first or line[last - 1].possessive or len(name := line.typed(first, last)) > NAME_CHARACTERS:
        return None
    ends_there = last == len(line) or any(mark in line[last].gap for mark in ",;.(\n–—") or line[last].gap == " - "
    words = line.words[first:last]
    is_a_name = any(language.is_name_like(word.key) and not word.text.isupper() for word in words)
    is_a_name &= words[0].capitalised or naming not in ("called", "name")
    is_a_time = "time word" in language.topics_of(line.keys[first:last])
    if is_announced and not is_a_name and not name.isupper() and not is_a_time:
        # Anything can be a pet's name, but "name is unknown" gives none.
        is_a_name = words[0].capitalised or (
            naming.startswith("is ") and not language.has_a_form_in(language.vocabulary.common, words[0].key)
        )
    return (tie.relation, name) if ends_there and is_a_name else None


def _name_end(line: Message, first: int, *, is_announced: bool) -> int:
    if not line[first].key[:1].isalpha():
        return first
    if not line[first].capitalised:
        return first + (is_announced and line[first].key not in SMALL_WORDS)
    last = first + 1
    while (line[last].capitalised or line[last].key in NAME_PARTICLES) and (
        line[last].gap in (" ", "-") or (line[last].gap == ". " and line[last - 1].key in TITLES)
    ):
        last += 1
    return last


def _link(turn: Turn, person: Person, relation: str, other: Person, line: Line) -> Relation:
    return Relation(turn.draft.add_link(person.id, relation, other.id, line.id), person, other)
