from datetime import datetime
from typing import Protocol

from ..domain.admin.recovery import Copy, Holdings, Inspected, RecoveryCode, Restored, Setup


class Copies(Protocol):
    """The vault's backups and kept versions. Failures raise `MyfolksError`."""

    def last_backup(self) -> datetime | None:
        """As of the store's latest unit."""

    def place_for_backup(self, wanted: str | None, at: datetime) -> str:
        """A file that is not there yet: the one wanted, or one in that folder, or in the user's own."""

    def back_up(self, place: str, passphrase: str, at: datetime) -> Holdings:
        """The file appears only once it has been read back."""

    def check_backup(self, place: str) -> None:
        """Raises if no passphrase could open it."""

    def open_backup(self, place: str, passphrase: str) -> Copy: ...

    def newest_version(self) -> datetime | None: ...

    def versions(self) -> list[Inspected]:
        """Newest first, each read in full. It works while the vault does not open."""

    def open_version(self, number: int, code: RecoveryCode | None) -> Copy: ...

    def verify(self) -> int:
        """Reads the vault afresh, and gives the number of its sealed parts. Raises unless all are sound."""

    def restore_needs_code(self) -> bool:
        """False where there is no vault, or nothing is left to check a code against."""

    def check_restore_code(self, code: RecoveryCode) -> None:
        """Against the vault or, if that is too damaged, its newest sound version."""

    def restore(self, copy: Copy, code: RecoveryCode | None, setup: Setup, *, replaces: bool) -> Restored:
        """Keeps what was there as a version. With no code, it issues one, as of `setup`."""
