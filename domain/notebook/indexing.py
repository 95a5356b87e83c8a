"""What a store indexes. It keeps these opaque, and rebuilds its index when `rules_version` changes."""

import re

from ..language.grammar import SMALL_WORDS
from ..language.stems import stem
from ..model.records import Line
from ..reading.dates import written_dates
from ..reading.timing import timing
from ..reading.values import has_street
from ..text.shapes import email_term, emails, has_url, phone_numbers, phone_term
from ..text.words import split_words

INDEXED_SHAPES = frozenset({"@phone", "@email", "@url", "@street"})

CORRECTS = "@corrects"
"""The term of a line that waits to replace another."""

_RULES = 5
_MAY_BE_RELATIVE = re.compile(
    r"(?<!birth)day|night|tomorrow|next|last|this|ago|week|month|year|\b(?:mon|tue|wed|thu|fri)"
)
# Releases of the Snowball stemmer disagree on these words.
_TELLTALES = ("added", "evening", "pasted", "university", "organization", "biologist", "interval", "skis")


def rules_version() -> str:
    return " ".join([str(_RULES), *map(stem, _TELLTALES)])


def terms_of(line: Line) -> set[str]:
    """Terms do not depend on the lexicon, so extending it needs no new index."""
    text = line.text
    words = split_words(text)
    terms = {stem(word.key) for word in (*words, *split_words(line.scope)) if word.key not in SMALL_WORDS}
    if line.may_replace:
        terms.add(CORRECTS)
    for shape, found in (("@phone", map(phone_term, phone_numbers(text))), ("@email", map(email_term, emails(text)))):
        terms.update(term for value in found for term in (shape, value))
    terms.update(shape for shape, holds in (("@url", has_url(text)), ("@street", has_street(text, words))) if holds)
    terms.update(day_term(when.month, when.day) for written in written_dates(words) for when in written.readings)
    if _MAY_BE_RELATIVE.search(text.lower()):
        terms.update(day_term(period.first.month, period.first.day) for _, period in timing(line).relative)
    return terms - {""}


def day_term(month: int | None, day: int | None) -> str:
    """For a date in any year. One that names only a month counts as its first day."""
    return f"d{month:02}{day or 1:02}" if month else ""
