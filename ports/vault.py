from collections.abc import Callable
from datetime import datetime
from typing import Protocol

from ..domain.admin.admission import Chats, Client
from ..domain.admin.recovery import RecoveryCode, Setup
from ..domain.imports.accounts import Connections


class Vault(Protocol):
    """The store's keys and whereabouts. Failures raise `VaultError`."""

    @property
    def place(self) -> str:
        """Where the vault is, in words for the owner."""

    @property
    def key_place(self) -> str: ...

    def exists(self) -> bool: ...

    def setup(self) -> Setup | None:
        """When and where the recovery code was issued, as of the store's latest unit."""

    def needs_setup(self) -> bool:
        """Whether it exists and has no confirmed recovery code, as of the store's latest unit."""

    def issue_recovery_code(self, at: datetime, source: str) -> str | None:
        """Makes the vault if need be and gives its recovery code. Gives None if one has been confirmed."""

    def confirm_recovery_code(self) -> None:
        """Once the owner has the latest code. From then on, only that code can get another.

        After `check_code` in one exclusive unit of the store, it is sure to confirm the code that was checked.
        """

    def require_setup(self) -> None:
        """Raises unless the vault opens and has a recovery code."""

    def check_code(self, code: RecoveryCode) -> None:
        """Raises `WrongCodeError` unless it is this vault's."""

    def replace_recovery_code(self, old: RecoveryCode, at: datetime, source: str) -> str:
        """From then on the old code opens neither the vault nor its versions."""

    def recover(self, code: RecoveryCode) -> bool:
        """Makes the vault open without the code again. False if it did already."""

    def connections(self) -> Connections:
        """As of the store's latest unit."""

    def change_connections(self, change: Callable[[Connections], Connections]) -> Connections:
        """Makes the vault if need be, applies `change` under the write lock, and gives what was there before."""

    def chats(self) -> Chats:
        """As of the store's latest unit."""

    def change_chats(self, change: Callable[[Chats], Chats]) -> Chats:
        """As `change_connections` does."""

    def clients(self) -> tuple[Client, ...]:
        """As of the store's latest unit."""

    def change_clients(self, change: Callable[[tuple[Client, ...]], tuple[Client, ...]]) -> tuple[Client, ...]:
        """As `change_connections` does."""
