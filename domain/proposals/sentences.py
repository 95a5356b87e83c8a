"""Splits the owner's prose into sentences that can be cut out of the passage exactly."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from .prose import blocks

_SET_APART = re.compile(
    r"`[^`]*+`|(?<!\w)[\"“„«][^\"“”«»]*+[\"“”»]?|(?<![\w'’])['‘](?=[^\W\d])(?>(?:[^'‘’]++|(?<=\w)['’](?=\w))*)['’]"
)
_END = re.compile(r"(?<![.!?…])[.!?…]++[\"”’')\]*_]*+(?=\s|$)|[。！？]")
_ABBREVIATION = re.compile(
    r"(?<![\w'’])(?:(?i:dr|mr|mrs|ms|mx|prof|rev|fr|mt|e\.g|i\.e|vs|approx|cf|esp|incl)|[A-HJ-Z])$"
    r"|(?:\b(?i:at|in|to|from|of|near|on|the|attends)|^|\d)\sSt$"
)
_MAY_END = re.compile(
    r"\b(?:st|rd|ave|apt|no|jr|sr|etc|inc|ltd|co|corp|dept|univ|jan|feb|mar|apr|aug|sept?|oct|nov|dec|\w{1,2}\.\w)$",
    re.IGNORECASE,
)
_PART_OF_A_BUILDING = re.compile(r" (?:Apt|Apartment|Flat|Suite|Ste|Unit|Floor)\.? ?#?\d")
_FIRST_CHARACTER = re.compile(r"\S")


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    own_words: str
    """The same, with what stands in quotation marks or backticks blotted out, letter for letter."""


def sentences_of(text: str) -> Iterator[Sentence]:
    spans = list(blocks(text))
    own = _blotted(text, spans)
    for start, end in spans:
        for after, stop in pairwise((start, *_stops(own, start, end), end)):
            if found := _FIRST_CHARACTER.search(own, after, stop):
                first, last = _within_emphasis(own, found.start(), stop)
                yield Sentence(text[first:last], own[first:last])


def _blotted(text: str, spans: list[tuple[int, int]]) -> str:
    """A quotation may run over several blocks, but a stray mark in code must not open one."""
    parts, position = list[str](), 0
    for start, end in spans:
        parts += " " * (start - position), text[start:end]
        position = end
    return _SET_APART.sub(_blot, "".join(parts))


def _blot(found: re.Match[str]) -> str:
    span = found[0]
    if span[0] == "`" or len(span) < 4:
        return span[0] * len(span)
    return '"' + "X" * (len(span) - 3) + (span[-2] if span[-2] in ".!?" else "X") + '"'


def _stops(text: str, start: int, end: int) -> Iterator[int]:
    for mark in _END.finditer(text, start, end):
        before, after = text[max(start, mark.start() - 12) : mark.start()], text[mark.end() : mark.end() + 4].lstrip()
        is_in_an_address = _MAY_END.search(before) and _PART_OF_A_BUILDING.match(text, mark.end())
        if mark[0] == "." and (is_in_an_address or _ABBREVIATION.search(before)):
            continue
        may_go_on = mark[0][-1] in '…)"' or mark[0].endswith("..") or (mark[0] == "." and _MAY_END.search(before))
        if not may_go_on or after[:1].isupper():
            yield mark.end()


def _within_emphasis(text: str, start: int, end: int) -> tuple[int, int]:
    """Marks around a whole sentence are no part of it."""
    inner = text[start:end].strip("*_")
    if inner and text[start] in "*_" and text[start] not in inner:
        start += text[start:end].index(inner)
        return start, start + len(inner)
    return start, end
