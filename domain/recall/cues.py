"""What a line must hold to have anything to do with a question. Reading is slow, so only lines with a cue are read."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from ..language.grammar import SMALL_WORDS
from ..language.language import Language
from ..language.stems import plain_forms, stem
from ..language.topics import Rule
from ..model.records import Line
from ..notebook.indexing import INDEXED_SHAPES
from ..reading.question import Question
from ..reading.reader import spelt
from ..reading.terms import Term
from ..reading.values import SHAPES, has_a_shape
from ..text.words import split_words

# These follow from a line's structure, which only reading it shows.
_UNSEEN = frozenset({"@spot", "@told"})
_FIGURES = "0123456789+-/.,:()"


@dataclass(frozen=True, slots=True)
class Cues:
    """Every line that is about some topics has one of these words or shapes."""

    words: frozenset[str]
    stems: frozenset[str]
    """Of the same words, as the index has them. A small word is not indexed, and stays as it is."""
    shapes: frozenset[str]


def own_stems(need: Term) -> set[str]:
    """A teacher teaches."""
    return {*need.stems, *(f"{one}er" for one in need.stems)}


def with_a_cue(lines: Iterable[Line], question: Question, language: Language) -> list[Line]:
    """Leaves out only lines that meet none of the question's terms."""
    cues, is_a_cue = _for_terms(question.terms, question.is_polar, language)
    if not question.terms or not _UNSEEN.isdisjoint(cues.shapes):
        return list(lines)

    return [
        line
        for line in lines
        if line.scope or any(map(is_a_cue, line.text.split())) or (cues.shapes and has_a_shape(line.text, cues.shapes))
    ]


@lru_cache(maxsize=256)
def _for_terms(terms: tuple[Term, ...], is_polar: bool, language: Language) -> tuple[Cues, Callable[[str], bool]]:  # noqa: FBT001
    """To "can she eat walnuts?", a line about any nuts is an answer."""
    cues = cues_for(frozenset(name for term in terms for name in (term.topics if is_polar else term.names)), language)
    stems = {one for term in terms for one in own_stems(term)}

    has_figures = any(cue.isdigit() for cue in (*stems, *cues.words))

    @lru_cache(maxsize=512)
    def is_a_cue(typed: str) -> bool:
        """Of what stands between two spaces."""
        if not has_figures and not typed.strip(_FIGURES):
            return False
        keys = [spelt(word, language) for word in split_words(typed)]
        return any(stem(key) in stems or not cues.words.isdisjoint(plain_forms(key)) for key in keys)

    return cues, is_a_cue


@lru_cache(maxsize=512)
def cues_for(names: frozenset[str], language: Language) -> Cues:
    """A rule needs all its ingredients, so the one with the fewest cues stands for it."""
    book = _Book.of(language)
    topics = book.leading_to(names, lambda rule: min(rule.present, key=book.breadth))
    words = frozenset(word for topic in topics for word in book.words.get(topic, ()))
    return Cues(words, frozenset(word if word in SMALL_WORDS else stem(word) for word in words), SHAPES & topics)


class _Book:
    """The lexicon, read backwards."""

    def __init__(self, language: Language) -> None:
        self._kinds: dict[str, list[str]] = defaultdict(list, {"@role": ["occupation"], "dislike": ["like"]})
        self._rules: dict[str, list[Rule]] = defaultdict(list)
        self._breadths: dict[str, float] = {}
        self.words: dict[str, list[str]] = defaultdict(list)
        """For each topic, one word of each of its phrases."""
        for name, topic in language.topics.places.items():
            for parent in topic.parents:
                self._kinds[parent].append(name)
        for kind in {name for phrase in language.book.phrases.values() for name in phrase.names + phrase.proper_names}:
            if "/" in kind:
                self._kinds[kind.partition("/")[0]].append(kind)
        for rule in chain.from_iterable(language.topics.rules.values()):
            self._rules[rule.topic].append(rule)
        for words, phrase in language.book.phrases.items():
            word = max(words.split(), key=lambda key: (key not in SMALL_WORDS, len(key))) if " " in words else words
            for name in phrase.names + phrase.signs + phrase.denies + phrase.proper_names:
                self.words[name].append(word)

    @classmethod
    @lru_cache(maxsize=8)
    def of(cls, language: Language) -> "_Book":
        return cls(language)

    def leading_to(self, names: Iterable[str], ingredient: Callable[[Rule], str]) -> set[str]:
        topics, fresh = set(names), set(names)
        while fresh:
            leads = (chain(self._kinds.get(one, ()), map(ingredient, self._rules.get(one, ()))) for one in fresh)
            fresh = set(chain.from_iterable(leads)) - topics
            topics |= fresh
        return topics

    def breadth(self, name: str) -> float:
        """How many cues a topic has. Endless if the index could miss one."""
        if name not in self._breadths:
            topics = self.leading_to([name], lambda rule: rule.present[0])
            words = [word for topic in topics for word in self.words.get(topic, ())]
            is_indexed = (SHAPES - {"@role"}) & topics <= INDEXED_SHAPES and SMALL_WORDS.isdisjoint(words)
            self._breadths[name] = len(words) if is_indexed else math.inf
        return self._breadths[name]
