"""Whether a line answers a question: they must agree on whose fact it is, on every topic, and on the kind of value."""

from collections.abc import Sequence

from ..lexicon.model import Lexicon
from .question import Question
from .reading import Reading
from .terms import Term

SAME_WORD, SAME_TOPIC, NARROWER, IMPLIED = 1.0, 0.95, 0.8, 0.7


def strength(need: Term, term: Term) -> float:
    """How well a line's term meets one of the question's, wherever it stands. 0 if it does not."""
    if need.stems and need.stems == term.stems and (not need.names or not term.topics or not need.topics.isdisjoint(term.topics)):
        return SAME_WORD
    if not need.names.isdisjoint(term.names):
        return SAME_TOPIC
    if not need.names.isdisjoint(term.topics):
        return NARROWER if term.stems else IMPLIED
    # Peanut butter has peanuts, but a guinea pig is no pig.
    is_part = len(need.stems) == 1 and need.stems[0] in term.stems and "!exact" not in need.topics
    return NARROWER if is_part else 0.0


class Match:
    """One question against one line."""

    def __init__(self, question: Question, reading: Reading, lexicon: Lexicon, *, anyone: bool = False) -> None:
        """With `anyone`, the question is who fits, so a line that denies the fact is no answer."""
        self._question, self._reading, self._lexicon, self._anyone = question, reading, lexicon, anyone
        self._asks_a_stance = any("!stance" in need.topics for need in question.needs)
        self._subjects = self._find_subjects()
        self.met = {need: self._meeting(need) for need in question.needs} if self._subjects != [] else {}

    @property
    def is_about_the_right_one(self) -> bool:
        return self._subjects != []

    @property
    def unmet(self) -> list[Term]:
        return [need for need in self._question.needs if not self.met.get(need) and not self._may_go_unmet(need)]

    @property
    def has_the_value(self) -> bool:
        question = self._question
        if question.wants_name and not self._has_a_name():
            return False
        wanted = [(question.value,)] if question.value and not question.wants_name and not self._anyone else []
        if focus := self._focus():
            needs = [self._lexicon.topics[name].needs for name in focus.names]
            wanted += [tuple(value for values in needs for value in values)] if needs and all(needs) else []
        return all(any(self._is_theirs(term) for value in values for term in self._reading.about(value)) for values in wanted)

    @property
    def answers(self) -> bool:
        return self.is_about_the_right_one and not self.unmet and self._stance_has_its_object() and self.has_the_value

    def _find_subjects(self) -> list[Term] | None:
        """The line's terms for the relation that is asked about. None if the question is about the person."""
        subjects: list[Term] | None = None
        for relation in self._question.about:
            owners: Sequence[Term | None] = [None] if subjects is None else subjects
            subjects = [
                term
                for term in self._reading.terms
                if strength(relation, term)
                and term.owner in owners
                and not (term.stance and not term.is_named and not self._asks_a_stance)
                and (self._question.needs or not (term.head or term.is_role) or self._is_about_having(term))
            ]
        return subjects

    def _is_about_having(self, term: Term) -> bool:
        return term.head is not None and "relation" in term.head.topics

    def _meeting(self, need: Term) -> list[Term]:
        terms = [term for term in self._reading.terms if strength(need, term) or self._rules_out(need, term)]
        if not terms and len(need.stems) > 1 and "!exact" not in need.topics:
            # A phrase of the question may be spread over the line.
            spread = [term for term in self._reading.terms if not set(term.stems).isdisjoint(need.stems)]
            terms = spread if {stem for term in spread for stem in term.stems}.issuperset(need.stems) else []
        return [term for term in terms if self._is_theirs(term) and self._is_stated(need, term)]

    def _rules_out(self, need: Term, term: Term) -> bool:
        """Someone allergic to nuts cannot have walnuts, and a vegetarian cannot have chicken."""
        if not self._question.is_polar or "food" not in need.topics:
            return False
        is_avoided = term.stance is not None and not term.stance.topics.isdisjoint({"allergy", "refusal"})
        covered = term.names if is_avoided else term.signs if "diet" in term.topics or "allergy" in term.topics else frozenset()
        return any(name in need.topics and name != "food" and "food" in self._lexicon.broader(name) for name in covered)

    def _is_theirs(self, term: Term) -> bool:
        if self._subjects is not None:
            return any(
                term.owner is subject or (term.owner is subject.owner and term.clause == subject.clause)
                for subject in self._subjects
            )
        owner = term.owner
        while owner and any(strength(need, owner) for need in self._question.needs):
            owner = owner.owner
        return owner is None

    def _is_stated(self, need: Term, term: Term) -> bool:
        """A line that only mentions a topic does not tell it."""
        question = self._question
        if self._anyone and term.negated != question.is_negated and "!stance" not in term.topics - {"allergy"}:
            return question.is_negated and need is not question.needs[0] and need is not question.needs[-1]
        if "occupation" in need.topics and term.names and need.is_role and not term.is_role:
            return False
        if "occupation" in need.topics and term.is_role and question.value == "@who" and not self._anyone:
            return False
        if "!owned" not in need.topics:
            return True
        if term.stance and not term.is_named and not self._asks_a_stance and len(question.needs) <= 2:
            return False
        head = term.head
        return head is None or len(question.needs) > 1 or bool(strength(need, head))

    def _may_go_unmet(self, need: Term) -> bool:
        """To "does she like olives?", "hates olives" is an answer."""
        if not self._question.is_polar or self._anyone or "!either way" not in need.topics:
            return False
        objects = [term for other, terms in self.met.items() if other is not need for term in terms]
        return any(term.stance or "diet" in term.topics or "allergy" in term.topics or term.negated for term in objects)

    def _stance_has_its_object(self) -> bool:
        """From "loves sushi, hates flying" it does not follow that she hates a food."""
        if len(self.met) != 2 or not self._asks_a_stance or not all(self.met.values()):
            return True
        one, other = ({term.clause for term in terms} for terms in self.met.values())
        return not one.isdisjoint(other) or not any(t.stance for terms in self.met.values() for t in terms)

    def _focus(self) -> Term | None:
        """The detail that is asked for, unless it is only the occasion: "what does she want for her birthday?"."""
        needs = self._question.needs
        if not needs or (len(needs) > 1 and (needs[-1].clause or needs[-2].head is not needs[-1])):
            return None
        return needs[-1]

    def _has_a_name(self) -> bool:
        relations = self._subjects if self._subjects and not self._question.needs else [
            term for terms in self.met.values() for term in terms if "relation" in term.topics
        ]
        if relations:
            return any(term.is_named for term in relations)
        keys = {word.key for word in self._reading.words}
        return bool(self._reading.about("@name")) or not keys.isdisjoint({"called", "named", "name"})
