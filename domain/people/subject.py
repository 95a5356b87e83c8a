"""Decides who a free sentence is about. Names can be words, so place in the sentence counts before anything else."""

from collections.abc import Iterator
from enum import Enum, auto

from ..language.grammar import (
    ARTICLES,
    AUXILIARIES,
    FIRST_PERSON,
    NAMES_AMONG_SMALL_WORDS,
    POSSESSIVE_PRONOUNS,
    QUESTION_WORDS,
    SMALL_WORDS,
    THIRD_PERSON,
)
from ..notebook.turn import Turn
from ..reading.dates import MONTHS
from ..reading.name_keys import Key
from .doubts import checked_for_surname, close_at, surname_end
from .mention import Match, Mention, mention_at, quoted_at, spanning

_LEADS_TO_A_PERSON = frozenset("about for with see saw meet met call rang ring get buy owe visit lend give".split())
_LEADS_TO_A_MONTH = frozenset("in on of since until till from next last this by before after early late mid".split())
_ANYONE = frozenset("who whos whose whom anyone anybody everyone everybody someone somebody".split())
_MOST_GUESSES = 4


class Place(Enum):
    FIRST = auto()
    SUBJECT = auto()
    """After "does" or "is", or with 's."""
    ELSEWHERE = auto()


def asks_about_anyone(turn: Turn, first: int) -> bool:
    keys = turn.message.keys[first : first + 4]
    if keys[:3] in (["do", "i", "know"], ["do", "we", "know"]):
        return keys[3:] in (["a"], ["an"], ["any"], ["anyone"], ["anybody"], ["someone"])
    return not _ANYONE.isdisjoint(keys[:3]) or (
        keys[:1] == ["which"] and bool({"people", "friends", "contacts"} & set(keys))
    )


def place_of(turn: Turn, mention_first: int, first: int) -> Place:
    word, before = turn.message[mention_first], turn.message[mention_first - 1]
    is_contraction = before.key in QUESTION_WORDS and (before.possessive or before.key.endswith("s"))
    if word.possessive or (mention_first > first and (before.key in AUXILIARIES or is_contraction)):
        return Place.SUBJECT
    return Place.FIRST if mention_first == first else Place.ELSEWHERE


def known_names(turn: Turn, first: int) -> Iterator[Mention]:
    """Each known name from `first` on that is used as a name. `me` is left out."""
    index, count = first, len(turn.message)
    while index < count:
        mention = mention_at(turn, index, leading=index == first) if _may_start_a_name(turn, index, first) else None
        if mention and mention.match is not Match.OWNER and _is_used_as_name(turn, mention, first):
            yield mention
            index = mention.last
        else:
            index += 1


def subject_of(turn: Turn, first: int) -> Mention | None:
    """Who a question is about, or None if it names nobody."""
    elsewhere = None
    for mention in known_names(turn, first):
        if mention.possessive or place_of(turn, mention.first, first) is not Place.ELSEWHERE:
            return checked_for_surname(turn, mention)
        elsewhere = elsewhere or mention
    doubtful = [index for index in range(first, len(turn.message)) if _could_be_a_name(turn, index)][:_MOST_GUESSES]
    anyone = asks_about_anyone(turn, first)
    for index in doubtful:
        if place_of(turn, index, first) is Place.SUBJECT and (found := _stranger(turn, index, first, anyone=anyone)):
            return found
    if elsewhere:
        return checked_for_surname(turn, elsewhere)
    if anyone:
        return None
    if turn.message[first].key == "my":
        return _speaker(turn, first)
    return _guess(turn, doubtful, first) or _speaker(turn, first)


def _may_start_a_name(turn: Turn, index: int, first: int) -> bool:
    word = turn.message.words[index]
    if word.key not in SMALL_WORDS or (word.key in NAMES_AMONG_SMALL_WORDS and index == len(turn.message) - 1):
        return True
    if word.key in QUESTION_WORDS and not word.gap.strip() and not _opens_a_name(turn, word.key):
        return False
    return word.capitalised or place_of(turn, index, first) is not Place.ELSEWHERE


