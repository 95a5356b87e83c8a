from typing import Protocol

from ..domain.model.contacts import Contacts


class ContactSource(Protocol):
    def read(self, bookmark: str = "") -> Contacts:
        """Every contact or, given the bookmark of an earlier read, at least those that have changed since.

        One bad record is skipped. A source that cannot be read to its end raises `SourceError`, and gives nothing.
        A bookmark that is stale or unreadable is no failure: the source starts over.
        """
