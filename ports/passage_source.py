from collections.abc import Iterator
from typing import Protocol

from ..domain.proposals.passage import Passage


class PassageSource(Protocol):
    """An old chat or a note. It may have `remarks`, sentences that are shown once it has been read."""

    @property
    def name(self) -> str:
        """What a line from it is said to come from, such as a file's name without its folder."""

    def passages(self) -> Iterator[Passage]:
        """One at a time, so that memory stays flat. Raises `SourceError`, even part of the way through."""
