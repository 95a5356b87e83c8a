"""Whether a later line is news, and whether it bears on an earlier one. `endings.py` says what it ends."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, auto

from ..language.topics import Shape, Topic, Trait
from ..text.words import Word
from .facts import Fact
from .question import Question
from .reader import Reading
from .slots import LONGEST_LINE, OF_A_THING, slots_of
from .terms import Effect, Term
from .verbs import is_past_tense

_CHANGES = frozenset({Effect.CHANGE, Effect.ENDING, Effect.ADDITION})
_NEWS = _CHANGES | {Effect.DENIAL, Effect.REVISION}
TAKEN = frozenset({Topic.FOOD, Topic.DRINK, Topic.MEDICINE, Topic.SMOKING})
NO_VALUE = frozenset({Topic.TIME_WORD, Topic.DOSING, Trait.STANCE, Trait.VALUE})
_SAYS_LITTLE = frozenset({Topic.TIME_WORD, Topic.MEAL_TIME, Topic.QUANTITY, Trait.STANCE})
_FOR_GOOD = frozenset({Topic.BIRTHDAY, Topic.ANNIVERSARY, Topic.HOW_WE_MET, Topic.BIRTH, Topic.ORIGIN})
_APART_FROM_ILLNESS = frozenset({Topic.ALLERGY, Topic.MEDICINE})
_OF_A_COUPLE = frozenset({
    Topic.PARTNER, Topic.ENGAGEMENT, Topic.WEDDING, Topic.MARRIED, Topic.ANNIVERSARY, Topic.PREGNANCY, Topic.HOME,
})  # fmt: skip
LEAD_IN = 3


def marks_a_change(reading: Reading) -> bool:
    """By a word such as "now", "stopped", "also" or "not"."""
    return any(not _NEWS.isdisjoint(mark.effects) for mark in reading.marks.values()) or carries_on(reading)


def is_news(reading: Reading) -> bool:
    """It tells of something that has changed, has happened or is not so."""
    keys, language = reading.message.keys[reading.past_its_subjects :][:LEAD_IN], reading.language
    return (
        marks_a_change(reading)
        or is_past_tense(keys, language)
        or language.statements.tells_news.match(" ".join(keys)) is not None
    )


def announces_a_change(reading: Reading) -> bool:
    """By "now", "stopped" or "actually". A mere "not" or "also" does not."""
    return any(map(reading.has, (Effect.CHANGE, Effect.ENDING, Effect.REVISION)))


def is_vague_news(reading: Reading) -> bool:
    """It marks a change, but its words do not say of what: "sold it", "now with Zoho", "also kiwi"."""
    return (announces_a_change(reading) and is_unplaced(reading)) or carries_on(reading)


def spheres_in(reading: Reading, topics: Iterable[str], keys: Iterable[str]) -> set[str]:
    """For some of its topics and words. One figure may replace another, but the day in a date is none."""
    numbers = (value.first for value in reading.values if value.shape is Shape.NUMBER)
    has_a_figure = any(not any(day.first <= at < day.last for day in reading.dates) for at in numbers)
    return reading.language.spheres_of(topics if has_a_figure else set(topics) - {Shape.NUMBER}, keys)


def is_unplaced(reading: Reading) -> bool:
    """None of its words belongs to a sphere of life."""
    marked = {at for mark in reading.marks.values() for at in range(mark.first, mark.last)}
    topics = (topic for term in reading.terms if term.last - 1 not in marked for topic in term.topics)
    return not reading.language.spheres_of(topics, (x for at, x in enumerate(reading.message.keys) if at not in marked))


def carries_on(reading: Reading) -> bool:
    """As "also tree nuts" and "and kiwi too" do, which mean nothing without the line before."""
    is_added = reading.has(Effect.ADDITION) or reading.message[0].key in reading.language.statements.carries_on
    return is_added and not any(map(reading.language.is_finite_verb, reading.message.keys))


class Bearing(IntEnum):
    """How likely a later line is to change an earlier one."""

    NONE = auto()
    FAINT = auto()
    """It tells of a change, but not of what."""
    POSSIBLE = auto()
    """It is about the same sphere of life."""
    OPEN = auto()
    """As `FAINT`, but it points back with "it", or the fact is one of health, or one that is often replaced."""
    LIKELY = auto()
    """It is news of that sphere."""
    CLOSE = auto()
    """It shares a topic, a thing or a person."""


class Subject:
    """What some facts of a line are about, to be compared with the lines that came later."""

    def __init__(self, reading: Reading, facts: Sequence[Fact], asked: Question) -> None:
        self._reading, self._facts = reading, facts
        self.topics = later_topics(reading, facts)
        stems = _telling_stems(reading.words, facts, reading) | _telling_stems(asked.words, asked.terms, reading)
        self.places = _telling_stems(reading.words, (x for x in facts if Topic.PLACE in x.topics), reading)
        """A coffee in Leeds has no bearing on a home there, so these count only in a line that marks a change."""
        self.stems = stems - self.places
        self._is_for_good = asked.is_past_tense or not _FOR_GOOD.isdisjoint(asked.topics or reading.topics)
        self._is_a_relatives = bool(asked.about and asked.needs)
        # Somebody's dentist is no part of their own working life.
        told = {topic for need in asked.needs for topic in need.topics}.union(*(x.topics for x in facts))
        is_theirs = any(x.is_role for x in facts)
        keys = (*asked.said.keys, *_keys_of(reading, facts))
        self.spheres = spheres_in(reading, told if is_theirs else told - {Topic.OCCUPATION}, keys)

    def bearing_of(self, new: Reading) -> Bearing:
        theirs = _of_the_same_people(self._facts, new)
        if self._shares_a_topic(new, theirs) or self._shares_a_word(new, new.written if is_news(new) else theirs):
            return Bearing.CLOSE
        # A relative's fact does not change with each turn of the person's own life.
        if self._is_for_good or _is_only_a_meeting(new) or (self._is_a_relatives and not announces_a_change(new)):
            return Bearing.NONE
        told = [fact for fact in theirs if not (_is_of_someone_named(new, fact) or _is_only_named(fact))]
        shared = self.spheres & spheres_in(new, (one for x in told for one in x.topics), _keys_of(new, told))
        if shared and (signs := self._has_one_at_a_time(shared) + is_news(new) + announces_a_change(new)):
            return Bearing.LIKELY if signs > 1 else Bearing.POSSIBLE
        if not is_vague_news(new) or len(theirs) < len(new.facts):
            return Bearing.NONE
        is_bodily = any(Trait.BODILY in fact.topics for fact in self._facts)
        points_back = not new.language.statements.pointing_back.isdisjoint(new.message.keys)
        is_replaceable = self._has_one_at_a_time(self.spheres) and (new.has(Effect.CHANGE) or new.has(Effect.ENDING))
        return Bearing.OPEN if points_back or is_bodily or is_replaceable else Bearing.FAINT

    def may_be_changed_by(self, new: Reading, facts: Sequence[Fact]) -> bool:
        """For a line on another card. `facts` are those that it may tell of this line's person."""
        is_a_death = any(Topic.DIED in fact.topics for fact in facts)
        is_close = self._shares_a_topic(new, facts) or (is_news(new) and self._shares_a_word(new, facts))
        return bool(facts) and (is_a_death or is_close)

    def is_shared_with_a_partner(self) -> bool:
        return any(not _OF_A_COUPLE.isdisjoint(fact.topics) for fact in self._facts)

    def _has_one_at_a_time(self, spheres: Iterable[str]) -> bool:
        """As of homes, where any word of another counts for more than that of another pastime."""
        return any(Trait.SINGLE in self._reading.language.topics[one].traits for one in spheres)

    def _shares_a_topic(self, new: Reading, theirs: Sequence[Fact]) -> bool:
        topics = self.topics if marks_a_change(new) else self.topics - _of_other_things(self._reading, new)
        relatives = [fact for fact in self._facts if Topic.RELATION in fact.topics]
        is_of_one = any(not fact.names.isdisjoint(new.topics) for fact in relatives) and is_news(new)
        # Whoever has died may be one of them, by another name: Dave for David.
        may_have_died = bool(relatives) and Topic.DIED in new.topics and Topic.RELATION not in new.topics
        return is_of_one or may_have_died or any(not topics.isdisjoint(fact.topics) for fact in theirs)

    def _shares_a_word(self, new: Reading, facts: Iterable[Fact]) -> bool:
        told = _telling_stems(new.words, (fact for fact in facts if fact.first not in new.marks), new)
        return not told.isdisjoint(self.stems | self.places if marks_a_change(new) else self.stems)


