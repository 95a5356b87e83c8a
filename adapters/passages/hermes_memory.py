"""Hermes's MEMORY.md and USER.md: entries that the agent worded, with a line of one section sign between them."""

from collections.abc import Iterator
from datetime import datetime

from ...domain.proposals.passage import Passage

_BETWEEN_ENTRIES = "\n§\n"
_NAMES = ("MEMORY.md", "USER.md")


def is_memory(text: str, name: str) -> bool:
    """A file with one entry has only its name to tell by."""
    return _BETWEEN_ENTRIES in text or name.startswith(_NAMES)


def read_memory(text: str, modified: datetime) -> Iterator[Passage]:
    for entry in f"{text}\n".split(_BETWEEN_ENTRIES):
        yield Passage(entry, modified, is_agents_wording=True)
