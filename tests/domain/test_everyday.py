"""The plainest things that people say, in the ways that they say them."""

import pytest
from support.folks import labels, texts

PHONE = "mobile 07700 900123"


@pytest.fixture
def sarah(folks):
    return folks.add(
        "Sarah Cole",
        PHONE,
        "address 4 Elm Road",
        "shoe size is 6",
        "wifi password is maple42",
        "is allergic to peanuts",
        "loves Thai food",
        "owes me £20",
    )


@pytest.mark.parametrize(
    "words",
    [
        "do I have Sarah's number?",
        "have I got Sarah's number",
        "call Sarah",
        "text Sarah",
        "share Sarah's number",
        "share Sarah 1",
        "share Sarah's phone with Tom",
    ],
)
def test_only_the_phone(sarah, words):
    assert sarah.lines(words) == [PHONE]


@pytest.mark.parametrize(
    "words", ["look up Sarah", "Sarah info", "Sarah's details", "share Sarah", "share Sarah with Tom"]
)
def test_the_whole_card(sarah, words):
    assert len(sarah.lines(words)) == 7


def test_sharing_never_falls_back_on_the_whole_card(sarah):
    sarah.do("private Sarah 2")
    assert [sarah.say(words).kind for words in ("share Sarah's email", "share Sarah's address", "share Sarah 2")] == [
        "nothing"
    ] * 3


@pytest.mark.parametrize("words", ["what should I cook for Sarah?", "what can I serve Sarah"])
def test_cooking_for_someone_brings_up_their_allergy(sarah, words):
    assert "is allergic to peanuts" in sarah.lines(words)


@pytest.mark.parametrize(
    ("line", "is_an_age"),
    [
        ("house number is 42", False),
        ("Shoe size is 6", False),
        ("is 42", True),
        ("age is 42", True),
        ("she is 42", True),
    ],
)
def test_a_labelled_number_is_no_age(folks, line, is_an_age):
    assert (folks.add("Zoe", line).say("how old is Zoe?").kind == "answer") == is_an_age


def test_how_you_met_is_not_when_you_last_did(folks):
    folks.add("Tom", "saw Tom on 3 February", "Met at uni. Loves whisky.")
    assert folks.lines("when did I last see Tom?") == ["saw Tom on 3 February"]
    folks.do("remember I had lunch with Tom today")
    assert folks.lines("when did I last meet Tom?") == ["I had lunch with Tom today"]


@pytest.mark.parametrize(
    ("words", "line"),
    [
        ("update Sarah's address to 7 Park Rd", "address 7 Park Rd"),
        ("fix Sarah is allergic to cashews", "is allergic to cashews"),
        ("change Sarah allergy to cashews", "allergy to cashews"),
    ],
)
def test_changing_a_detail_to_a_value(sarah, words, line):
    sarah.say(words)
    assert sarah.lines("1") == [line]


@pytest.mark.parametrize(
    ("words", "name", "lines"),
    [
        ("new contact Nina Ross 07700 900334", "Nina Ross", ["07700 900334"]),
        ("new person Omar Ali, mobile +44 7700 900335", "Omar Ali", ["mobile +44 7700 900335"]),
        ("new person Omar Ali omar@example.org", "Omar Ali", ["omar@example.org"]),
        ("new person Flat 12", "Flat 12", []),
        ("new person omar@example.org", "omar@example.org", []),
    ],
)
def test_a_phone_or_an_email_after_a_new_name_is_a_line(folks, words, name, lines):
    assert (folks.lines(words), folks.names()) == (lines, [name])


def test_adding_a_bare_name_offers_a_card(folks):
    assert labels(folks.say("add Lucy Green")) == ["New person: Lucy Green"]


def test_saying_who_someone_is_to_you_offers_the_link(sarah):
    assert labels(sarah.do("remember Sarah is my mum")) == ["Link Sarah Cole as your mum"]
    sarah.do("yes")
    assert (sarah.lines("mum's number"), labels(sarah.do("remember Sarah is my boss"))) == ([PHONE], [])


