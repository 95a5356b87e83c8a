"""`alias`, `rename` and `tag`, and their opposites."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..model.changes import Action
from ..model.limits import check_name
from ..model.records import Person
from ..notebook.draft import Draft
from ..notebook.merge import name_worth_keeping
from ..notebook.turn import Turn
from ..people.mention import called
from ..text.words import key_of
from .cards import card_note
from .choosing import check_new_name, one_or_new, the_one
from .commands import Alias, Rename, Tag, Unalias, Untag
from .outcome import Kind, Outcome, Said, Section, Text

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
    for one in tags:
        check_name(one)
    after = {one: replace(one, tags=(*one.tags, *_without(tags, *one.tags))) for one in people}
    outcome = _done(turn, turn.new_draft(), Action.TAG, Said("tag.done"), after)
    return replace(outcome, hint=Said("tag.list_them", tag=tags[0]))


def untag(turn: Turn, command: Untag) -> Outcome:
    people = [the_one(turn, command, who) for who in command.people]
    after = {one: replace(one, tags=_without(one.tags, *command.tags)) for one in people}
    if all(after[one] == one for one in people):
        return Outcome(Kind.NOTHING, Said("tag.not_on", people=tuple(after)))
    return _done(turn, turn.new_draft(), Action.TAG, Said("tag.dropped"), after)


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
