"""Reads the name of someone new from the words that open a sentence."""

from dataclasses import dataclass

from ..language.grammar import (
    ADVERBS,
    FAMILY_TITLES,
    NAMES_AMONG_SMALL_WORDS,
    SMALL_WORDS,
    TITLES,
)
from ..notebook.turn import Turn
from .doubts import surname_end
from .mention import Match, Mention, quoted_at, spanning

_MOST_PARTS, _FURTHEST = 3, 12


@dataclass(frozen=True, slots=True)
class Newcomer:
    readings: tuple[Mention, ...]
    """Where the name may end, likeliest first."""
    is_clear: bool
    """There is no need to ask whether this is a name, or where it ends."""
    is_subject: bool
    """A verb or 's follows, so the sentence is about this person whoever else it names."""


def newcomer_at(turn: Turn, first: int) -> Newcomer | None:
    word, language = turn.message[first], turn.language
    if quoted := quoted_at(turn, first):
        return Newcomer((quoted,), is_clear=True, is_subject=True)
    if not word.key[:1].isalpha() or (
        language.is_detail_phrase(turn.message.keys, first) and not language.is_listed_name(word.key)
    ):
        return None
    if word.key in SMALL_WORDS and not (word.capitalised and word.key in NAMES_AMONG_SMALL_WORDS):
        return None
    return _capitalised(turn, first) if word.capitalised else _without_capitals(turn, first)


def tidied_name(turn: Turn, text: str) -> str:
    """Without quotation marks or a stray full stop. The full stop of "Jr." stays."""
    name = text.strip()
    final = name.rpartition(" ")[2]
    if final.endswith(".") and len(final) > 2 and final[:-1].casefold() not in turn.language.grammar.name_suffixes:
        name = name[:-1]
    return name[1:-1].strip() if name[:1] in ('"', "“") and name[-1:] in ('"', "”") else name


def later_newcomer(turn: Turn, first: int) -> Mention | None:
    """A capitalised name further into the sentence, as in "Met Priya at the conference"."""
    message = turn.message
    for index in range(first, min(len(message), first + _FURTHEST)):
        word = message[index]
        is_a_place = message[index - 1].key in ("in", "at", "the", "near", "on")
        if word.capitalised and not word.text.isupper() and turn.language.is_name_like(word.key) and not is_a_place:
            return spanning(turn, index, surname_end(turn, index + 1), Match.UNKNOWN)
    return None


def _capitalised(turn: Turn, first: int) -> Newcomer | None:
    message, language = turn.message, turn.language
    last, key = surname_end(turn, first + 1), message[first].key
    is_subject = _is_subject(turn, last)
    is_labelled = is_subject or language.is_detail_phrase(message.keys, last)
    is_titled = key in TITLES | FAMILY_TITLES and last > first + 1
    looks_like_a_verb = len(key) > 5 and key.endswith(("ing", "ed")) and not is_labelled
    opens_like_a_name = is_titled or (language.is_name_like(key) and not looks_like_a_verb)
    # "Yesterday Kim called" and "Met Priya" do not open with the name.
    leads_to_a_name = last > first + 1 and language.is_name_like(message[first + 1].key)
    if not opens_like_a_name and (leads_to_a_name or not is_subject):
        return None
    ends = [last]
    if not is_subject and last > first + 1 and not language.is_name_like(message[last - 1].key):
        ends.append(last - 1)  # "Priya Netflix password", or Tom Baker's
    is_clear = opens_like_a_name and len(ends) == 1 and (is_subject or key not in SMALL_WORDS)
    readings = tuple(spanning(turn, first, end, Match.UNKNOWN) for end in ends)
    return Newcomer(readings, is_clear, is_subject and opens_like_a_name)


def _without_capitals(turn: Turn, first: int) -> Newcomer | None:
    """Lower case, or a script that has no capitals."""
    message = turn.message
    if not turn.language.is_name_like(message[first].key):
        return None
    ends: list[int] = []
    index = first
    while index < len(message) and len(ends) < _MOST_PARTS:
        index += 1
        while index < len(message) and not any(character.isspace() for character in message[index].gap):
            index += 1
        ends.append(index)
        if _is_subject(turn, index) or message[index].gap != " " or turn.language.knows(message[index].key):
            break
    if message[first].unspaced and ends[0] - first > 5:
        return None
    is_subject = _is_subject(turn, ends[-1])
    is_clear = (
        len(ends) == 1
        and is_subject
        and not message[first].key.endswith("ing")
        and not turn.language.knows(message[first].key)
    )
    readings = tuple(spanning(turn, first, end, Match.UNKNOWN) for end in reversed(ends))
    return Newcomer(readings, is_clear, is_subject and not turn.language.knows(message[first].key))


def _is_subject(turn: Turn, last: int) -> bool:
    message = turn.message
    verb = message[last + (message[last].key in ADVERBS or message[last].key == "never")]
    return message[last - 1].possessive or ":" in message[last].gap or turn.language.is_finite_verb(verb.key)
