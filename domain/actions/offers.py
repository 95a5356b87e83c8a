"""What follows from a new line: a link, and offers to replace an older line, to settle a date, or to link."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..language.language import Language
from ..language.topics import Topic
from ..model.access import Right
from ..model.limits import NAME_CHARACTERS
from ..model.records import Line, Person, Relation, Visibility
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..people.mention import called, forgotten_people
from ..people.who import Found, Me, New, found
from ..reading.dates import MONTH_NAMES, written_dates
from ..reading.name_keys import is_whole_name
from ..reading.occasions import occasions_in
from ..reading.ties import Tie, professional_in, tie_in
from ..recall.answers import Recall
from ..recall.rivals import rivals
from ..text.message import Message
from ..text.shapes import has_email, phone_numbers
from ..text.words import key_of, split_words
from .choosing import told_apart
from .commands import AddLink, Fix, Replace
from .outcome import Choice, Said

_MOST_RIVALS, _MOST_NAMESAKES = 3, 5


@dataclass(frozen=True, slots=True)
class Linking:
    relations: Sequence[Relation] = ()
    choices: Sequence[Choice] = ()
    notes: Sequence[Said] = ()


def offers_for(turn: Turn, draft: Draft, person: Person, line: Line) -> list[Choice]:
    if not turn.caller.may(Right.MANAGE):
        return []
    # The save itself will be the card's latest change.
    card, who = turn.view.card(person), found(person, draft.change_id)
    older = rivals(card, line, Recall(card, turn.language, turn.today), turn.today)[-_MOST_RIVALS:]
    choices = [Choice(Said("offer.replace", line=old), Replace(who, (old.number,))) for old in reversed(older)]
    return [*choices, *_date_readings(turn, person, line, who)]


def _date_readings(turn: Turn, person: Person, line: Line, who: Found) -> list[Choice]:
    """Without a year, 1/2 is taken for a date only as a birthday or an anniversary, or after "on"."""
    words = split_words(line.text)
    for written in (written for written in written_dates(words) if written.certain is None):
        is_an_occasion = any(written == occasion.date for occasion in occasions_in(line, person, turn.language))
        is_announced = words[written.first - 1].key in turn.language.saving.leads_to_a_day
        if is_an_occasion or is_announced or written.readings[0].year:
            before, after = line.text[: words[written.first].start], line.text[words[written.last - 1].end :]
            spelt = [f"{d.day} {MONTH_NAMES[(d.month or 1) - 1]} {d.year or ''}".strip() for d in written.readings]
            return [Choice(Said("offer.date", date=day), Fix(who, line.number, before + day + after)) for day in spelt]
    return []


def link_from_line(turn: Turn, draft: Draft, person: Person, line: Line) -> Linking:
    """With "dog is called Juno", Juno is linked in the same change, unless that may be someone else's card."""
    if not turn.caller.may(Right.MANAGE):
        return Linking()
    may_offer = line.visibility is Visibility.ORDINARY  # as a link made on its own would be
    if (named := named_relation(line.text, turn.language)) is None:
        words = Message(line.text[:NAME_CHARACTERS])
        offers = (_as_the_owners(turn, person, words) or _as_a_professional(turn, person, words)) if may_offer else []
        return Linking(choices=offers)
    relation, name = named
    namesakes = called(turn, key_of(name))
    if _is_linked(turn, person, namesakes) or key_of(name) == key_of(person.name):
        return Linking()

    def link(other: Person) -> list[Relation]:
        return [Relation(draft.add_link(person.id, relation, other.id, line.id), person, other)]

    if not namesakes:
        if forgotten_people(turn, name):
            return Linking()
        return Linking(link(draft.add_person(name)), notes=[Said("offer.card_too", name=name)])
    first = namesakes[0]
    is_bare = not (turn.view.card(first).links or has_contact_details(turn, first))
    if len(namesakes) == 1 and is_whole_name(first, key_of(name)) and is_bare:
        return Linking(link(first))
    new = Choice(Said("offer.link_new", name=name, relation=relation), AddLink(found(person), relation, New(name)))
    return Linking(choices=[*_links_to(turn, person, relation, namesakes), new] if may_offer else [])


