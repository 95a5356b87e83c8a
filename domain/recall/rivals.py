"""The older lines that a new one may be meant to replace. Both are kept, and replacing is offered."""

from datetime import date

from ..language.topics import Shape, Topic, Trait
from ..model.records import Card, Line
from ..notebook.indexing import DENIES, card_term, months_around, topic_term
from ..notebook.turn import Turn
from ..reading.endings import health_besides, is_wholly_outdated
from ..reading.events import relatives_who_died
from ..reading.name_keys import as_their_line
from ..reading.news import is_news
from ..reading.plans import changes_a_plan
from ..reading.reader import Reading
from ..reading.slots import JOB, SINGLE, slots_of
from ..reading.terms import Effect
from ..text.words import key_of

_SCOPED = frozenset({Topic.HOME, Topic.PHONE, Topic.EMAIL})
_KINDS_OF_VALUE = frozenset({Topic.WEEKDAY, Topic.WEEKEND, Shape.CLOCK, Shape.STREET, Shape.PHONE, Shape.EMAIL})
_MOST_COMPARED = 40


def rivals(turn: Turn, card: Card, new: Line, today: date | None = None) -> list[Line]:
    """The lines that the new one may be meant to replace."""
    today, validity = today or turn.today, turn.validity(new)

    def read(line: Line) -> Reading:
        """An agent's line, or one from an old chat, may open with the name that an owner's leaves out."""
        return turn.read(line, as_their_line(card.person, line.text, turn.language))

    def is_older(line: Line) -> bool:
        """A line that gives no start of its own is older than any line saved after it."""
        old = turn.validity(line)
        start = old.said.start or line.said_on or date.min
        return old.holds_on(today) and start <= validity.order(today)[1] and line.day <= (new.said_on or date.max)

    if not validity.holds_on(today):
        return []
    ids = _likely_rivals(turn, card, read(new))
    if any(Topic.PARENT in one.topics for one in relatives_who_died(read(new))):
        ids -= {link.line_id for link in card.links}  # he is still her dad
    likely = [line for line in card.current if line.id in ids or line.scope or new.scope]
    return [line for line in likely[-_MOST_COMPARED:] if _compete(line, read(line), new, read(new)) and is_older(line)]


def corrected_by(turn: Turn, card: Card, new: Line) -> list[Line]:
    """The same for a line that may start later. One with an end is only an interlude, and replaces nothing."""
    said = turn.validity(new).said
    return [] if said.end else rivals(turn, card, new, max(turn.today, said.start or turn.today))


def _likely_rivals(turn: Turn, card: Card, new: Reading) -> set[int]:
    """By the index: lines of the same kind, those that its news may end, and the denial of just what is said."""
    kinds, claim, here = {kind for kind, _ in slots_of(new)}, _claim(new), {card_term(card.person.id)}
    topics = kinds & SINGLE | (JOB if Shape.ROLE in kinds or Topic.EMPLOYER in kinds else set())
    terms = set(map(topic_term, topics | new.language.topics.ended_by(new.topics)))
    if _is_a_denial(new) or is_news(new) or Topic.MEDICINE in new.topics or kinds - topics - {Shape.ROLE}:
        named = (name for fact in new.written for name in (fact.topics if Trait.BODILY in fact.topics else fact.names))
        terms.update(claim, map(topic_term, set(named) - {*Trait, Topic.FOOD, Topic.HEALTH}))
    if changes_a_plan(new):
        terms.update(months_around(new.day))
    return turn.view.ids_with([here, terms]) | turn.view.ids_with([here, {DENIES}, *({stem} for stem in claim)])


def contradicts(old: Reading, new: Reading) -> bool:
    """As "is not vegan" does "is vegan", and the other way round."""
    return _is_a_denial(old) != _is_a_denial(new) and bool(claim := _claim(old)) and claim == _claim(new)


def _compete(old: Line, ours: Reading, new: Line, theirs: Reading) -> bool:
    slots = set() if theirs.has(Effect.ADDITION) else slots_of(ours) & slots_of(theirs)
    if slots and health_besides(ours, ()) and not health_besides(theirs, ()):
        return False
    shared = bool(slots) or contradicts(ours, theirs) or is_wholly_outdated(ours, theirs)
    if old.scope and new.scope:
        # Within one scope, two lines that each give days, or each a time or a place, tell the same thing.
        return key_of(old.scope) == key_of(new.scope) and bool(shared or _KINDS_OF_VALUE & ours.topics & theirs.topics)
    if not (scope := set(map(ours.language.stem, key_of(old.scope + new.scope).split()))):
        return shared
    # A line with no scope is the home address, and not the work one, unless its own words say so.
    said = {stem for fact in (theirs if old.scope else ours).written for stem in fact.stems}
    is_said = not scope.isdisjoint(said.union(map(ours.language.stem, ours.language.statements.unscoped)))
    return shared and (is_said or _SCOPED.isdisjoint(topic for topic, _ in slots))


def _is_a_denial(reading: Reading) -> bool:
    return reading.has(Effect.DENIAL)


def _claim(reading: Reading) -> frozenset[str]:
    """The same for "smokes", "no longer smokes" and "stopped smoking"."""
    language, denials = (
        reading.language,
        (x for x in reading.marks.values() if x.effects & {Effect.DENIAL, Effect.ENDING, Effect.CHANGE}),
    )
    marked = {index for mark in denials for index in range(mark.first, mark.last)}
    keys = (key for index, key in enumerate(reading.message.keys) if index not in marked and not language.is_small(key))
    return frozenset(map(language.stem, keys))
