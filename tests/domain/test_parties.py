"""Who does something to whom must be the same in a line as in the question that it answers."""

import pytest
from myfolks.domain.reading.facts import Holder
from myfolks.domain.reading.parties import around_the_name, dealing_asked, is_told_otherwise
from myfolks.domain.reading.reader import Reading
from myfolks.domain.text.words import split_words
from support.folks import Folks, language, texts


def goes_against(question, line):
    before, name, after = question.partition("Mel")
    said = around_the_name(split_words(before), split_words(after)) if name else language().message(question)
    asked = dealing_asked(said, language())
    return asked is not None and is_told_otherwise(asked, Reading(line, language(), Holder(frozenset({"mel"}))))


@pytest.mark.parametrize(
    ("question", "agreeing", "other"),
    [
        ("what did I give Mel", "gave Mel a scarf", "gave me a scarf"),
        ("what did I give Mel", "I gave her a scarf", "her dad gave her a scarf"),
        ("what did Mel give me", "gave me a scarf", "gave Mel a scarf"),
        ("what did Mel give me", "gave Sam and me a lift", "gave her mum a scarf"),
        ("what did Mel send to me", "sent a parcel to us", "sent a parcel to Oluwa"),
        ("what did I get from Mel", "got me a mug", "got Mel a mug"),
        ("who invited me", "invited me to Rome", "invited Sam to Rome"),
        ("who did I invite", "invited Mel to dinner", "invited me to dinner"),
        ("who beat Mel", "her dad beat her at chess", "beat her dad at chess"),
        ("who did Mel hire", "hired Susan", "was hired by Susan"),
        ("who fed my cat", "fed my cat", "fed Mel's cat"),
        ("what did Mel break", "broke my mug", "broke Mel's mug"),
        ("who do I work with", "works with me", "works with Sam"),
        ("when did I meet Mel", "met me at the station", "met Sam at university"),
    ],
)
def test_a_line_must_have_the_same_people_in_the_same_parts(question, agreeing, other):
    assert (goes_against(question, agreeing), goes_against(question, other)) == (False, True)


@pytest.mark.parametrize(
    ("question", "line"),
    [
        ("what did Mel recommend to me", "recommended Dune"),
        ("what did Mel recommend to me", "recommended a plumber"),
        ("who invited Mel", "was invited by Sam"),
        ("what did I borrow from Mel", "borrowed Mel's ladder"),
        ("what did I borrow", "borrowed a ladder from Mel"),
        ("what did Mel inherit", "inherited a piano from her gran"),
        ("what should I send Mel", "promised Mel to send her the photos"),
        ("when did I meet Mel", "met at university; she met Sam later"),
        ("what did Mel give", "gave Sam a scarf"),
        ("tell me what Mel said", "told Sam that she is leaving"),
    ],
)
def test_words_that_leave_it_open_go_against_nothing(question, line):
    assert not goes_against(question, line)


@pytest.fixture
def folks():
    return Folks().add("Mel Jones").add("Sam Lee")


def test_each_way_round_has_its_own_answer(folks):
    folks.do("remember Mel: sold Mel a bike", "remember Mel: sold me a lamp")
    assert folks.lines("what did I sell Mel?") == ["sold Mel a bike"]
    assert folks.lines("what did Mel sell me?") == ["sold me a lamp"]


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("gave Mel skates", "who gave me skates?"),
        ("owes me £10", "who owes Mel?"),
        ("promised her mum a holiday", "what did Mel promise me?"),
        ("saw Mel yesterday", "when did Mel last see her mum?"),
        ("made Mel a cake", "who made me a cake?"),
    ],
)
def test_a_line_that_is_the_other_way_round_is_only_the_closest(folks, line, question):
    folks.do(f"remember Mel: {line}")
    reply = folks.say(question)
    assert (reply.kind, texts(reply)) == ("unsure", [line])


def test_an_allergy_answers_whoever_gave_her_the_food(folks):
    folks.do("remember Mel: is allergic to peanuts, her dad gave her some once")
    assert folks.say("can I give Mel peanuts?").kind == "answer"
