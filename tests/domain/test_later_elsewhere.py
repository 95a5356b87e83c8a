"""What is later said of someone on another card comes with an answer about them."""

import pytest
from support.folks import IN_CHAT, texts, typed


def later(reply):
    return [(one.person, one.text) for one in reply.also if one.why == "later"]


def after(folks, *messages, then):
    typed(folks, *messages)
    folks.clock.advance(days=30)
    typed(folks, then)
    return folks


CHANGES = [
    ("Joan's dad Ted is in hospital", "Joan's dad passed away", "is Ted in hospital?", "Joan"),
    ("Joan's mum Ada is in hospital", "Joan lost her mum", "who is in hospital?", "Joan"),
    ("Joan's daughter Ava lives in Leeds", "Joan's daughter moved to Glasgow", "who lives in Leeds?", "Joan"),
    ("Joan is married to Bill", "Bill died last night", "is Joan married?", "Bill"),
    ("Joan is single", "Rob is Joan's new boyfriend", "is Joan single?", "Rob"),
    ("Joan is single", "Rob is dating Joan", "who is single?", "Rob"),
    ("Rob's wife Ann is pregnant", "Rob's baby arrived this morning", "is Ann pregnant?", "Rob"),
    ("Rob's wife Ann lives in Leeds", "Rob moved to Bath", "where does Ann live?", "Rob"),
]


@pytest.fixture
def two(folks):
    return folks.add("Joan").add("Rob")


@pytest.mark.parametrize(("first", "then", "question", "holder"), CHANGES)
def test_it_is_shown_beside_the_answer(two, first, then, question, holder):
    reply = after(two, first, then=then).say(question)
    assert (reply.kind, [person for person, _ in later(reply)]) == ("answer", [holder])


@pytest.mark.parametrize(
    ("first", "then", "question"),
    [
        ("Joan's daughter Ava lives in Leeds", "Joan's son moved to Glasgow", "where does Ava live?"),
        ("Joan's daughter Ava lives in Leeds", "Joan moved to Glasgow", "where does Ava live?"),
        ("Joan's daughter Ava lives in Leeds", "Joan's daughter started yoga", "where does Ava live?"),
        ("Rob's wife Ann lives in Leeds", "Rob's sister moved to Bath", "where does Ann live?"),
        ("Rob's wife Ann works at Acme", "Rob started a new job at Globex", "where does Ann work?"),
        ("Joan lives in Leeds", "Rob lives near Joan", "where does Joan live?"),
    ],
)
def test_news_of_someone_or_something_else_is_not(two, first, then, question):
    reply = after(two, first, then=then).say(question)
    assert (reply.kind, later(reply)) == ("answer", [])


def test_a_private_line_is_not_shown_to_a_caller_who_may_not_see_it(two):
    after(two, "Joan's dad Ted is in hospital", then="Joan's dad passed away").do("hide Joan 1")
    assert "passed" not in two.say("is Ted in hospital?", IN_CHAT).text


@pytest.mark.parametrize("death", ["Joan's dad passed away last night", "Joan lost her dad"])
def test_a_parents_death_takes_the_birthday_off_the_list_and_says_so(two, death):
    reply = after(two, "Joan's dad is Ted", "Ted's birthday is 20 April", then=death).say("birthdays")
    assert (texts(reply), len(later(reply))) == ([], 1)


@pytest.mark.parametrize(
    "line",
    [
        "first husband died",
        "husband nearly died",
        "husband is dying",
        "husband's dog died",
        "lost her husband's hat",
        "has a sister whose husband died",
        "will sell the house when her husband dies",
    ],
)
def test_another_death_leaves_it_there(two, line):
    reply = after(two, "Joan's husband is Bill", "Bill's birthday is 20 April", then=f"remember Joan: {line}").say(
        "birthdays"
    )
    assert (texts(reply), later(reply)) == (["birthday is 20 April"], [])


@pytest.mark.parametrize(
    ("tie", "death"),
    [
        ("husband is Bill", "husband died in 1998"),
        ("brother is Bill", "brother passed away"),
    ],
)
def test_a_death_that_may_be_anothers_is_only_shown(two, tie, death):
    reply = after(two, f"Joan's {tie}", "Bill's birthday is 20 April", then=f"Joan's {death}").say("birthdays")
    assert (texts(reply), later(reply)) == (["birthday is 20 April"], [("Joan", death)])


@pytest.mark.parametrize(("since", "is_listed"), [("is alive and well", True), ("was a lovely man", False)])
def test_a_later_line_in_the_present_brings_someone_back(two, since, is_listed):
    after(two, "Joan's dad is Bill", "Bill's birthday is 20 April", then="Joan's dad died").do(f"remember Bill {since}")
    assert bool(two.lines("birthdays")) == is_listed


@pytest.mark.parametrize(
    ("tie", "name", "death", "is_listed", "is_shown"),
    [
        ("Joan's parents are Tom and Sue", "Tom", "dad", False, True),
        ("Joan's parents are Tom and Sue", "Tom", "mum", True, False),
        ("Oyelaran's daughter is Joan", "Oyelaran", "mum", True, True),
    ],
)
def test_which_parent_died_is_told_by_a_link_or_a_name_or_left_open(two, tie, name, death, is_listed, is_shown):
    two.add("Oyelaran")
    reply = after(two, tie, f"{name}'s birthday is 20 April", then=f"Joan's {death} died").say("birthdays")
    assert (bool(reply.lines), bool(later(reply))) == (is_listed, is_shown)


def test_a_first_husbands_death_does_not_end_the_marriage(two):
    reply = after(two, "Joan's husband is Bill", then="Joan's first husband died").say("who is Joan's husband?")
    assert ("husband is Bill" in texts(reply), "out of date" in reply.text) == (True, False)


def test_the_other_sister_is_not_the_one_who_is_linked(two):
    assert (
        after(two, "Joan's sister is Ada", then="Joan's other sister is a nurse").say("what does Ada do?").kind
        != "answer"
    )


def test_a_widow_may_marry_again(two):
    after(two, "Joan's husband died", then="Joan's husband is Bill").do("remember Bill birthday is 20 April")
    assert two.lines("birthdays") == ["birthday is 20 April"]


@pytest.mark.parametrize(
    ("before", "then"),
    [
        (["Joan's husband is Bill", "Joan's wedding anniversary is 20 April"], "Bill died last night"),
        (["Joan is engaged to Rob", "Joan's wedding is on 18 April"], "Rob called off the wedding"),
        (["Joan's baby is due on 20 April"], "Joan had a baby girl"),
        (["remind me to ring Joan every Sunday"], "Joan has sadly passed"),
    ],
)
def test_the_agenda_shows_what_may_have_ended_an_item(two, before, then):
    reply = after(two, *before, then=then).say("what's coming up?")
    assert (len(reply.lines), [text for _, text in later(reply)]) == (1, [then.partition(" ")[2]])


@pytest.mark.parametrize("line", ["has passed", "is dying"])
def test_what_is_no_death(two, line):
    after(two, "Joan's birthday is 20 April", then=f"remember Joan {line}")
    assert two.lines("birthdays") == ["birthday is 20 April"]
