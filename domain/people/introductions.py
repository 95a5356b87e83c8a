"""Someone who is introduced in passing: "her husband Raj is coeliac", "my son Max, born 12 June 2015"."""

from ..language.topics import Topic
from ..model.value import Value
from ..notebook.turn import Turn
from ..reading.names import is_a_title, relative_at, surname_end
from .subject import verb_after
from .who import Match, Mention, called, mention_at, spanning

_LONGEST_NAME = 2


class Introduction(Value):
    whose: Mention | None
    """None for "her" or "his"."""
    relation: str
    name: Mention
    """With everyone who is called so."""


def introduction_at(turn: Turn, first: int, known: Mention | None) -> Introduction | None:
    """`known` is the known name that stands there, if any does."""
    message, language = turn.message, turn.language
    is_mine = message[first].key in language.grammar.mine
    whose = mention_at(turn, first, leading=False) if is_mine else known
    if not (whose.possessive if whose else message[first].key in language.statements.theirs):
        return None
    if (role := relative_at(message, whose.last if whose else first + 1, language)) is None:
        return None
    start, end = role.first, role.last
    if message[end - 1].possessive or not language.names_in(message.keys[start:end]):
        return None
    if language.is_plural(message.keys[end - 1]) or (name := _name_at(turn, end)) is None:
        return None
    topics = language.topics_of(message.keys[start:end])
    if is_mine and name.people and topics.isdisjoint({Topic.FAMILY, Topic.PET}):
        return None  # "my friend Tom" only says which Tom
    has_a_fact = verb_after(turn, name) is not None or (
        message[name.last].key and message[name.last].gap.strip() in (",", "(", ":", "-")
    )
    after = message.past(name.last, language.naming.joins_names)  # "her sister Ada and her husband"
    has_a_fact = has_a_fact or (after > name.last and introduction_at(turn, after, None) is not None)
    if name.possessive or not (has_a_fact or (is_mine and name.last == len(message))):
        return None
    return Introduction(whose, message.relation(start, end), name)


def _name_at(turn: Turn, first: int) -> Mention | None:
    message, language = turn.message, turn.language
    word = message[first]
    if not word.key[:1].isalpha() or language.is_small(word.key) or word.gap.strip() not in ("", ","):
        return None
    if word.capitalised and not message.text.isupper():
        is_a_name = language.is_name_like(word.key) or is_a_title(word.key, turn.language)
        last = surname_end(turn.message, first + 1, turn.language) if is_a_name else first
    else:
        last = first
        while (
            last < first + _LONGEST_NAME and _may_be_a_name(turn, last) and (last == first or message[last].gap == " ")
        ):
            last += 1
    if last == first:
        return None
    people = called(turn, message.key(first, last))
    return spanning(turn, first, last, Match.EXACT if people else Match.UNKNOWN, people)


def _may_be_a_name(turn: Turn, index: int) -> bool:
    """In lower case: unknown, and not shaped like a verb or an adverb."""
    key, language = turn.message[index].key, turn.language
    is_unlike = language.is_small(key) or (language.naming.unlike_a_name.match(key) and not called(turn, key))
    return key.isalpha() and language.is_name_like(key) and not is_unlike and not language.is_finite_verb(key)
