"""A question with no name. The index narrows the search, so its cost follows the matches and not the vault's size."""

from collections import defaultdict
from collections.abc import Sequence

from ..dates.validity import has_ended, holds_during
from ..indexing import INDEXED_SHAPES, email_term, phone_term
from ..lexicon.model import Lexicon
from ..records import Line, Person, State
from ..text.grammar import SMALL_WORDS
from ..text.stems import stem
from ..turn import Turn
from .likeness import strength
from .matching import Match
from .question import Question
from .reading import Reader
from .terms import Term
from .values import phone_numbers, same_phone

Hit = tuple[Person, Line]

_MOST_NEEDS = 12
_MOST_CLOSEST = 5


def with_phone(turn: Turn, digits: str) -> list[Hit]:
    return [
        (person, line)
        for person, line in turn.view.lines_with([{phone_term(digits)}])
        if line.state is State.CURRENT and any(same_phone(digits, saved) for saved in phone_numbers(line.text))
    ]


def with_email(turn: Turn, email: str) -> list[Hit]:
    return [hit for hit in turn.view.lines_with([{email_term(email)}]) if hit[1].state is State.CURRENT]


def search(turn: Turn, question: Question) -> tuple[list[Hit], list[Hit]]:
    """The lines that answer, and those that have every word but tell something else."""
    lexicon, answers, mentions = turn.lexicon, [], []
    if len(question.terms) > _MOST_NEEDS:
        return [], []
    groups = [_search_terms(need, lexicon) for need in question.terms]
    # A phrase of small words, such as "has my", is not indexed, so its group narrows only if no other does.
    groups = [group for group in groups if group.isdisjoint(SMALL_WORDS)] or groups
    for person, line in turn.view.lines_with(groups):
        if not (holds_during(line, question.period) if question.period else _may_answer(line, question)):
            continue
        reading = Reader(person, lexicon).read(line.text)
        is_in_time = (
            question.period or question.is_past_tense or question.wants_earlier or not has_ended(line, turn.today)
        )
        if is_in_time and Match(question, reading, lexicon, anyone=True).answers:
            answers.append((person, line))
        elif line.state is State.CURRENT and all(
            any(strength(need, term) for term in reading.terms) for need in question.terms
        ):
            mentions.append((person, line))
    return answers, mentions[-_MOST_CLOSEST:]


def _may_answer(line: Line, question: Question) -> bool:
    return line.state is State.CURRENT or question.wants_earlier


def _search_terms(need: Term, lexicon: Lexicon) -> set[str]:
    """Terms of which every line that meets the need has one."""
    topics, ingredients = set(need.names), _ingredients(lexicon)
    fresh: Sequence[str] = list(topics)
    while fresh:
        fresh = [name for topic in fresh for name in ingredients.get(topic, ()) if name not in topics]
        topics.update(fresh)
    terms = {*need.stems, *(f"{stem}er" for stem in need.stems), *(topics & INDEXED_SHAPES)}
    for words, phrase in lexicon.phrases.items() if topics else ():
        if not topics.isdisjoint(phrase.names + phrase.signs + phrase.denies + phrase.proper_names):
            longest = max(words.split(), key=lambda key: (key not in SMALL_WORDS, len(key)))
            terms.add(longest if longest in SMALL_WORDS else stem(longest))
    return terms


def _ingredients(lexicon: Lexicon) -> dict[str, list[str]]:
    """For each topic, those that lead to it: its kinds, and the first ingredient of each of its rules."""
    leads: dict[str, list[str]] = defaultdict(list, {"@role": ["occupation"], "dislike": ["like"]})
    for name, topic in lexicon.topics.items():
        for parent in topic.parents:
            leads[parent].append(name)
    for ingredient, rules in lexicon.rules.items():
        for rule in rules:
            leads[rule.topic].append(ingredient)
    return leads
