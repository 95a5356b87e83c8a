"""Whether a line that is on the topic also gives what was asked for: a date, a name, a reason, which one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..language.grammar import BE, SMALL_WORDS
from ..language.language import Language
from ..reading.question import REASON, Question
from ..reading.reader import Reading
from ..reading.terms import Term

_NAMING = frozenset({"called", "named", "name"})
_LEADS_TO_A_VALUE = BE | _NAMING | {"as", "of", "about"}
_LEADS_TO_A_REASON = frozenset("because so since after due as when over thanks owing mainly".split())
_NOT_A_FIGURE = frozenset({"@date", "@clock", "@money"})
_SHORT_LINE = 9
_BESIDE = 3


@dataclass(frozen=True, slots=True)
class Telling:
    question: Question
    reading: Reading
    language: Language
    met: Mapping[Term, Sequence[Term]]
    """For each of the question's needs, the line's terms that meet it."""
    subjects: Sequence[Term]
    theirs: Sequence[Term]
    """The line's terms that are about the one asked."""

    def gives_the_value(self, *, anyone: bool) -> bool:
        question, focus = self.question, self.question.focus
        if question.wants_name:
            return self._gives_a_name()
        if focus and self.met.get(focus) and not self._has_its_value(focus):
            return False
        if anyone or question.is_polar:
            return True
        if question.value and not (self._gives_a_reason() if question.value == REASON else self._gives(question.value)):
            return False
        if question.instance_of:
            return self._says_which(question.instance_of)
        is_bare_detail = focus and len(question.needs) == 1 and self.language.topics.has_a_detail(focus.names)
        return not (focus and is_bare_detail and len(self.reading.words) > _SHORT_LINE) or self._says_which(focus)

    def _gives(self, value: str) -> bool:
        """What the question itself names is not the value: the daughter is not whom the daughter marries."""
        asked = [term for need, terms in self.met.items() for term in terms if self._only_repeats(need, term)]
        repeated = {term.first for term in (*asked, *self.subjects)} if value in ("@who", "@where") else set()
        repeated |= {term.last for term in (*asked, *self.subjects) if value == "@who" and "relation" in term.topics}
        if value == "@who" and len(self.met) == 1 and asked and "occupation" not in asked[0].topics:
            repeated -= {term.last for term in asked}
        return any(
            (value in term.topics or (value == "@who" and self._is_described(term))) and term.first not in repeated
            for term in self.theirs
        )

    def _is_described(self, term: Term) -> bool:
        """In "works with a guy who is vegan", the guy is a who, whatever the word for him."""
        return any(word.key == "who" for word in self.reading.words[term.last : term.last + 1])

    def _only_repeats(self, need: Term, term: Term) -> bool:
        is_same = bool(term.stems) and (term.stems == need.stems or not need.names.isdisjoint(term.names))
        return is_same and not (
            term.first > 0 and self.reading.words[term.first].capitalised and not need.is_capitalised
        )

    def _gives_a_reason(self) -> bool:
        words = self.reading.words
        if len({term.clause for term in self.reading.terms}) > 1 and len(words) > 2 * _SHORT_LINE:
            return True
        return any(
            word.key in _LEADS_TO_A_REASON
            or (word.key == "to" and self.language.is_verb(after.key) and not after.capitalised)
            or (word.key == "for" and after.key.isalpha() and not self.reading.about("@amount"))
            or word.gap.strip() in (",", ";", ":")
            for word, after in pairwise(words)
        )

    def _has_its_value(self, focus: Term) -> bool:
        """A phone needs a number, and "flight number" needs one beside the flight."""
        kinds = [self.language.topics[name].needs for name in focus.names]
        if not kinds or not all(kinds):
            return True
        wanted, terms, needs = {kind for some in kinds for kind in some}, self.met[focus], self.question.needs
        values = [term for term in self.theirs if not wanted.isdisjoint(term.topics)]
        if len(needs) > 1 and "number" in focus.names and not any(term.stems for term in terms):
            others = {term.first for term in self.theirs if not _NOT_A_FIGURE.isdisjoint(term.topics)}
            figures = [value.first for value in values if value.first not in others]
            return any(self._is_beside(label, first) for first in figures for label in self.met[needs[-2]])
        return any(
            value.clause == term.clause or (value.first > term.first and not term.negated)
            for value in values
            for term in terms
        )

    def _is_beside(self, label: Term, index: int) -> bool:
        between = [word.key for word in self.reading.words[label.last : index] if word.key not in BE]
        return 0 <= index - label.first <= _BESIDE and not any(map(self.language.is_finite_verb, between))

    def _says_which(self, need: Term) -> bool:
        """To "which school?", "starts school in May" and "drove a school bus" are no answer."""
        terms = self.met.get(need)
        if not terms:
            return True
        return any(not self._only_repeats(need, term) or self._is_specified(term) for term in terms)

    def _is_specified(self, term: Term) -> bool:
        words, language = self.reading.words, self.language
        after = words[term.last] if term.last < len(words) else None
        if after and (
            after.key in _LEADS_TO_A_VALUE or after.capitalised or not after.key.isalpha() or after.gap.strip()
        ):
            return True
        if term.head:
            return "!labels" in term.head.topics or any(term.head in terms for terms in self.met.values())
        before = words[term.first - 1]
        is_described = term.first > 0 and before.key not in SMALL_WORDS and not language.is_finite_verb(before.key)
        is_verb = "!stance" in term.topics or language.is_finite_verb(words[term.first].key)
        return is_described or is_verb or term.first == 0 or (after is not None and after.key in ("to", "for", "at"))

    def _gives_a_name(self) -> bool:
        needs, words = self.question.needs, self.reading.words
        things = self.met.get(needs[-1], ()) if needs else self.subjects
        if relations := [term for term in things if "relation" in term.topics]:
            return any(term.is_named for term in relations)
        if not things and not self.subjects:
            return any(word.key in _NAMING for word in words)
        names = [term for term in self.theirs if "@name" in term.topics and not self._is_a_relations_name(term)]
        return any(self._is_named(thing, names) for thing in things or self.subjects)

    def _is_named(self, thing: Term, names: Sequence[Term]) -> bool:
        words = self.reading.words
        if any(word.key in _NAMING for word in words[thing.last : thing.last + _BESIDE + 1]):
            return True
        if words[thing.first].capitalised and thing.first > 0:
            return True
        for name in names:
            between = {word.key for word in words[thing.last : name.first]}
            is_after = 0 <= name.first - thing.first <= _BESIDE + 1 and between.isdisjoint(
                {"in", "near", "from", "with"}
            )
            if is_after or (0 < thing.first - name.first <= _BESIDE and not self._is_a_plain_word(name)):
                return True
        return False

    def _is_a_plain_word(self, name: Term) -> bool:
        """As "Colombian" is in "a Colombian restaurant"."""
        return any(term.first == name.first and term.names for term in self.reading.terms)

    def _is_a_relations_name(self, name: Term) -> bool:
        return any("relation" in term.topics and term.last == name.first for term in self.reading.terms)
