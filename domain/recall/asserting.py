"""Whether a line that has the words of an answer also says so. One that may not is shown beside the answer."""

from collections.abc import Mapping, Sequence

from ..language.topics import Topic, Trait
from ..reading.facts import Fact
from ..reading.predicates import (
    is_asserted,
    is_only_added,
    is_over,
    is_their_own,
    is_there,
    is_wholly_refused,
    may_be_refused,
)
from ..reading.question import Need, Question
from ..reading.reader import Reading
from ..reading.senses import has_its_sense, is_given_a_value, is_ruled_out

_THEIR_OWN = frozenset({
    Topic.HOME, Topic.ADDRESS, Topic.JOB, Topic.EMPLOYER, Topic.WORK, Topic.CAR, Topic.LANGUAGE, Topic.ALLERGY,
    Topic.MEDICINE, Topic.PHONE, Topic.EMAIL, Topic.BIRTHDAY, Topic.SCHOOL, Topic.SPORT, Topic.INSTRUMENT, Topic.AGE,
    Topic.ORIGIN,
})  # fmt: skip
"""The words before one of these may give it to someone else."""
_SHUNNING = frozenset({Topic.ALLERGY, Topic.DISLIKE, Topic.FEAR})
_PEOPLE = frozenset({Topic.RELATION, Topic.OCCUPATION})


