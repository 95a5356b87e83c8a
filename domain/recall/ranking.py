"""Orders lines by how many of a text's words they share."""

from collections.abc import Sequence

from ..lexicon.model import Lexicon
from ..records import Line, Person
from ..text.grammar import SMALL_WORDS
from ..text.stems import stem
from ..text.words import split_words


def meanings(text: str, lexicon: Lexicon) -> list[frozenset[str]]:
    """For each content word, its stem and its topics."""
    keys = [word.key for word in split_words(text) if word.key not in SMALL_WORDS]
    phrases = (lexicon.phrase_at([key], 0)[1] for key in keys)
    return [
        frozenset({stem(key), *(phrase.names if phrase else ())}) for key, phrase in zip(keys, phrases, strict=True)
    ]


def shared(wanted: Sequence[frozenset[str]], line: Line, lexicon: Lexicon) -> int:
    held = frozenset().union(*meanings(line.text, lexicon))
    return sum(not held.isdisjoint(meaning) for meaning in wanted)


def closest_lines(text: str, lines: Sequence[Line], _person: Person, lexicon: Lexicon) -> list[Line]:
    """The lines that share the most, newest first."""
    wanted = meanings(text, lexicon)
    counts = {line: shared(wanted, line, lexicon) for line in reversed(lines)}
    most = max(counts.values(), default=0)
    return [line for line, count in counts.items() if count == most > 0]
