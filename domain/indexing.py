"""What a store indexes. It keeps these opaque, and rebuilds its index when `rules_version` changes."""

from .names.keys import keys_of
from .records import Line
from .text.grammar import SMALL_WORDS
from .text.stems import stem
from .text.words import split_words

__all__ = ["keys_of", "rules_version", "terms_of"]

_RULES = 1
# Releases of the Snowball stemmer disagree on these words.
_TELLTALES = ("added", "evening", "pasted", "university", "organization", "biologist", "interval", "skis")


def rules_version() -> str:
    return " ".join([str(_RULES), *map(stem, _TELLTALES)])


def terms_of(line: Line) -> set[str]:
    """Terms do not depend on the lexicon, so extending it needs no new index."""
    words = split_words(line.text)
    return {stem(word.key) for word in words if word.key not in SMALL_WORDS}
