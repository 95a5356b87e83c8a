"""`alias`, `rename` and `tag`, and their opposites."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.changes import Action
from ..model.limits import check_name
from ..model.records import Person
from ..notebook.merge import name_worth_keeping
from ..notebook.turn import Turn
from ..people.choosing import choose, choose_or_make_owner, name_at, numbered_name, person_at
from ..people.mention import Mention, called, mention_at
from ..people.newcomers import tidied_name
from ..replies.phrases import listed
from ..text.words import key_of
from .cards import card_note
from .choosing import check_new_name
from .outcome import Kind, Outcome, Section, refusal

_MOST_PEOPLE = 50


def alias(turn: Turn, at: int) -> Outcome:
    person, name = _person_and_name(turn, at, "alias NAME as NICKNAME", ("as", "is", "to"))
    if not _has(person.names, name):
        person = turn.draft.put(person, replace(person, aliases=(*person.aliases, name)))
    lead = f"{name} now means {person.name} too."
    return _done(turn, Action.ALIAS, lead + _namesake_warning(turn, person, name), [person])


def unalias(turn: Turn, at: int) -> Outcome:
    person, name = _person_and_name(turn, at, "unalias NAME as NICKNAME", ("as", "from"))
    if not _has((*person.aliases, *person.former_names), name):
        return Outcome(Kind.NOTHING, f"{person.name} has no alias {name}.", about=person)
    after = replace(person, aliases=_without(person.aliases, name), former_names=_without(person.former_names, name))
    return _done(turn, Action.ALIAS, f"{name} is no longer an alias of {person.name}.", [turn.draft.put(person, after)])


def rename(turn: Turn, at: int) -> Outcome:
    person, name = _person_and_name(turn, at, "rename NAME to NEW NAME", ("to", "as"))
    if name == person.name:
        return _done(turn, Action.RENAME, "That is the name already.", [person])
    former = _without((*person.former_names, *name_worth_keeping(person)), name)
    after = replace(person, name=name, aliases=_without(person.aliases, name), former_names=former)
    return _done(
        turn,
        Action.RENAME,
        f"Renamed {person.name} to {name}.{_namesake_warning(turn, person, name)}",
        [turn.draft.put(person, after)],
    )


def tag(turn: Turn, at: int) -> Outcome:
    people, tags = _people_and_tags(turn, at, "tag NAME family")
    tagged = [_with_tags(turn, one, [*one.tags, *(tag for tag in tags if not _has(one.tags, tag))]) for one in people]
    hint = f"List them with {turn.example(f'people {tags[0]}')}."
    return replace(_done(turn, Action.TAG, "Tagged.", tagged), hint=hint)


def untag(turn: Turn, at: int) -> Outcome:
    people, tags = _people_and_tags(turn, at, "untag NAME family")
    if not any(_has(person.tags, tag) for person in people for tag in tags):
        return Outcome(Kind.NOTHING, f"That tag is not on {listed([person.name for person in people], 'or')}.")
    untagged = [_with_tags(turn, one, [tag for tag in one.tags if not _has(tags, tag)]) for one in people]
    return _done(turn, Action.TAG, "Untagged.", untagged)


def _with_tags(turn: Turn, person: Person, tags: Sequence[str]) -> Person:
    return turn.draft.put(person, replace(person, tags=tuple(tags)))


def _done(turn: Turn, action: Action, lead: str, people: Sequence[Person]) -> Outcome:
    sections = [Section(person, note=card_note(turn, person)) for person in people]
    return Outcome(Kind.DONE, lead, sections, change=turn.draft.finish(action))


def _namesake_warning(turn: Turn, person: Person, name: str) -> str:
    others = [numbered_name(other) for other in called(turn, key_of(name)) if other.id != person.id]
    return f" That also means {listed(others[:3])}, so you will be asked which." if others else ""


def _has(names: Sequence[str], name: str) -> bool:
    return key_of(name) in map(key_of, names)


def _without(names: Sequence[str], name: str) -> tuple[str, ...]:
    return tuple(other for other in names if key_of(other) != key_of(name))


def _person_and_name(turn: Turn, at: int, usage: str, joiners: Sequence[str]) -> tuple[Person, str]:
    message = turn.message
    if len(message) < at + 2:
        raise refusal(f"That needs two names, as in {turn.example(usage)}.")
    mention = name_at(turn, at, surnames=any(joiner in message.keys[at + 1 : -1] for joiner in joiners))
    first = message.skip(mention.last, *joiners)
    name = tidied_name(turn, message.from_word(first) if first > mention.last else message.after(mention.end))
    person = choose_or_make_owner(turn, mention)
    check_new_name(turn, name, usage)
    check_name(name)
    return person, name


def _people_and_tags(turn: Turn, at: int, usage: str) -> tuple[list[Person], list[str]]:
    message = turn.message
    person, mention = person_at(
        turn, at, usage, surnames=len(message) > at + 2 and turn.language.is_name_like(message[at + 1].key)
    )
    people = {person.id: person}
    while len(people) < _MOST_PEOPLE and (following := _next_in_list(turn, mention)):
        mention, person = following, choose(turn, following)
        people[person.id] = person
    first = message.skip(mention.last, "as", "with", "from")
    text = message.from_word(first) if first > mention.last else message.after(mention.end)
    tags = list(
        {key_of(tag): tag for part in text.split(",") if key_of(tag := tidied_name(turn, part).lstrip("#"))}.values()
    )
    if not tags or not all(tag.isprintable() for tag in tags):
        raise refusal(f"That needs a name and then a tag, as in {turn.example(usage)}.")
    for tag_ in tags:
        check_name(tag_)
    return list(people.values()), tags


def _next_in_list(turn: Turn, mention: Mention) -> Mention | None:
    message = turn.message
    index = message.skip(mention.last, "and")
    following = mention_at(turn, index, leading=False) if index > mention.last or "," in message[index].gap else None
    return name_at(turn, index, surnames=False) if index > mention.last or following else None
