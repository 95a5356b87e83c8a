"""A note that names a second person, or someone who may only share a name, never passes for the wrong one's."""

import pytest
from support.folks import Folks, labels, texts, typed


@pytest.fixture
def folks():
    folks = Folks()
    for name in ("Mel Scott", "Dev Patel", "Sam Lee"):
        folks.add(name)
    return folks


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("drove Dev to his chemo", "is {} having chemo?"),
        ("is caring for Dev, he has dementia", "does {} have dementia?"),
        ("warned me that Dev can't eat gluten", "what can't {} eat?"),
        ("rang to say Dev is in hospital", "is {} in hospital?"),
        ("got Dev a job at Aviva", "where does {} work?"),
    ],
)
def test_it_is_no_answer_for_the_first_and_is_shown_for_the_second(folks, line, question):
    folks.do(f"remember Mel: {line}")
    assert folks.say(question.format("Mel")).kind != "answer"
    assert line in folks.say(question.format("Dev")).text


def test_a_card_shows_that_a_word_in_lower_case_is_a_name(folks):
    assert typed(folks, "mel says sam is allergic to kiwi", "what is mel allergic to").kind == "unsure"


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("works with Dev at Aviva", "where does Mel work?"),
        ("got Dev a job at Aviva", "did Mel get Dev a job?"),
        ("told Sam she is allergic to latex", "what is Mel allergic to?"),
        ("hasn't told Dev about her asthma", "does Mel have asthma?"),
        ("like Sam, grew up in Kenya", "where did Mel grow up?"),
        ("saw Dev and is moving to Hull", "where is Mel moving?"),
    ],
)
def test_her_own_fact_still_answers(folks, line, question):
    folks.do(f"remember Mel: {line}")
    assert (reply := folks.say(question)).kind == "answer"
    assert texts(reply) == [line]


@pytest.mark.parametrize("line", ["from Mel's choir lives in Lisbon", "a friend of Mel's, lives in Lisbon"])
def test_a_name_that_only_places_someone_takes_none_of_their_facts(folks, line):
    folks.do(f"remember Dev: {line}")
    assert folks.say("where does Mel live?").kind != "answer"


@pytest.mark.parametrize(
    ("messages", "is_asked"),
    [
        (["Dev from the gym is allergic to nuts"], True),
        (["Dev (Kate's son) is allergic to nuts"], True),
        (["the other Dev is allergic to nuts"], True),
        (["Scott is allergic to nuts"], True),
        (["Mel introduced me to Omar", "he lives in Hackney"], True),
        (["met Dev at the gym", "Dev from the gym is allergic to nuts"], False),
        (["Sam the other day said he has gout"], False),
        (["Patel is allergic to nuts"], False),
    ],
)
def test_someone_who_may_be_new_is_asked_about(folks, messages, is_asked):
    reply = typed(folks, *messages)
    assert any(label.startswith("New person") for label in labels(reply)) is is_asked
    assert reply.kind == ("question" if is_asked else "done")


def test_the_offer_to_save_names_both_who_may_be_meant(folks):
    assert labels(typed(folks, "Dev from yoga moved to Ely"))[-2:] == ["Save it for Dev Patel", "New person: Dev"]


def test_her_own_fact_is_not_shown_for_someone_whom_she_only_met(folks):
    assert "met Dev" not in typed(folks, "Mel met Dev at uni and hates shellfish", "does Dev hate shellfish?").text


def test_a_place_with_a_cards_name_is_nobody(folks):
    folks.add("Florence Webb")
    assert typed(folks, "Mel lives in Florence", "she is allergic to nuts").kind == "done"


def test_notes_about_a_mum_with_no_card_stay_together(folks):
    lines = ["Mum is allergic to penicillin", "Mum's GP is Dr Shah"]
    typed(folks, *lines)
    assert folks.lines("me") == lines
