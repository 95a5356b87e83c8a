"""Cards as a whole: showing one, `people` and `history`, and changing their names and tags."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..model.access import Right
from ..model.changes import Action
from ..model.limits import check_name
from ..model.records import Line, Link, Person, State
from ..notebook.draft import Draft
from ..notebook.merge import name_worth_keeping, with_tags
from ..notebook.turn import Turn
from ..people.who import called, found
from ..recall.agenda import the_dead
from ..recall.open_things import things
from ..text.words import key_of, tag_key
from .choosing import check_new_name, even_if_forgotten, one_or_new, the_one
from .commands import Alias, History, ListPeople, Rename, ShowCard, Tag, Unalias, Untag
from .outcome import UNSHOWN, Kind, Outcome, Said, Section, Text, paged, refusal

_MOST_TAGS = 20
_MOST_NAMESAKES = 3


def show_card(turn: Turn, command: ShowCard) -> Outcome:
    person = the_one(turn, command, command.who)
    current, relations = turn.view.card(person).current, turn.relations(person)
    if numbered := [line for line in current if line.number in command.numbers]:
        return Outcome(Kind.CARD, sections=[Section(person, numbered)], counts={UNSHOWN: len(current) - len(numbered)})
    lines, more = paged(turn, ShowCard(found(person)), current)
    closed: dict[Line | Link, Line] = {x.line: x.closed_by for x in things(turn, among=[person]) if x.closed_by}
    section = Section(person, lines, relations if turn.page == 1 else (), card_note(turn, person), outdated=closed)
    empty = Said("card.add_a_line" if turn.caller.may(Right.SAVE) else "card.empty", person=person)
    hint, counts = () if lines or relations else empty, {UNSHOWN: len(current) - len(lines)}
    return Outcome(Kind.CARD, sections=[section], choices=more, hint=hint, counts=counts)


def card_note(turn: Turn, person: Person) -> Text:
    """The card's number, other names and tags, which are for the owner alone."""
    lists = {"card.aliases": person.aliases, "card.former_names": person.former_names, "card.tags": person.tags}
    parts = [Said("card.number", person=person), *(Said(key, names=names) for key, names in lists.items() if names)]
    return Said("card.note", parts=parts) if turn.caller.may(Right.MANAGE) else ()


def list_people(turn: Turn, command: ListPeople) -> Outcome:
    tag, size = command.tag, turn.page_size
    count, tags = turn.view.count_people(tag), turn.view.tags(_MOST_TAGS)
    tag = next((one for one in tags if tag_key(one) == tag and one.casefold() != tag), tag)
    if not count and tag:
        hint = Said("people.your_tags" if tags else "people.how_to_tag", tags=tags)
        return Outcome(Kind.NOTHING, Said("people.none_tagged", tag=tag), hint=hint)
    if not count:
        return Outcome(Kind.LIST, Said("people.none"), hint=Said("people.how_to_start"))
    page, more = paged(turn, command, turn.view.people_in_order(tag, turn.page * size + 1 if size else count))
    dead = the_dead(turn)
    sections = [
        Section(x, note=Said("card.number_has_died" if x.id in dead else "card.number", person=x)) for x in page
    ]
    lead = Said("people.tagged" if tag else "people.all", count=count, tag=tag)
    all_tags = Said("people.tags", tags=tags) if tags and not tag else ()
    return Outcome(Kind.LIST, lead, sections, more, all_tags, counts={"people": count})


def history(turn: Turn, command: History) -> Outcome:
    person = even_if_forgotten(turn, command, command.who)
    lines = sorted(turn.view.card(person).lines, key=lambda line: -line.id)
    if person.forgotten:
        lines = [replace(line, state=State.FORGOTTEN) if line.state is State.CURRENT else line for line in lines]
    page, more = paged(turn, command, lines)
    note = Said("card.forgotten" if person.forgotten else "card.number", person=person)
    lead = Said("history.all" if lines else "history.none")
    return Outcome(Kind.LIST, lead, [Section(person, page, note=note)], more)


# Names and tags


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
