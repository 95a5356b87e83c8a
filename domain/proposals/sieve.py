"""A quick test of whether a text could name anyone, so that most of a long history is never parsed."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ..text.words import key_of

_LOWER_CASE_WORDS = bytes(
    byte if byte > 127 else ord(chr(byte).lower() if chr(byte).isalnum() else " ") for byte in range(256)
)
# In UTF-8: dashes, quotation marks, arrows, box lines and emoji.
_SYMBOL = re.compile(rb"\xe2[\x80-\xaf].|\xf0\x9f..")


class Sieve:
    def __init__(self, keys: Iterable[str], capitalised: Iterable[str]) -> None:
        """Each is the folded first word of a name. The `capitalised` are too common to count in lower case."""
        self._words = frozenset(form.encode() for key in keys for form in (key, key + "s"))
        self._folded = lru_cache(maxsize=1 << 16)(_folded)
        self._capitalised = tuple(key.capitalize() for key in capitalised)

    def has(self, key: str) -> bool:
        return key.encode() in self._words or key.capitalize() in self._capitalised

    def passes(self, text: str) -> bool:
        # Bytes are translated and split several times faster than a pattern can find words.
        plain = text.encode(errors="replace")
        if not text.isascii():
            plain = _SYMBOL.sub(b" ", plain.replace("’".encode(), b""))
        words = plain.translate(_LOWER_CASE_WORDS, b"'").split()
        if not self._words.isdisjoint(words) or any(name in text for name in self._capitalised):
            return True
        return not plain.isascii() and any(
            not self._words.isdisjoint(self._folded(w)) for w in words if not w.isascii()
        )


def _folded(word: bytes) -> tuple[bytes, ...]:
    return tuple(key_of(word.decode()).encode().split())
