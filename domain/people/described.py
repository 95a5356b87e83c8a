"""Finds the words that describe several people, where a question wants something else about each of them."""

from collections.abc import Sequence

from ..language.language import Language
from ..language.topics import Topic
from ..model.records import Person
from ..model.value import Value
from ..notebook.turn import Turn
from ..text.message import Message
from ..text.words import Word

_KINDS_OF_PEOPLE = frozenset({Topic.OCCUPATION, Topic.DIET})


class Described(Value):
    """Words that stand for whoever fits them: "the nurses in Exeter", "everyone at Acme"."""

    first: int
    last: int
    conditions: Sequence[Word]
    people: Sequence[Person] = ()
    """Nobody yet, since only their lines can tell."""


def described_at(turn: Turn, index: int, *, is_listed: bool) -> Described | None:
    """In "who are the nurses?" and "nurses in Exeter" they are what is asked for, and so are none."""
    message, language, words = turn.message, turn.language, turn.language.asking
    if (past_all := message.past(index, words.all_of_them)) > index:
        first = head = past_all
    elif (head := past_a_kind(message, first := message.past(index, words.leads_to_a_kind), language)) == first:
        return None
    before = message[index - 1].key
    is_whose = before in words.leads_to_whose and any(language.is_detail_phrase(message.keys, x) for x in range(index))
    goes_on = message[head].key in words.leads_to_a_place or message[head].key in language.statements.relatives
    last = head if not goes_on else len(message) if is_whose else _end_of_the_subject(message, head, language)
    opens_a_question = index > 1 and not language.grammar.question_words.isdisjoint(message.keys[: index - 1])
    is_a_subject = before in language.grammar.auxiliaries and (opens_a_question or index == 1 < first < head)
    is_a_heading = (
        index == 0 and language.is_detail_phrase(message.keys, last) and not language.is_verb(message[last].key)
    )
    is_asked_of = is_a_subject or is_a_heading or message[last - 1].possessive
    opens_a_list = first > index and message[last].key in language.naming.joins_names
    is_meant = is_whose or is_listed or (last < len(message) and (is_asked_of or opens_a_list))
    return Described(index, last, message.words[first:last]) if is_meant and last > first else None


def past_a_kind(message: Message, first: int, language: Language) -> int:
    """The index past "vegans" or "head teachers", or else `first`. One of them counts only with a place."""
    last, phrase = language.phrase_at(message.keys, first)
    if phrase is None or _KINDS_OF_PEOPLE.isdisjoint(language.topics.closure(phrase.names)):
        return first
    is_placed = message[last].key in language.asking.leads_to_a_place
    is_plural = language.questions.plural.match(message[last - 1].key)
    return last if (is_plural or is_placed) and not language.topics.has_a_detail(phrase.names) else first


def _end_of_the_subject(message: Message, joint: int, language: Language) -> int:
    """Where the question goes on after "at Acme" or "who play chess"."""
    start = joint + 2 + (message[joint].key in language.statements.relatives and len(message) > joint + 3)
    rest = enumerate(message.keys[start:], start)
    goes_on = (at for at, key in rest if language.is_verb(key) or language.is_detail(key) or message[at - 1].possessive)
    return next(goes_on, len(message))
