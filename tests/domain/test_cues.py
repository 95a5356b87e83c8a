"""Passing over a line unread must never change an answer."""

import json
import random
from datetime import date

import pytest
from myfolks.domain.model.records import Line
from myfolks.domain.reading.question import read_question
from myfolks.domain.reading.reader import Reader
from myfolks.domain.recall.cues import with_a_cue
from myfolks.domain.recall.matching import Match
from myfolks.domain.text.words import split_words
from support.command import ROOT
from support.folks import START, language

AWKWARD = [
    "is alergic to nuts",
    "+44 7700 900123",
    "4 Elm Street",
    "doesn't like olives",
    "prawns make her sick",
    "is végan",
]


def asked(words):
    return read_question(split_words(words), (), language(), date(2026, 3, 4))


@pytest.mark.parametrize("path", sorted(ROOT.glob("benchmarks/recall-*.json")), ids=lambda path: path.stem)
def test_every_line_that_answers_has_a_cue(path):
    labelled, chance = json.loads(path.read_text(encoding="utf-8")), random.Random(1)
    texts = [text for person in labelled["people"] for text in person["lines"]]
    readings = {text: Reader(frozenset(), language()).read(text) for text in (*texts, *AWKWARD)}
    answers = passed_over = 0
    for case in labelled["questions"]:
        name = set((case["person"] or "").split())
        question = asked(
            " ".join(word for word in case["ask"].split() if word.strip("?").removesuffix("'s") not in name)
        )
        lines = [Line(1, 1, 1, text, START, "") for text in (*case["lines"], *AWKWARD, *chance.sample(texts, 20))]
        cued = with_a_cue(lines, question, language())
        for line in lines:
            match = Match(question, readings[line.text], language())
            answers, passed_over = answers + match.answers, passed_over + (line not in cued)
            assert line in cued or not (match.answers or match.nearly_answers), (case["ask"], line.text)
    assert (answers > 50, passed_over > 1000) == (True, True)
