"""`device.key` holds the key or names an entry elsewhere, so one link or rename decides where a home's key is."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ...domain.admin.recovery import KeyPlace
from ...domain.model.errors import VaultError
from ..private_files import keep_private, new_file, remove_drafts, replaced_file, write_and_check

OR_RECOVER = "or run “recover” with the recovery code"
KEYSTORE_NAME = "[A-Za-z0-9_.-]+"

_KEY_BYTES = 32
_PREFIX = "keychain:"
_ENTRY = _PREFIX + "([0-9a-f]{32}):([0-9a-f]{16})"
_OUTSIDE_PREFIX = "plug-in:"
_OUTSIDE_ENTRY = _OUTSIDE_PREFIX + "(" + KEYSTORE_NAME + "):([0-9a-f]{32})"


class Entry(NamedTuple):
    id: str
    maker: str  # the mark of the home that made it


class OutsideEntry(NamedTuple):
    keystore: str
    id: str


Held = bytes | Entry | OutsideEntry


class KeptOutsideError(VaultError):
    def __init__(self, entry: OutsideEntry) -> None:
        super().__init__(f"The key is in the keystore “{entry.keystore}”. Move it from there first.")
        self.entry = entry


def key_from(digits: str) -> bytes | None:
    try:
        key = bytes.fromhex(digits)
    except ValueError:
        return None
    return key if len(key) == _KEY_BYTES else None


class KeyFile:
    def __init__(self, home: Path) -> None:
        self.path = home / "device.key"

    def read(self) -> Held | None:
        try:
            text = self.path.read_text(encoding="ascii", errors="replace").strip()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise VaultError(f"The key {self.path} cannot be read: {error.strerror}. Check its permissions.") from None
        if (held := _parsed(text)) is None:
            raise VaultError(f"The key {self.path} is damaged. Put back a copy of that file, {OR_RECOVER}.")
        keep_private(self.path)
        return held

    def read_ours(self) -> bytes | Entry | None:
        if isinstance(held := self.read(), OutsideEntry):
            raise KeptOutsideError(held)
        return held

    def place(self) -> KeyPlace | None:
        """Which of our places the key is in, or was before the file was damaged. None without a file."""
        with suppress(OSError):
            if self.path.read_bytes().startswith(_PREFIX.encode()):
                return KeyPlace.KEYCHAIN
        return KeyPlace.FILE if os.path.lexists(self.path) else None

    def create(self, held: Held) -> None:
        """If there is a file already, it stays."""
        with self._writing():
            with new_file(self.path) as draft:
                write_and_check(draft, _content(held))
            self.path.stat()  # a dangling link would never load

    def replace(self, held: Held) -> None:
        with self._writing(), replaced_file(self.path) as draft:
            write_and_check(draft, _content(held))

    def remove_drafts(self) -> None:
        """A process that was killed while writing may have left the key in one."""
        remove_drafts(self.path.parent, self.path.name)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise VaultError(
                f"The home {self.path.parent} cannot be written: {error.strerror}. "
                "Check its permissions, or choose another folder with --home."
            ) from None


def _parsed(text: str) -> Held | None:
    if named := re.fullmatch(_OUTSIDE_ENTRY, text):
        return OutsideEntry(*named.groups())
    return Entry(*named.groups()) if (named := re.fullmatch(_ENTRY, text)) else key_from(text)


def _content(held: Held) -> bytes:
    if isinstance(held, OutsideEntry):
        return f"{_OUTSIDE_PREFIX}{held.keystore}:{held.id}\n".encode()
    text = f"{_PREFIX}{held.id}:{held.maker}" if isinstance(held, Entry) else held.hex()
    return f"{text}\n".encode()
