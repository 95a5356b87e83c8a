"""A language's words for the topics. Of its 9,000 phrases a message has a few, so each is put together on demand."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from .topics import NO_TOPICS, Entries, Topic, items

_PARTS = {"signs": "signs", "denied by": "denies", "asks": "asks", "found in": "holds"}
_KINDS, _QUESTIONS = "kinds", "questions"

_Place = tuple[str, str]
"""A topic, and the field of it in which a phrase is listed."""


class Phrase(NamedTuple):
    """The topics of one word or run of words."""

    names: frozenset[str] = NO_TOPICS
    proper_names: frozenset[str] = NO_TOPICS
    """With a capital: a Golf is a car."""
    signs: frozenset[str] = NO_TOPICS
    """Only in a line."""
    denies: frozenset[str] = NO_TOPICS
    """Only in a line: "vegan" denies meat."""
    asks: frozenset[str] = NO_TOPICS
    """Only in a question."""
    holds: frozenset[str] = NO_TOPICS
    """For a dish, what is usually in it."""

    @classmethod
    def joining(cls, phrases: Sequence["Phrase"]) -> "Phrase":
        return cls(*(NO_TOPICS.union(*parts) for parts in zip(*phrases, strict=True)))


class Phrasebook:
    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self._places: dict[str, list[_Place]] = defaultdict(list)
        self.whole_questions: dict[str, str] = {}
        for topic, entry in entries.items():
            self.whole_questions |= dict.fromkeys(items(entry.get(_QUESTIONS, "")), topic)
            for place in ((topic, field) for field in entry if field != _QUESTIONS):
                for words in items(entry[place[1]].lower().replace("/", ",")):
                    self._places[words].append(place)
        self.starts: set[str] = set()
        for phrase in self._places:
            start = phrase
            while " " in start:
                self.starts.add(start := start.rpartition(" ")[0])

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def get(self, words: str) -> Phrase | None:
        if words not in self._places:
            return None
        phrase = Phrase.joining([one for place in self._places[words] for one in self._uses(words, *place)])
        is_a_dish = phrase.holds and not (phrase.names or phrase.proper_names)
        return phrase._replace(names=frozenset({f"{Topic.FOOD}/{words}"})) if is_a_dish else phrase

    def _uses(self, words: str, topic: str, field: str) -> Iterator[Phrase]:
        if field in _PARTS:
            yield Phrase(**{_PARTS[field]: frozenset({topic})})
            return
        for spellings in (item.split("/") for item in items(self._entries[topic][field]) if words in item.lower()):
            named = frozenset({f"{topic}/{spellings[0]}" if field == _KINDS else topic})
            for one in (one for one in spellings if one.lower() == words):
                yield Phrase(proper_names=named) if one[0].isupper() else Phrase(names=named)

    def is_ordinary(self, word: str) -> bool:
        """It means something without a capital."""
        phrase = self.get(word)
        return phrase is not None and bool(phrase.names or phrase.signs or phrase.denies or phrase.asks)

    def words_for(self, topic: str, field: str = "words") -> Iterator[str]:
        """For just this topic, and not for its kinds."""
        return items(self._entries.get(topic, {}).get(field, ""))

    def naming(self, topics: Collection[str], *, or_asking: bool = False) -> Iterator[str]:
        """The phrases for any of these topics."""
        for topic in sorted(topics):
            broader, _, kind = topic.partition("/")
            kinds = (one for one in self.words_for(broader, _KINDS) if kind and one.partition("/")[0] == kind)
            listed = (*kinds, *self.words_for(topic), *(self.words_for(topic, "asks") if or_asking else ()))
            yield from (words for one in listed for words in one.split("/") if not words[0].isupper())
