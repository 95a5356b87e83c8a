import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ...domain.model.errors import VaultError
from .key_file import OR_RECOVER, Entry, KeyFile, key_from
from .system_keychain import KeychainError, SystemKeychain

_KEY, _SHARED = "device-key", "shared"


class KeychainKeyStore:
    """The device key in a keychain entry that `device.key` names. A key that is in the file is read from there.

    A keychain has no atomic write, so each key gets a new entry, which is never changed.
    """

    def __init__(self, home: Path, keychain: SystemKeychain | None = None) -> None:
        self._home, self._file, self._keychain = home, KeyFile(home), keychain or SystemKeychain()

    @property
    def place(self) -> str:
        with suppress(VaultError):
            if isinstance(entry := self._file.read(), Entry):
                return f"the system keychain (entry {_service(entry)})"
        return f"the system keychain (the entry named in {self._file.path})"

    def load(self) -> bytes | None:
        while isinstance(held := self._file.read_ours(), Entry):
            try:
                return self._fetch(held)
            except VaultError:
                if self._file.read() == held:  # otherwise the key was moved just now
                    raise
        return held

    def keep_first(self, key: bytes) -> bytes:
        while (kept := self.load()) is None:
            with self.new_entry(key) as entry:
                self._file.create(entry)
        return kept

    def replace(self, key: bytes) -> None:
        # The old entry stays: it may be the only key to a copy of this home.
        with self.new_entry(key) as entry:
            self._file.replace(entry)

    @contextmanager
    def new_entry(self, key: bytes) -> Iterator[Entry]:
        """An entry that has given this key back. It is deleted again unless the block names it in the file."""
        entry = Entry(os.urandom(16).hex(), self._mark())
        self._keychain.put(_service(entry), _KEY, key.hex())
        try:
            if self._keychain.get(_service(entry), _KEY) != key.hex():
                raise KeychainError("did not keep the key", "Check that it works, and try again")
            yield entry
        finally:
            self.give_up(entry)

    def give_up(self, entry: Entry) -> None:
        """Deletes an entry unless this home or another is known to need it. In doubt it stays, which harms nobody."""
        with suppress(VaultError):
            is_ours_alone = entry.maker == self._mark() and self._file.read() != entry
            if is_ours_alone and self._keychain.get(_service(entry), _SHARED) is None:
                self._keychain.delete(_service(entry), _KEY)

    def _fetch(self, entry: Entry) -> bytes:
        try:
            key = key_from(self._keychain.get(_service(entry), _KEY) or "")
        except KeychainError as error:
            raise VaultError(
                f"The key of {self._home} is in the system keychain, which {error.cause}. {error.remedy}, {OR_RECOVER}."
            ) from None
        if key is None:
            raise VaultError(
                f"The key of {self._home} is gone from the system keychain, or damaged (entry {_service(entry)}). "
                f"If this home is a copy, take {self._file.path.name} from the original, {OR_RECOVER}."
            )
        self._mark_if_shared(entry)
        return key

    def _mark_if_shared(self, entry: Entry) -> None:
        """A copy of a home tells the original not to delete their entry."""
        with suppress(KeychainError):
            if entry.maker != self._mark() and self._keychain.get(_service(entry), _SHARED) is None:
                self._keychain.put(_service(entry), _SHARED, "yes")

    def _mark(self) -> str:
        return hashlib.sha256(os.fsencode(os.path.realpath(self._home))).hexdigest()[:16]


def _service(entry: Entry) -> str:
    # One for each entry, because on Windows writing one account of a service rewrites another.
    return f"myfolks-{entry.id}"