def has_contact_details(turn: Turn, person: Person) -> bool:
    return any(phone_numbers(line.text) or has_email(line.text) for line in turn.view.card(person).current)


def _is_linked(turn: Turn, person: Person, others: Sequence[Person]) -> bool:
    return any(link.far_end(person.id) == other.id for link in turn.view.card(person).links for other in others)


def _links_to(turn: Turn, person: Person, relation: str, namesakes: Sequence[Person]) -> list[Choice]:
    others = [other for other in namesakes if other.id != person.id][:_MOST_NAMESAKES]
    return [
        Choice(Said("offer.link", who=label, relation=relation), AddLink(found(person), relation, found(other)))
        for other, label in zip(others, told_apart(turn, others), strict=True)
    ]


def _as_a_professional(turn: Turn, person: Person, words: Message) -> list[Choice]:
    """After "dentist is Dr Patel", a link is offered if Dr Patel has a card. None is started."""
    if not (named := _named(words, professional_in(words, turn.language), turn.language)):
        return []
    namesakes = called(turn, key_of(named[1]))
    return [] if _is_linked(turn, person, namesakes) else _links_to(turn, person, named[0], namesakes)


def _as_the_owners(turn: Turn, person: Person, words: Message) -> list[Choice]:
    """After "Linda is my mum", a link would let "mum's number" find her."""
    language, first = turn.language, words.past(0, turn.language.saving.ties_to_the_speaker)
    end = first and (language.relation_at(words.keys, first) or language.occupation_at(words.keys, first))
    if not end or end < len(words) or words[end - 1].possessive:
        return []
    if person.is_owner or any(one.person.is_owner for one in turn.relations(person)):
        return []
    relation = words.typed(first, end).lower()
    return [Choice(Said("offer.link_yours", person=person, relation=relation), AddLink(Me(), relation, found(person)))]


def named_relation(text: str, language: Language) -> tuple[str, str] | None:
    """The relation and the name, if the line opens by naming a relative, friend or pet."""
    line = Message(text[: 4 * NAME_CHARACTERS])
    return _named(line, tie_in(line, language), language)


def _named(line: Message, tie: Tie | None, language: Language) -> tuple[str, str] | None:
    if tie is None:
        return None
    first, last = tie.at_name, _name_end(line, tie, language)
    if last == first or line[last - 1].possessive or len(name := line.typed(first, last)) > NAME_CHARACTERS:
        return None
    ends_there = last == len(line) or any(mark in line[last].gap for mark in ",;.(\n–—") or line[last].gap == " - "
    words = line.words[first:last]
    is_a_name = any(language.is_name_like(word.key) and not word.text.isupper() for word in words)
    is_a_name &= words[0].capitalised or tie.naming not in language.saving.may_announce_a_name
    is_a_time = Topic.TIME_WORD in language.topics_of(line.keys[first:last])
    if tie.naming and not is_a_name and not name.isupper() and not is_a_time:
        # Anything can be a pet's name, but "name is unknown" gives none.
        is_common = language.has_a_form_in(language.vocabulary.common, words[0].key)
        is_a_name = words[0].capitalised or (tie.naming.split()[0] in language.grammar.be and not is_common)
    return (tie.relation, name) if ends_there and is_a_name else None


def _name_end(line: Message, tie: Tie, language: Language) -> int:
    first, grammar = tie.at_name, language.grammar
    if not line[first].key[:1].isalpha():
        return first
    if not line[first].capitalised:
        return first + 1 if tie.naming and not language.is_small(line[first].key) else first
    last = first + 1
    while (line[last].capitalised or line[last].key in grammar.name_particles) and (
        line[last].gap in (" ", "-") or (line[last].gap == ". " and line[last - 1].key in grammar.titles)
    ):
        last += 1
    return last
