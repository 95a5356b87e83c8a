"""In a quick run of messages, the last note is changed or carried on only where that is surely meant."""

import pytest
from support.folks import labels, typed


@pytest.fixture
def two(folks):
    return folks.add("Sam").add("Tom")


@pytest.mark.parametrize("line", ["is vegetarian", "is allergic to nuts", "is on warfarin", "is coming"])
@pytest.mark.parametrize(
    "opening",
    [
        "Tom is",
        "tom is",
        "Tom's",
        "Tom",
        "Zoe",
        "Sam is",
        "actually Tom is",
        "Tom is definitely",
        "probably",
        "kids",
        "his wife",
        "def",
    ],
)
def test_a_denial_leaves_the_last_line_as_it_was(two, line, opening):
    typed(two, f"Sam {line}", f"{opening} not {line.removeprefix('is ')}")
    assert two.lines("Sam")[:1] == [line]


def test_the_denial_is_saved_for_whom_it_names(two):
    typed(two, "Sam has paid", "Tom has not paid")
    assert (two.lines("Sam"), two.lines("Tom")) == (["has paid"], ["has not paid"])


@pytest.mark.parametrize(
    ("line", "mend", "mended"),
    [
        ("likes coffee", "Tea not coffee", "likes Tea"),
        ("lives in York", "Hexham not York", "lives in Hexham"),
        ("gets back before Easter", "after not before", "gets back after Easter"),
        ("works at Acme", "Barclays not Acme", "works at Barclays"),
        ("is allergic to wallnuts", "walnuts not wallnuts", "is allergic to walnuts"),
        ("takes 5mg warfarin", "10mg not 5", "takes 10mg warfarin"),
        ("is away in May", "June not May", "is away in June"),
        ("lives at 14 Elm Road", "actually it's 41 Elm Road", "lives at 41 Elm Road"),
    ],
)
def test_like_is_still_swapped_for_like(two, line, mend, mended):
    typed(two, f"Sam {line}", mend)
    assert two.lines("Sam") == [mended]


def test_words_of_another_kind_are_swapped_only_after_asking(two):
    assert typed(two, "Sam likes coffee", "no, chess not coffee").kind == "question"
    assert two.lines("Sam") == ["likes coffee"]
    typed(two, "no, chess not coffee", "yes")
    assert two.lines("Sam") == ["likes chess"]


def test_the_line_is_moved_if_the_name_was_wrong(two):
    typed(two, "Sam is vegan", "that's Tom, not Sam")
    assert (two.lines("Sam"), two.lines("Tom")) == ([], ["is vegan"])


def test_a_denial_after_owning_a_slip_is_saved(two):
    typed(two, "Sam is allergic to eggs", "that's wrong, Sam isn't allergic to eggs")
    assert two.lines("Sam") == ["is allergic to eggs", "isn't allergic to eggs"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("is allergic to nuts", "husband sesame not nuts"),
        ("takes 2 paracetamol", "1 senna not 2"),
        ("speaks French", "Tom Spanish not French"),
        ("is coming", "no Tom"),
    ],
)
def test_what_may_be_a_new_fact_leaves_the_line_as_it_was(two, line, words):
    typed(two, f"Sam {line}", words)
    assert two.lines("Sam") == [line]


def test_a_swap_after_words_about_someone_else_says_whose_line_it_would_change(two):
    reply = typed(two, "Sam is allergic to nuts", "Tom nuts", "sorry, sesame not nuts")
    assert labels(reply) == ["Make it “is allergic to sesame” on Sam’s card"]


@pytest.mark.parametrize("words", ["also met Tom", "also rang Tom"])
def test_what_the_writer_also_did_with_someone_goes_on_that_card(two, words):
    typed(two, "Sam is vegan", words)
    assert (two.lines("Sam"), len(two.lines("Tom"))) == (["is vegan"], 1)


def test_a_name_after_and_is_offered_the_same_line(two):
    typed(two, "Sam is vegan", "and Tom", "yes")
    assert two.lines("Tom") == ["is vegan"]


@pytest.mark.parametrize(
    "messages",
    [
        ["Sam is coming", "he's coeliac", "she's allergic to nuts"],
        ["Tom takes digoxin", "what does she take?"],
        ["Sam is vegan", "Tom is coeliac", "what can't they all eat?"],
    ],
)
def test_a_pronoun_that_does_not_fit_the_last_person_is_asked_about(two, messages):
    assert typed(two, *messages).kind == "question"


@pytest.mark.parametrize(
    ("reminder", "words", "is_closed"),
    [
        ("give Sam his insulin at 6pm", "gave Sam his insulin", False),
        ("give Sam his insulin at 10am", "gave Sam his insulin", True),
        ("feed Sam's cat at 6pm", "fed Sam's cat at 8am", False),
        ("ring Sam at 6pm", "rang Sam", True),
        ("send Sam the deck", "Sam sent me his deck", False),
    ],
)
def test_a_deed_at_another_time_or_by_the_other_closes_nothing(two, reminder, words, is_closed):
    assert ("That closes" in typed(two, f"remind me to {reminder}", words).text) == is_closed


def test_a_bare_done_after_another_note_asks(two):
    assert typed(two, "remind me to ring Sam today", "Tom is a vet", "done").kind == "question"
    assert typed(two, "what's due?", "done").kind == "done"


def test_ok_after_a_save_replaces_nothing_until_it_is_confirmed(two):
    assert typed(two, "Sam works at Acme", "Sam works at Oxfam", "ok").kind == "question"
    typed(two, "yes")
    assert two.lines("Sam") == ["works at Oxfam"]
