"""Topics and the one-way links between them: a labrador is a dog, and a dog is a pet. See docs/lexicon.md."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache

from ..text.grammar import ARTICLES, AUXILIARIES, POSSESSIVE_PRONOUNS, SMALL_WORDS
from ..text.spelling import within
from ..text.stems import plain_forms

Entries = Mapping[str, Mapping[str, str]]
"""Topic name, then field name, then the field's text, as in the files under `topics/`."""

NO_TOPICS: frozenset[str] = frozenset()

_LEFT_OUT_OF_PHRASES = ARTICLES | POSSESSIVE_PRONOUNS
_LONGEST_PHRASE = 8
_WORDS_REMEMBERED = 1 << 13


@dataclass(slots=True)
class Topic:
    parents: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    """A line tells this topic only if it also has one of these."""
    near: tuple[str, ...] = ()
    opposite: str = ""
    """For a relation, what it is seen from the other end."""


@dataclass(slots=True)
class Phrase:
    """The topics of one word or run of words."""

    names: tuple[str, ...] = ()
    proper_names: tuple[str, ...] = ()
    """With a capital: a Golf is a car."""
    signs: tuple[str, ...] = ()
    """Only in a line."""
    denies: tuple[str, ...] = ()
    """Only in a line: "vegan" denies meat."""
    asks: tuple[str, ...] = ()
    """Only in a question."""

    @classmethod
    def joining(cls, phrases: Sequence["Phrase"]) -> "Phrase":
        return cls(*(sum((getattr(phrase, part.name) for phrase in phrases), ()) for part in fields(cls)))


@dataclass(frozen=True, slots=True)
class Rule:
    """A clause is about `topic` when it has all of `present` and none of `absent`."""

    topic: str
    present: tuple[str, ...]
    absent: frozenset[str]


@dataclass(slots=True)
class Phrasebook:
    phrases: dict[str, Phrase] = field(default_factory=dict)
    starts: set[str] = field(default_factory=set)

    def entry(self, words: str) -> Phrase:
        if (phrase := self.phrases.get(words)) is None:
            self.phrases[words] = phrase = Phrase()
            while words := words.rpartition(" ")[0]:
                self.starts.add(words)
        return phrase


