"""A pasted name with a phone or an email, as at the foot of a letter."""

import re
from collections.abc import Sequence

from ..model.value import Value
from ..notebook.turn import Turn
from ..people.who import Match, Mention, called, spanning
from ..reading.names import past_a_label
from ..text.shapes import emails_in, phones_in

_BETWEEN_DETAILS = re.compile(r"\s*\n\s*| [|•·] ")
_LONGEST_NAME, _MOST_WORDS = 4, 80


class Signature(Value):
    name: Mention
    lines: Sequence[str]


def signature_in(turn: Turn) -> Signature | None:
    message, language = turn.message, turn.language
    if len(message) > _MOST_WORDS or message.ends_in_a_question_mark:
        return None
    if not (starts := [match.start() for match in (*phones_in(message.text), *emails_in(message.text))]):
        return None
    past = message.past(0, language.typing.signs_off)
    first = last = past if "\n" in message[past].gap else 0
    while last < first + _LONGEST_NAME and message[last].start < min(starts) and _goes_on(turn, first, last):
        last += 1
    is_a_detail_next = message[past_a_label(message, last, language)].end > min(starts)
    is_set_off = last > first + 1 and ("," in message[last].gap or _BETWEEN_DETAILS.search(message[last].gap))
    if last == first or message[last - 1].possessive or not (is_a_detail_next or is_set_off):
        return None
    people = called(turn, message.key(first, last))
    name = spanning(turn, first, last, Match.EXACT if people else Match.UNKNOWN, people)
    lines = _BETWEEN_DETAILS.split(message.after(name.end).removeprefix("| "))
    return Signature(name, [line.strip() for line in lines if line.strip()])


def _goes_on(turn: Turn, first: int, index: int) -> bool:
    """Whether this word is one more of the name. A verb or a label never is."""
    word, language = turn.message[index], turn.language
    if not word.key[:1].isalpha() or (index > first and word.gap not in (" ", "-", ". ", "'", "’")):
        return False
    if called(turn, turn.message.key(first, index + 1)):
        return True
    if past_a_label(turn.message, index, language) > index or language.is_detail(word.key):
        return False
    if index > first and word.key in language.grammar.name_particles:
        return True
    is_like_a_name = language.is_name_like(word.key) or (index > first and word.capitalised)
    return word.key in language.grammar.titles or (is_like_a_name and not language.is_small(word.key))
