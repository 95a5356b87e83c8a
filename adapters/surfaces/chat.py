"""What every chat app's surface does: cut a reply into messages that fit once they are escaped."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import Any

from ...domain.replies.reply import Reply

Message = dict[str, Any]
"""The fields of one message, named as the app's API names them. The sender adds the address."""

# Best first: before a row that is not set in, so that a line stays with its date; at a line break; at a space.
_CUTS = (re.compile(r"\n(?=\S)"), re.compile(r"\n"), re.compile(r" (?=\S)"))
# Joiners, skin tones, the tags of a region's flag, and the later parts of a Hangul syllable.
_ATTACHED = re.compile("[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f\u1160-\u11ff]")
_FLAG_LETTERS = "".join(map(chr, range(0x1F1E6, 0x1F200)))


def utf16_units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def utf8_bytes(text: str) -> int:
    return len(text.encode("utf-8", "surrogatepass"))


class ChatSurface:
    """An app's surface gives its limit, and says how text is escaped and measured and what goes with it."""

    limit: int

    def __init__(self, send: Callable[[Message], None], limit: int | None = None) -> None:
        self._send, self._limit = send, limit or self.limit

    def deliver(self, reply: Reply) -> None:
        for piece in self._pieces(reply.text):
            if piece.strip():
                self._send(self.message(piece))

    def escape(self, text: str) -> str:
        return text

    def size(self, escaped: str) -> int:
        return utf16_units(escaped)

    def message(self, text: str) -> Message:
        return {"text": self.escape(text)}

    def _pieces(self, text: str) -> Iterator[str]:
        """Each is cut first and escaped alone, so no escape is ever split."""
        while text:
            end = min(len(text), self._limit + 1)
            while end > 1 and self._size_up_to(text, end) > self._limit:
                room = bisect_right(range(1, end), self._limit, key=lambda stop: self._size_up_to(text, stop))
                end = _cut(text, max(room, 1))
            yield text[:end]
            text = text[end:]

    def _size_up_to(self, text: str, end: int) -> int:
        return self.size(self.escape(text[:end]))


def _cut(text: str, room: int) -> int:
    for pattern in _CUTS:
        ends = [match.end() for match in pattern.finditer(text, room // 2, room + 1) if match.end() <= room]
        if ends and _is_between_characters(text, ends[-1]):
            return ends[-1]
    return next((end for end in range(room, room // 2, -1) if _is_between_characters(text, end)), room)


def _is_between_characters(text: str, at: int) -> bool:
    """As a reader counts them: a letter with its accents, a flag or a joined emoji is one."""
    if text[at - 1] == "\u200d" or _ATTACHED.match(text, at) or unicodedata.category(text[at]).startswith("M"):
        return False
    return text[at] not in _FLAG_LETTERS or (at - len(text[:at].rstrip(_FLAG_LETTERS))) % 2 == 0
