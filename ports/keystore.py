from typing import Protocol


class KeyStore(Protocol):
    """Keeps one home's device key. Failures raise `VaultError`."""

    @property
    def place(self) -> str:
        """Where the key is, in words for the owner. Never raises."""

    def load(self) -> bytes | None:
        """The key, or None if there has never been one."""

    def keep_first(self, key: bytes) -> bytes:
        """Keeps this key unless one is kept already, and gives the one that is kept."""

    def replace(self, key: bytes) -> None:
        """Keeps this key whatever was there, a damaged one too. A reader finds what was there or this key."""


class MovableKeyStore(KeyStore, Protocol):
    def check_place(self, place: str) -> None:
        """Raises unless it is “file”, “keychain” or the name of a plug-in's keystore."""

    def move_to(self, place: str) -> bool:
        """False if the key is there already. Stopped at any point, it leaves the key in one of the two places."""
