"""Where the clauses of one sentence start and end."""

import re
from collections.abc import Iterator, Sequence

from ..language.language import Language
from ..text.message import Message
from ..text.words import Word
from .sincerity import past_lead_in

AFTER_A_LABEL = re.compile(r"[:–—]|\s-\s")
PAUSE = re.compile(r"[,;(–—]|\s-+\s|\.\.|…")

_BREAK = re.compile(r"[;–—]|\s-\s")
_LONGEST_SPEAKER = 3


def clause_starts(message: Message, language: Language) -> Iterator[int]:
    prose = language.prose
    first = past_lead_in(message, prose)
    yield from sorted({0, first})
    # Until there has been a verb, a comma or "and" only lengthens the subject.
    has_verb = language.is_gerund(message[first].key) and language.is_verb(message[first].key)
    for index in range(first + 1, len(message)):
        before, word = message[index - 1], message[index]
        has_verb = has_verb or language.is_finite_verb(before.key) or before.key in prose.shows_a_verb
        is_joined = before.key in prose.joiners or (has_verb and (before.key in prose.adds or PAUSE.search(word.gap)))
        is_announced = ":" in word.gap and index > first + _LONGEST_SPEAKER
        if is_joined or is_announced or (before.key == word.key and AFTER_A_LABEL.search(word.gap)):
            yield past_lead_in(message, prose, index)


def clause_at(message: Message, language: Language, first: int) -> Sequence[Word]:
    for index in range(first + 1, len(message)):
        word = message[index]
        is_new = language.prose.ends_a_clause.match(message.key(index, index + 2))
        if is_new or _BREAK.search(word.gap) or ("," in word.gap and language.is_small(word.key)):
            return message.words[first:index]
    return message.words[first:]
