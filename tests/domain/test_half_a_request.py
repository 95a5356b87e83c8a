"""A change that a person words loosely is asked about or refused. No part of the line or of the request is dropped."""

import pytest
from support.folks import Folks, labels, texts, typed

RING_MEL = "remind me to ring Mel on Friday"


@pytest.fixture
def folks():
    folks = Folks()
    for name in ("Mel Jones", "Sam Lee"):
        folks.add(name)
    return folks


@pytest.mark.parametrize(
    ("line", "words", "meant"),
    [
        ("is allergic to nuts", "update Mel 1 and shellfish", "is allergic to nuts and shellfish"),
        ("is allergic to nuts", "fix Mel 1 cashews", "is allergic to cashews"),
        ("owes me £40", "change Mel 1 to £30", "owes me £30"),
        ("lives in Leeds", "change Mel 1 from Leeds to York", "lives in York"),
        ("lives in Leeds", "fix Mel 1 Leeds -> York", "lives in York"),
        ("lives in Leeds", "fix Mel 1 should be York", "lives in York"),
        ("lives in Leeds", "fix Mel 1 add postcode LS1 4AB", "lives in Leeds, postcode LS1 4AB"),
        ("likes tea", "fix Mel 1 also likes coffee", "likes tea, also likes coffee"),
    ],
)
def test_a_fix_that_gives_only_a_part_offers_the_whole_line(folks, line, words, meant):
    reply = typed(folks, f"Mel {line}", words)
    assert (reply.kind, folks.lines("Mel")) == ("question", [line])
    folks.do(reply.choices[0].say)
    assert folks.lines("Mel") == [meant]


@pytest.mark.parametrize(("verb", "words"), [("update Mel", "2 kids now"), ("fix Mel's", "2 bikes on Saturday")])
def test_a_count_that_looks_like_a_lines_number_overwrites_nothing(folks, verb, words):
    reply = typed(folks, "Mel likes tea", "Mel is allergic to nuts", f"{verb} {words}")
    folks.do(reply.choices[-1].say)
    assert folks.lines("Mel") == ["likes tea", "is allergic to nuts", words]


@pytest.mark.parametrize("words", ["called the bank, reference is 88213", "called the bank about the mortgage"])
def test_a_deed_that_says_more_is_kept(folks, words):
    typed(folks, "remind me to call the bank", words)
    assert (words in folks.lines("me"), folks.lines("what's open?")) == (True, [])


@pytest.mark.parametrize(
    ("opened", "deed", "name"),
    [
        ("Sam owes me £500 (private)", "Sam paid me back", "Sam"),
        ("remind me privately to book a scan tomorrow", "booked a scan for Friday", "me"),
    ],
)
def test_a_note_that_fits_a_private_thing_is_private(folks, opened, deed, name):
    assert (typed(folks, opened, deed).kind, folks.lines(f"share {name}")) == ("done", [])


@pytest.mark.parametrize(
    ("messages", "shared"),
    [
        (["remind me to ring Mel (private)", "rang Mel, she has asthma"], ["rang Mel, she has asthma"]),
        (["Mel owes me £500 (private)", "Mel owes me £5", "Mel paid me £5"], ["owes me £5", "paid me £5"]),
        (["remember privately lent Mel £2000 for her debts", "Mel repaid the loan"], []),
        (["Mel is in hospital (private)", "she has cancer"], []),
    ],
)
def test_only_what_follows_from_a_private_line_is_private(folks, messages, shared):
    typed(folks, *messages)
    assert folks.lines("share Mel") == shared


def test_a_note_that_closes_a_hidden_thing_is_hidden(folks):
    reply = typed(folks, "remind me to ask Mel about her biopsy", "hide Mel 1", "asked Mel about her biopsy")
    assert reply.text.count("; hidden") == 1


def test_a_near_fit_is_set_apart_from_what_is_open(folks):
    reply = typed(folks, "lent Mel my drill", "Mel broke the drill", "what's open?")
    assert (texts(reply), [line.text for line in reply.also]) == (["lent Mel my drill"], ["broke the drill"])


def test_a_correction_that_is_a_whole_note_is_saved(folks):
    reply = typed(folks, "Mel's number is 07700 900651", "sorry, Mel's number is 07700 900615")
    assert (texts(reply), labels(reply)) == (["number is 07700 900615"], ["Replace “number is 07700 900651”"])


def test_done_before_a_thing_of_its_own_closes_nothing(folks):
    typed(folks, RING_MEL, "done a 10k with Mel")
    assert folks.lines("what's open?") == [RING_MEL]


@pytest.mark.parametrize(
    ("line", "new"),
    [
        ("is allergic to nuts", "allergic to eggs"),
        ("is vegetarian", "vegan"),
        ("likes tea", "plays golf"),
        ("birthday is 4 June", "birthday 5 June"),
    ],
)
def test_words_that_do_as_a_line_are_taken_at_once(folks, line, new):
    assert texts(typed(folks, f"remember Mel: {line}", f"fix Mel 1 {new}")) == [new]


