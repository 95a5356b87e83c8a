"""Whose fact it is, where a line tells of someone besides its own person. The rows are model-labelled."""

import pytest
from myfolks.domain.reading.facts import Holder
from myfolks.domain.reading.reader import Reading
from support.folks import language, texts


def owner_of_the_allergy(line, *, is_the_owner=False):
    reading = Reading(line, language(), Holder(frozenset({"mel"}), is_the_owner))
    fact = next(one for one in reading.written if "allergy" in one.topics)
    return reading.message.span(fact.owner.first, fact.owner.last) if fact.owner else fact.belongs_to


@pytest.mark.parametrize(
    ("line", "whose"),
    [
        ("met her husband, he's allergic to nuts", "husband"),
        ("met her husband he's allergic to nuts", "husband"),
        ("brought her new man, he's allergic to nuts", "man"),
        ("Anna told him she's allergic to nuts", "Anna"),
        ("rang her friend Tom. He is allergic to nuts", "friend"),
        ("Priyanka came too, she's allergic to nuts", "Priyanka"),
        ("doctor is lovely, she is allergic to nuts", "doctor"),
        ("cooks for Hannah, who is allergic to nuts", "Hannah"),
        ("is bringing a plus one who is allergic to nuts", "plus one"),
        ("can't come, Becky's allergic to the cat", "Becky's"),
        ("looks after a neighbour with a nut allergy", "neighbour"),
        ("bakes for her allergic grandson", "grandson"),
        ("teaches allergic children", "children"),
        ("swapped plates as I'm allergic to nuts", "I'm"),
        ("asked about my allergy", "my"),
        ("asked about Liam's allergy", "liam"),
    ],
)
def test_it_is_someone_elses(line, whose):
    assert owner_of_the_allergy(line) == whose


@pytest.mark.parametrize(
    "line",
    [
        "came with her husband, she's allergic to nuts",
        "came with Tom, she's allergic to nuts",
        "her brother cooked and forgot she's allergic to nuts",
        "Priya warned me he's allergic to nuts",
        "her son had to run back for her allergy pills",
        "dad of two, he's allergic to nuts",
        "the man who does our garden, he's allergic to nuts",
        "mother of twins, she's allergic to nuts",
        "nice guy, he's allergic to nuts",
        "her landlord got a cat so she is allergic all day",
        "her boss came, he left early. She is allergic to nuts",
        "his brother came. Mel has gout and he is allergic to nuts",
        "doctor says she is allergic to nuts",
        "met at Dave's party, he is allergic to nuts",
        "met through Anna, she's allergic to nuts",
        "lives in Florence, she's allergic to nuts",
        "had lunch with Mel, she's allergic to nuts",
        "can't stay because of the cat, she's allergic",
        "is terribly allergic husband is too",
        "is an allergic mum of two",
        "I think she's allergic to nuts",
        "I'm allergic to nuts",
    ],
)
def test_it_is_the_persons_own(line):
    assert not owner_of_the_allergy(line)


def test_on_the_owners_card_i_is_its_person():
    assert not owner_of_the_allergy("swapped plates as I'm allergic to nuts", is_the_owner=True)


def test_a_relatives_allergy_answers_for_them_and_is_only_shown_for_the_person(folks):
    line = "met her husband, he's allergic to nuts"
    folks.add("Mel", line)
    hers, his = folks.say("what is Mel allergic to?"), folks.say("what is Mel's husband allergic to?")
    assert (hers.kind, [one.text for one in (*hers.lines, *hers.also)]) == ("unsure", [line])
    assert (his.kind, texts(his)) == ("answer", [line])


@pytest.mark.parametrize(
    "line",
    [
        "came with her sister, she's allergic to nuts",
        "came with Tom, he's allergic to nuts",
        "came with Olumide, he's allergic to nuts",
        "went to her daughter's party, she's allergic to nuts",
    ],
)
@pytest.mark.parametrize("question", ["what is Mel allergic to?", "who is allergic to nuts?"])
def test_an_allergy_that_may_be_either_ones_is_beside_the_answer(folks, line, question):
    reply = folks.add("Mel", line, "is allergic to walnuts").say(question)
    assert (texts(reply), [one.text for one in reply.also]) == (["is allergic to walnuts"], [line])


def test_it_is_no_answer_for_the_other_one_either(folks):
    assert folks.add("Mel", "looks after her mum, she's a nurse").say("what does Mel's mum do?").kind == "unsure"


def test_a_later_line_that_may_be_either_ones_comes_with_the_answer(folks):
    later = "saw him with his son, he's given up smoking"
    reply = folks.add("Tom", "smokes", later).say("does Tom smoke?")
    assert later in [one.text for one in (*reply.lines, *reply.also)]


def test_news_of_someone_named_is_no_part_of_the_persons_answer(folks):
    assert texts(folks.add("Mel", "is a nurse", "Amy is a lawyer now").say("what does Mel do?")) == ["is a nurse"]


def test_a_hasty_note_does_not_give_a_medicine_to_the_next_person_in_it(folks):
    line = "takes warfarin husband collects it"
    assert texts(folks.add("Mel", line).say("what medication does Mel take?")) == [line]
