"""Finds the words that describe several people, where a question wants something else about each of them."""

from collections.abc import Sequence

from ..language.language import Language
from ..language.topics import Topic, Trait
from ..model.records import Person
from ..model.value import Value
from ..notebook.turn import Turn
from ..reading.terms import terms_in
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
    is_whose = message[index - 1].key in words.leads_to_whose and _follows_a_detail(message, index, language)
    last = head
    if message[head].key in words.leads_to_a_place or message[head].key in language.statements.relatives:
        last = len(message) if is_whose else _end_of_the_subject(message, head, language)
    described = Described(index, last, message.words[first:last])
    is_meant = is_whose or is_listed or _is_asked_of(message, described, language, is_a_kind=head > first)
    return described if is_meant and described.conditions else None


def _follows_a_detail(message: Message, index: int, language: Language) -> bool:
    """Anything to do with food or health counts as one: "dietary requirements for everyone at Acme"."""
    terms = terms_in(message.words[:index], message.keys[:index], language, asking=True)
    is_bodily = any(not term.topics.isdisjoint({Trait.BODILY, Topic.CANNOT_EAT}) for term in terms)
    return is_bodily or any(language.is_detail_phrase(message.keys, at) for at in range(index))


def _is_asked_of(message: Message, words: Described, language: Language, *, is_a_kind: bool) -> bool:
    first, after = words.first, message[words.last].key
    has_an_article = is_a_kind and message[first] != words.conditions[0]
    # "where do the vegans live?", "are the vegans coming?"
    is_asked = not language.grammar.question_words.isdisjoint(message.keys[:first]) or (first == 1 and has_an_article)
    is_a_subject = is_asked and message[first - 1].key in language.grammar.auxiliaries
    # "vegans addresses"
    is_a_heading = first == 0 and language.is_detail_phrase(message.keys, words.last) and not language.is_verb(after)
    opens_a_list = has_an_article and after in language.naming.joins_names
    return bool(after) and (is_a_subject or is_a_heading or opens_a_list or message[words.last - 1].possessive)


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
