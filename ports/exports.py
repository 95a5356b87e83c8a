from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Protocol

from ..domain.model.archive import Archive, Exported, Format
from ..domain.model.contacts import Contacts

if TYPE_CHECKING:
    from ..domain.exports.calendar import Event
    from ..domain.exports.profiles import Profile


class Exports(Protocol):
    """Where exports go. Each is private, whole or absent, and never over another. Failures raise `MyfolksError`."""

    def place_for(self, wanted: str) -> str:
        """Where it would go, in words for the owner. Raises if it could not."""

    def write_archive(self, wanted: str, archive: Archive) -> int:
        """Gives the size in bytes."""

    def write_profiles(self, wanted: str, chosen: Format, profiles: Iterable["Profile"]) -> int: ...


class Calendars(Protocol):
    """Where the agenda goes as a calendar, on the same terms."""

    def write_events(self, wanted: str, events: Iterable["Event"], now: datetime) -> int: ...


class IncomingFile(Protocol):
    def read_any(self) -> Contacts | Exported:
        """Whichever it holds. Raises `SourceError` if it is neither, or an export that is not sound."""
