"""Whether a line that is on the topic also gives what was asked for: a date, a name, which one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..lexicon.model import Lexicon
from ..text.grammar import BE, SMALL_WORDS
from .question import Question
from .reading import Reading
from .terms import Term

_NAMING = frozenset({"called", "named", "name"})
_SHORT_LINE = 9
_BESIDE = 3


@dataclass(frozen=True, slots=True)
class Telling:
    question: Question
    reading: Reading
    met: Mapping[Term, Sequence[Term]]
    """For each of the question's needs, the line's terms that meet it."""
    subjects: Sequence[Term]
    theirs: Sequence[Term]
    """The line's terms that are about the one asked."""

    def gives_the_value(self, lexicon: Lexicon, *, anyone: bool) -> bool:
        question = self.question
        if question.wants_name:
            return self._gives_a_name()
        if question.value and not anyone and not any(question.value in term.topics for term in self.theirs):
            return False
        focus = self._focus()
        if focus and self.met.get(focus) and not self._has_its_value(focus, lexicon):
            return False
        is_bare_detail = focus and len(question.needs) == 1 and lexicon.is_detail_topic(focus.names)
        general = question.instance_of or (focus if is_bare_detail else None)
        return anyone or question.is_polar or general is None or self._says_which(general, lexicon)

    def _focus(self) -> Term | None:
        """The detail that is asked for, unless it is only the occasion: "what does she want for her birthday?"."""
        needs = self.question.needs
        if not needs or (len(needs) > 1 and (needs[-1].clause or needs[-2].head is not needs[-1])):
            return None
        return needs[-1]

    def _has_its_value(self, focus: Term, lexicon: Lexicon) -> bool:
        """A phone needs a number, and "flight number" needs one beside the flight."""
        kinds = [lexicon.topics[name].needs for name in focus.names]
        if not kinds or not all(kinds):
            return True
        wanted, terms = {kind for some in kinds for kind in some}, self.met[focus]
        values = [term for term in self.theirs if not wanted.isdisjoint(term.topics)]
        needs = self.question.needs
        if len(needs) > 1 and "number" in focus.names and not any(term.stems for term in terms):
            return any(0 <= value.first - label.first <= _BESIDE for value in values for label in self.met[needs[-2]])
        return any(
            value.clause == term.clause or (value.first > term.first and not term.negated)
            for value in values
            for term in terms
        )

    def _says_which(self, need: Term, lexicon: Lexicon) -> bool:
        """To "which car?", a long line that speaks only of "the car" is no answer."""
        words, terms = self.reading.words, self.met.get(need)
        if not terms or len(words) <= _SHORT_LINE or lexicon.in_class("verb", self.question.words[need.first].key):
            return True
        for term in terms:
            is_same_word = bool(term.stems) and (term.stems == need.stems or not need.names.isdisjoint(term.names))
            before, after = words[term.first - 1], words[min(term.last, len(words) - 1)]
            is_described = term.first > 0 and before.key not in SMALL_WORDS and not lexicon.is_finite_verb(before.key)
            is_followed = (
                after.key in BE | _NAMING | {"as", "of", "about", "on"} or after.capitalised or after.gap.strip()
            )
            if not is_same_word or is_described or is_followed or term.first < 2 or len(self.question.needs) > 2:
                return True
        return False

    def _gives_a_name(self) -> bool:
        needs = self.question.needs
        things = self.met.get(needs[-1], ()) if needs else self.subjects
        if relations := [term for term in things if "relation" in term.topics]:
            return any(term.is_named for term in relations)
        words = self.reading.words
        names = [term for term in self.theirs if "@name" in term.topics and not self._is_a_relations_name(term)]
        for thing in things or self.subjects:
            after = [word.key for word in words[thing.last : thing.last + _BESIDE + 1]]
            if not _NAMING.isdisjoint(after) or (words[thing.first].capitalised and thing.first > 0):
                return True
            for name in names:
                between = {word.key for word in words[thing.last : name.first]}
                if (
                    -_BESIDE <= name.first - thing.first <= _BESIDE + 1
                    and between.isdisjoint({"in", "near", "from", "with"})
                    and not (name.first < thing.first and self._is_plain_word(name))
                ):
                    return True
        return not needs and not self.subjects and any(word.key in _NAMING for word in words)

    def _is_plain_word(self, name: Term) -> bool:
        """As "Colombian" is in "a Colombian restaurant"."""
        return any(term.first == name.first and term.names for term in self.reading.terms)

    def _is_a_relations_name(self, name: Term) -> bool:
        return any("relation" in term.topics and term.last == name.first for term in self.reading.terms)
