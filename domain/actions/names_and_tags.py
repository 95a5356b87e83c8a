"""Changes what a card is called, and its tags."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..model.changes import Action
from ..model.limits import check_name
from ..model.records import Person
from ..notebook.draft import Draft
from ..notebook.merge import name_worth_keeping, with_tags
from ..notebook.turn import Turn
from ..people.circles import circle_at, circle_in
from ..people.who import called, found
from ..recall.fitting import conditions_in, who_fit
from ..text.words import key_of, tag_key
from .cards import card_note
from .choosing import check_new_name, one_or_new, the_one
from .circles import Members, members_of, without_those_left_out
from .commands import Alias, Ask, Rename, Tag, TagWhoFit, Unalias, Untag
from .outcome import Choice, Kind, Outcome, Said, Section, Text, refusal

_MOST_NAMESAKES = 3


def alias(turn: Turn, command: Alias) -> Outcome:
    draft, name = turn.new_draft(), command.name
    person = _named(turn, draft, command, "usage.alias")
    after = person if _has(person.names, name) else replace(person, aliases=(*person.aliases, name))
    lead = [Said("alias.done", name=name, person=person), *_namesake_warning(turn, person, name)]
    return _done(turn, draft, Action.ALIAS, lead, {person: after})


def unalias(turn: Turn, command: Unalias) -> Outcome:
    draft, name = turn.new_draft(), command.name
    person = _named(turn, draft, command, "usage.unalias")
    if not _has((*person.aliases, *person.former_names), name):
        return Outcome(Kind.NOTHING, Said("alias.none", name=name, person=person), about=person)
    after = replace(person, aliases=_without(person.aliases, name), former_names=_without(person.former_names, name))
    return _done(turn, draft, Action.ALIAS, Said("alias.dropped", name=name, person=person), {person: after})


def rename(turn: Turn, command: Rename) -> Outcome:
    draft, name = turn.new_draft(), command.name
    person = _named(turn, draft, command, "usage.new_name")
    if name == person.name:
        return _done(turn, draft, Action.RENAME, Said("rename.already"), {person: person})
    former = _without((*person.former_names, *name_worth_keeping(person)), name)
    after = replace(person, name=name, aliases=_without(person.aliases, name), former_names=former)
    lead = [Said("rename.done", name=name, person=person), *_namesake_warning(turn, person, name)]
    return _done(turn, draft, Action.RENAME, lead, {person: after})


def tag(turn: Turn, command: Tag) -> Outcome:
    people, tags = [the_one(turn, command, who) for who in command.people], command.tags
    if not (people and tags and all(tag_key(one) and one.isprintable() for one in tags)):
        raise refusal(Said("tag.usage", usage=Said("usage.tag")))
    for one in tags:
        check_name(one)
    after = {one: replace(one, tags=with_tags(one.tags, tags)) for one in people}
    outcome = _done(turn, turn.new_draft(), Action.TAG, Said("tag.done"), after)
    return replace(outcome, hint=Said("tag.list_them", tag=tags[0]))


def untag(turn: Turn, command: Untag) -> Outcome:
    people = [the_one(turn, command, who) for who in command.people]
    after = {one: replace(one, tags=with_tags((), one.tags, but=command.tags)) for one in people}
    if all(after[one] == one for one in people):
        return Outcome(Kind.NOTHING, Said("tag.not_on", people=tuple(after)))
    return _done(turn, turn.new_draft(), Action.TAG, Said("tag.dropped"), after)


def tag_who_fit(turn: Turn, command: TagWhoFit) -> Outcome:
    """It is carried out only for as many people as were named when it was offered."""
    turn, _ = without_those_left_out(turn.saying(command.words), Ask(command.words), is_of_many=True)
    whole = turn.with_nobody_left_out()
    circle = circle_at(whole, 0) or circle_in(whole)
    if circle and circle.first <= 2 and circle.last == len(turn.message):
        members = members_of(turn, Ask(command.words), circle)
    else:
        members = Members(who_fit(turn, conditions_in(turn.message.words, turn.language))[0])
    if not (people := members.people):
        return Outcome(Kind.NOTHING, Said("circle.nobody_fits", words=command.words))
    if command.count == len(people):
        whom, tags = tuple(map(found, people)), (command.tag,)
        return tag(turn, Tag(whom, tags)) if command.is_on else untag(turn, Untag(whom, tags))
    slots = {"count": len(people), "people": people, "tag": command.tag}
    label = Said("circle.tag_all" if command.is_on else "circle.untag_all", **slots)
    lead = Said("circle.tag" if command.is_on else "circle.untag", **slots)
    asked = Outcome(Kind.QUESTION, lead, choices=[Choice(label, replace(command, count=len(people)))])
    return asked.led_by(members.missing)


def _named(turn: Turn, draft: Draft, command: Alias | Unalias | Rename, usage: str) -> Person:
    person = one_or_new(turn, draft, command, command.who)
    check_new_name(turn, command.name, Said(usage))
    check_name(command.name)
    return person


def _done(turn: Turn, draft: Draft, action: Action, lead: Text, after: Mapping[Person, Person]) -> Outcome:
    sections = [Section(draft.put(old, new), note=card_note(turn, new)) for old, new in after.items()]
    return Outcome(Kind.DONE, lead, sections, change=draft.finish(action))


def _namesake_warning(turn: Turn, person: Person, name: str) -> list[Said]:
    others = [Said("who.numbered", person=other) for other in called(turn, key_of(name)) if other.id != person.id]
    return [Said("alias.namesakes", others=others[:_MOST_NAMESAKES])] if others else []


def _has(names: Sequence[str], name: str) -> bool:
    return key_of(name) in map(key_of, names)


def _without(names: Sequence[str], *unwanted: str) -> tuple[str, ...]:
    return tuple(name for name in names if not _has(unwanted, name))
