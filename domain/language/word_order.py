"""Puts the English keys of another language's text in the order that the reader expects."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from ..text.message import Message
from ..text.words import Word
from .word_lists import Forms

if TYPE_CHECKING:
    from .language import Language

_ENDS_A_CLAUSE = re.compile(r"[,;:.!?(]")
_LONGEST_CLAUSE = 20


def as_english_has_them(words: list[Word], forms: Forms, language: "Language") -> list[Word]:
    for step in (_with_the_subject_first, _with_late_words_in_front, _with_slashes_in_dates, _with_adjectives_in_front):
        words = step(words, forms, language)
    return words


def _with_the_subject_first(words: list[Word], _forms: Forms, language: "Language") -> list[Word]:
    """In "laut Ben wohnt Max in Bonn" the verb follows Ben, but it is Max who lives there."""
    text = Message.of(words)
    source = text.past(0, language.statements.leads_to_a_source)
    verb, subject = text[source + 1], text[source + 2]
    if not (source and language.is_finite_verb(verb.key) and subject.capitalised and not verb.follows_a_break):
        return words
    moved = verb._replace(start=subject.end, end=subject.end, gap=" ")
    return [*words[: source + 1], subject._replace(gap=", "), moved, *words[source + 3 :]]


def _with_late_words_in_front(words: list[Word], forms: Forms, language: "Language") -> list[Word]:
    """German ends a clause with what English puts beside the verb: "mag Fisch nicht", "ist nach Kiel gezogen"."""
    result, clause = list[Word](), 0
    for at, word in enumerate(words):
        clause = len(result) if opens_a_clause(words, at) else clause
        denial = forms.late_denials.get(word.key)
        is_late = word.key in forms.late_verbs and words[0].key not in language.grammar.question_words
        verbs = forms.denied_from_afar if denial else forms.helping_verbs if is_late else ()
        verb = next((x for x in range(clause, len(result)) if result[x].key in verbs), None)
        rest = words[at + 1 : end_of_clause(words, at + 1)] if verbs else ()
        if verb is None or not all(x.key in forms.follows_a_late_word for x in rest):
            result.append(word)
            continue
        result[-1] = result[-1]._replace(end=word.end)  # so that no cut loses it
        keys = (denial, result[verb].key) if denial else (result[verb].key, word.key)
        result[verb : verb + 1] = [result[verb]._replace(key=keys[0]), result[verb]._replace(key=keys[1], gap=" ")]
    return result


def _with_slashes_in_dates(words: list[Word], forms: Forms, language: "Language") -> list[Word]:
    """German writes 22/8 as "22.8.", which in English would be an hour or an amount."""
    text, lists = Message.of(words), language.dates
    for at in (at for at in range(1, len(words)) if words[at].gap in forms.parts_a_day_from_its_month):
        is_a_pair = words[at - 1].key.isdigit() and words[at].key.isdigit()
        is_longer = any(text[x].gap == words[at].gap and text[x].key.isdigit() for x in (at - 1, at + 1))
        is_an_hour = text[at - 2].key in lists.leads_to_a_time or text[at + 1].key in lists.after_an_hour
        if is_a_pair and not (is_longer or is_an_hour):
            words[at] = words[at]._replace(gap="/")
    return words


def _with_adjectives_in_front(words: list[Word], forms: Forms, language: "Language") -> list[Word]:
    """Spanish says "postre favorito" and "hermana mayor"."""
    for at, (noun, adjective) in enumerate(pairwise(words)):
        is_a_noun = not noun.capitalised and not language.is_small(noun.key) and bool(language.names_in([noun.key]))
        is_next = adjective.gap == " " and noun.end < adjective.start  # and not a part of the same gloss
        if is_a_noun and is_next and adjective.key in forms.follows_its_noun:
            words[at : at + 2] = noun._replace(key=adjective.key), adjective._replace(key=noun.key)
    return words


def opens_a_clause(words: Sequence[Word], at: int) -> bool:
    """The full stop of "am 3. Mai" ends none."""
    is_an_ordinal = at > 0 and words[at - 1].key.isdigit() and words[at].gap.strip() == "."
    return _ENDS_A_CLAUSE.search(words[at].gap) is not None and not is_an_ordinal


def end_of_clause(words: Sequence[Word], first: int) -> int:
    ends = range(first, min(first + _LONGEST_CLAUSE, len(words)))
    return next((at for at in ends if opens_a_clause(words, at)), ends.stop)
