"""What a line must hold to have anything to do with a question. Reading is slow, so only lines with a cue are read."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from ..lexicon.model import Lexicon
from ..records import Line
from ..text.grammar import SMALL_WORDS
from ..text.stems import plain_forms, stem
from ..text.words import split_words, typed_words
from .question import Question
from .reading import spelt
from .terms import Term
from .values import SHAPES, values_in

# These follow from a line's structure, which only reading it shows.
_UNSEEN = frozenset({"@spot", "@told"})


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


def with_a_cue(lines: Iterable[Line], question: Question, lexicon: Lexicon) -> list[Line]:
    """Leaves out only lines that meet none of the question's terms."""
    terms = question.terms
    names = frozenset(name for term in terms for name in (term.topics if question.is_polar else term.names))
    cues, stems = cues_for(names, lexicon), {one for term in terms for one in own_stems(term)}
    if not terms or not _UNSEEN.isdisjoint(cues.shapes):
        return list(lines)

    def has_one(line: Line) -> bool:
        for typed in typed_words(line.text):
            forms, its_stems = _forms(typed, lexicon)
            if not cues.words.isdisjoint(forms) or not stems.isdisjoint(its_stems):
                return True
        shapes = (shape for shape, _ in values_in(line.text, split_words(line.text))) if cues.shapes else ()
        return bool(line.scope) or not cues.shapes.isdisjoint(shapes)

    return list(filter(has_one, lines))


@lru_cache(maxsize=512)
def cues_for(names: frozenset[str], lexicon: Lexicon) -> Cues:
    leads, words_of = _leads(lexicon)
    topics, fresh = set(names), set(names)
    while fresh:
        fresh = {name for topic in fresh for name in leads.get(topic, ())} - topics
        topics |= fresh
    words = frozenset(word for topic in topics for word in words_of.get(topic, ()))
    return Cues(words, frozenset(word if word in SMALL_WORDS else stem(word) for word in words), SHAPES & topics)


@lru_cache(maxsize=1 << 13)
def _forms(typed: str, lexicon: Lexicon) -> tuple[tuple[str, ...], tuple[str, ...]]:
    if typed.isascii() and typed.isdigit():
        return (typed,), (typed,)
    keys = [spelt(word, lexicon) for word in split_words(typed)]
    return tuple(form for key in keys for form in plain_forms(key)), tuple(map(stem, keys))


@lru_cache(maxsize=8)
def _leads(lexicon: Lexicon) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """For each topic: its kinds and the first ingredient of each of its rules; and one word of each of its phrases."""
    leads: dict[str, list[str]] = defaultdict(list, {"@role": ["occupation"], "dislike": ["like"]})
    for name, topic in lexicon.topics.items():
        for parent in topic.parents:
            leads[parent].append(name)
    for ingredient, rules in lexicon.rules.items():
        for rule in rules:
            leads[rule.topic].append(ingredient)
    words_of: dict[str, list[str]] = defaultdict(list)
    for words, phrase in lexicon.phrases.items():
        word = max(words.split(), key=lambda key: (key not in SMALL_WORDS, len(key))) if " " in words else words
        for name in phrase.names + phrase.signs + phrase.denies + phrase.proper_names:
            words_of[name].append(word)
    return leads, words_of
