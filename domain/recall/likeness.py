"""How alike a question's term and a line's are, and the ranking of lines that follows from that."""

import math
from collections.abc import Sequence

from ..language.language import Language
from ..language.topics import Topic, Trait
from ..reading.facts import Fact
from ..reading.question import Question
from ..reading.reader import Reading
from ..reading.terms import Term

SAME_WORD, SAME_TOPIC, NARROWER, IMPLIED = 1.0, 0.95, 0.8, 0.7
WORD_FAMILY, NEAR, BROADER, SIBLING, SAME_FIELD = 0.6, 0.45, 0.4, 0.25, 0.12

_SHARED_START, _SHORT_STEM = 5, 3
_LIGHT_WORD, _RIGHT_VALUE, _EARLY_IN_LINE, _LENGTH_PENALTY = 0.3, 0.12, 0.25, 0.15
_SAYS_NOTHING = frozenset({*Trait, Topic.RELATION})


def strength(need: Term, term: Term | Fact, language: Language) -> float:
    """How well the term meets the need. 0 if it does not."""
    stems = () if need.is_idiom else need.stems
    if stems and stems == term.stems and not _are_alike_by_chance(need, term, language):
        return SAME_WORD
    if not need.names.isdisjoint(term.names):
        return SAME_TOPIC
    if not need.names.isdisjoint(term.topics):
        return NARROWER if term.stems else IMPLIED
    if len(stems) != 1 or not term.stems:
        return 0.0
    if term.stems[-1] in language.doers_of(stems[0]):  # a teacher teaches, but a carer has no car, and a caterer no cat
        is_by_chance = len(stems[0]) <= _SHORT_STEM and not language.is_verb(stems[0])
        return 0.0 if is_by_chance else NARROWER
    # An unknown word may be part of any phrase, but a food bank is no bank.
    is_literal = not (term.names or language.topics.has_a_detail(need.names)) or _share_a_topic(need, term)
    is_part = stems[0] in term.stems and (not need.names or (stems[0] == term.stems[-1] and is_literal))
    return NARROWER if is_part and Trait.EXACT not in need.topics else 0.0


def closeness(need: Term, term: Term | Fact, language: Language) -> float:
    """Like `strength`, but related words count a little."""
    topics = language.topics
    if found := strength(need, term, language):
        return found
    if any(_same_family(one, other) for one in need.stems for other in term.stems):
        return WORD_FAMILY
    if not need.names or not term.topics:
        return 0.0
    if not topics.near(need.names).isdisjoint(term.topics) or not topics.near(term.names).isdisjoint(need.names):
        return NEAR
    if not need.topics.isdisjoint(term.names | term.signs):
        return BROADER
    if any(
        parent in term.topics and parent != Topic.RELATION for name in need.names for parent in topics[name].parents
    ):
        return SIBLING
    return SAME_FIELD if _share_a_topic(need, term) else 0.0


def scores(question: Question, readings: Sequence[Reading]) -> list[float]:
    """For each line, from 0 for nothing in common to about 1 for all that was asked. Rare words count most."""
    totals, most = [0.0] * len(readings), 0.0
    for need in dict.fromkeys([*question.terms, *question.extras]):
        found = [max((_placed(need, fact, one.language) for fact in one.facts), default=0.0) for one in readings]
        weight = math.log(1.5 + len(readings) / (0.5 + sum(value * value for value in found)))
        is_light = need not in question.terms
        weight *= _LIGHT_WORD if is_light else 1
        most += weight
        totals = [0.0 if is_light and not x else x + weight * value for x, value in zip(totals, found, strict=True)]
    lengths = [len(reading.words) + 4 for reading in readings]
    usual = sum(lengths) / (len(lengths) or 1)
    boosts = (1 + _RIGHT_VALUE * (question.value in reading.topics) for reading in readings)
    return [
        total and total / most * boost / (1 + _LENGTH_PENALTY * (length / usual - 1))
        for total, boost, length in zip(totals, boosts, lengths, strict=True)
    ]


def _placed(need: Term, term: Term | Fact, language: Language) -> float:
    """What a line opens with is what it is about."""
    return closeness(need, term, language) * (1 - _EARLY_IN_LINE * min(term.first, 15) / 15)


def _are_alike_by_chance(need: Term, term: Term | Fact, language: Language) -> bool:
    """As the stems of "business" and "busy" are. A verb's are not, though "lent" is a feast too."""
    return bool(need.names and term.names) and not (_share_a_topic(need, term) or language.is_verb(need.stems[0]))


def _share_a_topic(need: Term, term: Term | Fact) -> bool:
    return not need.topics & term.topics <= _SAYS_NOTHING


def _same_family(one: str, other: str) -> bool:
    """Stems that start alike, as those of "photographer" and "photos" do, or a compound and its part."""
    if len(one) < 4 or len(other) < 4:
        return one == other
    return one[:_SHARED_START] == other[:_SHARED_START] or one.startswith(other) or other.startswith(one)
