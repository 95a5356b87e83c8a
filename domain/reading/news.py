"""Whether a later line is news, and whether it bears on an earlier one. `endings.py` says what it ends."""

from collections.abc import Iterable, Iterator, Sequence

from ..language.topics import Shape, Topic, Trait
from .facts import Fact
from .reader import Reading
from .slots import LONGEST_LINE, OF_A_THING, slots_of
from .terms import Effect
from .understanding import is_understood
from .verbs import is_past_tense

_CHANGES = frozenset({Effect.CHANGE, Effect.ENDING, Effect.ADDITION})
_NEWS = _CHANGES | {Effect.DENIAL, Effect.REVISION}
TAKEN = frozenset({Topic.FOOD, Topic.DRINK, Topic.MEDICINE, Topic.SMOKING})
NO_VALUE = frozenset({Topic.TIME_WORD, Topic.DOSING, Trait.STANCE, Trait.VALUE})
_SAYS_LITTLE = frozenset({Topic.TIME_WORD, Topic.QUANTITY, Topic.REFUSAL, Trait.EVERYDAY, Trait.VALUE})
_FOR_GOOD = frozenset({Topic.BIRTHDAY, Topic.ANNIVERSARY, Topic.HOW_WE_MET})
_NO_KIND = frozenset({*_SAYS_LITTLE, Topic.PLACE, Topic.RELATION, Topic.CONTACT, Trait.LABELS})
_APART_FROM_ILLNESS = frozenset({Topic.ALLERGY, Topic.MEDICINE})
_DAYS = frozenset({Topic.WEEKDAY, Topic.WEEKEND})
LEAD_IN = 3


def marks_a_change(reading: Reading) -> bool:
    """By a word such as "now", "stopped", "also" or "not"."""
    return any(not _NEWS.isdisjoint(mark.effects) for mark in reading.marks.values()) or carries_on(reading)


def is_news(reading: Reading) -> bool:
    """It tells of something that has changed, has happened or is not so."""
    keys, language = reading.message.keys[:LEAD_IN], reading.language
    return (
        marks_a_change(reading)
        or is_past_tense(keys, language)
        or language.statements.tells_news.match(" ".join(keys)) is not None
    )


def may_change_anything(reading: Reading) -> bool:
    """It marks a change, but its words need not say of what: "sold it", "now with Zoho", "also kiwi"."""
    if not marks_a_change(reading):
        return False
    told = (x for x in reading.terms if x.topics and _SAYS_LITTLE.isdisjoint(x.topics) and x.first not in reading.marks)
    points_back = not reading.language.statements.pointing_back.isdisjoint(reading.message.keys)
    return (
        points_back
        or reading.has(Effect.CHANGE)
        or reading.has(Effect.REVISION)
        or carries_on(reading)
        or not any(told)
    )


def stands_by_itself(reading: Reading) -> bool:
    """As "has a new puppy" does. "Sold it" and a line that is not understood may be about any earlier one."""
    return is_understood(reading) and reading.language.statements.pointing_back.isdisjoint(reading.message.keys)


def carries_on(reading: Reading) -> bool:
    """As "also tree nuts" and "and kiwi too" do, which mean nothing without the line before."""
    is_added = reading.has(Effect.ADDITION) or reading.message[0].key in reading.language.statements.carries_on
    return is_added and not any(map(reading.language.is_finite_verb, reading.message.keys))


