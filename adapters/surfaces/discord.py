"""Discord always reads Markdown, and takes a backslash before any mark."""

import re

from .chat import ChatSurface, Message

_SUPPRESS_EMBEDS = 1 << 2
_WORD = re.compile(r"\S+")
_INLINE = re.compile(r"[\\*_~`|<]|(?<=\])\(|:(?=[\w+-]+:)|@(?=everyone|here|silent)")
# A heading, small print, a quote, a bullet, or a numbered item, which Discord would renumber.
_BLOCK = re.compile(r"^[^\S\n]*(?:(?=[#>+-])|\d+(?=[.)]\s))", re.MULTILINE)


class DiscordSurface(ChatSurface):
    limit = 2000

    def escape(self, text: str) -> str:
        return _BLOCK.sub(r"\g<0>\\", _WORD.sub(_escaped, text))

    def message(self, text: str) -> Message:
        return {"content": self.escape(text), "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}


def _escaped(word: re.Match[str]) -> str:
    """A link would show its backslashes, so an address that needs any is kept from becoming a link."""
    escaped, count = _INLINE.subn(r"\\\g<0>", word[0])
    return escaped.replace("://", r"\://") if count else escaped
