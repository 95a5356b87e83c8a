"""Coding agents add their own text to the user's turn, mostly between tags. This takes it out."""

import re

from ..json_stream import at

# Their tags have a hyphen or an underscore, which HTML's have not, or else they open the message.
_OPENING = re.compile(
    r"\A\s*+<([A-Za-z][\w-]{0,60})(?:\s[^<>]{0,500})?>|<([a-z]{1,30}[-_][\w-]{1,60})(?:\s[^<>]{0,500})?>"
)
_CLOSING = re.compile(r"</([\w-]{1,100})>")


def typed_text(content: object, notices: re.Pattern[str]) -> str:
    """Of a text, or a list of blocks. `notices` are how the agent's untagged additions begin."""
    if isinstance(content, list):
        texts = [at(block, "text") for block in content if at(block, "type") in ("text", "input_text")]
    else:
        texts = [content]
    typed = (_unwrapped(text) for text in texts if isinstance(text, str))
    return "\n\n".join(text for text in typed if text and not notices.match(text))


def _unwrapped(text: str) -> str:
    last_closings = {closing[1]: closing.start() for closing in _CLOSING.finditer(text)}
    kept, start = [], 0
    for opening in _OPENING.finditer(text):
        name = opening[1] or opening[2]
        if opening.start() < start:
            continue
        if last_closings.get(name, -1) >= opening.end():
            kept.append(text[start : opening.start()])
            start = text.index(f"</{name}>", opening.end()) + len(f"</{name}>")
        elif opening[1]:
            return ""
    return "\n\n".join(filter(None, map(str.strip, [*kept, text[start:]])))
