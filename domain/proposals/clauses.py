"""Where the clauses of one sentence start and end."""

import re
from collections.abc import Iterator, Sequence

from ..language.grammar import ADVERBS, SMALL_WORDS
from ..language.language import Language
from ..text.message import Message
from ..text.words import Word
from .sincerity import past_lead_in

AFTER_A_LABEL = re.compile(r"[:–—]|\s-\s")

_PAUSE = re.compile(r"[,;(–—]|\s-+\s|\.\.|…")
_BREAK = re.compile(r"[;–—]|\s-\s")
_CLOSES_AN_ASIDE = re.compile(r"[,)–—]")
_JOINERS = frozenset("but so because since as though although while cos bc".split())
_ENDS_A_CLAUSE = frozenset("but so because which though although cos bc".split())
_STARTS_AFRESH = frozenset("i im we she he shes hes it is".split())
_OPENS_AN_ASIDE = frozenset("who my our the a an user users age aged".split())
_SECOND_VERBS = frozenset("lives works speaks teaches loves hates plays doesnt".split())
_LONGEST_ASIDE, _LONGEST_SPEAKER = 10, 3


def folded(words: Sequence[Word]) -> str:
    return " ".join(word.key for word in words)


def clause_starts(message: Message, language: Language) -> Iterator[int]:
    first = past_lead_in(message)
    yield from sorted({0, first})
    # Until there has been a verb, a comma or "and" only lengthens the subject.
    has_verb = message[first].key.endswith("ing") and language.is_verb(message[first].key)
    for index in range(first + 1, len(message)):
        before, word = message[index - 1], message[index]
        has_verb = has_verb or language.is_finite_verb(before.key) or before.key in ("i", "im", "we", "need")
        is_joined = before.key in _JOINERS or (has_verb and (before.key == "and" or _PAUSE.search(word.gap)))
        is_announced = ":" in word.gap and index > first + _LONGEST_SPEAKER
        if is_joined or is_announced or (before.key == word.key and AFTER_A_LABEL.search(word.gap)):
            yield past_lead_in(message, index)


def clause_at(message: Message, first: int) -> list[Word]:
    for index in range(first + 1, len(message)):
        word = message[index]
        is_new = word.key in _ENDS_A_CLAUSE or (word.key == "and" and message[index + 1].key in _STARTS_AFRESH)
        if is_new or _BREAK.search(word.gap) or ("," in word.gap and word.key in SMALL_WORDS):
            return message.words[first:index]
    return message.words[first:]


def verb_places(message: Message, language: Language, past_subject: int) -> Iterator[int]:
    """Straight after the subject, or past an aside: "Mel, who I met at choir, is vegan"."""
    word = message[past_subject]
    yield past_subject + (word.key == "who")
    if word.key == "from" and not message[past_subject + 1].capitalised:
        yield past_subject + 2
    if language.is_finite_verb(word.key):
        # "Tom left last year and now works at the mill."
        for index in range(past_subject + 2, past_subject + len(clause_at(message, past_subject))):
            verb = message[index + (message[index].key in ADVERBS)]
            if message[index - 1].key == "and" and not verb.capitalised and verb.key in _SECOND_VERBS:
                yield index
    if "(" in word.gap or (_PAUSE.search(word.gap) and word.key in _OPENS_AN_ASIDE):
        for index in range(past_subject + 1, past_subject + _LONGEST_ASIDE):
            if _CLOSES_AN_ASIDE.search(message[index].gap):
                yield index
                return