class Lexicon:
    def __init__(self, entries: Entries) -> None:
        self.topics: dict[str, Topic] = {}
        self.rules: dict[str, list[Rule]] = defaultdict(list)
        """By their first ingredient."""
        self.whole_questions: dict[str, str] = {}
        self._book = Phrasebook()
        self._classes: dict[str, frozenset[str]] = {}
        self._broader: dict[str, frozenset[str]] = {}
        for name, entry in entries.items():
            if "class" in entry:
                self._classes[name] = frozenset(entry["class"].replace(",", " ").split())
            else:
                self._add_topic(name, entry)
        # These are asked of every word, again and again.
        remembering = lru_cache(maxsize=_WORDS_REMEMBERED)
        self.knows, self.is_finite_verb = remembering(self._knows), remembering(self._is_finite_verb)
        self.closure, self._step = remembering(self._closure), remembering(self._phrase_and_sequels)
        self.rules_for = remembering(self._rules_for)

    @property
    def phrases(self) -> Mapping[str, Phrase]:
        return self._book.phrases

    def phrase_at(self, keys: Sequence[str], first: int, *, asking: bool = False) -> tuple[int, Phrase | None]:
        """The longest phrase that starts at a word, and the index past it."""
        if first >= len(keys):
            return first + 1, None
        last, (phrase, starts) = first + 1, self._step(("",), keys[first], asking)
        for index in range(first + 1, min(len(keys), first + _LONGEST_PHRASE)) if starts else ():
            longer, starts = self._step(starts, keys[index], asking)
            if longer:
                last, phrase = index + 1, longer
            if not starts:
                break
        return last, phrase

    def _phrase_and_sequels(
        self,
        starts: tuple[str, ...],
        key: str,
        asking: bool,  # noqa: FBT001 - a cache is quicker by place
    ) -> tuple[Phrase | None, tuple[str, ...]]:
        """The phrase that this word completes after any of these starts, and the starts that may go on after it."""
        is_first, book = starts == ("",), self._book
        runs = [start + form for start in starts for form in plain_forms(key)]
        known = [book.phrases[run] for run in runs if run in book.phrases]
        known = [p for p in known if p.names or p.proper_names or (p.asks if asking else p.signs or p.denies)]
        skipped = starts if not is_first and key in _LEFT_OUT_OF_PHRASES else ()
        sequels = (*(run + " " for run in runs if run in book.starts), *skipped)
        # "Glasses" is not "glass", but "works at" is all that "work at" is.
        if len(known) > 1 and not (is_first and known[0].names):
            return Phrase.joining(known), sequels
        return next(iter(known), None), sequels

    def broader(self, name: str) -> frozenset[str]:
        """A topic, all that it is a kind of, and their traits, each marked with "!"."""
        if (known := self._broader.get(name)) is None:
            topic = self.topics.get(name) or Topic()
            own = frozenset({name, *(f"!{trait}" for trait in topic.traits if trait != "detail")})
            self._broader[name] = known = own.union(*map(self.broader, topic.parents))
        return known

    def _closure(self, names: tuple[str, ...] | frozenset[str]) -> frozenset[str]:
        return NO_TOPICS.union(*map(self.broader, names))

    def _rules_for(self, topics: frozenset[str]) -> tuple[Rule, ...]:
        return tuple(rule for topic in sorted(topics) for rule in self.rules.get(topic, ()))

    def names_in(self, keys: Sequence[str]) -> frozenset[str]:
        """The topics that the last phrase of these words names: "sister" for "big sister"."""
        for first in range(len(keys)):
            last, phrase = self.phrase_at(keys, first)
            if phrase and phrase.names and last == len(keys):
                return frozenset(phrase.names)
        return NO_TOPICS

    def relation_at(self, keys: Sequence[str], first: int) -> int | None:
        """If a word for a relative, friend or pet starts here, the index past it."""
        last, phrase = self.phrase_at(keys, first)
        return last if phrase and "relation" in self.closure(phrase.names) else None

    def occupation_at(self, keys: Sequence[str], first: int) -> int | None:
        last, phrase = self.phrase_at(keys, first)
        return last if phrase and "occupation" in self.closure(phrase.names) else None

    def _knows(self, key: str) -> bool:
        """Whether this is an ordinary word, whatever else it may be."""
        if key in SMALL_WORDS:
            return True
        return any(form in self._ordinary_words for form in plain_forms(key))

    def in_class(self, word_class: str, key: str) -> bool:
        return not self._classes[word_class].isdisjoint(plain_forms(key))

    def is_name_like(self, key: str) -> bool:
        """Whether someone could well be called this: it is no ordinary word, or is one like Rose or Bill."""
        return self.is_listed_name(key) or not self.knows(key)

    def is_listed_name(self, key: str) -> bool:
        return key in self._classes["name"] or key in self._classes["name ending in s"]

    def _is_finite_verb(self, key: str) -> bool:
        """Whether this is a verb as it follows a name in a statement: "likes" or "moved", but not "like"."""
        if key in AUXILIARIES or key in self._classes["past like present"]:
            return True
        return not key.endswith("ing") and not self._classes["verb"].isdisjoint(plain_forms(key)[1:])

    def is_detail(self, key: str) -> bool:
        """Whether this word labels a detail, as "address" does, and so is nobody's name."""
        return self.is_detail_phrase([key], 0)

    def is_detail_phrase(self, keys: Sequence[str], first: int) -> bool:
        phrase = self.phrase_at(keys, first, asking=True)[1]
        return phrase is not None and self._is_detail(phrase)

    def is_detail_topic(self, names: Iterable[str]) -> bool:
        return any("detail" in self.topics[name].traits for name in names)

    def is_light(self, key: str) -> bool:
        return key in SMALL_WORDS or self.in_class("light", key) or self.in_class("empty", key)

    def is_general(self, key: str, names: Iterable[str]) -> bool:
        """Whether this is an everyday verb or noun, rather than a thing that people note."""
        is_everyday = self.in_class("verb", key) or self.in_class("common", key)
        return all("everyday" in self.topics[name].traits for name in names) and (is_everyday or any(names))

    def near(self, names: Iterable[str]) -> set[str]:
        topics = [self.topics[name] for name in names]
        topics += [self.topics[parent] for topic in topics for parent in topic.parents]
        return {name for topic in topics for name in topic.near}

    def slip_for_detail(self, key: str) -> str | None:
        """The word for a detail that this is one slip away from."""
        if len(key) < 5 or not key.isalpha():
            return None
        return next(iter(_slips(key, self._detail_words)), None)

    def slips_for(self, key: str) -> list[str]:
        """The ordinary words that this is one slip away from, details first. A short word has too many."""
        others = list(_slips(key, self._spellings))
        others = [word for word in others if len(key) > 4 or len(word) > 4 or word in SMALL_WORDS]
        return list(dict.fromkeys([*_slips(key, self._detail_words), *others]))

    def _is_detail(self, phrase: Phrase) -> bool:
        return self.is_detail_topic((*phrase.names, *phrase.asks))

    @cached_property
    def _ordinary_words(self) -> frozenset[str]:
        plain = (
            words
            for words, phrase in self.phrases.items()
            if phrase.names or phrase.signs or phrase.denies or phrase.asks
        )
        classes = (self._classes[name] for name in ("verb", "common", "light", "name"))
        return frozenset(words for words in plain if " " not in words).union(*classes)

    @cached_property
    def _spellings(self) -> list[str]:
        return sorted(self._ordinary_words | SMALL_WORDS)

    @cached_property
    def _detail_words(self) -> list[str]:
        return [words for words, phrase in self.phrases.items() if " " not in words and self._is_detail(phrase)]

    def _add_topic(self, name: str, entry: Mapping[str, str]) -> None:
        parents, traits, needs, near = (tuple(_items(entry, part)) for part in ("is", "traits", "needs", "near"))
        self.topics[name] = Topic(parents, traits, needs, near, entry.get("opposite", ""))
        for words in _items(entry, "words"):
            self._name(words, name)
        kind_of = Topic((name,))
        for kind in _items(entry, "kinds"):
            self.topics[leaf := f"{name}/{kind}"] = kind_of
            for words in kind.split("/"):
                self._name(words, leaf)
        for words in _items(entry, "signs"):
            self._book.entry(words).signs += (name,)
        for words in _items(entry, "denied by"):
            self._book.entry(words).denies += (name,)
        for words in _items(entry, "asks"):
            self._book.entry(words).asks += (name,)
        self.whole_questions |= dict.fromkeys(_items(entry, "questions"), name)
        for rule in _items(entry, "when"):
            wanted, *absent = rule.split(" - ")
            present = tuple(wanted.split(" + "))
            self.rules[present[0]].append(Rule(name, present, frozenset(absent)))

    def _name(self, words: str, topic: str) -> None:
        if words[0].isupper():
            self._book.entry(words.lower()).proper_names += (topic,)
        else:
            self._book.entry(words).names += (topic,)


def _items(entry: Mapping[str, str], name: str) -> Iterator[str]:
    return filter(None, map(str.strip, entry[name].replace("\n", " ").split(","))) if name in entry else iter(())


def _slips(key: str, words: Sequence[str]) -> Iterator[str]:
    """A slip seldom hits the first letter, unless it swaps the first two."""
    for form in plain_forms(key):
        ending = key[len(form) :] if key.startswith(form) else ""
        for word in within(form, words, 1) if len(form) >= 3 else ():
            if word[0] == form[0] or word[:2] == form[1::-1] or (len(form) > 4 and word[1:] == form):
                yield word + "s" if ending == "s" else word
