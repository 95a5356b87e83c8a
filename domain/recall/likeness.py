"""How alike a question's term and a line's term are, wherever they stand."""

import math
from collections.abc import Sequence

from ..language.language import Language
from ..reading.question import Question
from ..reading.reader import Reading
from ..reading.terms import Term

SAME_WORD, SAME_TOPIC, NARROWER, IMPLIED = 1.0, 0.95, 0.8, 0.7
WORD_FAMILY, NEAR, BROADER, SIBLING, SAME_FIELD = 0.6, 0.45, 0.4, 0.25, 0.12

_SHARED_START = 5


def strength(need: Term, term: Term) -> float:
    """How well the term meets the need. 0 if it does not."""
    stems = () if need.is_idiom else need.stems
    if stems and stems == term.stems:
        return SAME_WORD
    if not need.names.isdisjoint(term.names):
        return SAME_TOPIC
    if not need.names.isdisjoint(term.topics):
        return NARROWER if term.stems else IMPLIED
    if len(stems) != 1 or "!exact" in need.topics:
        return 0.0
    # A teacher teaches. An unknown word may be part of any phrase, but a food bank is no bank.
    is_part = stems[0] in term.stems and (not need.names or (stems[0] == term.stems[-1] and _share_a_topic(need, term)))
    return NARROWER if is_part or term.stems[-1:] == (f"{stems[0]}er",) else 0.0


def closeness(need: Term, term: Term, language: Language) -> float:
    """Like `strength`, but related words count a little."""
    if found := strength(need, term):
        return found
    if any(_same_family(one, other) for one in need.stems for other in term.stems):
        return WORD_FAMILY
    if not need.names or not term.topics:
        return 0.0
    if not language.topics.near(need.names).isdisjoint(term.topics) or not language.topics.near(term.names).isdisjoint(
        need.names
    ):
        return NEAR
    if not need.topics.isdisjoint(term.names | term.signs):
        return BROADER
    parents = {parent for name in need.names for parent in language.topics[name].parents} - {"relation"}
    if not parents.isdisjoint(term.topics):
        return SIBLING
    return SAME_FIELD if _share_a_topic(need, term) else 0.0


def _share_a_topic(need: Term, term: Term) -> bool:
    return any(topic[0] != "!" and topic != "relation" for topic in need.topics & term.topics)


def _same_family(one: str, other: str) -> bool:
    """Stems that start alike, as those of "photographer" and "photos" do, or a compound and its part."""
    if len(one) < 4 or len(other) < 4:
        return one == other
    return one[:_SHARED_START] == other[:_SHARED_START] or one.startswith(other) or other.startswith(one)


_LIGHT_WORD, _RIGHT_VALUE, _EARLY_IN_LINE, _LENGTH_PENALTY = 0.3, 0.12, 0.25, 0.15


def scores(question: Question, readings: Sequence[Reading], language: Language) -> list[float]:
    """For each line, from 0 for nothing in common to about 1 for all that was asked."""
    totals, most = [0.0] * len(readings), 0.0
    for need in dict.fromkeys([*question.terms, *question.extras]):
        found = [max((_placed(need, term, language) for term in reading.terms), default=0.0) for reading in readings]
        weight = math.log(1.5 + len(readings) / (0.5 + sum(value * value for value in found)))
        weight *= 1 if need in question.terms else _LIGHT_WORD
        most += weight
        if need in question.terms:
            totals = [total + weight * value for total, value in zip(totals, found, strict=True)]
        else:
            totals = [total and total + weight * value for total, value in zip(totals, found, strict=True)]
    lengths = [len(reading.words) + 4 for reading in readings]
    usual = sum(lengths) / (len(lengths) or 1)
    return [
        total
        / most
        * (1 + _RIGHT_VALUE * bool(question.value and reading.about(question.value)))
        / (1 + _LENGTH_PENALTY * (length / usual - 1))
        if total
        else 0.0
        for total, reading, length in zip(totals, readings, lengths, strict=True)
    ]


def _placed(need: Term, term: Term, language: Language) -> float:
    """What a line opens with is what it is about."""
    return closeness(need, term, language) * (1 - _EARLY_IN_LINE * min(term.first, 15) / 15)
