"""Another language, as what its words and phrases mean in English."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from .topics import Entries, items
from .word_lists import Forms

_LONGEST_PHRASE, _LONGEST_WORD = 5, 40
_SHORTEST_PART, _SHORTEST_LONE_PART = 3, 5
_NOTHING, _ONE_WORD = "-", "_"
_FRAME = re.compile(r"(\w+) ([*_]) (.+)")
_SMALL_WORDS = "small words"

Meaning = tuple[str, ...]
"""Folded English words. There are none for a word that English does without."""


class Gloss(NamedTuple):
    last: int
    meaning: Meaning


class Frame(NamedTuple):
    """The meanings of two words that belong together, with others between them: "zieht im Mai um"."""

    opening: Meaning
    closing: Meaning
    holds_one_word: bool


class Glossary:
    def __init__(self, read: Callable[[str], Entries]) -> None:
        self._read = read

    @cached_property
    def forms(self) -> Forms:
        return Forms(self._read("forms"))

    @cached_property
    def _sections(self) -> Entries:
        return self._read("words")

    @cached_property
    def _meanings(self) -> dict[str, Meaning]:
        texts = (text for section in self._sections.values() for text in section.values())
        return dict(_listed_in(texts))

    @cached_property
    def words_of_phrases(self) -> frozenset[str]:
        return frozenset(word for words in self._meanings if " " in words for word in words.split())

    @cached_property
    def frames(self) -> dict[str, dict[str, Frame]]:
        """By their first word, and then by their last."""
        found: dict[str, dict[str, Frame]] = {}
        for words, meaning in self._meanings.items():
            if frame := " " in words and _FRAME.fullmatch(words):
                first, gap, last = frame.groups()
                at = meaning.index(gap) if gap in meaning else len(meaning)
                found.setdefault(first, {})[last] = Frame(meaning[:at], meaning[at + 1 :], gap == _ONE_WORD)
        return found

    def meaning_of(self, key: str) -> Meaning | None:
        """Of the word, of a plainer form of it, or of the parts that it is made of."""
        if not key.isalpha() or len(key) > _LONGEST_WORD:
            return None
        found = self.listed(key)
        return self._compound(key) if found is None and self.forms.joints else found

    def opening(self, key: str) -> Meaning | None:
        """What it means only as a sentence's first word."""
        return self._meanings.get(f"^{key}")

    def phrase_at(self, keys: Sequence[str], first: int) -> Gloss | None:
        ends = (
            range(min(len(keys), first + _LONGEST_PHRASE), first + 1, -1)
            if keys[first] in self.words_of_phrases
            else ()
        )
        found = ((last, self._meanings.get(" ".join(keys[first:last]))) for last in ends)
        return next((Gloss(last, meaning) for last, meaning in found if meaning is not None), None)

    def listed(self, key: str) -> Meaning | None:
        return next((self._meanings[form] for form in self._plain_forms(key) if form in self._meanings), None)

    def respelt(self, key: str) -> str:
        """As it folds when it is typed with its umlauts: "pruefung" as "prufung"."""
        for spelling, letter in self.forms.spellings.items():
            key = key.replace(spelling, letter)
        return key

    def _plain_forms(self, key: str) -> Iterator[str]:
        for word in dict.fromkeys((key, self.respelt(key))):
            yield word
            for ending, forms in self.forms.endings:
                if found := ending.fullmatch(word):
                    yield from map(found.expand, forms)

    def _compound(self, key: str) -> Meaning | None:
        """The last part says what it is, so that must be known. The longest that is counts."""
        for at in range(_SHORTEST_PART, len(key) - _SHORTEST_PART + 1):
            if not (head := self.listed(key[at:])) or not self._may_be_a_part(key[at:]):
                continue
            starts = [key[:at].removesuffix(joint) for joint in ("", *sorted(self.forms.joints))]
            known = (self.meaning_of(start) for start in starts if self._may_be_a_part(start))
            if modifier := next(filter(None, known), None):
                return (*modifier, *head)
            if len(key) - at >= _SHORTEST_LONE_PART and at > _SHORTEST_PART:
                return (key[:at], *head)
        return None

    def _may_be_a_part(self, key: str) -> bool:
        """There is no "wer" in Werder, and no "ist" in Komponist."""
        return len(key) >= _SHORTEST_PART and self._grammar_words.isdisjoint(self._plain_forms(key))

    @cached_property
    def _grammar_words(self) -> frozenset[str]:
        return frozenset(words for words, _ in _listed_in(self._sections[_SMALL_WORDS].values()))


def _listed_in(texts: Iterable[str]) -> Iterator[tuple[str, Meaning]]:
    for said, all_ in (item.split(" = ") for text in texts for item in items(text)):
        yield from ((words, () if said == _NOTHING else tuple(said.split())) for words in all_.split("/"))