def _telling_stems(said: Sequence[Word], terms: Iterable[Term | Fact], reading: Reading) -> set[str]:
    """Two lines that share one of these have something in common. Two that share "Monday" or "likes" do not."""
    language, names = reading.language, reading.holder.names | reading.language.statements.calling
    telling = (x for x in terms if x.stems and (_SAYS_LITTLE.isdisjoint(x.topics) or Topic.FESTIVAL in x.topics))
    keys = (word.key for term in telling for word in said[term.first : term.last])
    words = (key for key in keys if not (key[0].isdigit() or key in language.grammar.numbers or key in names))
    return {language.stem(key) for key in words if not (language.is_light(key) or language.is_detail(key))}


def _keys_of(reading: Reading, facts: Sequence[Fact]) -> list[str]:
    return [key for fact in facts for key in reading.message.keys[fact.first : fact.last]]


def updates(old: Reading, facts: Sequence[Fact], asked_for: Sequence[Fact], new: Reading) -> bool:
    """It is short news of the same matter, and so a part of the answer: "got promoted", "also works Saturdays".

    `asked_for` are those of the facts that the question names.
    """
    if len(new.words) > LONGEST_LINE or not is_news(new) or _is_only_a_meeting(new):
        return False
    theirs = _of_the_same_people(facts, new)
    theirs = [fact for fact in theirs if not (_is_an_adjective(new, fact) or _is_of_someone_named(new, fact))]
    # Any mention of food may bear on an allergy, but only a change is a part of the answer.
    is_a_change = any(map(new.has, _CHANGES))
    later = later_topics(old, asked_for) - {Topic.INJURY} - (set() if is_a_change else {*TAKEN, Topic.EATING})
    later -= _of_other_things(old, new)
    is_the_same_topic = any(not later.isdisjoint(fact.topics) for fact in theirs)
    taken = values_of(old, (fact for fact in facts if not TAKEN.isdisjoint(fact.topics)))
    if Topic.MEDICINE in old.topics and Topic.ALLERGY not in old.topics and medicines_in(new):
        is_the_same_topic = False  # it is another medicine, unless it names this one
    return is_the_same_topic or not taken.isdisjoint(values_of(new, theirs))


