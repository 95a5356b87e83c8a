from pathlib import Path

from ...domain.errors import VaultError
from ...domain.keys import KeyPlace
from .file import FileKeyStore
from .key_file import OR_RECOVER, Entry, KeyFile
from .keychain import KeychainKeyStore
from .system_keychain import KeychainError, SystemKeychain


class HomeKeyStore:
    """The device key, wherever this home keeps it. A new one goes to the keychain if that works, else to the file."""

    def __init__(self, home: Path, keychain: SystemKeychain | None = None) -> None:
        self._file, self._keychain = KeyFile(home), KeychainKeyStore(home, keychain)
        self._in_file = FileKeyStore(home)

    @property
    def place(self) -> str:
        return self._keychain.place if self._file.place() is KeyPlace.KEYCHAIN else self._in_file.place

    def load(self) -> bytes | None:
        return self._keychain.load()

    def keep_first(self, key: bytes) -> bytes:
        while (kept := self.load()) is None:
            try:
                return self._keychain.keep_first(key)
            except KeychainError:
                self._file.create(key)
        return kept

    def replace(self, key: bytes) -> None:
        if self._file.place() is KeyPlace.FILE:
            self._in_file.replace(key)
            return
        try:
            self._keychain.replace(key)
        except KeychainError:
            self._in_file.replace(key)

    def move_to(self, place: KeyPlace) -> bool:
        held = self._file.read()
        if (key := self.load()) is None:
            raise VaultError(f"There is no key to move: {self._file.path} is missing. Put it back, {OR_RECOVER}.")
        if isinstance(held, Entry) == (place == KeyPlace.KEYCHAIN):
            return False
        if isinstance(held, Entry):
            self._swap(held, key)
            self._keychain.give_up(held)
        else:
            with self._keychain.new_entry(key) as entry:
                self._swap(held, entry)
            self._file.remove_drafts()
        return True

    def _swap(self, old: bytes | Entry | None, new: bytes | Entry) -> None:
        # An unlock prompt leaves time for another process to replace the key.
        if self._file.read() != old:
            raise VaultError("The key changed while it was being moved. Try again.")
        self._file.replace(new)
