from contextlib import suppress
from pathlib import Path

from ...domain.admin.recovery import KeyPlace
from ...domain.model.errors import VaultError
from . import outside
from .file import FileKeyStore
from .key_file import OR_RECOVER, Entry, Held, KeptOutsideError, KeyFile, OutsideEntry
from .keychain import KeychainKeyStore
from .system_keychain import KeychainError, SystemKeychain


class HomeKeyStore:
    """The device key, wherever this home keeps it. A new one goes to the keychain if that works, else to the file."""

    def __init__(self, home: Path, keychain: SystemKeychain | None = None) -> None:
        self._file, self._keychain = KeyFile(home), KeychainKeyStore(home, keychain)
        self._in_file = FileKeyStore(home)

    @property
    def place(self) -> str:
        if entry := self._outside_entry():
            return outside.place_of(entry)
        return self._keychain.place if self._file.place() is KeyPlace.KEYCHAIN else self._in_file.place

    def load(self) -> bytes | None:
        try:
            return self._keychain.load()
        except KeptOutsideError as kept:
            entry = kept.entry
        return outside.fetch(entry)

    def keep_first(self, key: bytes) -> bytes:
        while (kept := self.load()) is None:
            try:
                return self._keychain.keep_first(key)
            except KeychainError:
                self._file.create(key)
        return kept

    def replace(self, key: bytes) -> None:
        """In the same place as before if that works, else in the file."""
        if entry := self._outside_entry():
            with suppress(VaultError):
                return self._file.replace(outside.new_entry(entry.keystore, key))
        elif self._file.place() is not KeyPlace.FILE:
            with suppress(KeychainError):
                return self._keychain.replace(key)
        return self._in_file.replace(key)

    def check_place(self, place: str) -> None:
        if place not in tuple(KeyPlace):
            outside.keystore_named(place)

    def move_to(self, place: str) -> bool:
        held = self._file.read()
        if (key := self.load()) is None:
            raise VaultError(f"There is no key to move: {self._file.path} is missing. Put it back, {OR_RECOVER}.")
        if place == _place_of(held):
            return False
        if place == KeyPlace.KEYCHAIN:
            with self._keychain.new_entry(key) as entry:
                self._swap(held, entry)
        else:
            self._swap(held, key if place == KeyPlace.FILE else outside.new_entry(place, key))
        if isinstance(held, Entry):
            self._keychain.give_up(held)
        if place != KeyPlace.FILE:
            self._file.remove_drafts()
        return True

    def _swap(self, old: Held | None, new: Held) -> None:
        # An unlock prompt leaves time for another process to replace the key.
        if self._file.read() != old:
            raise VaultError("The key changed while it was being moved. Try again.")
        self._file.replace(new)

    def _outside_entry(self) -> OutsideEntry | None:
        with suppress(VaultError):
            if isinstance(held := self._file.read(), OutsideEntry):
                return held
        return None


def _place_of(held: Held | None) -> str:
    if isinstance(held, OutsideEntry):
        return held.keystore
    return KeyPlace.KEYCHAIN if isinstance(held, Entry) else KeyPlace.FILE
