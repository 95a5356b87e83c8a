"""What follows from a new line: a link, and offers to replace an older line, to settle a date, or to link."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..model.access import Right
from ..model.records import Line, Person, Relation, Visibility
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..people.mention import called, forgotten_people
from ..people.who import Found, Me, New, found
from ..reading.dates import in_words
from ..reading.events import occasions_in
from ..reading.name_keys import is_whole_name
from ..reading.reader import Reading
from ..reading.ties import professional_in, tie_in
from ..recall.rivals import rivals
from ..text.message import Message
from ..text.shapes import has_email, phone_numbers
from ..text.words import key_of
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
    older = rivals(turn, card, line)[-_MOST_RIVALS:]
    choices = [Choice(Said("offer.replace", line=old), Replace(who, (old.number,))) for old in reversed(older)]
    return [*choices, *_date_readings(turn, line, who)]


def _date_readings(turn: Turn, line: Line, who: Found) -> list[Choice]:
    """Without a year, 1/2 is taken for a date only as a birthday or an anniversary, or after "on"."""
    reading = turn.read(line)
    words = reading.words
    for written in (written for written in reading.dates if written.certain is None):
        is_an_occasion = any(written == occasion.date for occasion in occasions_in(reading))
        is_announced = words[written.first - 1].key in turn.language.saving.leads_to_a_day
        if is_an_occasion or is_announced or written.readings[0].year:
            before, after = line.text[: words[written.first].start], line.text[words[written.last - 1].end :]
            spelt = [in_words(one, turn.language) for one in written.readings]
            return [Choice(Said("offer.date", date=day), Fix(who, line.number, before + day + after)) for day in spelt]
    return []


def link_from_line(turn: Turn, draft: Draft, person: Person, line: Line) -> Linking:
    """With "dog is called Juno", Juno is linked in the same change, unless that may be someone else's card."""
    if not turn.caller.may(Right.MANAGE):
        return Linking()
    may_offer = line.visibility is Visibility.ORDINARY  # as a link made on its own would be
    reading = turn.read(line)
    if (tie := tie_in(reading)) is None:
        offers = _as_the_owners(turn, person, reading.message) or _as_a_professional(turn, person, reading)
        return Linking(choices=offers if may_offer else [])
    relation, name = tie.relation, tie.name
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


def _as_a_professional(turn: Turn, person: Person, reading: Reading) -> list[Choice]:
    """After "dentist is Dr Patel", a link is offered if Dr Patel has a card. None is started."""
    if not (tie := professional_in(reading)):
        return []
    namesakes = called(turn, key_of(tie.name))
    return [] if _is_linked(turn, person, namesakes) else _links_to(turn, person, tie.relation, namesakes)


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