def _of_the_same_people(facts: Sequence[Fact], new: Reading) -> list[Fact]:
    """Those of its facts that are the person's own, or are of a relative whom these facts tell of."""
    owners = {name for fact in facts for name in whose(fact)}
    return [fact for fact in new.facts if not (names := whose(fact)) or not owners.isdisjoint(names)]


def _is_only_a_meeting(reading: Reading) -> bool:
    return Topic.CONTACT in reading.topics and not marks_a_change(reading)


def _is_of_someone_named(reading: Reading, fact: Fact) -> bool:
    """As the job is in "Amy is a lawyer now"."""
    return fact.owner is not None and reading.language.sex_by_name(reading.message.keys[fact.owner.first]) is not None


def _is_an_adjective(reading: Reading, fact: Fact) -> bool:
    """There is no batter in "the battered atlas"."""
    language, text = reading.language, reading.message
    is_a_participle = language.is_regular_past(text[fact.first].key)
    return is_a_participle and text[fact.first - 1].key in language.grammar.articles and fact.last < len(text)


def later_topics(reading: Reading, facts: Iterable[Fact]) -> set[str]:
    """A test bears on an illness, but not on an allergy or a dose."""
    told = (fact for fact in facts if not _is_only_named(fact))
    narrowed = (x.topics if x.topics.isdisjoint(_APART_FROM_ILLNESS) else x.topics - {Topic.HEALTH} for x in told)
    return reading.language.topics.later_than(frozenset().union(*narrowed))


