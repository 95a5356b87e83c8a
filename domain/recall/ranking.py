"""Ordinary ranking underneath the judgement: rare words count most, and related words count a little."""

import math
from collections.abc import Sequence

from ..lexicon.model import Lexicon
from .likeness import closeness
from .question import Question
from .reading import Reading
from .terms import Term

_LIGHT_WORD, _RIGHT_VALUE, _EARLY_IN_LINE, _LENGTH_PENALTY = 0.3, 0.12, 0.25, 0.15


def scores(question: Question, readings: Sequence[Reading], lexicon: Lexicon) -> list[float]:
    """For each line, from 0 for nothing in common to about 1 for all that was asked."""
    totals, most = [0.0] * len(readings), 0.0
    for need in dict.fromkeys([*question.terms, *question.extras]):
        found = [max((_placed(need, term, lexicon) for term in reading.terms), default=0.0) for reading in readings]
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


def _placed(need: Term, term: Term, lexicon: Lexicon) -> float:
    """What a line opens with is what it is about."""
    return closeness(need, term, lexicon) * (1 - _EARLY_IN_LINE * min(term.first, 15) / 15)
