"""WhatsApp has neither a switch nor an escape for its formatting, but reads none inside monospace."""

import re

from .chat import ChatSurface
from .fenced import FENCE, without_fences

# A number is shown as it is, so it stays outside.
_LINE = re.compile(r"^([^\S\n]*(?:\d+\. )?)(.+)$", re.MULTILINE)
_FORMATTING = re.compile(r"^\s*(?:[-*]\s|>)|(?<![A-Za-z0-9])([*_~])\S.*\1|`.*`")


class WhatsAppSurface(ChatSurface):
    limit = 4096

    def escape(self, text: str) -> str:
        return _LINE.sub(lambda line: line[1] + _literal(line[2]), text)


def _literal(line: str) -> str:
    if not _FORMATTING.search(line):
        return line
    # A backtick that touched the fence would be read as part of it.
    before, after = " " * line.startswith("`"), " " * line.endswith("`")
    return f"{FENCE}{before}{without_fences(line)}{after}{FENCE}"
