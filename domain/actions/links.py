"""`link` and `unlink`."""

from dataclasses import replace

from ..model.changes import Action
from ..model.records import Person, Relation
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..people.who import New, Several, found, narrowed
from ..text.words import key_of
from .choosing import check_new_name, one_or_new, the_one, told_apart
from .commands import AddLink, Unlink
from .outcome import Choice, Kind, Outcome, Said, Section, refusal


def link(turn: Turn, command: AddLink) -> Outcome:
    draft = turn.new_draft()
    person, other = one_or_new(turn, draft, command, command.who), _other(turn, draft, command)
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


def _other(turn: Turn, draft: Draft, command: AddLink) -> Person:
    who, otherwise = command.other, []
    if isinstance(who, New):
        check_new_name(turn, who.name, Said("usage.link"))
    if isinstance(who, Several):
        otherwise.append(Choice(Said("link.new_card", name=who.typed), replace(command, other=New(who.typed))))
    return one_or_new(turn, draft, command, who, otherwise)


def _called(relations: list[Relation], words: str) -> list[Relation]:
    return [one for one in relations if key_of(one.link.relation) == key_of(words)]


def _unlink_by_relation(turn: Turn, command: Unlink, person: Person, called: list[Relation]) -> Outcome:
    called = [one for one in called if one.person.id == person.id] or called
    if not called:
        return Outcome(Kind.NOTHING, Said("unlink.no_such", person=person, relation=command.relation))
    if len(called) == 1:
        return _unlinked(turn, person, called)
    others = list(dict.fromkeys(one.other if one.person.id == person.id else one.person for one in called))
    labelled = zip(told_apart(turn, others), others, strict=True)
    choices = [Choice(label, Unlink(found(person), found(other), command.relation)) for label, other in labelled]
    return Outcome(Kind.QUESTION, Said("who.which", name=command.relation), choices=choices)


def _unlinked(turn: Turn, person: Person, gone: list[Relation]) -> Outcome:
    draft = turn.new_draft()
    for relation in gone:
        draft.edit(relation.link, None)
    return Outcome(
        Kind.DONE, Said("unlink.done"), [Section(person, relations=gone)], change=draft.finish(Action.UNLINK)
    )
