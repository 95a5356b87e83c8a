"""Splitting text into words."""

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