def test_a_colon_or_a_program_leaves_no_doubt(folks):
    assert texts(typed(folks, "Mel owes me £40", "fix Mel 1: £30")) == ["£30"]
    assert texts(folks.do("fix Mel 1 tea")) == ["tea"]


@pytest.mark.parametrize(
    "messages",
    [
        ["keep Mel 1 private"],
        ["Mel 1 hide"],
        ["keep Mel's pregnancy private", "yes"],
        ["and don't tell anyone", "yes"],
        ["also that's a secret", "yes"],
    ],
)
def test_a_request_for_privacy_is_no_note(folks, messages):
    typed(folks, "Mel is pregnant", *messages)
    assert (folks.lines("Mel"), folks.lines("share Mel")) == (["is pregnant"], [])


@pytest.mark.parametrize(
    ("ending", "is_shared"), [(", it's a secret", False), (" (hidden)", False), (" in secret", True)]
)
def test_a_marker_that_is_set_apart_keeps_it_back(folks, ending, is_shared):
    typed(folks, f"Mel is learning the tuba{ending}")
    assert bool(folks.lines("share Mel")) is is_shared


@pytest.mark.parametrize("messages", [["private Mel 1"], ["make that private", "yes"]])
def test_a_sentence_on_two_cards_is_kept_back_on_both(folks, messages):
    reply = typed(folks, "Mel and Sam are getting divorced", *messages)
    assert (folks.lines("share Mel"), folks.lines("share Sam"), "Sam Lee" in reply.text) == ([], [], True)
    folks.do("unhide Mel 1")
    assert folks.lines("share Sam") == []


@pytest.mark.parametrize("words", ["Mel 1 done", "mark Mel 1 as done", "Mel 1 delete", "done Mel 1 thanks"])
def test_the_verb_may_follow_the_lines_number(folks, words):
    typed(folks, RING_MEL, words)
    assert folks.lines("Mel") == []


@pytest.mark.parametrize(
    "words", ["done Mel 1 and Sam 1", "put off Mel 1 and Sam 1 until Monday", "done Mel 1, she's moving to York"]
)
def test_words_after_the_number_are_not_passed_over(folks, words):
    reply = typed(folks, RING_MEL, "remind me to ring Sam on Friday", words)
    assert (reply.kind, "would be lost" in reply.text, folks.lines("Mel")) == ("error", True, [RING_MEL])


@pytest.mark.parametrize(
    ("day", "words", "due"),
    [
        ("Friday", "put off Mel from Friday to Monday", "due Mon 9 Mar 2026"),
        ("20 March at 6pm", "put off Mel until 8pm", "due Fri 20 Mar 2026 at 20:00"),
        ("Thursday", "remind me in 3 days instead", "due Sat 7 Mar 2026"),
    ],
)
def test_a_reminder_is_put_off_to_the_time_that_was_meant(folks, day, words, due):
    reply = typed(folks, f"remind me to ring Mel on {day}", words)
    assert (due in reply.text, len(folks.lines("what's open?"))) == (True, 1)


def test_a_reminder_instead_of_another_offers_to_drop_that(folks):
    typed(folks, RING_MEL, "remind me to pay Mel on Friday", new := "remind me to ring Mel on Monday instead", "yes")
    assert folks.lines("Mel") == ["remind me to pay Mel on Friday", new]


def test_a_moved_line_that_names_the_wrong_person_is_offered_the_right_one(folks):
    typed(folks, RING_MEL, "no, I meant Sam", "yes")
    assert folks.lines("Sam") == ["remind me to ring Sam Lee on Friday"]


def test_it_asks_which_of_two_names_was_wrong(folks):
    reply = typed(folks, "Mel's husband is Tom", "sorry, Sam")
    assert labels(reply) == ["Make it “husband is Sam”", "Move “husband is Tom” from Mel Jones to Sam"]


def test_taking_back_with_more_words_saves_none_of_them(folks):
    typed(folks, "Mel lives in Leeds", "scrap that, Sam lives there", "yes")
    assert folks.lines("Mel") + folks.lines("Sam") == []


@pytest.mark.parametrize(
    ("messages", "name"),
    [
        (["new card for Jo Bloggs"], "Jo Bloggs"),
        (["new person called Jo Bloggs"], "Jo Bloggs"),
        (["new person Jo Bloggs - plumber"], "Jo Bloggs"),
        (["add Jo Bloggs to my contacts", "yes"], "Jo Bloggs"),
        (['new person "Jo and Tom"'], "Jo and Tom"),
        (["new person Jo and Tom"], None),
        (["new person Jo Bloggs, Tom Hill, Ann Wu"], None),
        (["new person Mel's sister Kate"], None),
        (["rename Mel to Mel Park because she got married"], None),
        (["todo: send Mel the slides"], None),
        (["Paris: Mel recommends Le Marais"], None),
        (["Kickoff went well. Mel wants weekly updates"], None),
        (["Correction: Mel lives in York"], None),
    ],
)
def test_no_other_words_become_a_name(folks, messages, name):
    typed(folks, *messages)
    assert set(folks.names()) - {"Mel Jones", "Sam Lee"} == ({name} if name else set())
