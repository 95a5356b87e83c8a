"""Reads a line: its topics, its values, and whose fact each part is."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ..language.grammar import ARTICLES, BE, POSSESSIVE_PRONOUNS
from ..language.language import Language
from ..language.topics import Rule
from ..text.words import Word, fold, split_words
from .clauses import mark_belongings, mark_structure
from .terms import Term, terms_in
from .values import street_names, values_in

_RULE_PASSES = 6
_LONGEST_REMEMBERED = 200
_LEADS_TO_A_SPOT = frozenset("at in on under behind near round above beside inside outside from opposite".split())


@dataclass(frozen=True, slots=True, eq=False)
class Reading:
    words: Sequence[Word]
    terms: Sequence[Term]
    """Those that are written, then those that are implied."""

    def about(self, topic: str) -> list[Term]:
        return [term for term in self.terms if topic in term.topics]


class Reader:
    """Reads the lines of one card."""

    def __init__(
        self,
        own_names: frozenset[str],
        language: Language,
        cast: Mapping[str, frozenset[str]] | None = None,
        *,
        is_the_owners: bool = False,
    ) -> None:
        """`cast` says what each name on the card stands for: that Juno is the dog."""
        self._language, self._cast = language, cast or {}
        self.own_names, self._is_the_owners = own_names, is_the_owners

    def read(self, text: str) -> Reading:
        """A card is asked about many times, and many cards say "is vegan", so short lines are read only once."""
        if self._cast or self._is_the_owners or len(text) > _LONGEST_REMEMBERED or not text.isascii():
            return self._read(text)
        folded = fold(text)
        return _remembered(text, frozenset(name for name in self.own_names if name in folded), self._language)

    def _read(self, text: str) -> Reading:
        words = split_words(text)
        written = terms_in(words, [spelt(word, self._language) for word in words], self._language, asking=False)
        _drop_street_names(words, written)
        for term in written if self._cast else ():
            self._recognise(words, term)
        mark_structure(words, written, self.own_names, self._language)
        if "'" in text or "’" in text or "my " in text:
            mark_belongings(words, written, self.own_names | ({"my"} if self._is_the_owners else set()), self._language)
        denied = [replace(self._like(term, topic), negated=True) for term in written for topic in term.denies]
        terms = [*written, *self._values(text, words, written)]
        return Reading(words, [*terms, *self._implied(terms), *denied])

    def _recognise(self, words: Sequence[Word], term: Term) -> None:
        word = words[term.first]
        if word.capitalised and term.last == term.first + 1 and (names := self._cast.get(word.key)):
            term.names, term.topics, term.is_named = names, self._language.topics.closure(names), True

    def _values(self, text: str, words: Sequence[Word], written: Sequence[Term]) -> list[Term]:
        if not written:
            return []
        starts, language = [term.first for term in written], self._language
        found = [
            (kind, written[max(bisect_right(starts, index) - 1, 0)])
            for kind, index in values_in(text, words)
            if kind not in ("@name", "@person")
            or (words[index].key not in self.own_names and (index or not language.knows(words[0].key)))
        ]
        found = [(kind, term) for kind, term in found if kind != "@age" or not _is_a_labels_value(words, written, term)]
        found += [("@spot", term) for term in written if _is_a_spot(words, term)]
        found += [("@role", term) for term in written if term.is_role and "occupation" in term.topics]
        found += [("@told", term) for term in written if term.topics and self._is_given_a_value(words, term)]
        return [self._like(term, kind) for kind, term in dict.fromkeys(found)]

    def _is_given_a_value(self, words: Sequence[Word], term: Term) -> bool:
        if term.last >= len(words):
            return False
        following = words[term.last]
        is_value = following.capitalised or not self._language.knows(following.key) or following.gap.strip(" ,.;")
        return bool(is_value) or following.key in BE

    def _implied(self, terms: Sequence[Term]) -> list[Term]:
        """What the lexicon's rules add. One rule's conclusion can be another's ingredient."""
        implied, concluded = list[Term](), set[object]()
        in_clause: dict[int, set[str]] = defaultdict(set)
        for term in terms:
            in_clause[term.clause] |= term.topics
        candidates = [(term, rule) for term in terms for rule in self._rules_for(term.topics)]
        for _ in range(_RULE_PASSES):
            ready = [
                (term, rule)
                for term, rule in candidates
                if in_clause[term.clause].issuperset(rule.present)
                and in_clause[term.clause].isdisjoint(rule.absent)
                and _conclusion(term, rule) not in concluded
            ]
            # A rule that needs something to be absent waits until the others have had their say.
            firing = {_conclusion(*pair): pair for pair in [p for p in ready if not p[1].absent] or ready}
            if not firing:
                break
            concluded.update(firing)
            for term, rule in firing.values():
                implied.append(new := self._like(term, rule.topic))
                in_clause[new.clause] |= new.topics
                candidates += [(new, further) for further in self._rules_for(new.topics)]
        return implied

    def _rules_for(self, topics: frozenset[str]) -> list[Rule]:
        rules = self._language.topics.rules
        return [rule for topic in sorted(topics & rules.keys()) for rule in rules[topic]]

    def _like(self, term: Term, topic: str) -> Term:
        """A term for a topic that is implied, in the same place as the one that implies it."""
        place = (term.clause, term.owner, term.stance, term.negated, term.head)
        marks = (term.is_role, term.is_named, term.is_supposed, term.belongs_to)
        topics = self._language.topics.broader(topic)
        return Term(term.first, term.last, (), frozenset(), frozenset({topic}), topics, *place, *marks)


@lru_cache(maxsize=1024)
def _remembered(text: str, own_names: frozenset[str], language: Language) -> Reading:
    return Reader(own_names, language)._read(text)  # noqa: SLF001 - the class's own cache


def spelt(word: Word, language: Language) -> str:
    """An allergy saved as "alergic" must still be found."""
    if len(word.key) < 6 or word.capitalised or language.knows(word.key):
        return word.key
    return language.slip_for_detail(word.key) or word.key


def _conclusion(term: Term, rule: Rule) -> object:
    return rule.topic, term.clause, term.owner, term.stance, term.head


def _drop_street_names(words: Sequence[Word], terms: Sequence[Term]) -> None:
    """Church Road is no church."""
    indexes = street_names(words)
    for term in terms if indexes else ():
        if term.first in indexes:
            term.drop_meaning()


def _is_a_spot(words: Sequence[Word], term: Term) -> bool:
    before = term.first - 1 - (words[term.first - 1].key in ARTICLES | POSSESSIVE_PRONOUNS)
    is_led = before >= 0 and words[before].key in _LEADS_TO_A_SPOT
    return is_led and "time word" not in term.topics and not words[term.first].key.isdigit()


def _is_a_labels_value(words: Sequence[Word], written: Sequence[Term], number: Term) -> bool:
    """There is an age in "son is 6" and "Ada is 6", but none in "shoe size is 6"."""
    label = next((term for term in written if term.last == number.first - 1 and words[term.last].key in BE), None)
    is_someone = label and (
        "relation" in label.topics or (words[label.last - 1].capitalised and (label.first or not label.topics))
    )
    return label is not None and not is_someone and "age" not in label.topics
