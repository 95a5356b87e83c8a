"""Finds the known name, card number or "me" that stands at one place in a message."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from ..access import Right
from ..records import Person
from ..text.grammar import FIRST_PERSON, POSSESSIVE_PRONOUNS
from ..text.words import key_of
from ..turn import Turn
from .keys import Key, is_whole_name, name_key

MOST_CANDIDATES = 20
_MOST_WORDS = 100


class Match(Enum):
    EXACT = auto()
    OWNER = auto()
    """`me`, whose card may not exist yet."""
    CLOSE = auto()
    OTHER_SURNAME = auto()
    NAMESAKE = auto()
    """The name is known, but someone new may well be meant."""
    UNKNOWN = auto()
    NEW = auto()
    """Said to be someone new."""


@dataclass(frozen=True, slots=True)
class Mention:
    """Words of a message that name someone, and everyone they could mean."""

    match: Match
    first: int
    last: int
    start: int
    end: int
    """Past any closing quotation mark and possessive ending."""
    typed: str
    people: tuple[Person, ...] = ()
    possessive: bool = False
    is_marked: bool = False
    """In quotes or by card number, so there is no doubt where it ends."""
    revision: int | None = None


def spanning(turn: Turn, first: int, last: int, match: Match, people: Iterable[Person] = ()) -> Mention:
    message, unique = turn.message, tuple({person.id: person for person in people}.values())
    final = message[last - 1]
    return Mention(
        match, first, last, message[first].start, final.end, message.typed(first, last), unique, final.possessive
    )


def mention_at(turn: Turn, index: int, *, leading: bool) -> Mention | None:
    """A surname alone counts only in the `leading` place or with 's."""
    word = turn.message[index]
    if not word.key:
        return None
    if word.key.startswith("#"):
        return _card_number(turn, index)
    if (quoted := quoted_at(turn, index)) and quoted.people:
        return quoted
    found = _longest_run(turn, index, leading=leading)
    if word.key in FIRST_PERSON and (found is None or found.last == index + 1):
        return _owner(turn, index)
    if found is None and (leading or word.possessive):
        return _owners_relative(turn, index)
    return None if quoted and found and found.last < quoted.last else found


def quoted_at(turn: Turn, index: int) -> Mention | None:
    """A name in quotes prefers the card with exactly that whole name."""
    message = turn.message
    if (quotation := message.quoted(index)) is None:
        return None
    last, end = quotation
    words, typed = message.key(index, last), message.text[message[index].start : end - 1].strip()
    people = called(turn, words)
    people = [p for p in people if p.name == typed] or [p for p in people if is_whole_name(p, words)] or people
    possessive = message[last].key == "s" and message[last].start == end + 1 and message.text[end] in "'’"
    if possessive:
        last, end = last + 1, message[last].end
    match, start = Match.EXACT if people else Match.UNKNOWN, message[index].start - 1
    return Mention(match, index, last, start, end, typed, tuple(people), possessive, is_marked=True)


def called(turn: Turn, words: str) -> list[Person]:
    """Everyone who goes by these folded words."""
    return list(turn.view.people_with(name_key(words)))


def _card_number(turn: Turn, index: int) -> Mention:
    number, _, revision = turn.message[index].key[1:].partition("@")
    person = turn.view.person(int(number)) if turn.caller.may(Right.MANAGE) else None
    found = spanning(turn, index, index + 1, Match.EXACT if person else Match.UNKNOWN, [person] if person else [])
    return replace(found, typed=f"#{number}", is_marked=True, revision=int(revision) if revision else None)


def _owner(turn: Turn, index: int) -> Mention | None:
    if not turn.caller.me_is_the_owner:
        return None
    found = spanning(turn, index, index + 1, Match.OWNER, turn.view.people_with(Key.OWNER))
    return replace(found, possessive=turn.message[index].key == "my")


def _owners_relative(turn: Turn, index: int) -> Mention | None:
    """A bare "Mum" is whoever is linked as the owner's mum."""
    word, before, lexicon = turn.message[index], turn.message[index - 1], turn.lexicon
    if before.possessive or before.key in POSSESSIVE_PRONOUNS or not lexicon.is_listed_name(word.key):
        return None
    return linked_to_owner(turn, index, index + 1) if lexicon.relation_at([word.key], 0) else None


def linked_to_owner(turn: Turn, first: int, last: int) -> Mention | None:
    """The people who are linked to the owner by just this relation."""
    if not turn.caller.me_is_the_owner:
        return None
    names_in = turn.lexicon.names_in
    people = [
        relation.other
        for owner in turn.view.people_with(Key.OWNER)
        for relation in turn.relations(owner)
        if relation.person == owner
        and names_in(key_of(relation.link.relation).split()) == names_in(turn.message.keys[first:last])
    ]
    return spanning(turn, first, last, Match.EXACT, people) if people else None


def _longest_run(turn: Turn, first: int, *, leading: bool) -> Mention | None:
    message, notebook = turn.message, turn.notebook
    kinds = (Key.WORDS, Key.SURNAME) if leading or message[first + 1].possessive else (Key.WORDS,)
    last = first + 1
    while (
        last < min(len(message), first + _MOST_WORDS)
        and not any(mark in message[last].gap for mark in ":\n")
        and any(notebook.keys_starting(f"{kind}{message.key(first, last)} ", 1) for kind in kinds)
    ):
        last += 1
    for end in range(last, first, -1):
        words = message.key(first, end)
        if people := _going_by(turn, words, surnames=leading or message[end - 1].possessive):
            return spanning(turn, first, end, Match.EXACT, people)
        if _may_lack_apostrophe(turn, end - 1) and (people := _going_by(turn, words[:-1], surnames=end > first + 1)):
            return replace(spanning(turn, first, end, Match.EXACT, people), possessive=True)
    return None


def _going_by(turn: Turn, words: str, *, surnames: bool) -> list[Person]:
    keys = (name_key(words), Key.SURNAME + words) if surnames else (name_key(words),)
    return [person for key in keys for person in turn.view.people_with(key, MOST_CANDIDATES + 1)]


def _may_lack_apostrophe(turn: Turn, index: int) -> bool:
    """Whether this could be "Mels" in "Mels dog". "Andreas" is never Andrea's."""
    word, following = turn.message[index], turn.message[index + 1]
    if len(word.key) < 3 or word.key[-1] != "s" or word.possessive or not following.key:
        return False
    lexicon = turn.lexicon
    if lexicon.is_listed_name(word.key) or (lexicon.knows(word.key) and not lexicon.is_name_like(word.key[:-1])):
        return False
    return not lexicon.is_finite_verb(following.key) or lexicon.is_detail(following.key)