@pytest.mark.parametrize(
    ("words", "same_as"),
    [("list everyone", "people"), ("Hi!", "help"), ("who is in the book club?", "people book club")],
)
def test_other_words_for_a_list(sarah, words, same_as):
    sarah.do("tag Sarah book club")
    assert sarah.say(words).text == sarah.say(same_as).text


@pytest.mark.parametrize(
    ("words", "meant"),
    [("udno", "undo"), ("Remeber Sarah likes jazz", "remember #1: likes jazz"), ("Lina", None), ("Sarha", "#1")],
)
def test_a_slip_in_a_verb_is_asked_about(sarah, words, meant):
    assert [choice.say for choice in sarah.say(words).choices] == [meant] * bool(meant)


def test_help_and_slips_lead_to_the_commands(folks):
    assert "myfolks backup [-o" in folks.say("help backup").text
    assert "run “myfolks backup”" in folks.say("bakup").text
    assert "myfolks --help" in folks.say("help").text


@pytest.mark.parametrize("words", ["unpair telegram:111", "clients remove bob"])
def test_a_command_about_access_is_never_taken_for_a_question(folks, words):
    assert folks.say(words).text.startswith("That is a command for a terminal")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("is allergic to shellfish, found out during her pregnancy", "had the baby"),
        ("partner Sam is lactose intolerant", "has split up with Sam"),
        ("lives in Leeds, takes warfarin", "now lives in York and has a new flat"),
    ],
)
def test_news_of_something_else_never_retires_a_line_that_tells_of_health(folks, old, new):
    folks.add("Grace Obi", old)
    reply = folks.say(f"remember Grace {new}")
    assert (texts(reply), labels(reply)) == ([new], [])


def test_a_child_who_was_named_in_passing_is_one_of_the_family(folks):
    folks.add("Priya Raman", "met at the school gate, her daughter Anika is in Leo's class")
    folks.add("Anika", "has a peanut allergy").add("Jo Webb", "came with Tina, her daughter Anika is shy")
    assert folks.lines("what can't Priya's family eat?") == ["has a peanut allergy"]
    assert "has a peanut allergy" not in folks.lines("what is Jo's daughter allergic to?")


@pytest.mark.parametrize("question", ["what can't the Carters eat?", "what cant the carters eat"])
def test_an_unknown_family_is_not_answered_for_with_everyones_diets(folks, question):
    reply = folks.add("Priya", "is vegetarian").say(question)
    assert (reply.kind, reply.lines) == ("nothing", ())


def test_snoozing_for_minutes_is_not_snoozing_until_tomorrow(folks):
    folks.add("Dev Shah").do("remind me to text Dev at 5pm")
    assert texts(folks.say("snooze 10 minutes")) == ["remind me to text Dev, 2026-03-04 17:10"]


def test_a_date_takes_the_tense_of_its_own_part_of_the_line(folks):
    folks.add("Tom Okafor", "is my new manager, started in November", "is keen, starts in November")
    assert folks.lines("what's on in November?") == ["is keen, starts in November"]


def test_a_plan_that_moved_is_on_its_new_day_and_is_no_address(folks):
    folks.add("Priya Raman", "dinner moved to the 16th")
    assert folks.lines("what's on on 16 March?") == ["dinner moved to the 16th"]
    assert labels(folks.say("remember Priya moved to 5 Park Row")) == []


def test_a_note_labelled_secret_is_private(folks):
    folks.add("Omar Aziz", "likes golf").do("remember secret: Omar is planning a surprise")
    assert folks.lines("share Omar") == ["likes golf"]


def test_a_note_to_self_goes_on_the_owners_card(folks):
    reply = folks.add("Dev Shah", "likes tea").say("Note to self: buy milk")
    assert [(line.person, line.text) for line in reply.lines] == [("Me", "buy milk")]


def test_words_about_several_people_that_ask_nothing_can_be_saved(folks):
    reply = folks.add("Priya Raman").add("Dev Shah").say("Priya and Dev round for tea on Friday")
    assert labels(reply) == ["Save it for Priya Raman and Dev Shah"]


def test_a_word_that_only_describes_a_thing_makes_no_news_of_an_allergy(folks):
    folks.add("Kwame Osei", "is allergic to shellfish", "no longer has the battered atlas")
    assert folks.lines("what is Kwame allergic to?") == ["is allergic to shellfish"]
