"""The words that ask for a line to be private. Set apart before or after the fact, they are no part of it."""

import re

from ..text.message import Message

PRIVATELY = ("privately", "in private", "secretly")

_WORD = r"(?:private|privately|in private|secretly|confidential)"
_KEEP_THIS = r"(?:keep|make|mark) (?:this|it|that)(?: one)?(?: as)? (?:private|secret|confidential)\b"
_REQUEST = rf"(?:(?:and|but|please|pls) )*(?:{_KEEP_THIS}|keep private)(?:,? (?:please|pls))?"
_SAID = rf"(?:{_REQUEST}|(?:this is )?{_WORD})"
_BRACKETED = rf"(?:\({_SAID}[.!]?\)|\[{_SAID}[.!]?\])"
_DASH = r"(?:\s--?\s|\s?[–—])"
# "Private, shy and kind" describes someone, and "school: private" a school.
_BEFORE = re.compile(
    rf"(?:{_BRACKETED}[:,]?|{_SAID}(?:\s?:|{_DASH}|[.!]?\n)|(?:{_REQUEST}|privately|in private)[,.;](?=\s))\s*",
    re.IGNORECASE,
)
_AFTER = re.compile(
    rf"(?:[.,;]?\s?{_BRACKETED}|(?:[.,;]\s|{_DASH}|(?<=[!?])\s|\n)\s?{_SAID}|\s{_REQUEST})[.!]?\Z", re.IGNORECASE
)
_OPENING = re.compile(rf"(?:please |pls )?{_KEEP_THIS} ?", re.IGNORECASE)
_ANYWHERE = re.compile(rf"\b{_KEEP_THIS}", re.IGNORECASE)
_LONGEST = 80


def _past_request(text: str, position: int = 0) -> int:
    """The position past such words, if they stand there."""
    found = _BEFORE.match(text, position)
    return found.end() if found else position


def before_request(text: str) -> str:
    """The text without any such words at its end."""
    text = text.rstrip()
    while found := _AFTER.search(text, max(len(text) - _LONGEST, 0)):
        text = text[: found.start()].rstrip()
    return text


def without_requests(text: str) -> tuple[str, bool]:
    """The fact alone, and whether it is to be private. A request in its midst counts, and stays."""
    fact = before_request(text[_past_request(text) :])
    return (fact, True) if fact and fact != text.rstrip() else (text, _ANYWHERE.search(text) is not None)


def word_past_request(message: Message, at: int) -> int:
    """The index past a request for privacy that stands at this word, which may be in brackets."""
    start = message[at].start - message[at].gap.endswith(("(", "["))
    end = _past_request(message.text, start) if at < len(message) else start
    if end == start and (unpunctuated := _OPENING.match(message.text, start)) and at < len(message):
        end = unpunctuated.end()
    return next((index for index in range(at, len(message)) if message[index].start >= end), at) if end > start else at


def opening_request(message: Message) -> int:
    """The index past a request for privacy that comes before the verb."""
    return word_past_request(message, 0) or message.skip(0, *PRIVATELY)
