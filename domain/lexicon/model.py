"""Topics and the one-way links between them: a labrador is a dog, and a dog is a pet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ..text.grammar import AUXILIARIES, SMALL_WORDS
from ..text.spelling import within
from ..text.stems import plain_forms

Entries = Mapping[str, Mapping[str, str]]
"""Topic name, then field name, then the field's text, as in the files under `topics/`."""

_EMPTY: frozenset[str] = frozenset()


@dataclass(slots=True)
class Topic:
    name: str
    parents: tuple[str, ...] = ()
    traits: frozenset[str] = _EMPTY
    opposite: str = ""
    """For a relation, what it is seen from the other end."""


@dataclass(slots=True)
class Phrase:
    """What one word or run of words means."""

    names: list[str] = field(default_factory=list)
    """The topics that it is a word for."""


class Lexicon:
    def __init__(self, entries: Entries) -> None:
        self._topics: dict[str, Topic] = {}
        self._phrases: dict[str, Phrase] = {}
        self._starts: set[str] = set()
        self._classes: dict[str, frozenset[str]] = {}
        self._broader: dict[str, frozenset[str]] = {}
        for name, fields in entries.items():
            self._add_topic(name, fields)

    def topic(self, name: str) -> Topic:
        return self._topics[name]

    def phrase_at(self, keys: Sequence[str], first: int) -> tuple[int, Phrase | None]:
        """The longest phrase that starts at a word, and the index past it."""
        found: tuple[int, Phrase | None] = first + 1, None
        starts = [""]
        for index in range(first, len(keys)):
            runs = [start + form for start in starts for form in plain_forms(keys[index])]
            if phrase := next((self._phrases[run] for run in runs if run in self._phrases), None):
                found = index + 1, phrase
            if not (starts := [run + " " for run in runs if run in self._starts]):
                break
        return found

    def broader(self, name: str) -> frozenset[str]:
        """A topic and all that it is a kind of."""
        if name not in self._broader:
            self._broader[name] = frozenset({name}).union(*map(self.broader, self._topics[name].parents))
        return self._broader[name]

    def topics_of(self, key: str) -> frozenset[str]:
        phrase = self.phrase_at([key], 0)[1]
        return _EMPTY.union(*map(self.broader, phrase.names)) if phrase else _EMPTY

    def knows(self, key: str) -> bool:
        """Whether this is an ordinary word, whatever else it may be."""
        if key in SMALL_WORDS or self.phrase_at([key], 0)[1]:
            return True
        return any(self.in_class(word_class, key) for word_class in ("verb", "common", "name"))

    def in_class(self, word_class: str, key: str) -> bool:
        return not self._classes[word_class].isdisjoint(plain_forms(key))

    def is_name_like(self, key: str) -> bool:
        """Whether someone could well be called this: it is no ordinary word, or is one like Rose or Bill."""
        return self.is_listed_name(key) or not self.knows(key)

    def is_listed_name(self, key: str) -> bool:
        return key in self._classes["name"] or key in self._classes["name ending in s"]

    def is_finite_verb(self, key: str) -> bool:
        """Whether this is a verb as it follows a name in a statement: "likes" or "moved", but not "like"."""
        if key in AUXILIARIES:
            return True
        return not key.endswith("ing") and not self._classes["verb"].isdisjoint(plain_forms(key)[1:])

    def relation_at(self, keys: Sequence[str], first: int) -> int | None:
        """If a word for a relative, friend or pet starts here, the index past it."""
        last, phrase = self.phrase_at(keys, first)
        return last if phrase and any("relation" in self.broader(name) for name in phrase.names) else None

    def is_detail(self, key: str) -> bool:
        """Whether this word labels a detail, as "address" does, and so is nobody's name."""
        return self.is_detail_phrase([key], 0)

    def is_detail_phrase(self, keys: Sequence[str], first: int) -> bool:
        phrase = self.phrase_at(keys, first)[1]
        return phrase is not None and any("detail" in self._topics[name].traits for name in phrase.names)

    def recognises(self, key: str) -> bool:
        """Whether this is an ordinary word, or one slip from a word that labels a detail."""
        return self.knows(key) or self.corrected(key) is not None

    def corrected(self, key: str) -> str | None:
        """The one-word phrase that this is most likely a slip for."""
        if len(key) < 4 or not key.isalpha():
            return None
        close = [word for form in plain_forms(key) for word in within(form, self._single_words, 1)]
        return next((word for word in close if self.is_detail(word)), None)

    @cached_property
    def _single_words(self) -> list[str]:
        return [words for words in self._phrases if " " not in words]

    def _add_topic(self, name: str, fields: Mapping[str, str]) -> None:
        if "class" in fields:
            self._classes[name] = frozenset(fields["class"].replace(",", " ").split())
            return
        parents, traits = tuple(_items(fields, "is")), frozenset(_items(fields, "traits"))
        self._topics[name] = Topic(name, parents, traits, fields.get("opposite", ""))
        for words in _items(fields, "words"):
            self._phrase(words).names.append(name)
        for kind in _items(fields, "kinds"):
            spellings = kind.split("/")
            leaf = f"{name}/{spellings[0]}"
            self._topics[leaf] = Topic(leaf, (name,))
            for words in spellings:
                self._phrase(words).names.append(leaf)

    def _phrase(self, words: str) -> Phrase:
        start = words
        while start := start.rpartition(" ")[0]:
            self._starts.add(start)
        return self._phrases.setdefault(words, Phrase())


def _items(fields: Mapping[str, str], name: str) -> Iterator[str]:
    return (item for text in fields.get(name, "").split(",") if (item := " ".join(text.split())))
