"""For a question about everyone, the lines that do not answer but must be seen beside the list."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from ..language.topics import Topic, Trait
from ..model.records import State
from ..notebook.indexing import (
    MAY_BE_HEALTH,
    topic_term,
)
from ..notebook.turn import Turn
from ..notebook.view import Hit
from ..reading.question import Question
from ..reading.reader import Reading
from ..reading.understanding import is_someone_elses_health, is_understood
from ..reading.verbs import is_past_tense
from .likeness import strength
from .matching import Match

MOST_BESIDE, MOST_CLOSEST, _MOST_TRIED = 20, 5, 200
SUBSTANCES = frozenset({Topic.FOOD, Topic.DRINK, Topic.MEDICINE, Topic.OTHER_ALLERGEN})
_SAYS_LITTLE = frozenset({Topic.TIME_WORD, Trait.VALUE, Trait.EVERYDAY})
RESTRICTIONS = frozenset({Topic.ALLERGY, Topic.CANNOT_EAT, Topic.AVOIDING})


def near_misses(
    turn: Turn, question: Question, cards: Sequence[set[str]], besides: Sequence[Hit], *, is_strict: bool
) -> list[Hit]:
    ids, listed = {line.id for _, line in besides}, {person for person, _ in besides}
    same = _naming_the_same(turn, question, ids) if question.concerns else []
    unread = _not_understood(turn, question, cards, ids) if is_strict and not question.asks_for_a_stance else []
    alike = _in_other_terms(turn, question, cards, ids) if is_strict else ()
    return [*same, *(hit for hit in (*unread, *alike) if hit[0] not in listed)]


def _naming_the_same(turn: Turn, question: Question, besides: Collection[int]) -> list[Hit]:
    """To "who is allergic to walnuts?", "nuts are a bad idea" and "also walnuts" are no answer, but must be seen."""
    language = turn.language
    things = [
        need for need in question.needs if not need.topics.isdisjoint(SUBSTANCES) and need.names.isdisjoint(SUBSTANCES)
    ]
    if not things or RESTRICTIONS.isdisjoint(question.topics):
        return []
    kinds = {
        topic
        for need in things
        for topic in need.topics - SUBSTANCES
        if not SUBSTANCES.isdisjoint(language.topics.broader(topic))
    }
    words = {word for topic in kinds for word in language.stems_for(topic)}.union(*(need.stems for need in things))
    words.update(topic_term(name) for need in things for name in need.names)  # "and almonds", for nuts
    hits = _newest_first(turn, [words, {MAY_BE_HEALTH}], besides)
    return list(islice((hit for hit in hits if not is_someone_elses_health(turn.read(hit[1]))), MOST_BESIDE + 1))


def _not_understood(turn: Turn, question: Question, cards: Sequence[set[str]], besides: Collection[int]) -> list[Hit]:
    """To "who works at Globex?", "ten years at Globex this month" is no plain answer, but may well be one.

    So may "runs procurement at Globex". Where no line answers, any line with such a name may.
    """
    if not 0 < len(question.needs) <= 2 or question.is_negated or question.period:
        return []
    language, thing = turn.language, question.needs[-1]
    is_a_name = thing.is_capitalised or not language.knows(question.words[thing.first].key)
    leads = {question.words[thing.first - 1].key} & language.grammar.prepositions

    def may_answer(reading: Reading) -> bool:
        facts = [x for x in reading.written if strength(thing, x, language) and not (x.owner or x.is_refused)]
        is_led_alike = Topic.PLACE not in thing.topics and any(reading.message[x.first - 1].key in leads for x in facts)
        is_current = is_led_alike and not is_past_tense(reading.message.keys, language)
        is_any_mention = is_a_name and (is_current or not (besides or thing.topics))
        others = (x for x in reading.written if x not in facts and x.topics and _SAYS_LITTLE.isdisjoint(x.topics))
        is_unclear = bool(facts) and (is_any_mention or not (is_understood(reading) and any(others)))
        return is_unclear and not Match(question, reading, anyone=True).answers  # or it is on a later page

    groups = [*cards, *({stem} for stem in thing.stems)] if thing.stems else []
    newest = islice(_newest_first(turn, groups, besides), MOST_BESIDE)
    return [hit for hit in newest if may_answer(turn.read(hit[1]))][:MOST_CLOSEST]


def _in_other_terms(turn: Turn, question: Question, cards: Sequence[set[str]], besides: Collection[int]) -> list[Hit]:
    """Whoever "teaches chemistry" may be a teacher, and whoever "doesn't eat meat" a vegetarian."""
    if len(question.needs) != 1 or question.about or question.is_negated:
        return []
    language, need = turn.language, question.needs[0]
    phrase = language.phrase_at([word.key for word in question.words], need.first)[1]
    foods = phrase.denies if phrase and Topic.DIET in need.topics else frozenset[str]()
    verbs = {verb for stem in need.stems[-1:] for verb in language.done_by(stem)} if need.is_role else set()

    def is_alike(reading: Reading) -> bool:
        not_so = {x.first for x in reading.written if x.denies and x.is_denied}  # "isn't vegan"
        own = [x for x in reading.facts if not (x.owner or x.is_ended or x.is_doubted or x.first in not_so)]
        does_it = (x for x in own if verbs.intersection(x.stems[:1]) and not x.is_refused)
        refused = foods.intersection(topic for x in own if x.is_refused for topic in x.names | x.signs)
        is_a_habit = any(language.is_s_form(reading.message.keys[x.first]) for x in does_it)
        return (
            is_a_habit or bool(foods and refused == foods) or (Topic.MEAT in refused and not any(x.denies for x in own))
        )

    newest = islice(_newest_first(turn, [*cards, {*verbs, *map(topic_term, foods)}], besides), _MOST_TRIED)
    return [hit for hit in newest if is_alike(turn.read(hit[1]))][:MOST_BESIDE]


def _newest_first(turn: Turn, groups: Sequence[Collection[str]], besides: Collection[int] = ()) -> Iterator[Hit]:
    """The current lines with these terms, each fetched only when it is wanted."""
    ids = (id_ for id_, _ in reversed(turn.everything.ids_with(groups)) if id_ not in besides)
    hits = filter(None, (turn.view.with_its_person(turn.everything.line(id_)) for id_ in ids))
    return (hit for hit in hits if hit[1].state is State.CURRENT)
