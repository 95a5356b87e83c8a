"""What a run of words names, by the lexicon: "a staff nurse at the Royal" is a nurse."""

from collections.abc import Sequence

from ..language.grammar import ARTICLES, CONJUNCTIONS, POSSESSIVE_PRONOUNS, PREPOSITIONS
from ..language.language import Language
from ..text.words import Word
from .clauses import folded

_ENDS_A_NOUN = PREPOSITIONS | CONJUNCTIONS | set("i we who called named working living based".split())


def topics_in(words: Sequence[Word], language: Language) -> frozenset[str]:
    keys = [word.key for word in words]
    phrases = (language.phrase_at(keys, index)[1] for index in range(len(keys)))
    return language.topics.closure(tuple(name for phrase in phrases if phrase for name in phrase.names))


def noun_phrase(words: list[Word]) -> list[Word]:
    for index, word in enumerate(words):
        is_joined = word.gap == "-" or (word.key == "in" and folded(words[index + 1 : index + 2]) == "law")
        is_tail = index > 0 and (word.key in POSSESSIVE_PRONOUNS or _is_a_participle(words, index))
        if ((is_tail or word.key in _ENDS_A_NOUN) and not is_joined) or (index and word.gap.strip(" \n\r*_-'’.")):
            return words[:index]
    return words


def topics_of_head(noun: list[Word], language: Language) -> frozenset[str]:
    keys = [word.key for word in noun]
    for first in range(len(keys)):
        last, phrase = language.phrase_at(keys, first)
        if phrase and last == len(keys) and (names := phrase.names + phrase.proper_names * noun[first].capitalised):
            return language.topics.closure(names)
    return frozenset()


def _is_a_participle(words: list[Word], index: int) -> bool:
    """The last word but one of "a solicitor specialising in", and not of "a driving instructor"."""
    return (
        words[index].key.endswith("ing")
        and index > 1
        and folded(words[index + 1 : index + 2]) in PREPOSITIONS | ARTICLES
    )
