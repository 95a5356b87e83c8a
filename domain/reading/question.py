"""What a question asks for: whose fact, which topics, what kind of value, and when."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..language.topics import NO_TOPICS, NOT_EATEN, Topic, Trait
from ..model.periods import Period
from ..text.message import Message
from ..text.words import Word
from .parties import Dealing
from .terms import Term

REASON = "@why"


@dataclass(frozen=True, slots=True, eq=False)
class Need(Term):
    """A term of a question, with what its place there shows."""

    is_role: bool = False
    """The person would be this: "who is a nurse?"."""
    describes_the_next: bool = False
    follows_a_preposition: bool = False
    is_capitalised: bool = False
    is_plural: bool = False
    holds: frozenset[str] = NO_TOPICS
    """For a dish, what is usually in it."""


@dataclass(frozen=True, eq=False)
class Question:
    needs: Sequence[Need] = ()
    """Every one must be accounted for."""
    extras: Sequence[Need] = ()
    """Light words: they help to order lines, but a line need not have them."""
    about: Sequence[Need] = ()
    """The chain of relations whose fact it is: the sister, then the dog, in "Mel's sister's dog"."""
    value: str = ""
    """The kind of value that its question word asks for."""
    instance_of: Need | None = None
    """The car in "which car?" and "what kind of car?"."""
    wants_name: bool = False
    named: Need | None = None
    """The sister in "the name of the sister she went to Mull with"."""
    is_polar: bool = False
    """It can be answered with yes or no."""
    is_negated: bool = False
    is_past_tense: bool = False
    wants_earlier: bool = False
    asks_what_used_to_be: bool = False
    """Then what is still so is no answer. "Old" and "before" need not mean that."""
    wants_latest: bool = False
    wants_the_next: bool = False
    wants_news: bool = False
    """It asks whether something is still so."""
    wants_appointments: bool = False
    """Any that are to come, whatever each is for."""
    asks_what_might_be: bool = False
    asks_what_about: bool = False
    concerns: frozenset[str] = NO_TOPICS
    """Which of allergies, food, medicines and conditions it may ask about, where a line left out could hurt."""
    dealing: Dealing | None = None
    """Who does it to whom, if the question says."""
    period: Period | None = None
    planned_for: Period | None = None
    """Days to come. Only a line with a plan for one of them answers."""
    echo: Sequence[str] = field(default=(), repr=False)
    """How a line would open that says it in the same words: "is selling her house". Only of its subject."""
    words: Sequence[Word] = field(default=(), repr=False)
    said: Message = field(default=Message.of(()), repr=False)
    """With the helping verbs and the padding that `words` lack."""

    @cached_property
    def terms(self) -> tuple[Need, ...]:
        return (*self.about, *self.needs)

    @cached_property
    def topics(self) -> frozenset[str]:
        return frozenset(topic for term in self.terms for topic in term.topics)

    @property
    def asks_for_age(self) -> bool:
        return not self.about and any(Topic.AGE in need.names for need in self.needs)

    @property
    def asks_for_last_meeting(self) -> bool:
        is_of_contact = any(term.topics & {Topic.CONTACT, Topic.HOW_WE_MET} for term in (*self.needs, *self.extras))
        is_with_the_asker = self.dealing is None or self.dealing.is_between_the_two
        return is_of_contact and self.wants_latest and not self.about and is_with_the_asker

    @cached_property
    def asks_for_a_stance(self) -> bool:
        return any(Trait.STANCE in need.topics or Topic.CANNOT_EAT in need.names for need in self.needs)

    @cached_property
    def asks_who_goes_without(self) -> bool:
        """Of a question about everyone: "who doesn't drive?", "who can't eat pork?"."""
        is_spared = self.is_negated or any(not x.names.isdisjoint(NOT_EATEN) for x in self.needs[:-1])
        return is_spared and bool(self.needs) and Trait.STANCE not in self.topics

    @cached_property
    def asks_who_refuses(self) -> bool:
        """The same, of food. A vegan "can't eat" pork, but is not allergic to it."""
        return (self.is_negated or not self.topics.isdisjoint(NOT_EATEN)) and Topic.LIMITS_FOOD in self.concerns

    @property
    def focus(self) -> Need | None:
        """The detail that is asked for, unless it is only the occasion: "what does she want for her birthday?"."""
        needs = self.needs
        is_the_occasion = len(needs) > 1 and (needs[-1].follows_a_preposition or not needs[-2].describes_the_next)
        return needs[-1] if needs and not is_the_occasion else None

    @cached_property
    def is_single(self) -> bool:
        """It asks for something that a person has one of at a time."""
        return any(Trait.SINGLE in need.topics for need in self.needs)

    def past_first_relation(self) -> "Question":
        return replace(self, about=self.about[1:], dealing=None, echo=())