def _is_only_named(fact: Fact) -> bool:
    """The line tells of no medicine in "allergic to codeine", no bike in "bike lock", and no job in "vet is Dr Kim"."""
    is_an_allergen = bool(fact.stems) and fact.stance is not None and Topic.ALLERGY in fact.stance.topics
    is_a_professional = any(Topic.OCCUPATION in x.topics and not x.is_role for x in (fact, fact.owner) if x)
    return is_an_allergen or is_a_professional or (fact.head is not None and Trait.BODILY not in fact.topics)


def _of_other_things(old: Reading, new: Reading) -> set[str]:
    """The code for the gate is no news of that for the alarm."""
    if OF_A_THING.isdisjoint(old.topics & new.topics):
        return set()
    ours, theirs = ({slot for slot in slots_of(one) if slot[0] in OF_A_THING} for one in (old, new))
    is_apart = all(mine.isdisjoint(its) for _, mine in ours for _, its in theirs)
    return {kind for kind, _ in ours} & {kind for kind, _ in theirs} if is_apart else set()


def values_of(reading: Reading, facts: Iterable[Fact]) -> set[str]:
    """The stems of the things and people that these facts name: warfarin, Acme, Monty."""
    language = reading.language
    things = (
        x for x in things_among(reading, facts) if Topic.RELATION not in x.topics or reading.words[x.first].capitalised
    )
    named = (x for x in things if not language.is_general(reading.message.keys[x.first], x.names) or x.first)
    return {
        x.stems[-1]
        for x in named
        if x.topics or not language.knows(reading.message.keys[x.first]) or reading.is_capitalised(x)
    }


def things_among(reading: Reading, facts: Iterable[Fact]) -> Iterator[Fact]:
    """What a clause is about, without its verb, its label, its figures and its times."""
    language, marked = reading.language, {mark.first for mark in reading.marks.values()}
    marked.update(range(reading.past_its_subjects))
    for fact in facts:
        key = reading.message.keys[fact.first]
        if not fact.stems or fact.first in marked or key[0].isdigit() or key in reading.holder.names:
            continue
        is_a_label = language.topics.has_a_detail(fact.names) or (fact.signs and not fact.names)
        is_plain = language.is_light(key) or language.is_verb(key) or not NO_VALUE.isdisjoint(fact.topics)
        if (reading.is_capitalised(fact) and Topic.TIME_WORD not in fact.topics) or not (is_a_label or is_plain):
            yield fact


def whose(fact: Fact) -> frozenset[str]:
    """Empty for the card's own person, and where the owner is no relation: "the gp put her dose up"."""
    owner = fact if fact.owner is None and Topic.RELATION in fact.topics and fact.names else fact.owner
    if owner is None or Topic.RELATION not in owner.topics or (owner is fact and fact.is_role):
        return frozenset()
    return frozenset(name for name in owner.topics if name[0].isalpha()) - {Topic.RELATION, Topic.FAMILY, Topic.PET}


def medicines_in(reading: Reading) -> list[Fact]:
    """Those that it names, whether or not the language knows them."""
    shaped = {fact.first for shape in (Shape.DRUG, Shape.UNKNOWN) for fact in reading.about(shape)}
    is_of_medicine = Topic.MEDICINE in reading.topics
    return [
        x
        for x in things_among(reading, reading.written)
        if Topic.MEDICINE in x.topics or (is_of_medicine and x.first in shaped)
    ]
