from pathlib import Path

from ...domain.model.errors import VaultError
from .key_file import Entry, KeyFile


class FileKeyStore:
    """The device key as hexadecimal digits in `device.key`, beside the vault."""

    def __init__(self, home: Path) -> None:
        self._file = KeyFile(home)

    @property
    def place(self) -> str:
        return f"the file {self._file.path}"

    def load(self) -> bytes | None:
        if isinstance(held := self._file.read_ours(), Entry):
            raise VaultError(f"The key is in the system keychain, not in {self.place}. Move it to the file first.")
        return held

    def keep_first(self, key: bytes) -> bytes:
        while (kept := self.load()) is None:
            self._file.create(key)
        return kept

    def replace(self, key: bytes) -> None:
        self._file.replace(key)
