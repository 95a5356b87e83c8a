"""Terms and marks, which lines and questions are both made of.

A term is a word or phrase with its meaning. A mark denies, ends or doubts what follows it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import pairwise

from ..language.language import Language
from ..language.topics import NO_TOPICS, Trait
from ..model.value import Value
from ..text.words import Word

Names = frozenset[str]

_LONGEST_MARK = 3


@dataclass(frozen=True, slots=True, eq=False)
class Term:
    first: int
    last: int
    stems: tuple[str, ...] = ()
    """Empty for what a line only implies."""
    names: frozenset[str] = NO_TOPICS
    """The topics that it is a word for."""
    signs: frozenset[str] = NO_TOPICS
    topics: frozenset[str] = NO_TOPICS
    """All that it names or is a sign of, and everything broader."""
    denies: frozenset[str] = NO_TOPICS
    is_idiom: bool = False
    """In a question, its words mean nothing one by one: "do for a living"."""

    @property
    def meaning(self) -> tuple[int, int, tuple[str, ...], Names, Names, Names, Names, bool]:
        """Its fields, for a fact or a need that is made of it."""
        return self.first, self.last, self.stems, self.names, self.signs, self.topics, self.denies, self.is_idiom

    def without_meaning(self) -> "Term":
        return Term(self.first, self.last, self.stems)


class Effect(StrEnum):
    DENIAL = auto()
    ENDING = auto()
    """It was so, and has stopped: "no longer", "gave up"."""
    PAST = auto()
    """It is told as how things were: "used to"."""
    DOUBT = auto()
    """It is only guessed, wished or weighed: "perhaps", "wants to"."""
    GUESS = auto()
    """The doubt is whether it is true at all, and not whether it will come about: "perhaps", "I think"."""
    CHANGE = auto()
    """It is not as it was: "now", "switched"."""
    REVISION = auto()
    """It may change an earlier line, but plainly replaces none: "actually", "cancelled"."""
    ADDITION = auto()
    """It stands beside what was: "also"."""
    PLAIN = auto()
    """None after all: "stopped by"."""


TURNING = frozenset({Effect.DENIAL, Effect.ENDING, Effect.PAST})
"""They say that what follows is not so, or not now."""


class Mark(Value):
    first: int
    last: int
    effects: frozenset[Effect]


def marks_in(keys: Sequence[str], language: Language) -> dict[int, Mark]:
    """By the index of their first word."""
    lists, found, taken = language.statements, {}, 0
    for first, key in enumerate(keys):
        if first < taken or not language.has_a_form_in(lists.opens_a_mark, key):
            continue
        for last in range(min(first + _LONGEST_MARK, len(keys)), first, -1):
            phrases = (" ".join([form, *keys[first + 1 : last]]) for form in language.plain_forms(key))
            if effects := next(filter(None, map(lists.marks.get, phrases)), None):
                found[first], taken = Mark(first, last, frozenset(map(Effect, effects.split()))), last
                break
    return _without_denied_endings(found, keys, language) if len(found) > 1 else found


def _without_denied_endings(marks: dict[int, Mark], keys: Sequence[str], language: Language) -> dict[int, Mark]:
    """Whoever "never quit" or "hasn't really grown out of it" is as they were."""
    kept = dict(marks)
    for denial, ending in pairwise(marks.values()):
        is_next = all(key in language.statements.before_a_denied_ending for key in keys[denial.last : ending.first])
        is_a_verb = keys[denial.first] in language.statements.denies_a_verb and is_next
        if is_a_verb and denial.effects == {Effect.DENIAL} and ending.effects >= {Effect.DENIAL, Effect.ENDING}:
            del kept[ending.first]
            kept[denial.first] = Mark(denial.first, ending.last, frozenset({Effect.PLAIN}))
    return kept


def terms_in(words: Sequence[Word], keys: Sequence[str], language: Language, *, asking: bool) -> list[Term]:
    """`keys` are the words' keys, perhaps with a slip corrected. Small words count only inside a phrase."""
    terms, first, small, closure = [], 0, language.grammar.small_words, language.topics.closure
    while first < len(keys):
        last, phrase = language.phrase_at(keys, first, asking=asking)
        while last > first + 1 and any(_is_break(word.gap) for word in words[first + 1 : last]):
            last, phrase = language.phrase_at(keys[: last - 1], first, asking=asking)
        stems = tuple([language.stem(key) for key in keys[first:last] if key not in small])
        # A small word is a name only with a capital or an article: "the us".
        is_marked = words[first].capitalised or (
            not stems and first > 0 and keys[first - 1] in language.grammar.articles
        )
        if phrase and (stems or is_marked or not phrase.proper_names):
            is_proper = phrase.proper_names and (is_marked or not language.knows(words[first].key))
            names, signs = phrase.proper_names if is_proper else phrase.names, phrase.signs
            if asking:
                names, is_idiom = phrase.asks or names, bool(phrase.asks) and last > first + 1
                terms.append(Term(first, last, stems, names, topics=closure(names), is_idiom=is_idiom))
            else:
                ends_loosely = len(stems) == 1 and last > first + 1 and keys[last - 1] in language.grammar.prepositions
                if signs and not names and ends_loosely and Trait.STANCE not in closure(signs):
                    signs |= language.names_in(keys[first : first + 1])  # "moving to" is still about moving
                terms.append(Term(first, last, stems, names, signs, closure(names | signs), phrase.denies))
        elif stems:
            terms.append(Term(first, last, stems))
        first = last
    return terms


def spelt(word: Word, language: Language) -> str:
    """An allergy saved as "alergic" must still be found."""
    if len(word.key) < 6 or word.capitalised or language.knows(word.key):
        return word.key
    return language.slip_for_detail(word.key) or word.key


def _is_break(gap: str) -> bool:
    return len(gap) > 1 and any(mark in gap for mark in ",;:\n(")
