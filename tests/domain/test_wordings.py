"""The look that spares a compilation must never rule out a text that matches."""

import re
from re import _constants as parts
from re import _parser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from myfolks.adapters.language_files import load_chat_lists
from myfolks.domain.language.word_lists import WordLists
from myfolks.domain.language.wordings import Wordings, could_match
from support.folks import language


def every_pattern():
    properties = (getattr(language(), name) for name in dir(language()) if not name.startswith("_"))
    for lists in (one for one in (*properties, load_chat_lists()) if isinstance(one, WordLists)):
        yield from (
            getattr(lists, name).pattern for name, kind in type(lists).__annotations__.items() if kind is Wordings
        )


def letters_of_a_way_through(parsed, chance):
    """Python's own parser says what a match needs. Whatever is no fixed letter becomes a space."""
    for kind, value in parsed:
        if kind is parts.LITERAL:
            yield chr(value)
        elif kind is parts.BRANCH:
            yield from letters_of_a_way_through(chance.choice(value[1]), chance)
        elif kind is parts.SUBPATTERN:
            yield from letters_of_a_way_through(value[-1], chance)
        elif kind in (parts.MAX_REPEAT, parts.MIN_REPEAT):
            for _ in range(chance.randint(value[0], min(value[1], value[0] + 1))):
                yield from letters_of_a_way_through(value[2], chance)
        elif kind is parts.IN:
            yield chance.choice([chr(code) if how is parts.LITERAL else " " for how, code in value])
        elif kind not in (parts.ASSERT, parts.ASSERT_NOT, parts.AT):
            yield " "


@pytest.fixture(scope="module")
def parsed_patterns():
    return [(pattern, _parser.parse(pattern)) for pattern in every_pattern()]


@given(st.randoms(use_true_random=True))
@settings(max_examples=60, deadline=None)
def test_no_way_through_any_of_the_languages_wordings_is_ruled_out(parsed_patterns, chance):
    assert len(parsed_patterns) > 100
    for pattern, parsed in parsed_patterns:
        assert not re.search(r"\(\?[a-z#]", pattern), "flags and comments are not looked at"
        assert could_match(pattern, text := "".join(letters_of_a_way_through(parsed, chance))), text


@pytest.mark.parametrize(
    ("alternatives", "text", "could"),
    [
        ("owes? me|lent", "she owe me", True),
        ("owes? me|lent", "she owes you", False),
        ("(?:i |we )*gave", "gave", True),
        ("(?:i|we) gave", "gave", False),
        ("paid(?! back)", "paid", True),
        (r"\d+ (?:_ ){0,2}[xyz]ears", "3 years", True),
    ],
)
def test_a_text_is_ruled_out_when_it_lacks_what_every_wording_needs(alternatives, text, could):
    assert could_match(Wordings(alternatives).pattern, text) is could


def test_it_answers_alike_before_and_after_it_is_compiled():
    wordings = Wordings("owes? (?:me|us)")
    for _ in range(10):
        assert wordings.search("is vegan") is None
    assert wordings.search("mel owes me")[0] == "owes me"
    assert (wordings.match("mel owes me"), wordings.fullmatch("owes me money")) == (None, None)
