from typing import Protocol

from ..domain.contacts import Contacts


class ContactSource(Protocol):
    def read(self) -> Contacts:
        """Every contact. One bad record is skipped; a source that cannot be read raises `SourceError`."""
