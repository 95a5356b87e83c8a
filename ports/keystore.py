from typing import Protocol


class KeyStore(Protocol):
    """Keeps one home's device key. Failures raise `VaultError`."""

    @property
    def place(self) -> str:
        """Where the key is, in words for the owner."""

    def load(self) -> bytes | None:
        """The key, or None if there has never been one."""

    def keep_first(self, key: bytes) -> bytes:
        """Keeps this key unless one is kept already, and gives the one that is kept."""
