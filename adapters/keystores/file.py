import os
from pathlib import Path

from ...domain.errors import VaultError
from ..private_files import keep_private, new_file

_KEY_BYTES = 32


class FileKeyStore:
    """The device key as hexadecimal digits in `device.key`, beside the vault."""

    def __init__(self, home: Path) -> None:
        self._path = home / "device.key"

    @property
    def place(self) -> str:
        return f"the file {self._path}"

    def load(self) -> bytes | None:
        try:
            key = bytes.fromhex(self._path.read_text(encoding="ascii"))
        except FileNotFoundError:
            return None
        except OSError as error:
            raise VaultError(f"The key {self._path} cannot be read: {error.strerror}. Check its permissions.") from None
        except ValueError:
            key = b""
        if len(key) != _KEY_BYTES:
            raise VaultError(f"The key {self._path} is damaged. Put back a copy of that file.")
        keep_private(self._path)
        return key

    def keep_first(self, key: bytes) -> bytes:
        while (kept := self.load()) is None:
            try:
                with new_file(self._path) as draft, draft.open("w", encoding="ascii") as file:
                    file.write(key.hex() + "\n")
                    file.flush()
                    os.fsync(file.fileno())
                self._path.stat()  # a dangling link would never load
            except OSError as error:
                raise VaultError(
                    f"The home {self._path.parent} cannot be written: {error.strerror}. "
                    "Check its permissions, or choose another folder with --home."
                ) from None
        return kept
