"""For allergies, food and medicines, only a line that is understood to be about something else is left out."""

from collections.abc import Collection, Sequence

from ..language.topics import FOOD_MATTERS, Shape, Topic, Trait
from ..model.records import Card, Line
from ..notebook.indexing import MAY_BE_HEALTH, card_term, topic_term
from ..notebook.turn import Turn
from ..reading.affairs import affair_of
from ..reading.facts import Fact
from ..reading.question import Question
from ..reading.question_reader import read_question
from ..reading.reader import Reading
from ..reading.understanding import is_bodily, is_someone_elses_health
from ..text.words import split_words
from .likeness import scores

_HABITS = frozenset({Topic.EATING, Topic.FOOD, Topic.DRINK, Topic.MEAL_TIME})
_RESTRICTIONS = frozenset({Topic.ALLERGY, Topic.CANNOT_EAT, Topic.DIET, Topic.AVOIDING, Topic.MEDICINE, Topic.HEALTH})


def what_is_not_eaten(turn: Turn) -> Question:
    """The question that is put unasked wherever food comes up."""
    return read_question((), split_words(turn.language.asking.what_is_not_eaten), turn.language, turn.today)


def is_general(question: Question) -> bool:
    """It asks for every allergy or medicine, or whether something may be eaten. "How much warfarin?" does not."""
    if question.about or question.value or question.wants_name or question.period:
        return False
    particular = (
        need
        for need in question.needs
        if Trait.BODILY in need.topics and need.names.isdisjoint(_HABITS | _RESTRICTIONS)
    )
    is_a_habit = not question.is_negated and any(not _HABITS.isdisjoint(need.names) for need in question.needs)
    if Topic.LIMITS_FOOD in question.concerns and question.is_polar:
        return not question.asks_for_a_stance or Topic.LIKE not in question.topics
    return not any(particular) and not (is_a_habit and _RESTRICTIONS.isdisjoint(question.topics))


def telling_lines(turn: Turn, card: Card, concerns: Collection[str], besides: Collection[Line]) -> list[Line]:
    """The lines that outright tell an allergy, a limit on food, a medicine or a condition of the card's own person."""
    others = [line for line in card.current if line not in besides]
    ids = turn.view.ids_with([{card_term(card.person.id)}, set(map(topic_term, concerns))]) if others else set()
    return [line for line in others if line.id in ids and _tells(turn.read(line), concerns)]


def may_matter(turn: Turn, card: Card, besides: Collection[Line], most_at_once: int) -> list[Line]:
    """Unread, and so only roughly in order: on a long card, those with a word for the body or for food come first."""
    here, shown = {card_term(card.person.id)}, {line.id for line in besides}
    others = [line for line in reversed(card.current) if line.id not in shown]
    ids = turn.view.ids_with([here, {MAY_BE_HEALTH}]) if others else set()
    lines = [line for line in others if line.id in ids]
    if len(lines) > most_at_once:
        tiers = [turn.view.ids_with([here, {topic_term(one)}]) for one in (Topic.HEALTH, Trait.BODILY)]
        lines.sort(key=lambda line: [line.id not in tier for tier in tiers])
    return [*(line for line in _left_in_a_done_task(turn, card) if line.id not in shown), *lines]


def all_that_may_matter(turn: Turn, card: Card, concerns: Collection[str]) -> list[Line]:
    """For someone who was not asked about: what tells it outright, then what has a word for the body or food."""
    told = telling_lines(turn, card, concerns, ())
    rest = may_matter(turn, card, told, turn.voice.most_beside)[: turn.voice.most_beside]
    return [*told, *(line for line in rest if is_bodily(one := turn.read(line)) and not is_someone_elses_health(one))]


def _left_in_a_done_task(turn: Turn, card: Card) -> list[Line]:
    """To be done with "remind me to buy oat milk, Mel is allergic to dairy" is not to end the allergy."""
    ended = filter(card.was_replaced, card.lines)
    return [x for x in ended if affair_of(turn.read(x)) and _tells(turn.read(x), FOOD_MATTERS)]


def of_a_relative(turn: Turn, card: Card, kinds: frozenset[str]) -> list[Line]:
    """The bodily lines that name a relative of these kinds, or of one that takes them in, as "kids" does a son."""
    broader = turn.language.topics.closure(kinds) - {Topic.RELATION, *Trait}
    ids = turn.view.ids_with([{card_term(card.person.id)}, {MAY_BE_HEALTH}, set(map(topic_term, broader))])

    def may_be_them(fact: Fact) -> bool:
        named = {name.partition("/")[0] for name in fact.names}
        return not (fact.is_role or (fact.topics.isdisjoint(kinds) and named.isdisjoint(broader)))

    readings = ((line, turn.read(line)) for line in card.current if line.id in ids)
    return [line for line, one in readings if is_bodily(one) and any(map(may_be_them, one.written))]


def likeliest_first(turn: Turn, question: Question, lines: Sequence[Line]) -> list[Line]:
    """Without those that a full reading shows to be about someone else."""
    readings = {line: turn.read(line) for line in lines}
    is_of_another = _is_only_the_holders if question.about else is_someone_elses_health
    kept = [line for line in lines if not is_of_another(readings[line])]
    closeness = dict(zip(kept, scores(question, [readings[line] for line in kept]), strict=True))

    def likelihood(line: Line) -> tuple[object, ...]:
        reading = readings[line]
        is_of_health = _tells(reading, (Topic.HEALTH, Topic.LIMITS_FOOD))
        is_unplaced = Trait.MUNDANE not in reading.topics
        return _tells(reading, question.concerns), is_of_health, is_bodily(reading) + is_unplaced, closeness[line]

    return sorted(kept, key=likelihood, reverse=True)


def _is_only_the_holders(reading: Reading) -> bool:
    return Topic.RELATION not in reading.topics and Shape.PERSON not in reading.topics and not reading.unread


def _tells(reading: Reading, concerns: Collection[str]) -> bool:
    """An allergy to a medicine is not a medicine that someone takes."""
    for fact in reading.facts:
        if fact.owner is None and not fact.belongs_to and not (fact.head and Trait.MUNDANE in fact.head.topics):
            told = fact.topics.intersection(concerns)
            if told and not (told == {Topic.MEDICINE} and fact.is_refused and not fact.is_ended):
                return True
    return False
