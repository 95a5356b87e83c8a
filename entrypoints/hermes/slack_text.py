"""Undoes what Slack does to a message on its way in."""

import re
from collections.abc import Iterator
from typing import Any

_CODED = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_SCHEME = re.compile(r"^(?:mailto:|tel:|https?://)")
_EMOJI = re.compile(r":([\w+'-]+):(?::skin-tone-(\d):)?")


def as_typed(text: str, blocks: list[Any] | None = None) -> str:
    if blocks and ":" in text and (emoji := dict(_emoji_in(blocks))):
        text = _EMOJI.sub(lambda code: emoji.get((code[1], code[2] or ""), code[0]), text)
    return _CODED.sub(_decoded, text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _decoded(coded: re.Match[str]) -> str:
    target, label = coded[1], coded[2]
    if target[0] in "@#!":
        return ("#" if target[0] == "#" else "@") + (label or target[1:]).lstrip("@")
    if not label:
        return target
    is_automatic = target.startswith("tel:") or _SCHEME.sub("", target) == _SCHEME.sub("", label)
    # Where the sender put an address behind other words, both are kept.
    return label if is_automatic else f"{label} ({target})"


def _emoji_in(elements: list[Any]) -> Iterator[tuple[tuple[str, str], str]]:
    """The text names an emoji, and only the blocks say which characters it is."""
    for element in elements:
        if element.get("type") == "emoji" and element.get("unicode"):
            characters = "".join(chr(int(code, 16)) for code in element["unicode"].split("-"))
            yield (element["name"], str(element.get("skin_tone") or "")), characters
        yield from _emoji_in(element.get("elements") or [])