def _opens_a_name(turn: Turn, key: str) -> bool:
    """Most questions open with such a word, and the store remembers that no name does."""
    start, starting = key.removesuffix("s"), turn.notebook.keys_starting
    return bool(starting(Key.ONE_WORD + start, 1) or starting(Key.WORDS + start, 1) or starting(Key.SURNAME + start, 1))


def _is_used_as_name(turn: Turn, mention: Mention, first: int) -> bool:
    message = turn.message
    if mention.is_marked or mention.last > mention.first + 1 or not turn.language.knows(message[mention.first].key):
        return True
    word, before, after = message[mention.first], message[mention.first - 1], message[mention.last]
    if word.possessive:
        return word.key not in QUESTION_WORDS
    if word.key in MONTHS and (before.key in _LEADS_TO_A_MONTH or before.key[:1].isdigit() or after.key[:1].isdigit()):
        return False
    if mention.first == first:
        return word.key not in SMALL_WORDS or after.key == "and" or not _opens_with_a_subject(turn, mention.last)
    if word.capitalised and not message.text.isupper():
        return True
    if place_of(turn, mention.first, first) is Place.SUBJECT or mention.possessive:
        # "Who is young?" is not about Young.
        return not asks_about_anyone(turn, first) or turn.language.is_name_like(word.key) or before.key != "is"
    is_placed = before.key in _LEADS_TO_A_PERSON or (
        turn.language.is_finite_verb(after.key) and before.key not in ARTICLES
    )
    return is_placed and turn.language.is_name_like(word.key)


def _opens_with_a_subject(turn: Turn, index: int) -> bool:
    """Whether "will" is followed by whoever will, as in "will Mark eat fish?"."""
    key = turn.message[index].key
    return key in FIRST_PERSON or key in THIRD_PERSON or key in _ANYONE or bool(mention_at(turn, index, leading=False))


def _could_be_a_name(turn: Turn, index: int) -> bool:
    word, language = turn.message[index], turn.language
    if not word.key[:1].isalpha() or word.key in SMALL_WORDS or word.unspaced:
        return False
    before = turn.message[index - 1]
    if (before.possessive or before.key in POSSESSIVE_PRONOUNS) and language.knows(word.key):
        return False
    if word.capitalised and not word.text.isupper():
        return not language.is_detail(word.key) and (index > 0 or language.is_name_like(word.key))
    return not language.knows(word.key) or (word.possessive and language.is_name_like(word.key))


def _stranger(turn: Turn, index: int, first: int, *, anyone: bool) -> Mention | None:
    """A name in the subject's place that is misspelt, or nobody's."""
    word, last = turn.message[index], surname_end(turn, index + 1)
    if anyone and not word.possessive:
        is_who_is = turn.message[first].key != "whose" and last == len(turn.message) and word.capitalised
        is_who_does = turn.message[index - 1].key in ("does", "did")
        if not (is_who_is or is_who_does) or turn.language.knows(word.key):
            return None
    return close_at(turn, index, leading=False) or spanning(turn, index, last, Match.UNKNOWN)


def _guess(turn: Turn, doubtful: list[int], first: int) -> Mention | None:
    if quoted := quoted_at(turn, first):
        return quoted
    for index in doubtful:
        if not turn.message[index].capitalised and turn.language.slip_for_detail(turn.message[index].key):
            continue
        if close := close_at(turn, index, leading=index == first):
            return close
    if doubtful[:1] == [first] and turn.message[first].capitalised:
        return spanning(turn, first, surname_end(turn, first + 1), Match.UNKNOWN)
    return None


def _speaker(turn: Turn, first: int) -> Mention | None:
    keys = turn.message.keys
    for index in range(first, len(keys)):
        if keys[index] in FIRST_PERSON and (keys[index] != "me" or index == first or keys[index - 1] == "about"):
            return mention_at(turn, index, leading=False)
    return None
