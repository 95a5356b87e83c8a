"""Splitting text into words."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from myfolks.domain.text.words import split_words


@given(st.text("aS7 ?.'#", max_size=12))
def test_the_quick_way_for_plain_text_gives_the_same_words(text):
    assert split_words(text) == split_words(f"{text};")


def test_an_apostrophe_that_ends_a_word_is_no_part_of_it():
    assert [(word.text, word.possessive) for word in split_words("James' rock'n' roll")] == [
        ("James", True),
        ("rock'n", False),
        ("roll", False),
    ]


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("rang, coming Friday. Bring nuts! Why? no idea", ["coming", "bring", "why", "no"]),
        ("vegan - no honey (mostly)—really\nyes", ["no", "mostly", "really", "yes"]),
        ("nuts,eggs;milk", ["eggs", "milk"]),
        ('said "no." Left', ["left"]),
        ("owes 1,500 for 2.5 days, 14–21 April", ["14"]),
        ("email: jo.lee@example.org and ex-smoker", []),
    ],
)
def test_one_rule_says_where_punctuation_may_end_a_clause(text, opening):
    assert [word.key for word in split_words(text) if word.follows_a_break] == opening
