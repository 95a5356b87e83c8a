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


@pytest.mark.parametrize(
    ("tie", "death"),
    [
        ("dad is Bill", "dad passed away last night"),
        ("dad is Bill", "lost her dad"),
        ("brother is Bill", "brother passed away"),
        ("parents are Bill and Sue", "dad died"),
    ],
)
def test_a_relatives_death_is_shown_beside_the_birthday_that_it_may_end(two, tie, death):
    reply = after(two, f"Joan's {tie}", "Bill's birthday is 20 April", then=f"remember Joan: {death}").say("birthdays")
    assert (texts(reply), later(reply)) == (["birthday is 20 April"], [("Joan", death)])


def test_a_parents_death_does_not_offer_to_end_the_link(two):
    assert not typed(two, "Joan's dad is Bill", "Joan's dad died").choices


def test_many_lines_on_a_partners_card_hide_no_news(two):
    after(two, "Rob's wife Ann lives in Leeds", then="Rob moved to Bath")
    two.do(*(f"remember Rob: likes tune {number}" for number in range(70)))
    assert later(two.say("where does Ann live?")) == [("Rob", "moved to Bath")]


def test_a_whole_name_counts_where_the_given_name_is_shared(folks):
    folks.add("Joan Smith", "lives in Leeds").add("Joan Baker").add("Rob").do("remember Rob: Joan Smith died")
    assert later(folks.say("where does Joan Smith live?")) == [("Rob", "Joan Smith died")]


@pytest.mark.parametrize(
    "line",
    [
        "first husband died",
        "my husband died",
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


def test_a_mothers_death_is_not_shown_beside_the_fathers_birthday(two):
    after(two, "Joan's parents are Tom and Sue", "Tom's birthday is 20 April", then="Joan's mum died")
    assert not later(two.say("birthdays"))


def test_a_first_husbands_death_does_not_end_the_marriage(two):
    reply = after(two, "Joan's husband is Bill", then="Joan's first husband died").say("who is Joan's husband?")
    assert ("husband is Bill" in texts(reply), "out of date" in reply.text) == (True, False)


def test_the_other_sister_is_not_the_one_who_is_linked(two):
    assert (
        after(two, "Joan's sister is Ada", then="Joan's other sister is a nurse").say("what does Ada do?").kind
        != "answer"
    )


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
