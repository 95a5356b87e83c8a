"""What a line may say of someone else is shown, and is no answer about its own person."""

import pytest
from support.folks import typed


def reply_to(folks, line, question):
    folks.do("new person Mel", f'remember "Mel": {line}')
    return folks.say(question)


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("is bringing someone with a nut allergy", "what is Mel allergic to?"),
        ("plays darts with a fella on dialysis", "is Mel on dialysis?"),
        ("is dating a woman from Cork", "is Mel from Cork?"),
        ("is helping a mate move to Bristol", "is Mel moving to Bristol?"),
        ("watched her sister run the marathon", "has Mel run the marathon?"),
        ("lives with her aunt, a type 2 diabetic", "does Mel have diabetes?"),
        ("cares for her mother, aged 94", "how old is Mel?"),
        ("had a baby boy, born 3 June", "when is Mel's birthday?"),
        ("gave me the number for her plumber 07700 900123", "what is Mel's phone number?"),
        ("recommended a plumber, Gary Webb, 07700 900456", "what is Mel's phone number?"),
        ("recommended a decorator called Paul Simms 07700 900314", "what is Mel's phone number?"),
        ("keeps an inhaler in her bag for her grandson", "does Mel use an inhaler?"),
        ("saw her parents, they live in Hull", "where does Mel live?"),
        ("date is allergic to crab", "what is Mel allergic to?"),
        ("says the kids in her class are vegan", "is Mel vegan?"),
        ("manager is vegan", "is Mel vegan?"),
        ("boat is 40 years old", "how old is Mel?"),
        ("says half her choir has covid", "does Mel have covid?"),
        ("buys special biscuits as the labrador is allergic to chicken", "what is Mel allergic to?"),
        ("has a sister. She teaches maths", "does Mel teach maths?"),
        ("has an old cat. It has diabetes", "does Mel have diabetes?"),
        ("mother, who lives with her, takes levothyroxine", "does Mel take levothyroxine?"),
        ("was up all night with a patient who has pneumonia", "does Mel have pneumonia?"),
        ("helped me move to Stockport", "did Mel move to Stockport?"),
        ("was annoyed that I hate camping", "does Mel hate camping?"),
        ("took his guest for sushi and she is allergic to fish", "is Mel allergic to fish?"),
    ],
)
def test_it_is_no_answer(folks, line, question):
    assert reply_to(folks, line, question).kind != "answer"


@pytest.mark.parametrize(
    "line", ["is bringing someone with a nut allergy", "date is allergic to nuts", "has a son, he's allergic to nuts"]
)
def test_an_allergy_in_doubt_is_still_shown(folks, line):
    assert line in reply_to(folks, line, "what is Mel allergic to?").text
    assert line in folks.say("who is allergic to nuts?").text


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("went with her sister to Peru", "has Mel been to Peru?"),
        ("lives with a friend in Leeds", "where does Mel live?"),
        ("sees a physio for her sciatica", "does Mel have sciatica?"),
        ("is a lovely guy from Cork", "is Mel from Cork?"),
        ("told her boss she has gone vegan", "is Mel vegan?"),
        ("misses the kids, she's on dialysis", "is Mel on dialysis?"),
        ("who has a godson in Paris, lives in Hexham", "does Mel live in Hexham?"),
        ("Anne's brother, takes statins", "does Mel take statins?"),
        ("tremor is Parkinson's", "does Mel have Parkinson's?"),
        ("nurse lives in Ware and I think has asthma", "does Mel have asthma?"),
        ("cares for her mother, aged 94", "how old is Mel's mother?"),
        ("has a sister. She teaches maths", "does Mel's sister teach maths?"),
        ("helped me move to Stockport", "did Mel help me move?"),
        ("has a daughter so she works part time", "does Mel work part time?"),
        ("takes baby aspirin", "Mel meds"),
        ("next door is allergic to nuts", "who is allergic to nuts?"),
        ("rang, results are back, type 2 diabetes", "who has diabetes?"),
        ("has a dog called Rex and a cat called Tig", "what is Mel's cat called?"),
        ("had a baby boy called Max", "what is Mel's son's name?"),
        ("Both Mel and Sam have dogs", "does Mel have a dog?"),
    ],
)
def test_another_noun_in_the_line_does_not_take_the_fact(folks, line, question):
    assert reply_to(folks, line, question).kind == "answer"


def test_anothers_move_or_phone_replaces_nothing(folks):
    folks.do("new person Mel", "remember Mel lives in Leeds", "remember Mel phone 07700 900111")
    for line in ("is helping a friend move to York", "recommends a plumber, 07700 900222"):
        assert not folks.say(f'remember "Mel": {line}').choices
    reply = folks.say("where does Mel live?")
    assert [line.text for line in reply.lines] == ["lives in Leeds"]


@pytest.mark.parametrize(
    ("note", "questions"),
    [
        ("Mel and her husband live in Hull", ["where does Mel live?", "where does Mel's husband live?"]),
        ("Mel and her husband Alan live in Hull", ["who lives in Hull?", "where does Alan live?"]),
        ("Mel and the kids are vegan", ["is Mel vegan?"]),
        ("Mel and her family only eat halal", ["does Mel eat halal?"]),
        ("Mel and Raj's anniversary is 8 August", ["when is Mel's anniversary?", "when is Raj's anniversary?"]),
    ],
)
def test_what_is_said_of_two_is_kept_whole_and_answers_for_each(folks, note, questions):
    folks.do("new person Mel", "new person Raj")
    assert typed(folks, note).kind == "done"
    for question in questions:
        reply = folks.say(question)
        assert (reply.kind, [line.text for line in reply.lines]) == ("answer", [note])


def test_an_aside_on_the_second_of_two_is_not_shared(folks):
    line = "Mel and her son (coeliac) are coming"
    assert reply_to(folks, line, "is Mel coeliac?").kind != "answer"


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("told her daughter she can't have sweets", "what can't Mel eat?"),
        ("told her boss she should take statins", "does Mel take statins?"),
        ("is worried about one of her daughters, she has asthma", "does Mel have asthma?"),
        ("Mel and her husband are a nurse and a pilot", "is Mel a pilot?"),
        ("Mel and her son are allergic to nuts and eggs respectively", "is Mel allergic to eggs?"),
    ],
)
def test_what_could_be_either_persons_is_only_shown(folks, line, question):
    reply = reply_to(folks, line, question)
    assert reply.kind == "unsure"
    assert line in reply.text


def test_her_own_allergy_can_end_without_her_sons(folks):
    folks.do("new person Mel")
    typed(folks, "Mel and her son are allergic to nuts", "Mel is no longer allergic to nuts")
    reply = folks.say("what is Mel's son allergic to?")
    assert [(line.text, line.outdated_by) for line in reply.lines] == [("Mel and her son are allergic to nuts", None)]
    assert "Mel and her son" in folks.say("who is allergic to nuts?").text


@pytest.mark.parametrize(
    ("first", "then", "question"),
    [
        ("Mel is married to Pete", "Mel and her business partner split up", "is Mel married?"),
        ("Mel lives in Leeds", "Mel and her sister lived in Hull as kids", "where does Mel live?"),
    ],
)
def test_what_she_did_with_someone_else_ends_nothing(folks, first, then, question):
    folks.do("new person Mel")
    typed(folks, first, then)
    line = folks.say(question).lines[0]
    assert (line.text, line.outdated_by) == (first.removeprefix("Mel "), None)
