"""Facts of which a person has one at a time: a home, an employer, a shoe size."""

from collections.abc import Iterator, Sequence

from ..language.topics import Shape, Topic, Trait
from .facts import Fact
from .predicates import is_their_own
from .reader import Reading
from .terms import Effect

Slot = tuple[str, frozenset[str]]
"""A topic or a kind of fact, with whatever narrows it: whose it is, and scopes such as work or weekend."""

LONGEST_LINE, _LONGEST_LABEL = 20, 4
_LABEL, _DAYS = "label", "days"
_TOLD_BY = {
    Topic.HOME: Topic.WHERE,
    Topic.PHONE: Shape.PHONE,
    Topic.EMAIL: Shape.EMAIL,
    Topic.SCHOOL: Shape.NAME,
    Topic.BIRTHDAY: Shape.DATE,
}
JOB = frozenset({Topic.JOB, Topic.EMPLOYER})
SINGLE = JOB.union(_TOLD_BY, {Topic.CAR})
OF_A_THING = frozenset({Topic.CODE, Topic.SIZE})
"""There is one for each thing: the garage, the alarm, a shoe."""
_NO_EMPLOYER = frozenset({Topic.SCHOOL, Topic.EDUCATION, Topic.VENUE})


def slots_of(reading: Reading) -> set[Slot]:
    if len(reading.words) > LONGEST_LINE:
        return set()
    slots: set[Slot] = {(kind, words) for kind, words in ((_LABEL, _label(reading)), (_DAYS, _habit(reading))) if words}
    for fact in reading.facts:
        has_stopped = fact.is_ended and Effect.ENDING in reading.clauses[fact.clause].effects
        is_in_doubt = fact.is_doubted or fact.belongs_to or fact.may_be_anothers
        if not (fact.stance or (fact.is_denied and not has_stopped) or fact.head or is_in_doubt):
            for topic in SINGLE & fact.topics:
                kinds = list(_told(reading, fact, topic))
                if kinds and is_their_own(reading, fact, {x.first for x in reading.about(topic)}):
                    slots.update((one, _narrowing(reading, fact, topic)) for one in kinds)
    return slots | _of_a_thing(reading)


def names_an_employer(reading: Reading) -> bool:
    return any(kind == Topic.EMPLOYER for kind, _ in slots_of(reading))


def _of_a_thing(reading: Reading) -> set[Slot]:
    """However it is put: "garage code is 4482", "changed the garage code to 7750"."""
    kinds = OF_A_THING & reading.topics if Shape.NUMBER in reading.topics and len(reading.clauses) == 1 else ()
    if len(kinds) != 1 or any(x.is_doubted or x.belongs_to or x.stance for x in reading.written):
        return set()

    def is_the_thing(fact: Fact) -> bool:
        key = reading.message.keys[fact.first]
        is_a_noun = key.isalpha() and fact.first not in reading.marks and not reading.language.is_finite_verb(key)
        return is_a_noun and bool(fact.names or fact.first == 0) and fact.topics.isdisjoint({*kinds, Topic.TIME_WORD})

    things = list(filter(is_the_thing, reading.written))
    return {(kind, _stems(things)) for kind in kinds if things}


def _told(reading: Reading, fact: Fact, topic: str) -> Iterator[str]:
    topics = reading.topics
    if topic in JOB:
        yield from _halves_of_a_job(reading, fact)
    elif topic == Topic.CAR:  # "car is in the garage" names none
        if Shape.NAME in topics or any(one.names - {Topic.CAR} for one in reading.about(Topic.CAR)):
            yield topic
    elif topic != Topic.HOME:
        yield from [topic] if _TOLD_BY[Topic(topic)] in topics else ()
    elif any(0 <= one.first - fact.last <= 1 for one in reading.values if one.shape is Shape.DATE and fact.signs):
        return  # "dinner moved to the 16th"
    elif topics.isdisjoint({Topic.PHONE, Topic.EMAIL}) and (Topic.WHERE in topics or _is_a_new_home(reading, fact)):
        yield topic


