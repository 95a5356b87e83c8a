"""Wordings that mean the same act alike through a notebook, because one piece of code reads them."""

import gc
from pathlib import Path

import pytest
from myfolks.domain.reading.reader import Reading
from support.folks import labels, language, texts

ENDINGS = ["stopped smoking", "gave up smoking", "no longer smokes", "quit smoking", "doesn't smoke anymore"]
GUESSES = ["perhaps lives in Derby", "possibly lives in Derby", "lives in Derby, I think"]


@pytest.mark.parametrize("ending", [*ENDINGS, "gave up smoking"])
def test_an_ending_offers_to_replace_the_habit(folks, ending):
    reply = folks.add("Mel", "smokes").say(f"remember Mel {ending}")
    assert labels(reply) == ["Replace “smokes”"]
    folks.do("yes")
    assert folks.lines("Mel") == [ending]


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_ending_answers_about_her_and_leaves_her_out_of_everyone(folks, ending):
    folks.add("Mel", "plays chess", ending).add("Sam", "smokes")
    reply = folks.say("does Mel smoke?")
    assert (reply.kind, texts(reply)) == ("answer", [ending])
    assert folks.lines("who smokes?") == ["smokes"]


@pytest.mark.parametrize("guess", GUESSES)
def test_a_guess_is_shown_but_is_no_answer(folks, guess):
    reply = folks.add("Mel", "plays chess", guess).say("where does Mel live?")
    assert (reply.kind, texts(reply)) == ("unsure", [guess])


@pytest.mark.parametrize("guess", GUESSES)
def test_a_guess_replaces_nothing(folks, guess):
    folks.add("Mel", "lives in Leeds")
    assert labels(folks.say(f"remember Mel {guess}")) == []
    assert folks.lines("where does Mel live?") == ["lives in Leeds"]
    assert labels(folks.say("remember Mel lives in York")) == ["Replace “lives in Leeds”"]


def test_her_sons_allergy_is_not_hers(folks):
    line = "is vegan cos son allergic to eggs"
    folks.add("Mel", line).add("Sam", "is allergic to eggs")
    assert folks.say("what is Mel allergic to?").kind == "unsure"
    assert folks.lines("who is allergic to eggs?") == ["is allergic to eggs"]
    for question in ("what is Mel's son allergic to?", "is Mel vegan?"):
        reply = folks.say(question)
        assert (reply.kind, texts(reply)) == ("answer", [line])


def test_the_index_has_every_topic_that_a_full_reading_finds():
    rows = (row for path in Path(__file__).parents[1].glob("transcripts/*") for row in path.read_text().splitlines())
    readings = [Reading(row, language()) for row in set(rows)]
    assert len(readings) > 300
    assert {one.text: one.topics - one.possible_topics for one in readings if one.topics - one.possible_topics} == {}


def test_a_line_may_give_the_same_birthday_twice(folks):
    folks.add("Mel", "born 3 May, so her birthday is 3 May")
    assert folks.say("Mel").people[0].birthday == "--05-03"


def test_no_reading_outlasts_an_erase(folks):
    folks.add("Mel", "is allergic to quinces").lines("Mel allergy")
    assert kept_readings("quinces")
    folks.do(folks.say("erase Mel 1").choices[0].say)
    assert not kept_readings("quinces")


def kept_readings(word):
    gc.collect()
    return [one.text for one in gc.get_objects() if type(one) is Reading and word in one.text]
