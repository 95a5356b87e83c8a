"""For a sender that reads some kind of Markdown and cannot be told not to. Every kind leaves a code block alone."""

import re

from .plain_text import PlainTextSurface

FENCE = "```"

_MARKUP = re.compile(r"[\\*_~`|<>&@#$]|\]\(|:\S+:|\w\.[^\W\d]{2}|://|^[ \t]*(?:[-+=]|\d+[.)]\s)", re.MULTILINE)
_THIRD_BACKTICK = re.compile("``(?=`)")


class FencedSurface(PlainTextSurface):
    def escape(self, text: str) -> str:
        text = super().escape(text)
        return f"{FENCE}\n{without_fences(text)}\n{FENCE}" if _MARKUP.search(text) else text


def without_fences(text: str) -> str:
    """Three backticks would end the block. Only an invisible character can part them: a zero-width non-joiner."""
    return _THIRD_BACKTICK.sub("``\u200c", text)
