"""Whether a line answers a question: they must agree on whose fact it is, on every topic, and on the kind of value."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from functools import cached_property

from ..language.topics import Shape, Topic, Trait
from ..reading.facts import Fact
from ..reading.news import Subject
from ..reading.parties import is_told_otherwise
from ..reading.plans import plans_in
from ..reading.predicates import OF_HEALTH
from ..reading.question import Need, Question
from ..reading.reader import Reading
from ..reading.terms import Effect, Term
from .agreement import Agreement
from .asserting import Assertion
from .likeness import NEAR, SAME_TOPIC, closeness, strength
from .telling import Telling

_SHARED = frozenset({Topic.WEDDING, Topic.ANNIVERSARY, Topic.ENGAGEMENT})
_FOOD_OR_DRINK = frozenset({Topic.FOOD, Topic.DRINK})
# To hope for one of these is not to have it.
_STANDING = frozenset({
    Topic.HOME, Topic.ADDRESS, Topic.JOB, Topic.EMPLOYER, Topic.WORK, Topic.OCCUPATION, Topic.CAR, Topic.PET,
    Topic.LANGUAGE,
})  # fmt: skip


class Match:
    """One question against one line."""

    def __init__(self, question: Question, reading: Reading, *, anyone: bool = False) -> None:
        """With `anyone`, the question is who fits, so a line that denies the fact is no answer."""
        self.question, self.reading, self._language, self.anyone = question, reading, reading.language, anyone
        self._subjects = self._find_subjects()
        self._theirs = list(filter(self._is_theirs, reading.facts))
        self._met = {need: self._meeting(need) for need in question.needs} if self._subjects != [] else {}
        self._echoed = self._echoed_facts()
        for need in [need for need, facts in self._met.items() if not facts] if self._echoed else ():
            self._met[need] = self._echoed if self._is_met_by_the_echo(need) else []
        self._unmet = [need for need, facts in self._met.items() if not facts and not self._may_go_unmet(need)]

    @property
    def answers(self) -> bool:
        is_told = self._subjects != [] and not self._unmet and (self._tells() or self._goes_on_to_its_value())
        return is_told or self.says_the_same

    @property
    def says_the_same(self) -> bool:
        """It has the very words of a question that asks for nothing further, and adds only where, when or why."""
        question, past = self.question, len(self.question.echo)
        if not (self._echoed and past > 1 and (self.anyone or question.is_polar)) or question.planned_for:
            return False
        after, marks = self.reading.message[past], self.reading.marks
        # A setting narrows a denial or an ending: "doesn't drive on motorways".
        is_only_set = after.key in self._language.statements.leads_to_a_setting and not marks
        return not after.key or after.follows_a_break or is_only_set

    @property
    def is_by_kind(self) -> bool:
        """The thing that is asked for last is there only in other words."""
        return any(all(x.stems != need.stems for x in self._met.get(need, ())) for need in self.question.needs[-1:])

    @property
    def is_in_doubt(self) -> bool:
        """For a question about one person."""
        return not self.says_the_same and self.assertion.is_in_doubt

    @property
    def assertion(self) -> Assertion:
        return Assertion(self.question, self.reading, self._met, self._subjects or ())

    def differs(self, today: date) -> bool:
        """It has the words of an answer, but not its grammar."""
        agreement = self._language.remembered(Agreement, self.question, self._language, today, self.anyone)
        return agreement.is_lacking(self.reading, self._met)

    @property
    def nearly_answers(self) -> bool:
        """One word of a longer question is accounted for only loosely: by a related word, or as a general verb."""
        if len(self._unmet) != 1 or self.anyone:
            return False
        unmet, question, language = self._unmet[0], self.question, self._language
        firm, key = len(question.about) + sum(map(bool, self._met.values())), question.words[unmet.first].key
        if Topic.RELATION in unmet.topics or unmet.is_capitalised or not firm:
            return False
        is_related = any(closeness(unmet, fact, language) >= NEAR for fact in self._theirs)
        if question.value in (Topic.AMOUNT, Topic.WHO, Topic.WHERE) and (
            unmet is question.needs[0] or language.is_verb(key)
        ):
            return False  # where one thing happened says nothing of where another did
        is_what_is_asked = unmet is question.instance_of or (unmet is question.focus and not language.is_verb(key))
        evidence = firm + is_related + language.is_general(key, unmet.names)
        return evidence >= 3 and (is_related or not is_what_is_asked) and self._tells()

    @property
    def facts(self) -> list[Fact]:
        """All of the clauses that bear on the question."""
        clauses = {fact.clause for facts in (*self._met.values(), self._subjects or ()) for fact in facts}
        return [fact for fact in self.reading.facts if fact.clause in clauses or not clauses]

    @cached_property
    def subject(self) -> Subject:
        return Subject(self.reading, self.facts, self.question)

    @property
    def asked_for(self) -> list[Fact]:
        """Only those that meet the question, and what their words imply: not the password in "wifi password"."""
        places = self.assertion.places
        return [fact for fact in self.facts if fact.first in places or not places]

    def rests_on(self, words: Collection[int]) -> bool:
        """Whether it would not answer without the facts that stand at these words."""
        needed: list[Sequence[Fact]] = [facts for facts in (*self._met.values(), self._subjects or ()) if facts]
        return any(all(fact.first in words for fact in facts) for facts in needed or [self.reading.facts])

    def _tells(self) -> bool:
        days = self.question.planned_for
        if days and not any(days.overlaps(plan.first, plan.last) for plan in plans_in(self.reading)):
            return False
        if self._is_between_others():
            return False
        telling = Telling(self.question, self.reading, self._met, self._subjects or (), self._theirs)
        return self._stance_has_its_object() and telling.gives_the_value(anyone=self.anyone)

    def _is_between_others(self) -> bool:
        """Whoever gave her the nuts, a line about an allergy must not be left out."""
        asked, reading = self.question.dealing, self.reading
        return bool(
            asked and is_told_otherwise(asked, reading) and not (self.question.concerns and reading.topics & OF_HEALTH)
        )

    def _echoed_facts(self) -> list[Fact]:
        """Those that open the line, if the question's words do. After "does", a verb has no ending."""
        echo, keys, language = self.question.echo, self.reading.message.keys, self._language
        if not 0 < len(echo) <= len(keys) or self.reading.message.is_glossed:
            return []
        theirs = language.statements.theirs
        is_in_its_tense = language.is_past_form if self.question.is_past_tense else language.is_s_form
        is_the_verb = echo[0] == keys[0] or (is_in_its_tense(keys[0]) and echo[0] in language.plain_forms(keys[0]))
        are_alike = all(
            ours == its or theirs.issuperset((ours, its)) for ours, its in zip(echo[1:], keys[1:], strict=False)
        )
        if not (is_the_verb and are_alike):
            return []
        facts, later = self.reading.written, (mark for mark in self.reading.marks.values() if mark.first >= len(echo))
        is_cut_short = any(0 < fact.first < len(echo) < fact.last for fact in facts)  # "eats gluten", "gluten free"
        is_taken_back = any(mark.effects != {Effect.CHANGE} for mark in later)
        return [] if is_cut_short or is_taken_back else [fact for fact in facts if fact.first < len(echo)]

    def _is_met_by_the_echo(self, need: Need) -> bool:
        """A phrase of the question may be several in the line, or the other way round: "work nights", "fix boiler".

        A verb alone will do only where what follows it is asked for. "Works nights" does not say where.
        """
        question, language = self.question, self._language
        if not (need.stems and set(map(language.stem, question.echo)).issuperset(need.stems)):
            return False
        if any(strength(need, fact, language) for fact in self._echoed):
            return self.says_the_same  # it was met, and then ruled out: "has a dog walker"
        asks_for_its_object = question.said[0].key in language.questions.what and not question.concerns
        return len(question.echo) > 1 or asks_for_its_object or self._goes_on_to_its_value()

    def _goes_on_to_its_value(self) -> bool:
        """Whatever follows "naps after" says when, and whatever follows "sits by" says where."""
        if not self._echoed:
            return False
        text, lists = self.reading.message, self._language.statements
        value, past = self._language.questions.values.get(self.question.said[0].key), len(self.question.echo)
        leads = lists.only_before_a_time if value == Topic.WHEN else lists.only_before_a_spot
        return value in (Topic.WHEN, Topic.WHERE) and text.past(past, leads) > past

    def _strength(self, need: Term, term: Term | Fact | None) -> float:
        return strength(need, term, self._language) if term else 0.0

    def _find_subjects(self) -> list[Fact] | None:
        """The line's facts for the relation that is asked about. None if the question is about the person."""
        question, subjects = self.question, None
        for relation in question.about:
            owners: Sequence[Fact | None] = [None] if subjects is None else subjects
            subjects = [
                fact
                for fact in self.reading.facts
                if self._strength(relation, fact)
                and self._is_so(relation, fact)
                and not (fact.is_role and Topic.OCCUPATION in fact.topics)
                and (fact.owner in owners or (subjects is None and self._strength(relation, fact.owner)))
                and (fact.is_named or not fact.stance or len(question.needs) > 1 or question.asks_for_a_stance)
                and (question.needs or not (fact.is_role or _only_describes(fact)))
            ]
        return subjects

    def _meeting(self, need: Need) -> list[Fact]:
        language, every = self._language, self.reading.facts
        is_food = bool(need.holds) or not _FOOD_OR_DRINK.isdisjoint(need.topics)
        by_kind = is_food and (self.question.is_polar or (self.anyone and self.question.asks_who_refuses))
        facts = [fact for fact in every if strength(need, fact, language) or (by_kind and self._rules_out(need, fact))]
        return [fact for fact in facts or self._spread(need) if fact in self._theirs and self._is_stated(need, fact)]

    def _spread(self, need: Need) -> Iterator[Fact]:
        """The words of a phrase may stand apart in the line."""
        if len(need.stems) > 1 and Trait.EXACT not in need.topics:
            facts = [fact for fact in self.reading.facts if not set(fact.stems).isdisjoint(need.stems)]
            if {stem for fact in facts for stem in fact.stems}.issuperset(need.stems):
                yield from facts

    def _rules_out(self, need: Need, fact: Fact) -> bool:
        """Someone allergic to nuts cannot have walnuts, or pesto, and a vegetarian cannot have chicken."""
        if not fact.is_refused:
            return False
        held = self._language.topics.closure(need.holds)
        kinds = (fact.names | fact.signs) & ((need.topics | held) - _FOOD_OR_DRINK) or need.holds & fact.topics
        return not _FOOD_OR_DRINK.isdisjoint(self._language.topics.closure(kinds))

    def _is_theirs(self, fact: Fact) -> bool:
        if fact.may_be_anothers:
            return True  # `Assertion` doubts it
        if self._subjects is not None:
            return any(
                fact.owner is subject or (fact.owner is subject.owner and fact.clause == subject.clause)
                for subject in self._subjects
            )
        owner = fact.owner
        if owner and Topic.PARTNER in owner.topics and self._is_shared(fact):
            return True
        while owner and any(self._strength(need, owner) for need in self.question.needs):
            owner = owner.owner
        return owner is None

    def _is_shared(self, fact: Fact) -> bool:
        """A partner's wedding is the person's own."""
        is_asked = not _SHARED.isdisjoint(self.question.topics)
        return is_asked and any(
            x.clause == fact.clause and not _SHARED.isdisjoint(x.names) for x in self.reading.written
        )

    def _is_stated(self, need: Need, fact: Fact) -> bool:
        """A line that only mentions a topic does not tell it."""
        question, is_an_occupation = self.question, Topic.OCCUPATION in need.topics
        if not self._is_so(need, fact) or (self.anyone and not self._holds(need, fact)):
            return False
        if self.anyone and len(question.needs) == 1 and self._is_a_sum_for_an_age(need, fact):
            return False
        if is_an_occupation and fact.names and not fact.is_role and self._asks_who_is_one(need, fact):
            is_the_same_verb = (
                question.words[need.first].key == self.reading.message.keys[fact.first] and need.is_plural
            )
            return not need.is_role and (
                len(question.needs) > 1 or (is_the_same_verb and not fact.stance)
            )  # "who coaches?"
        if is_an_occupation and fact.is_role and question.value == Topic.WHO and not self.anyone:
            return False
        if Trait.OWNED not in need.topics or len(question.needs) > 2:
            return True
        if fact.stance and not fact.is_named and not question.asks_for_a_stance:
            return False
        return not _only_describes(fact) or len(question.needs) > 1 or self._strength(need, fact.head) >= SAME_TOPIC

    def _asks_who_is_one(self, need: Need, fact: Fact) -> bool:
        """Otherwise it asks for one of theirs, or "who has a cleaner?"."""
        owning, keys = self._language.statements.owning, self.reading.message.keys
        is_had = not owning.isdisjoint(self.question.said.keys) and not owning.isdisjoint(keys[: fact.first])
        return need.is_role or (self.anyone and not is_had)

    def _is_a_sum_for_an_age(self, need: Need, fact: Fact) -> bool:
        """Nobody is "turning 60" for owing $60."""
        sums = (one for one in self.reading.values if one.shape is Shape.MONEY)
        is_an_age = self.question.words[need.first - 1].key in self._language.statements.gives_an_age
        return is_an_age and need.stems == fact.stems and any(x.first <= fact.first < x.last for x in sums)

    def _is_so(self, need: Need, fact: Fact) -> bool:
        """To a short question, "might move to Derby" gives no home, and "feeds my cat" no cat."""
        question = self.question
        if not (fact.is_doubted or fact.belongs_to) or len(question.terms) > 2:
            return True
        if fact.belongs_to:
            return any(word.key == fact.belongs_to for word in question.words)
        return question.asks_for_a_stance or question.asks_what_might_be or _STANDING.isdisjoint(need.topics)

    def _holds(self, need: Need, fact: Fact) -> bool:
        """Whether the person fits "who eats meat?", or "who doesn't drink?"."""
        question = self.question
        if need.is_role and Topic.RELATION in need.topics:
            return fact.is_role
        if Trait.STANCE in need.topics:
            return fact.is_denied or not question.is_negated  # whoever "is afraid of dogs" is not one who isn't
        if Topic.ALLERGY in question.topics and fact.is_denied and not fact.stems:
            # A coeliac can't have gluten. A vegan has no fish, but is not allergic to it.
            return any(one.first == fact.first for one in self.reading.about(Topic.ALLERGY))
        if question.asks_who_goes_without and need is question.needs[-1] and fact.is_denied:
            # Two denials make none: "outgrew his milk allergy", "no longer avoids gluten".
            return fact.stance is None or fact.stance.first in self.reading.marks or not fact.stems
        if question.asks_for_a_stance:
            return question.is_negated or Topic.DISLIKE in question.topics or not (fact.is_denied and fact.stems)
        if question.is_negated:
            return fact.is_refused
        is_only_looked_for = len(question.needs) == 1 and Trait.EITHER_WAY not in need.topics
        return not fact.is_refused or (is_only_looked_for and not (fact.is_denied or fact.is_ended))

    def _may_go_unmet(self, need: Need) -> bool:
        """To "does she like olives?", "hates olives" is an answer. So is an undated line, to a dated question."""
        if Topic.TIME_WORD in need.topics and Trait.SCOPE not in need.topics and need.follows_a_preposition:
            is_timed = not self.reading.topics.isdisjoint({Topic.TIME_WORD, Shape.DATE})
            return not is_timed and sum(map(bool, self._met.values())) > 1
        objects = [fact for other, facts in self._met.items() if other is not need for fact in facts]
        if self.anyone:
            return Topic.CANNOT_EAT in need.names and any(fact.is_refused for fact in objects)
        if not self.question.is_polar:
            return False
        is_ruled_out = any(fact.is_refused and not _FOOD_OR_DRINK.isdisjoint(fact.topics) for fact in objects)
        if is_ruled_out and need.topics.isdisjoint({*_FOOD_OR_DRINK, Topic.RELATION}):
            return True  # "should I offer him a glass of wine?"
        is_settled = any(
            x.stance or x.is_denied or not x.topics.isdisjoint({Topic.DIET, Topic.ALLERGY}) for x in objects
        )
        # Coffee has the trait from "drink", but "likes tea" does not settle it.
        is_a_drink = Topic.DRINK in need.topics and not self._language.is_verb(self.question.words[need.first].key)
        return is_settled and Trait.EITHER_WAY in need.topics and not is_a_drink

    def _stance_has_its_object(self) -> bool:
        """From "loves sushi, hates flying" it does not follow that she hates a food."""
        if len(self._met) != 2 or not self.question.asks_for_a_stance or not all(self._met.values()):
            return True
        one, other = ({fact.clause for fact in facts} for facts in self._met.values())
        if not one.isdisjoint(other):
            return True
        met = [fact for facts in self._met.values() for fact in facts]
        taken = {fact.stance.first for fact in self.reading.written if fact.stance}
        is_of_another = any(fact.first in taken for fact in met) and all(map(self._has_a_verb, {*one, *other}))
        return not is_of_another and not any(fact.stance for fact in met)

    def _has_a_verb(self, clause: int) -> bool:
        """Without one, it may carry on from the clause before: "allergic to nuts. Kiwi too"."""
        first, last, _ = self.reading.clauses[clause]
        return any(map(self._language.is_finite_verb, self.reading.message.keys[first:last]))


def _only_describes(fact: Fact) -> bool:
    """As the dog does in "dog walker", but not the twins in "twin boys"."""
    return fact.head is not None and Topic.RELATION not in fact.head.topics
