"""The owner's own sentences in a passage, cut out exactly: not code, not a quotation, and nothing pasted in."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ..language.word_lists import Prose
from ..model.value import Value

Span = tuple[int, int]

_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)?")
_BULLET = re.compile(r"\s*+(?:[-*+•‣◦–—]|\d{1,3}[.)])\s++(?:\[[ xX]\]\s++)?")
_FENCE = re.compile(r"`{3,}+(?!.*`)|~{3,}+|\"\"\"(?!.*\"\"\")|/\*(?!.*\*/)|<!--(?!.*-->)|<([a-z][\w-]*+)[^<>/]*+>$")
_NOT_PROSE = re.compile(
    r"[>|#$%{}<@]|//|/\*|--|===|\[?\d{4}-\d\d-\d\d[T ]\d|\[?\d\d?:\d\d|\[?\d\d?[/.]\d\d?[/.]\d{2,4},? \d\d?:"
)
_ENDS_A_LINE = re.compile(r"[.!?:…。][\"”’')*_]*$")
_SET_APART = re.compile(
    r"`[^`]*+`|(?<!\w)[\"“„«][^\"“”«»]*+[\"“”»]?|(?<![\w'’])['‘](?=[^\W\d])(?>(?:[^'‘’]++|(?<=\w)['’](?=\w))*)['’]"
)
_END = re.compile(r"(?<![.!?…])[.!?…]++[\"”’')\]*_]*+(?=\s|$)|[。！？]")
_FIRST_CHARACTER = re.compile(r"\S")
_NARROWEST_WRAP, _USUAL_WRAP = 36, 60


class Excerpt(Value):
    text: str
    own_words: str
    """The same, with what stands in quotation marks or backticks blotted out, letter for letter."""


def sentences_of(text: str, prose: Prose) -> Iterator[Excerpt]:
    spans = _blocks(text, prose)
    own = _blotted(text, spans)
    for start, end in spans:
        for after, stop in pairwise((start, *_stops(own, start, end, prose), end)):
            if found := _FIRST_CHARACTER.search(own, after, stop):
                first, last = _within_emphasis(own, found.start(), stop)
                yield Excerpt(text[first:last], own[first:last])


def _blocks(text: str, prose: Prose) -> list[Span]:
    """Paragraphs, list items and lines that stand alone. Hard-wrapped lines are one block."""
    blocks, before = list[Span](), ""
    for start, end, is_item in _prose_lines(text, prose):
        line, gap = text[start:end], text[blocks[-1][1] : start] if blocks else ""
        if not is_item and gap.isspace() and gap.count("\n") <= 1 and _continues(before, line, prose):
            blocks[-1] = blocks[-1][0], end
        else:
            blocks.append((start, end))
        before = line
    return blocks


def _prose_lines(text: str, prose: Prose) -> Iterator[tuple[int, int, bool]]:
    closer, in_list, in_quotation = "", False, False
    is_chat_log = any(prose.talk.search(said) for _, said in prose.speaker.findall(text))
    for found in _LINE.finditer(text):
        whole = found[0]
        line = whole.strip()
        if closer:
            closer = "" if closer in line else closer
        elif not line:
            in_quotation = False
        elif fence := _FENCE.match(line):
            closer = f"</{fence[1]}>" if fence[1] else {"/*": "*/", "<!--": "-->"}.get(fence[0], fence[0])
        elif prose.opens_a_paste.match(line):
            return
        else:
            bullet, is_indented = _BULLET.match(whole), whole.startswith(("    ", "\t"))
            if not is_indented:
                in_list = bool(bullet) or (in_list and whole[0] == " ")
            words = whole[bullet.end() :].rstrip() if bullet else line
            # In Markdown a quotation runs on to the next empty line.
            in_quotation = words.startswith(">") or (in_quotation and words[:1].islower())
            is_quoted = in_quotation or (is_chat_log and prose.speaker.match(words))
            is_code = _NOT_PROSE.match(words) or prose.opens_a_log_line.match(words) or (is_indented and not in_list)
            if words and not is_quoted and not is_code:
                end = found.start() + len(whole.rstrip())
                yield end - len(words), end, bool(bullet)


def _continues(before: str, line: str, prose: Prose) -> bool:
    if prose.runs_on.search(before[-12:]):
        return True
    if _ENDS_A_LINE.search(before[-8:]):
        return False
    if line[0].isupper():
        return len(before) >= _USUAL_WRAP and "." in line
    return len(before) >= _USUAL_WRAP or "." in line or (len(before) >= _NARROWEST_WRAP and not before[0].islower())


def _blotted(text: str, spans: list[Span]) -> str:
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


def _stops(text: str, start: int, end: int, prose: Prose) -> Iterator[int]:
    for mark in _END.finditer(text, start, end):
        before, after = text[max(start, mark.start() - 12) : mark.start()], text[mark.end() : mark.end() + 4].lstrip()
        is_shortened = mark[0] == "." and prose.closing_abbreviation.search(before)
        is_in_an_address = is_shortened and prose.part_of_a_building.match(text, mark.end())
        if is_in_an_address or (mark[0] == "." and prose.abbreviation.search(before)):
            continue
        may_go_on = is_shortened or mark[0].endswith(("…", ")", '"', ".."))
        if not may_go_on or after[:1].isupper():
            yield mark.end()


def _within_emphasis(text: str, start: int, end: int) -> tuple[int, int]:
    """Marks around a whole sentence are no part of it."""
    inner = text[start:end].strip("*_")
    if inner and text[start] in "*_" and text[start] not in inner:
        start += text[start:end].index(inner)
        return start, start + len(inner)
    return start, end