def _is_a_new_home(reading: Reading, fact: Fact) -> bool:
    """With no capital, "whitby" is known for a place only by standing after "moved to" or "lives in"."""
    is_led = any(
        key in reading.language.statements.leads_to_a_place for key in reading.message.keys[fact.last - 1 :][:2]
    )
    return is_led and any(0 <= one.first - fact.last <= 1 for one in reading.about(Shape.UNKNOWN))


def _halves_of_a_job(reading: Reading, fact: Fact) -> Iterator[str]:
    """An employer and a role, so "is a nurse" is no rival to "works at Acme". "Hates her job" tells neither."""
    text, lists, topics = reading.message, reading.language.statements, reading.topics
    # "Joined Stripe" and "employer is Acme" name a firm, but "started at Durham University" does not.
    is_a_firm = Topic.NEW_EMPLOYER in fact.topics or (fact is reading.facts[0] and Shape.NAME in topics)
    is_new = text[fact.first - 1].key in lists.new and Topic.JOB in fact.names and Topic.EMPLOYER not in topics
    is_all_of_it = Topic.JOB in fact.topics and (is_new or text[fact.first].key in lists.out_of_work)
    if is_all_of_it or (
        Topic.EMPLOYER in fact.topics and (Topic.JOB in topics or (is_a_firm and _NO_EMPLOYER.isdisjoint(topics)))
    ):
        yield Topic.EMPLOYER
    final = text[fact.last - 1].key
    is_labelled = bool(fact.names) and any(told.first == fact.first for told in reading.about(Shape.TOLD))
    is_described = is_labelled or final in lists.leads_to_a_role or text.past(0, lists.role_labels) > 0
    is_a_role = fact.is_role or final in lists.gives_a_role or (is_described and Topic.EMPLOYER not in topics)
    if is_all_of_it or (Topic.JOB in fact.topics and is_a_role):
        yield Shape.ROLE


def _narrowing(reading: Reading, fact: Fact, topic: str) -> frozenset[str]:
    scopes = [one for one in reading.written if Trait.SCOPE in one.topics and one.head and topic not in one.topics]
    return _stems([*scopes, fact.owner] if fact.owner else scopes)


def _habit(reading: Reading) -> frozenset[str]:
    """What is done on days of the week: "office" in both "office days: Mon, Tue" and "in the office on Fridays"."""
    language, lists = reading.language, reading.language.statements
    days = [
        x
        for x in reading.written
        if not x.topics.isdisjoint({Topic.WEEKDAY, Topic.WEEKEND}) and any("/" in name for name in x.names)
    ]
    if not days or (len(days) == 1 and not lists.repeating.search(reading.message.key(0))):
        return frozenset()
    stems = _stems(
        [x for x in reading.written if Topic.TIME_WORD not in x.topics and not reading.words[x.first].key.isdigit()]
    )
    return stems.difference(map(language.stem, lists.says_nothing_of_a_habit)) or stems.intersection(
        map(language.stem, lists.working)
    )


def _label(reading: Reading) -> frozenset[str]:
    """The words before the value in "shoe size 6" or "weekday gym is Riverside"."""
    text, language, label = reading.message, reading.language, list[Fact]()
    for fact in (fact for fact in reading.written if fact.stems):
        word = text[fact.first]
        is_value = (word.capitalised and fact.first > 0) or not word.key.isalpha()
        if label and (is_value or text[fact.first - 1].key in language.grammar.be or ":" in word.gap):
            break
        if fact.first != (label[-1].last if label else text.past(0, language.statements.determiners)):
            return frozenset()
        label.append(fact)
    else:
        return frozenset()
    final = label[-1]
    is_a_label = text[final.last].key in language.grammar.be or Trait.LABELS in final.topics
    if (
        not is_a_label
        or len(label) > _LONGEST_LABEL
        or not final.topics.isdisjoint({*SINGLE, Topic.RELATION, Trait.STANCE})
    ):
        return frozenset()
    kept = (fact for fact in label if text.key(fact.first, fact.last) not in language.statements.new)
    return frozenset(min(fact.names, default=fact.stems[0]) for fact in kept)


def _stems(facts: Sequence[Fact]) -> frozenset[str]:
    return frozenset(stem for fact in facts for stem in fact.stems)
