"""A quick test of whether a text could name anyone, so that most of a long history is never parsed."""

from collections.abc import Iterable

from ..text.words import key_of

_LOWER_CASE_WORDS = bytes(
    byte if byte > 127 else ord(chr(byte).lower() if chr(byte).isalnum() else " ") for byte in range(256)
)


class Sieve:
    def __init__(self, keys: Iterable[str], capitalised: Iterable[str]) -> None:
        """Each is the folded first word of a name. The `capitalised` are too common to count in lower case."""
        self._words = frozenset(form.encode() for key in keys for form in (key, key + "s"))
        self._capitalised = tuple(key.capitalize() for key in capitalised)

    def passes(self, text: str) -> bool:
        # Bytes are translated and split several times faster than a pattern can find words.
        words = text.encode(errors="replace").translate(_LOWER_CASE_WORDS, b"'").split()
        if not self._words.isdisjoint(words) or any(name in text for name in self._capitalised):
            return True
        return not text.isascii() and any(not self._words.isdisjoint(_folded(w)) for w in words if not w.isascii())



def _folded(word: bytes) -> tuple[bytes, ...]:
    return tuple(key_of(word.decode()).encode().split())