def touches(old: Reading, facts: Sequence[Fact], new: Reading) -> bool:
    """Whether it shares a topic, a value or a person with these facts of the old line, or is news of unknown kind."""
    owners = {name for fact in facts for name in whose(fact)}
    theirs = [fact for fact in new.facts if not (names := whose(fact)) or not owners.isdisjoint(names)]
    topics, later = frozenset().union(*(x.topics for x in theirs)), later_topics(old, facts)
    later -= set() if marks_a_change(new) else _of_other_things(old, new)
    shared = values_of(old, facts if marks_a_change(new) else but_places(facts))
    if not later.isdisjoint(topics) or not shared.isdisjoint(values_of(new, new.written)):
        return True
    if not is_news(new):
        return False
    if any(Topic.RELATION in fact.topics and not fact.names.isdisjoint(new.topics) for fact in facts):
        return True
    if not new.written or len(theirs) < len(new.facts):
        return False
    if marks_a_change(new) and may_pass(old) and _gives_the_same_kind(old, facts, new):
        return True
    is_only_revised = all(mark.effects == {Effect.REVISION} for mark in new.marks.values()) and bool(new.marks)
    if not later or (is_only_revised and not is_past_tense(new.message.keys, new.language)):
        return False
    if not new.language.statements.pointing_back.isdisjoint(new.message.keys):
        return bool(new.unread) or new.has(Effect.CHANGE) or new.has(Effect.ENDING)
    is_bodily = any(Trait.BODILY in fact.topics for fact in facts)
    told = [x for x in new.written if x.topics and _SAYS_LITTLE.isdisjoint(x.topics) and x.first not in new.marks]
    others = [fact for fact in told if not (is_bodily and Trait.BODILY in fact.topics)]
    is_a_guess = bool(new.unread) and new.has(Effect.CHANGE)
    return not later_topics(new, theirs) and (is_a_guess or not others) and Topic.CONTACT not in topics


def may_pass(reading: Reading) -> bool:
    """A birthday, or something that happened, is so for good."""
    return _FOR_GOOD.isdisjoint(reading.topics) and not is_past_tense(reading.message.keys, reading.language)


def _gives_the_same_kind(old: Reading, facts: Sequence[Fact], new: Reading) -> bool:
    """Of thing, or of figure where it names no thing at all: "cut down to one"."""
    if kinds := _kinds(new, new.written):
        return not kinds.isdisjoint(_kinds(old, facts))
    return all(any(value.shape is Shape.NUMBER for value in one.values) for one in (old, new))


def _kinds(reading: Reading, facts: Iterable[Fact]) -> set[str]:
    """What these are, and what they are a kind of: a violin and a cello are both instruments."""
    topics = reading.language.topics
    told = {name for fact in facts for name in fact.names | fact.signs if fact.first not in reading.marks}
    kinds = told.union(*(topics[name].parents for name in told if "/" in name))
    return {kind for kind in kinds if _NO_KIND.isdisjoint(topics.broader(kind)) or kind in _DAYS}


def updates(old: Reading, facts: Sequence[Fact], asked_for: Sequence[Fact], new: Reading) -> bool:
    """It is short news of the same matter, and so a part of the answer: "got promoted", "also works Saturdays".

    `asked_for` are those of the facts that the question names.
    """
    is_only_a_meeting = Topic.CONTACT in new.topics and not marks_a_change(new)
    if len(new.words) > LONGEST_LINE or not is_news(new) or is_only_a_meeting:
        return False
    owners = {name for fact in facts for name in whose(fact)}
    theirs = [fact for fact in new.facts if not (names := whose(fact)) or not owners.isdisjoint(names)]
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


def _is_of_someone_named(reading: Reading, fact: Fact) -> bool:
    """As the job is in "Amy is a lawyer now"."""
    return fact.owner is not None and reading.language.sex_by_name(reading.message.keys[fact.owner.first]) is not None


def _is_an_adjective(reading: Reading, fact: Fact) -> bool:
    """There is no batter in "the battered atlas"."""
    language, text = reading.language, reading.message
    is_a_participle = language.is_regular_past(text[fact.first].key)
    return is_a_participle and text[fact.first - 1].key in language.grammar.articles and fact.last < len(text)


def but_places(facts: Iterable[Fact]) -> list[Fact]:
    """A coffee in Leeds has no bearing on a home there."""
    return [fact for fact in facts if Topic.PLACE not in fact.topics]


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
