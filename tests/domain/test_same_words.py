"""A line that opens with the very words of a question answers it, however each is split into phrases."""

import pytest


def kind_of_reply(folks, line, question):
    folks.do("new person Mel", f'remember "Mel": {line}')
    return folks.say(question).kind


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("fixed my boiler", "who fixed my boiler?"),
        ("works nights", "who works nights?"),
        ("cycles to work", "does Mel cycle to work?"),
        ("keeps bees on the roof", "does Mel keep bees?"),
        ("quit her job", "who quit their job?"),
        ("has been to Iceland", "who has been to Iceland?"),
        ("bought a piano", "what did Mel buy?"),
        ("naps after lunch", "when does Mel nap?"),
        ("parks behind the library", "where does Mel park?"),
        ("sits by the window", "where does Mel sit?"),
    ],
)
def test_it_answers(folks, line, question):
    assert kind_of_reply(folks, line, question) == "answer"


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("bought a piano", "what should I buy Mel?"),
        ("has a dog walker", "who has a dog?"),
        ("is a doctor's wife", "who is a doctor?"),
        ("eats gluten free", "who eats gluten?"),
        ("works nights no more", "who works nights?"),
        ("plays golf", "what instrument does Mel play?"),
        ("does the garden", "what does Mel do?"),
        ("takes the bus", "what does Mel take?"),
        ("lives in York Road", "who lives in York?"),
        ("plays golf", "who played golf last year?"),
        ("runs every morning", "where does Mel run?"),
        ("works nights", "where does Mel work?"),
    ],
)
def test_a_part_of_the_words_is_not_enough(folks, line, question):
    assert kind_of_reply(folks, line, question) != "answer"


def test_a_later_line_still_ends_it(folks):
    folks.do("new person Mel", "remember Mel lives in York", "remember Mel moved to Hull")
    reply = folks.say("who lives in York?")
    assert (reply.kind, [line.text for line in reply.also]) == ("nothing", ["moved to Hull"])
    assert reply.text.startswith("That was saved once, but a later line changed it.")
