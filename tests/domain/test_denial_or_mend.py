"""Straight after a save, "not" may swap one word of it for another. A statement that denies something never does."""

import pytest
from support.folks import typed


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
