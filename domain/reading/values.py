"""Values that say what they are by their shape. To the lexicon each is a topic whose name starts with "@"."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..language.grammar import BE, NUMBER_WORDS, SMALL_WORDS
from ..text.shapes import EMAIL, POSTCODE, URL, has_email, phones_in
from ..text.words import Word, split_words
from .dates import MONTHS, WEEKDAYS, written_dates

SHAPES = frozenset(
    "@number @date @year @clock @money @age @phone @email @url @street @name @person @somewhere @spot @role "
    "@told".split()
)


# Every repeat is bounded, so that a long line cannot stall the search.
_PATTERNS = {
    "@email": EMAIL,
    "@url": URL,
    "@street": POSTCODE,
    "@clock": re.compile(r"\b\d\d?(?:[:.]\d\d)? ?[apAP]\.?[mM]\b|\b\d\d?:\d\d\b|(?<=at |by )\d\d?\b(?! \w{0,20}[A-Z])"),
    "@money": re.compile(r"[$£€¥₹] ?\d|\d ?(?:[€£]|quid|bucks|pounds|dollars|euros)"),
}
_ORDINAL = re.compile(r"\d\d?(?:st|nd|rd|th)")
_HAS_A_SHAPE = re.compile(r"[\d@]|\.\w")
STREET_WORDS = frozenset(
    "road rd street st avenue ave lane ln drive dr close way crescent court ct place pl terrace gardens square sq "
    "grove hill row mews boulevard blvd parkway pkwy highway hwy circle trail walk park green rise view wharf quay "
    "parade strasse rue calle".split()
)
_PLAIN_STREETS = frozenset("road rd street avenue ave lane crescent terrace mews boulevard blvd".split())
_LEADS_TO_A_PLACE = frozenset("in at to from near on outside by around into inside across through".split())
_LEADS_TO_AN_AGE = BE | frozenset("aged age turned turns turning now nearly almost about just at".split())


def has_street(text: str, words: Sequence[Word]) -> bool:
    is_named = any(word.key in STREET_WORDS and _ends_a_street(words, index) for index, word in enumerate(words))
    return is_named or _PATTERNS["@street"].search(text) is not None


def has_a_shape(text: str, wanted: frozenset[str]) -> bool:
    """Whether it holds a value of one of these kinds. Some show without splitting it into words."""
    if wanted <= {"@phone", "@email"}:
        return ("@email" in wanted and has_email(text)) or ("@phone" in wanted and any(phones_in(text)))
    return not wanted.isdisjoint(_kinds_in(text))


@lru_cache(maxsize=256)
def _kinds_in(text: str) -> frozenset[str]:
    return frozenset(kind for kind, _ in values_in(text, split_words(text)))


def values_in(text: str, words: Sequence[Word]) -> Iterator[tuple[str, int]]:
    """Each value's kind, and the index of its word."""
    if _HAS_A_SHAPE.search(text):
        ends = [word.end for word in words]
        found = [("@phone", match) for match in phones_in(text)]
        found += [(kind, match) for kind, pattern in _PATTERNS.items() for match in pattern.finditer(text)]
        yield from ((kind, min(bisect_left(ends, match.start() + 1), len(words) - 1)) for kind, match in found if words)
    for written in written_dates(words):
        yield "@date", written.first
        if written.readings[0].year:
            yield "@year", written.first
    for index, word in enumerate(words):
        if word.key[:1].isdigit() or word.key in NUMBER_WORDS or not word.key.isalpha():
            yield "@number", index
            is_last = index + 1 == len(words) or words[index + 1].key in SMALL_WORDS or words[index + 1].gap != " "
            if _ORDINAL.fullmatch(word.key) and index and words[index - 1].key == "the" and is_last:
                yield "@date", index
            if _is_age(words, index):
                yield "@age", index
        elif word.key in STREET_WORDS and _ends_a_street(words, index):
            yield "@street", index
        elif word.capitalised and word.key not in SMALL_WORDS and not _is_a_weekday(word.key):
            yield from _proper(words, index)


def street_names(words: Sequence[Word]) -> set[int]:
    """The indexes of the words that name a street."""
    ends = [index for index, word in enumerate(words) if word.key in STREET_WORDS and _ends_a_street(words, index)]
    plain = {end for end in ends if words[end].key not in _PLAIN_STREETS}
    return plain | {index for end in ends for index in (end - 2, end - 1) if index >= 0 and words[index].capitalised}


def _is_a_weekday(key: str) -> bool:
    return key in WEEKDAYS or (key.endswith("days") and key[:-1] in WEEKDAYS)


def _proper(words: Sequence[Word], index: int) -> Iterator[tuple[str, int]]:
    before = words[index - 1 - (words[index - 1].key == "the")].key if index else ""
    if words[index].key in MONTHS and before not in ("is", "called", "named"):
        return
    yield "@name", index
    if words[index - 1].key != "the" and (before not in _LEADS_TO_A_PLACE or before in ("to", "from", "by")):
        yield "@person", index
    if before in _LEADS_TO_A_PLACE:
        yield "@somewhere", index


def _ends_a_street(words: Sequence[Word], index: int) -> bool:
    name = words[max(index - 4, 0) : index]
    if not name or name[-1].key in SMALL_WORDS or words[index].gap != " ":
        return False
    for word in reversed(name[:-1]):
        if word.key[:1].isdigit():
            return name[-1].capitalised or name[-1].key[:1].isdigit() or words[index].key in _PLAIN_STREETS | {"st"}
        if word.key in SMALL_WORDS:
            break
    goes_on = index + 1 < len(words) and words[index + 1].capitalised and words[index + 1].gap == " "
    return name[-1].capitalised and words[index].capitalised and words[index].key in _PLAIN_STREETS and not goes_on


def _is_age(words: Sequence[Word], index: int) -> bool:
    word, after = words[index], [word.key for word in words[index + 1 : index + 3]]
    if after[1:] == ["old"] or after[:1] == ["yo"] or word.key.endswith("yo"):
        return True
    if not (word.key in NUMBER_WORDS or (word.number is not None and word.number < 120)) or not index:
        return False
    before = words[index - 1]
    if before.key in ("aged", "age", "turned", "turns", "turning"):
        return True
    ends = (
        not after
        or words[index + 1].gap.strip() in (",", ")", ";", "),")
        or after[0] in ("and", "now", "in", "next", "on", "after", "when")
    )
    is_aside = before.capitalised and word.gap.strip() in (",", "(")
    return ends and (before.key in _LEADS_TO_AN_AGE or is_aside)
