"""`link` and `unlink`, and the link that a new line makes or offers."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.access import Right
from ..model.changes import Action
from ..model.limits import check_name
from ..model.records import Line, Person, Relation, Visibility
from ..model.value import Value
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..people.kin import far_person
from ..people.who import Me, New, Several, called, forgotten_people, found, narrowed
from ..people.written_ties import has_contact_details
from ..reading.name_keys import is_whole_name
from ..reading.reader import Reading
from ..reading.ties import Tie, professional_in, role_in, tie_in_lower_case, ties_in, ties_in_a_list
from ..text.message import Message
from ..text.words import key_of
from .choosing import check_new_name, choices_among, one_or_new, the_one, told_apart
from .commands import AddLink, ShowCard, Unlink
from .outcome import Choice, Kind, Outcome, Said, Section, refusal

_MOST_NAMESAKES = 5


def link(turn: Turn, command: AddLink) -> Outcome:
    if not key_of(command.relation) or not command.relation.isprintable():
        raise refusal(Said("link.needs_a_relation"))
    check_name(command.relation)
    draft = turn.new_draft()
    person, who, otherwise = one_or_new(turn, draft, command, command.who), command.other, []
    if isinstance(who, New):
        check_new_name(turn, who.name, Said("usage.link"))
    if isinstance(who, Several):
        otherwise.append(Choice(Said("link.new_card", name=who.typed), replace(command, other=New(who.typed))))
    other = one_or_new(turn, draft, command, who, otherwise)
    for one in _called(turn.relations(person), command.relation):
        if (one.person.id, one.other.id) == (person.id, other.id):
            return Outcome(Kind.DONE, Said("link.already"), [Section(person, relations=[one])])
    return linked(turn, draft, (person, other), command.relation)


def linked(turn: Turn, draft: Draft, ends: tuple[Person, Person], relation: str, line_id: int | None = None) -> Outcome:
    person, other = ends
    if other.id == person.id:
        raise refusal(Said("link.one_person", person=person))
    made = Relation(draft.add_link(person.id, relation, other.id, line_id), person, other)
    lead = Said("link.done" if turn.view.person(other.id) else "link.done_with_card", other=other)
    return Outcome(Kind.DONE, lead, [Section(person, relations=[made])], change=draft.finish(Action.LINK))


def unlink(turn: Turn, command: Unlink) -> Outcome:
    person = the_one(turn, command, command.who)
    relations = turn.relations(person)
    if command.other is None:
        return _unlink_by_relation(turn, command, person, _called(relations, command.relation))
    # Among namesakes, only those linked to this person could be meant.
    who = narrowed(command.other, {one.link.far_end(person.id) for one in relations}.__contains__)
    other = the_one(turn, replace(command, other=who), who)
    if not (between := [one for one in relations if one.link.far_end(person.id) == other.id]):
        return Outcome(Kind.NOTHING, Said("unlink.not_linked", person=person, other=other))
    return _unlinked(turn, person, _called(between, command.relation) or between)


def _called(relations: list[Relation], words: str) -> list[Relation]:
    return [one for one in relations if key_of(one.link.relation) == key_of(words)]


def _unlink_by_relation(turn: Turn, command: Unlink, person: Person, called: list[Relation]) -> Outcome:
    called = [one for one in called if one.person.id == person.id] or called
    if not called:
        return Outcome(Kind.NOTHING, Said("unlink.no_such", person=person, relation=command.relation))
    if len(called) == 1:
        return _unlinked(turn, person, called)
    others = list(dict.fromkeys(far_person(one, person) for one in called))
    choices = choices_among(turn, others, lambda other: Unlink(found(person), other, command.relation))
    return Outcome(Kind.QUESTION, Said("who.which", name=command.relation), choices=choices)


def _unlinked(turn: Turn, person: Person, gone: list[Relation]) -> Outcome:
    draft = turn.new_draft()
    for relation in gone:
        draft.edit(relation.link, None)
    sections = [Section(person, relations=gone)]
    return Outcome(Kind.DONE, Said("unlink.done"), sections, change=draft.finish(Action.UNLINK))


# Links that follow from a new line


class Linking(Value):
    relations: Sequence[Relation] = ()
    choices: Sequence[Choice] = ()
    notes: Sequence[Said] = ()


def link_from_line(turn: Turn, draft: Draft, person: Person, line: Line) -> Linking:
    """With "dog is called Juno", Juno is linked in the same change, unless that may be someone else's card."""
    if not turn.caller.may(Right.MANAGE):
        return Linking()
    may_offer = line.visibility is Visibility.ORDINARY  # as a link made on its own would be
    reading = turn.read(line)
    if (role := role_in(reading)) and not role.names:
        one_or_new(turn, draft, ShowCard(Me()), Me())  # "is my mum" needs a card for the owner, to be found from
    ties = ties_in(reading) or list(filter(None, [_tie_to_a_card(turn, reading)]))
    if not ties:
        offers = _as_the_owners(turn, person, reading.message) or _as_a_professional(turn, person, reading)
        return Linking(choices=offers or _in_lower_case(turn, person, reading)) if may_offer else Linking()
    each = [_linking(turn, draft, person, line, tie) for tie in ties]
    choices = [choice for one in each for choice in one.choices] if may_offer else []
    return Linking([x for one in each for x in one.relations], choices, [x for one in each for x in one.notes])


def _linking(turn: Turn, draft: Draft, person: Person, line: Line, tie: Tie) -> Linking:
    relation, name = tie.relation, tie.name
    namesakes = called(turn, key_of(name))
    if _is_linked(turn, person, namesakes) or key_of(name) == key_of(person.name):
        return Linking()

    def link(other: Person) -> list[Relation]:
        return [Relation(draft.add_link(person.id, relation, other.id, line.id), person, other)]

    if not namesakes:
        if forgotten_people(turn, name):
            return Linking()
        if just_made := draft.person_called(name):  # the same line went on the other parent's card
            return Linking(link(just_made))
        return Linking(link(draft.add_person(name)), notes=[Said("offer.card_too", name=name)])
    first = namesakes[0]
    is_bare = not (turn.view.card(first).links or has_contact_details(turn, first))
    if len(namesakes) == 1 and is_whole_name(first, key_of(name)) and is_bare:
        return Linking(link(first))
    return Linking(choices=_offers(turn, person, tie))


def _offers(turn: Turn, person: Person, tie: Tie) -> list[Choice]:
    label = Said("offer.link_new", name=tie.name, relation=tie.relation)
    new = Choice(label, AddLink(found(person), tie.relation, New(tie.name)))
    return [*_links_to(turn, person, tie.relation, called(turn, key_of(tie.name))), new]


def _in_lower_case(turn: Turn, person: Person, reading: Reading) -> list[Choice]:
    """After "wife is sarah", nothing but a list of given names shows that this is one, so the link is only offered."""
    one = tie_in_lower_case(reading)
    ties = ties_in_a_list(reading) or ([one] if one and turn.language.other_forms_of_a_name(key_of(one.name)) else [])
    unlinked = (tie for tie in ties if not _is_linked(turn, person, called(turn, key_of(tie.name))))
    return [choice for tie in unlinked for choice in _offers(turn, person, tie)]


def _tie_to_a_card(turn: Turn, reading: Reading) -> Tie | None:
    tie = tie_in_lower_case(reading)
    words = key_of(tie.name) if tie else ""
    return tie if words and (" " in words or not turn.language.knows(words)) and called(turn, words) else None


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
    relation = words.relation(first, end)
    return [Choice(Said("offer.link_yours", person=person, relation=relation), AddLink(Me(), relation, found(person)))]
