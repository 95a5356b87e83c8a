"""The words that ask for a line to be private. Set apart before or after the fact, they are no part of it."""

import re
from collections.abc import Sequence

from ..actions.commands import Part, Save
from ..language.language import Language
from ..model.value import Value
from ..notebook.turn import Turn
from ..people.who import Who
from ..text.message import Message

_LONGEST = 10
_DASH = r"\s--?\s|\s?[–—]"
_BREAK = re.compile(rf"[()\[\]\n#]|[.,;:!?]\s|{_DASH}")
_OPENS, _CLOSES = re.compile(r"[.,;]?\s?[(\[]\Z"), re.compile(r"[.!]?[)\]][.!:,]?")
_THEN_THE_FACT = re.compile(rf"\s?:|{_DASH}|\n|[.,;!](?=\s)")
_AFTER_THE_FACT = re.compile(rf"(?:[.,;]\s|{_DASH}|(?<=[!?])\s|\n)\s?\Z")


class _Marker(Value):
    first: int
    last: int
    is_a_request: bool
    """As "keep this private" is. A mere label, such as "private", needs punctuation to set it apart."""


def without_requests(language: Language, text: str) -> tuple[str, bool]:
    """The fact alone, and whether it is to be private. A marker that is not cleanly at an end counts, and stays."""
    message, fact = language.message(text), text
    while start := _start_of_the_fact(language, language.message(fact), 0):
        fact = fact[start:].lstrip()
    fact = before_request(language, fact.lstrip())
    if fact and fact != text.strip():
        return fact, True
    markers = filter(None, (_marker_at(language, message, index) for index in range(len(message))))
    is_marked = any(marker.is_a_request or _is_set_apart(language, message, marker) for marker in markers)
    return text, is_marked or language.saving.tells_nobody.search(message.key(0)) is not None


def before_request(language: Language, text: str) -> str:
    """The text without any markers at its end."""
    message = language.message(text)
    last, end = len(message), len(text)
    while found := _closing_marker(language, message, last, end):
        last, end = found
    return text[:end].rstrip()


def past_request(language: Language, message: Message, at: int) -> int:
    """The index past a marker that opens the words from `at`, if a fact follows. Otherwise `at`."""
    marker = _marker_at(language, message, at)
    if marker and marker.last < len(message) and (marker.is_a_request or _start_of_the_fact(language, message, at)):
        return marker.last
    return at


def opening_request(language: Language, message: Message, at: int = 0) -> int:
    """The same, next to a verb. There "privately" needs no punctuation."""
    return max(past_request(language, message, at), message.past(at, language.saving.privately))


def past_an_opening_request(turn: Turn) -> int:
    return opening_request(turn.language, turn.message)


def is_only_a_request(language: Language, message: Message, at: int) -> bool:
    """As "keep that private", "and don't tell anyone" and "that's a secret" are. They are about the last save."""
    at = message.past(at, language.typing.adds)
    marker = _marker_at(language, message, at)
    is_whole = marker is not None and marker.last == len(message) and (marker.is_a_request or marker.last > at + 1)
    return is_whole or (
        len(message) - at < _LONGEST and language.saving.tells_nobody.fullmatch(message.key(at)) is not None
    )


def is_a_label(language: Language, message: Message, at: int) -> bool:
    return _marker_at(language, message, at) == _Marker(at, at + 1, is_a_request=False)


def _marker_at(language: Language, message: Message, at: int) -> _Marker | None:
    words = language.saving
    following = enumerate(message.words[at + 1 : at + _LONGEST], at + 1)
    keys = message.key(at, next((end for end, word in following if _BREAK.search(word.gap)), at + _LONGEST))
    request = words.asks_for_privacy.match(keys)
    if not (found := request or words.labels_as_private.match(keys)):
        return None
    last = at + len(found[0].split())
    if request and message[last].gap in (" ", ", "):
        last = message.past(last, words.softens_a_request)
    return _Marker(at, last, request is not None)


def _start_of_the_fact(language: Language, message: Message, at: int) -> int:
    """The position past a marker at this word and its punctuation, or 0."""
    if (marker := _marker_at(language, message, at)) is None:
        return 0
    is_bracketed = _OPENS.search(message[at].gap) is not None
    found = (_CLOSES if is_bracketed else _THEN_THE_FACT).match(message.text, message[marker.last - 1].end)
    return found.end() if found and not _describes_someone(language, message, marker) else 0


def _closing_marker(language: Language, message: Message, last: int, end: int) -> tuple[int, int] | None:
    """The first word of a marker that closes the text up to `end`, and the position at which to cut it off."""
    markers = (_marker_at(language, message, index) for index in range(max(last - _LONGEST, 1), last))
    if (marker := next((one for one in markers if one and one.last == last), None)) is None:
        return None
    before, word, tail = message[marker.first - 1], message[marker.first], message.text[message[last - 1].end : end]
    if opening := _OPENS.search(word.gap):
        return (marker.first, before.end + opening.start()) if _CLOSES.fullmatch(tail.strip()) else None
    if tail.strip() not in ("", ".", "!"):
        return None
    if word.gap == ", " and _is_an_adjective(language, message, marker):
        return None  # "is quiet, shy, private" may need the word
    if punctuation := _AFTER_THE_FACT.search(word.gap):
        return marker.first, before.end + punctuation.start()
    # "Wants to keep it private" would be left with no sense.
    stands_alone = marker.is_a_request and before.key not in language.saving.governs_a_request
    return (marker.first, word.start) if stands_alone and word.gap.endswith(" ") else None


def _is_set_apart(language: Language, message: Message, label: _Marker) -> bool:
    """In "school: private", the word is a value."""
    before, after = message[label.first].gap, message[label.last].gap
    opens = label.first == 0 or _BREAK.search(before) is not None
    if opens and message.past(label.last, language.saving.forbids_telling) > label.last:
        return True
    closes = label.last == len(message) or _BREAK.search(after) is not None
    return opens and closes and before.strip() != ":" and not _describes_someone(language, message, label)


def _describes_someone(language: Language, message: Message, marker: _Marker) -> bool:
    """As in "private, shy and kind"."""
    is_listed = message[marker.first].gap in ("", " ", ", ") and message[marker.last].gap == ", "
    return is_listed and _is_an_adjective(language, message, marker)


def _is_an_adjective(language: Language, message: Message, marker: _Marker) -> bool:
    return not marker.is_a_request and message.key(marker.first, marker.last) not in language.saving.privately


def save_of(turn: Turn, people: Sequence[Who], text: str, *, is_private: bool) -> Save:
    fact, is_marked = without_requests(turn.language, text)
    return Save(tuple(Part(who, fact) for who in people), is_private or is_marked)