class Assertion:
    def __init__(
        self, question: Question, reading: Reading, met: Mapping[Need, Sequence[Fact]], subjects: Sequence[Fact]
    ) -> None:
        """`met` has the facts that meet each need, and `subjects` those for a relative who is asked about."""
        self._subjects = subjects
        self._question, self._reading, self._met, self._language = question, reading, met, reading.language

    @property
    def is_outright(self) -> bool:
        """For a question about who fits."""
        question, reading, (*others, things) = self._question, self._reading, self._met.values() or [[]]
        if question.asks_who_goes_without:
            return any(self._goes_without(fact) for fact in things)
        if question.asks_for_a_stance and not reading.marks and any(x.stance in y for x in things for y in others):
            return True  # the plain case: "is allergic to nuts"
        need = question.needs[-1]
        asks_who_has = not self._language.statements.owning.isdisjoint(question.said.keys)
        if (question.extras or need.follows_a_preposition or asks_who_has) and self._is_only_shunned(need):
            return False
        frame = [fact for facts in others for fact in facts if not _is_taken_back(fact)]
        asked = {at for fact in frame for at in range(fact.first, fact.last)}
        # The verb of "lives and works in Leeds" ends its clause, and shares what follows.
        clauses = {x.clause for x in frame} | {x.clause + 1 for x in frame if x.last == reading.clauses[x.clause].last}
        # "Has two cats, allergic to pollen" has both words of "allergic to cats".
        near = [x for x in things if not others or x.clause in clauses or (frame and is_only_added(reading, x))]
        if question.asks_for_a_stance:
            if not others:
                return question.is_negated or not all(map(_is_taken_back, near))
            return any(fact.stance is None or fact.stance.first in asked for fact in near)
        return any(is_asserted(reading, fact, need.names, asked) for fact in near)

    @property
    def is_there(self) -> bool:
        """For a question about who is in a place."""
        return any(is_there(self._reading, fact) for facts in self._met.values() for fact in facts)

    @property
    def is_in_doubt(self) -> bool:
        """For a short question about one person."""
        need = self._thing_asked
        return self.may_be_anothers or (need is not None and self._may_mean_otherwise(need))

    @property
    def leaves_open_whose(self) -> bool:
        """The line leaves open whose fact it is, and the question does not ask about the other person."""
        asked = self.places | {one.first for one in self._subjects}
        said, speaker = {word.key for word in self._question.words}, self._language.grammar.first_person

        def is_open(fact: Fact) -> bool:
            if fact.owner is None or not fact.may_be_anothers:
                return bool(fact.belongs_to) and fact.belongs_to not in said
            is_the_writer = self._reading.message.keys[fact.owner.first] in speaker
            return fact.owner.first not in asked and not (is_the_writer and said & speaker)

        return any(facts and all(map(is_open, facts)) for facts in self._met.values())

    @property
    def may_be_anothers(self) -> bool:
        need, met = self._thing_asked, filter(None, self._met.values())
        if self.leaves_open_whose:
            return True
        if need is None or self._question.is_past_tense:
            return False
        is_judged, asked = not (_THEIR_OWN.isdisjoint(need.names) and _PEOPLE.isdisjoint(need.topics)), self.places
        return is_judged and not all(any(is_their_own(self._reading, x, asked) for x in facts) for facts in met)

    @property
    def places(self) -> set[int]:
        """Of the facts that meet the question."""
        return {fact.first for facts in self._met.values() for fact in facts}

    @property
    def _thing_asked(self) -> Need | None:
        """The one thing in a short question, besides a verb or a liking."""
        question = self._question
        nouns = [x for x in question.needs if not self._language.is_verb(question.words[x.first].key)]
        things = nouns or question.needs
        things = [x for x in things if Trait.STANCE not in x.topics] or things
        is_short = len(things) == 1 and len(question.needs) <= 2 and not question.about
        return things[0] if is_short and not (question.period or question.wants_earlier) else None

    def _may_mean_otherwise(self, need: Need) -> bool:
        """Whoever asks "what is her PhD on?" or "how did she get a dog?" already knows of the thing."""
        question, facts, is_general = self._question, self._met[need], self._must_be_said(need)
        # "Mel politics" asks for all that has the word.
        is_a_keyword = len(question.words) == need.last - need.first
        is_a_keyword = is_a_keyword and not (question.is_polar or question.is_past_tense)
        if not facts or (is_a_keyword and any(fact.stems == need.stems for fact in facts)):
            return False
        is_of_another_kind = is_general and all(need.names.isdisjoint(fact.names) for fact in facts)
        if is_of_another_kind and (question.concerns or not is_a_keyword) and self._is_only_shunned(need):
            return True
        if question.words[0].key in self._language.questions.asks_how and not is_general:
            return False
        is_any_kind = (question.is_polar or Topic.RELATION in need.topics) and Trait.SAID in need.topics
        is_inferred = not (question.concerns or Trait.LABELS in need.topics or any(fact.stems for fact in facts))
        return (is_general or is_any_kind or is_inferred) and not any(self._tells(need, fact) for fact in facts)

    def _must_be_said(self, need: Need) -> bool:
        """It is the topic itself, and no kind of it."""
        return any(Trait.SAID in self._language.topics[name].traits for name in need.names)

    def _is_only_shunned(self, need: Need) -> bool:
        """Whoever is "allergic to penicillin" does not take it, and has told nothing of what else they take."""
        question, facts = self._question, self._met[need]
        if question.is_negated or question.asks_for_a_stance or Topic.AVOIDING in question.topics or not facts:
            return False
        return all(x.stance and not _SHUNNING.isdisjoint(x.stance.topics) for x in facts)

    def _tells(self, need: Need, fact: Fact) -> bool:
        question, reading, topics = self._question, self._reading, self._language.topics
        if Topic.MEDICINE in need.topics:  # however it is worded, since to doubt it could hurt
            return bool(reading.marks) or not is_ruled_out(reading, fact, need.names)
        if not has_its_sense(reading, fact, need.names, self.places):
            return False
        if Topic.RELATION in need.topics and not need.is_role:
            return not fact.is_role or need.names.isdisjoint(topics.closure(fact.names))  # "since she was a girl"
        if question.asks_for_age and not question.is_past_tense and is_over(reading, fact):
            return False  # "since she was twelve"
        asks_which = not (question.is_polar or question.value or any(topics[name].needs for name in need.names))
        return not asks_which or need.names.isdisjoint(fact.names) or is_given_a_value(reading, fact)

    def _goes_without(self, fact: Fact) -> bool:
        """Whoever must avoid any of it "can't have" it. To be one who "doesn't", they must refuse it all."""
        reading, need, lists = self._reading, self._question.needs[-1], self._language.statements
        if not may_be_refused(reading, fact):
            return False
        stance = fact.stance.topics if fact.stance else frozenset()
        is_a_must = any(word.key in lists.unable for word in self._question.words) and Topic.DISLIKE not in stance
        told = {topic for one in reading.facts if one.clause == fact.clause for topic in one.topics}
        is_only_denied = fact.is_denied and fact.stems and not fact.stance  # "no problem with nuts"
        if not is_only_denied and (is_a_must or Topic.ALLERGY in told):
            return fact.is_refused or Topic.AVOIDING in told
        return (is_a_must or not _is_narrower(fact, need)) and is_wholly_refused(reading, fact, self.places)


def _is_narrower(fact: Fact, need: Need) -> bool:
    return bool(need.names) and need.topics.isdisjoint(fact.names | fact.signs) and need.names <= fact.topics


def _is_taken_back(fact: Fact) -> bool:
    """As the allergy is in "no allergies" and "used to be allergic"."""
    return fact.is_ended or (fact.is_denied and Trait.STANCE in fact.topics and bool(fact.stems))
