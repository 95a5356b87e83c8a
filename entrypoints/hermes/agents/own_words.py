"""Hermes hands its own notes, skills, quotations and files to the model as if the user had typed them."""

import re

from ....domain.chats.addressing import Addressing

# Each starts a line, and nothing reliably marks its end.
_ADDED = re.compile(r"^(?:\[|<memory-context>|--- (?:Attached Context|Context Warnings) ---)", re.MULTILINE)


def own_words(content: object, addressing: Addressing) -> str:
    """Going by the text alone: what comes before anything that Hermes added, and before any message for myfolks."""
    if isinstance(content, list):
        content = next((part.get("text") for part in content if isinstance(part, dict)), None)
    if not isinstance(content, str):
        return ""
    return addressing.separate(_ADDED.split(content.lstrip(), maxsplit=1)[0])[0].strip()
