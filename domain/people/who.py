"""Who is meant, as a value that a command can carry: found, several, or nobody."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..model.records import Person
from .mention import Match, Mention


@dataclass(frozen=True, slots=True)
class Found:
    person_id: int
    as_of: int | None = None
    """The change after which it was offered. The command is refused once the card has changed again."""


@dataclass(frozen=True, slots=True)
class Several:
    """Those whom the typed words may mean. It is asked about even if there is only one."""

    typed: str
    match: Match
    person_ids: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Nobody:
    typed: str


@dataclass(frozen=True, slots=True)
class Me:
    """The owner, who has no card yet."""


@dataclass(frozen=True, slots=True)
class New:
    """Someone who is to get a card."""

    name: str


Who = Found | Several | Nobody | Me | New


def who_is(mention: Mention) -> Who:
    if mention.match is Match.NEW:
        return New(mention.typed)
    if not mention.people:
        return Me() if mention.match is Match.OWNER else Nobody(mention.typed)
    if mention.match in (Match.EXACT, Match.OWNER) and len(mention.people) == 1:
        return Found(mention.people[0].id, mention.revision)
    return Several(mention.typed, mention.match, tuple(person.id for person in mention.people))


def narrowed(who: Who, is_likely: Callable[[int], bool]) -> Who:
    """Of several, only those whose id is likely, if any is."""
    if not isinstance(who, Several) or not (ids := tuple(filter(is_likely, who.person_ids))):
        return who
    return Found(ids[0]) if len(ids) == 1 and who.match is Match.EXACT else replace(who, person_ids=ids)


def found(person: Person, as_of: int | None = None) -> Found:
    return Found(person.id, as_of)
