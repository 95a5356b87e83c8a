"""Whether a line answers a question: they must agree on whose fact it is, on every topic, and on the kind of value."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..language.language import Language
from ..reading.clauses import asks_what_might_be, is_a_standing_fact
from ..reading.question import Question
from ..reading.reader import Reading
from ..reading.terms import Term
from .likeness import NEAR, SAME_TOPIC, closeness, strength
from .telling import Telling

_AGAINST = frozenset({"allergy", "refusal", "dislike", "fear"})


@lru_cache(maxsize=128)
def is_answered(question: Question, reading: Reading, language: Language, *, anyone: bool = False) -> bool:
    """Questions and short lines are remembered, and so the same two often meet again."""
    return Match(question, reading, language, anyone=anyone).answers


class Match:
    """One question against one line."""

    def __init__(self, question: Question, reading: Reading, language: Language, *, anyone: bool = False) -> None:
        """With `anyone`, the question is who fits, so a line that denies the fact is no answer."""
        self._question, self._reading, self._language, self._anyone = question, reading, language, anyone
        self._asks_a_stance = any("!stance" in need.topics or "cannot eat" in need.names for need in question.needs)
        self._subjects = self._find_subjects()
        self._met = {need: self._meeting(need) for need in question.needs} if self._subjects != [] else {}
        self._unmet = [need for need, terms in self._met.items() if not terms and not self._may_go_unmet(need)]

    @property
    def answers(self) -> bool:
        return self._subjects != [] and not self._unmet and self._tells()

    @property
    def nearly_answers(self) -> bool:
        """One word of a longer question is accounted for only loosely: by a related word, or as a general verb."""
        if len(self._unmet) != 1 or self._anyone:
            return False
        unmet, question = self._unmet[0], self._question
        firm = len(question.about) + sum(bool(terms) for terms in self._met.values())
        if "relation" in unmet.topics or question.words[unmet.first].capitalised or not firm:
            return False
        theirs = [term for term in self._reading.terms if self._is_theirs(term)]
        is_related = any(closeness(unmet, term, self._language) >= NEAR for term in theirs)
        is_general = self._language.is_general(question.words[unmet.first].key, unmet.names)
        is_what_is_asked = unmet is question.instance_of or (unmet is question.focus and not self._is_a_verb(unmet))
        return is_related + is_general + firm >= 3 and (is_related or not is_what_is_asked) and self._tells()

    def _is_a_verb(self, need: Term) -> bool:
        return self._language.is_verb(self._question.words[need.first].key)

    def _tells(self) -> bool:
        theirs = [term for term in self._reading.terms if self._is_theirs(term)]
        telling = Telling(self._question, self._reading, self._language, self._met, self._subjects or (), theirs)
        return self._stance_has_its_object() and telling.gives_the_value(anyone=self._anyone)

    def _find_subjects(self) -> list[Term] | None:
        """The line's terms for the relation that is asked about. None if the question is about the person."""
        subjects: list[Term] | None = None
        for relation in self._question.about:
            owners: Sequence[Term | None] = [None] if subjects is None else subjects
            subjects = [
                term
                for term in self._reading.terms
                if strength(relation, term)
                and self._is_so(relation, term)
                and not (term.is_role and "occupation" in term.topics)
                and (
                    term.owner in owners
                    or (subjects is None and term.owner is not None and bool(strength(relation, term.owner)))
                )
                and (term.is_named or not term.stance or len(self._question.needs) > 1 or self._asks_a_stance)
                and (self._question.needs or not (term.is_role or _only_describes(term)))
            ]
        return subjects

    def _meeting(self, need: Term) -> list[Term]:
        terms = [term for term in self._reading.terms if strength(need, term) or self._rules_out(need, term)]
        return [term for term in terms or self._spread(need) if self._is_theirs(term) and self._is_stated(need, term)]

    def _spread(self, need: Term) -> Iterator[Term]:
        """The words of a phrase may stand apart in the line."""
        if len(need.stems) > 1 and "!exact" not in need.topics:
            terms = [term for term in self._reading.terms if not set(term.stems).isdisjoint(need.stems)]
            if {stem for term in terms for stem in term.stems}.issuperset(need.stems):
                yield from terms

    def _rules_out(self, need: Term, term: Term) -> bool:
        """Someone allergic to nuts cannot have walnuts, and a vegetarian cannot have chicken."""
        if not self._question.is_polar or not (term.negated or _is_avoided(term)):
            return False
        kinds = (term.names | term.signs) & (need.topics - {"food", "drink"})
        return any(_is_food(self._language.topics.broader(kind)) for kind in kinds)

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
        if not self._is_so(need, term) or (self._anyone and not self._holds(need, term)):
            return False
        if "occupation" in need.topics and term.names and (need.is_role or self._anyone) and not term.is_role:
            return not need.is_role and len(question.needs) > 1
        if "occupation" in need.topics and term.is_role and question.value == "@who" and not self._anyone:
            return False
        if "!owned" not in need.topics or len(question.needs) > 2:
            return True
        if term.stance and not term.is_named and not self._asks_a_stance:
            return False
        return not _only_describes(term) or len(question.needs) > 1 or strength(need, term.head or term) >= SAME_TOPIC

    def _is_so(self, need: Term, term: Term) -> bool:
        """To a short question, "might move to Derby" gives no home, and "feeds my cat" no cat."""
        if not (term.is_supposed or term.belongs_to) or len(self._question.terms) > 2:
            return True
        keys = [word.key for word in self._question.words]
        if term.belongs_to:
            return term.belongs_to in keys
        return self._asks_a_stance or not is_a_standing_fact(need.topics) or asks_what_might_be(keys)

    def _holds(self, need: Term, term: Term) -> bool:
        """Whether the person fits "who eats meat?", or "who doesn't drink?"."""
        if need.is_role and "relation" in need.topics:
            return term.is_role
        if self._asks_a_stance:
            return "!stance" in need.topics or not term.negated or not term.stems
        is_denied = term.negated or _is_avoided(term)
        if self._question.is_negated:
            return is_denied
        return not is_denied or (
            len(self._question.needs) == 1 and not term.negated and "!either way" not in need.topics
        )

    def _may_go_unmet(self, need: Term) -> bool:
        """To "does she like olives?", "hates olives" is an answer."""
        if not self._question.is_polar or self._anyone:
            return False
        objects = [term for other, terms in self._met.items() if other is not need for term in terms]
        is_ruled_out = any(_is_food(term.topics) and (term.negated or _is_avoided(term)) for term in objects)
        if is_ruled_out and not _is_food(need.topics) and "relation" not in need.topics:
            return True  # "should I offer him a glass of wine?"
        is_settled = any(
            term.stance or term.negated or not term.topics.isdisjoint({"diet", "allergy"}) for term in objects
        )
        return is_settled and "!either way" in need.topics

    def _stance_has_its_object(self) -> bool:
        """From "loves sushi, hates flying" it does not follow that she hates a food."""
        if len(self._met) != 2 or not self._asks_a_stance or not all(self._met.values()):
            return True
        one, other = ({term.clause for term in terms} for terms in self._met.values())
        return not one.isdisjoint(other) or not any(term.stance for terms in self._met.values() for term in terms)


def _only_describes(term: Term) -> bool:
    """As the dog does in "dog walker", but not the twins in "twin boys"."""
    return term.head is not None and "relation" not in term.head.topics


def _is_food(topics: frozenset[str]) -> bool:
    return "food" in topics or "drink" in topics


def _is_avoided(term: Term) -> bool:
    return term.stance is not None and not term.stance.topics.isdisjoint(_AGAINST)
