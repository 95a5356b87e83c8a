"""Whether the owner is stating something, rather than asking, ordering, guessing, repeating or making it up."""

import re
from collections.abc import Sequence

from ..language.word_lists import Prose
from ..notebook.turn import Turn
from ..people.sentence import Sentence
from ..reading.outline import outline_of
from ..reading.reader import Reading
from ..reading.terms import Effect
from ..text.message import QUESTION_MARKS, Message
from ..text.words import key_of
from .prose import Excerpt

_LONG_QUOTATION = re.compile(r'X{30}|^\W*X{3}|[:,]\s*"|X[.!?]"\s')
_LONGEST_LEAD_IN = 6


def past_lead_in(message: Message, prose: Prose, first: int = 0) -> int:
    while found := prose.lead_in.match(message.key(first, first + _LONGEST_LEAD_IN)):
        first += len(found[0].split())
    return first


def looks_like_a_statement(text: str, prose: Prose) -> bool:
    """By its marks alone."""
    asks = any(mark in text for mark in QUESTION_MARKS)
    return not (asks or text.endswith(":") or prose.code.search(text) or _LONG_QUOTATION.search(text))


def is_statement(turn: Turn, reading: Reading, *, is_agents_wording: bool) -> bool:
    """Of `turn.message`. What goes with an order is said only for its sake: "Mel is vegan, so suggest a menu"."""
    message, prose = turn.message, turn.language.prose
    first = past_lead_in(message, prose)
    said = message.key(first)
    if Sentence(turn, first).is_no_statement() or reading.has(Effect.GUESS) or prose.not_asserted.search(said):
        return False
    # An agent's memory is full of orders to itself. After "and", a plain verb may be that of several people.
    starts = () if is_agents_wording else (part.first for part in outline_of(reading))
    later = (at for at in starts if at > first and message.keys[at - 1] not in prose.adds)
    return not (prose.request.search(said) or any(Sentence(turn, at).is_a_request() for at in later))


def meant(sentences: Sequence[Excerpt], prose: Prose) -> set[int]:
    """The indexes of those that are in the owner's own voice, and are not taken back."""
    said = [key_of(sentence.own_words) for sentence in sentences]
    if any(map(prose.exercise.search, said)):
        return set()
    indexes = set[int]()
    for index, sentence in enumerate(sentences):
        if prose.takes_back.match(said[index]):
            indexes.discard(index - 1)
        lead, colon, _ = sentence.own_words.partition(":")
        if prose.make_believe.search(said[index]) or (colon and prose.hands_over.search(key_of(lead))):
            break
        indexes.add(index)
    return indexes
