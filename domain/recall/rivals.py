"""Facts of which a person has one at a time. A second one is saved too, and replacing the first is offered."""

from collections.abc import Iterator, Sequence
from datetime import date

from ..language.topics import Shape, Topic, Trait
from ..model.records import Card, Line
from ..notebook.indexing import DENIES, card_term, topic_term
from ..notebook.turn import Turn
from ..reading.facts import Fact
from ..reading.name_keys import after_own_name
from ..reading.reader import Reading
from ..reading.terms import Effect
from ..text.words import key_of

Slot = tuple[str, frozenset[str]]
"""A topic or a kind of fact, with whatever narrows it: whose it is, and scopes such as work or weekend."""

_LONGEST_LINE, _LONGEST_LABEL = 20, 4
_LABEL, _DAYS, _CLAIM = "label", "days", "claim"
_TOLD_BY = {
    Topic.HOME: Topic.WHERE,
    Topic.PHONE: Shape.PHONE,
    Topic.EMAIL: Shape.EMAIL,
    Topic.SCHOOL: Shape.NAME,
    Topic.BIRTHDAY: Shape.DATE,
}
_JOB = frozenset({Topic.JOB, Topic.EMPLOYER})
_SINGLE = _JOB.union(_TOLD_BY, {Topic.CAR})
_SCOPED = frozenset({Topic.HOME, Topic.PHONE, Topic.EMAIL})
_KINDS_OF_VALUE = frozenset({Topic.WEEKDAY, Topic.WEEKEND, Shape.CLOCK, Shape.STREET, Shape.PHONE, Shape.EMAIL})
_NO_EMPLOYER = frozenset({Topic.SCHOOL, Topic.EDUCATION, Topic.VENUE})


def rivals(turn: Turn, card: Card, new: Line, today: date | None = None) -> list[Line]:
    """The lines that the new one may be meant to replace."""
    today, validity = today or turn.today, turn.validity(new)

    def read(line: Line) -> Reading:
        """An agent's line, or one from an old chat, may open with the name that an owner's leaves out."""
        return turn.read(line, after_own_name(card.person, line.text))

    def is_older(line: Line) -> bool:
        """A line that gives no start of its own is older than any line saved after it."""
        old = turn.validity(line)
        start = old.said.start or line.said_on or date.min
        return old.holds_on(today) and start <= validity.order(today)[1] and line.day <= (new.said_on or date.max)

    if not validity.holds_on(today):
        return []
    ids = _likely_rivals(turn, card, read(new))
    likely = [line for line in card.current if line.id in ids or line.scope or new.scope]
    return [line for line in likely if _compete(line, read(line), new, read(new)) and is_older(line)]


def corrected_by(turn: Turn, card: Card, new: Line) -> list[Line]:
    """The same for a line that may start later. One with an end is only an interlude, and replaces nothing."""
    said = turn.validity(new).said
    return [] if said.end else rivals(turn, card, new, max(turn.today, said.start or turn.today))


def _likely_rivals(turn: Turn, card: Card, new: Reading) -> set[int]:
    """By the index: lines of the same kind, and the denial of just what is said."""
    kinds, claim, here = {kind for kind, _ in _slots(new)}, _claim(new), {card_term(card.person.id)}
    topics = kinds & _SINGLE | (_JOB if Shape.ROLE in kinds or Topic.EMPLOYER in kinds else set())
    terms = set(map(topic_term, topics))
    if _is_a_denial(new) or _what_is_left(new) or kinds - topics - {Shape.ROLE}:
        terms.update(claim, (topic_term(name) for fact in new.written for name in fact.names))
    return turn.view.ids_with([here, terms]) | turn.view.ids_with([here, {DENIES}, *({stem} for stem in claim)])


def _compete(old: Line, ours: Reading, new: Line, theirs: Reading) -> bool:
    shared = _slots(ours) & _slots(theirs)
    if _is_a_denial(ours) != _is_a_denial(theirs) and (claim := _claim(ours)) and claim == _claim(theirs):
        shared.add((_CLAIM, claim))
    if Topic.EMPLOYER in ours.topics and _what_is_left(theirs) in {
        ours.words[x.first].key for x in ours.about(Shape.NAME)
    }:
        shared.add((Topic.EMPLOYER, frozenset()))
    if old.scope and new.scope:
        # Within one scope, two lines that each give days, or each a time or a place, tell the same thing.
        return key_of(old.scope) == key_of(new.scope) and bool(shared or _KINDS_OF_VALUE & ours.topics & theirs.topics)
    if not (scope := set(map(ours.language.stem, key_of(old.scope + new.scope).split()))):
        return bool(shared)
    # A line with no scope is the home address, and not the work one, unless its own words say so.
    said = {stem for fact in (theirs if old.scope else ours).written for stem in fact.stems}
    is_said = not scope.isdisjoint(said.union(map(ours.language.stem, ours.language.statements.unscoped)))
    return bool(shared) and (is_said or _SCOPED.isdisjoint(topic for topic, _ in shared))


def _is_a_denial(reading: Reading) -> bool:
    return reading.has(Effect.DENIAL)


def _claim(reading: Reading) -> frozenset[str]:
    """The same for "smokes", "no longer smokes" and "stopped smoking"."""
    language, denials = (
        reading.language,
        (x for x in reading.marks.values() if x.effects & {Effect.DENIAL, Effect.ENDING}),
    )
    marked = {index for mark in denials for index in range(mark.first, mark.last)}
    keys = (key for index, key in enumerate(reading.message.keys) if index not in marked and not language.is_small(key))
    return frozenset(map(language.stem, keys))


def _what_is_left(reading: Reading) -> str:
    """The key of the firm in "left Acme"."""
    lists = reading.language.statements
    named = [word for word in reading.words[1:] if word.key not in lists.before_what_is_left]
    return named[0].key if named and reading.words[0].key in lists.leaving and not named[0].possessive else ""


def _slots(reading: Reading) -> set[Slot]:
    if len(reading.words) > _LONGEST_LINE:
        return set()
    slots: set[Slot] = {(kind, words) for kind, words in ((_LABEL, _label(reading)), (_DAYS, _habit(reading))) if words}
    for fact in reading.facts:
        has_stopped = fact.is_ended and Effect.ENDING in reading.clauses[fact.clause].effects
        if not (fact.stance or (fact.is_denied and not has_stopped) or fact.head or fact.is_doubted or fact.belongs_to):
            for topic in _SINGLE & fact.topics:
                slots.update((one, _narrowing(reading, fact, topic)) for one in _told(reading, fact, topic))
    return slots


def _told(reading: Reading, fact: Fact, topic: str) -> Iterator[str]:
    topics = reading.topics
    if topic in _JOB:
        yield from _halves_of_a_job(reading, fact)
    elif topic == Topic.CAR:  # "car is in the garage" names none
        if Shape.NAME in topics or any(one.names - {Topic.CAR} for one in reading.about(Topic.CAR)):
            yield topic
    elif _TOLD_BY[Topic(topic)] in topics and (topic != Topic.HOME or topics.isdisjoint({Topic.PHONE, Topic.EMAIL})):
        yield topic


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
        or not final.topics.isdisjoint({*_SINGLE, Topic.RELATION, Trait.STANCE})
    ):
        return frozenset()
    kept = (fact for fact in label if text.key(fact.first, fact.last) not in language.statements.new)
    return frozenset(min(fact.names, default=fact.stems[0]) for fact in kept)


def _stems(facts: Sequence[Fact]) -> frozenset[str]:
    return frozenset(stem for fact in facts for stem in fact.stems)
