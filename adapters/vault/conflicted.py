"""Conflicted copies as files in the home. Like the vault, they are opened only through SQLite."""

from __future__ import annotations

import hashlib
import os
import re
import sqlite3
import stat
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ...domain.imports.copies import BY_WAY_OF_AN_EXPORT, ConflictedCopy, OpenedCopy
from ...domain.model.errors import DamagedVaultError, LockedVaultError, NoVaultError, SourceError
from ..private_files import printable
from . import VAULT_FILE, contents
from .contents import Contents
from .failures import explained
from .file import VaultFile, uri_of
from .header import Header
from .keys import Keys, Opener
from .shelf import FOLDER, Shelf

if TYPE_CHECKING:
    from ...ports import KeyStore

# Sync programs put their own words, in any language, between a file's stem and its ending.
_NAMED_AS_A_COPY = re.compile(r"vault[\W\d_].*\.db|vault\d\.db", re.IGNORECASE | re.DOTALL)
# Our drafts, SQLite's journals, and files that are still on their way.
_PASSING = re.compile(r"^[.~]|-(journal|wal|shm)\b|\.(draft|tmp|part|partial|!sync)$", re.IGNORECASE)


class ConflictedFiles:
    def __init__(self, home: Path, keystore: KeyStore) -> None:
        self._home, self._vault, self._keystore = home, home / VAULT_FILE, keystore
        self._stamps: dict[str, tuple[object, str]] = {}

    def beside(self) -> list[ConflictedCopy]:
        """Any other file with “vault” in its name counts if it is one. A damaged copy is known by its name."""
        found = []
        for name in _names_in(self._home):
            if name != VAULT_FILE and "vault" in name.lower() and not _PASSING.search(name):
                stamp = self._stamp(path := self._home / name)
                if stamp or (stamp is not None and _NAMED_AS_A_COPY.fullmatch(name)):
                    found.append(ConflictedCopy(printable(path), stamp))
        return found

    def of_versions(self) -> list[str]:
        shelf = Shelf(self._home)
        kept = set(map(shelf.path, shelf.versions())) if os.access(shelf.folder, os.R_OK) else set()
        folders = [self._home / name for name in _names_in(self._home) if name.startswith(FOLDER)]
        paths = (folder / name for folder in folders for name in _names_in(folder) if not _PASSING.search(name))
        return [printable(path) for path in paths if path not in kept and (path.suffix == ".db" or self._stamp(path))]

    def is_a_vault(self, place: str) -> bool:
        path = Path(place)
        stamp = self._stamp(path)
        is_named_so = path.name == VAULT_FILE or _NAMED_AS_A_COPY.fullmatch(path.name)
        return self._is_the_vault(path) or bool(stamp or (stamp is not None and is_named_so))

    def open(self, place: str) -> OpenedCopy:
        path, shown = Path(place), printable(place)
        if self._is_the_vault(path):
            raise SourceError(
                f"{shown} is the vault itself. Name a conflicted copy of it instead: the command “status” lists them."
            )
        if not os.path.isfile(path) or not os.access(path, os.R_OK):  # noqa: PTH113 - Path's may raise
            raise SourceError(f"{shown} cannot be read. Check the path and its permissions, and try again.")
        ours = self._header()
        try:
            theirs = self._read(path, ours)
        except LockedVaultError:
            raise SourceError(
                f"{shown} does not open with this home’s key: it is another vault, or was given another key. "
                f"{BY_WAY_OF_AN_EXPORT}"
            ) from None
        except DamagedVaultError:
            raise SourceError(
                f"{shown} is damaged, or has not finished syncing, and was left as it is. Try again later, or get it "
                "back from the sync program’s history or the other computer. Otherwise move it out of the home."
            ) from None
        differs = _choices(theirs.header) != _choices(ours)
        return OpenedCopy(printable(path.name), _stamp_of(theirs.sealed_head), theirs.image.archive(), differs)

    def _header(self) -> Header:
        with closing(VaultFile(self._vault)) as file, explained(file):
            if not file.exists():
                raise NoVaultError(printable(self._vault))
            with file.transaction(write=False):
                locked = contents.read_header(file)
            return locked.opened(Opener(self._keystore).open(locked.slots))

    def _read(self, path: Path, ours: Header) -> Contents:
        """`recover` on the other computer changes the device key, and `new-code` the data key. Either may open it."""
        with closing(VaultFile(path)) as file, explained(file), file.transaction(write=False):
            slots = contents.read_header(file).slots
            has_our_data_key = slots.vault_id == ours.keys.slots.vault_id
            return contents.read(file, Keys(slots, ours.keys.data_key) if has_our_data_key else Opener(self._keystore))

    def _is_the_vault(self, path: Path) -> bool:
        with suppress(OSError, ValueError):
            return path.samefile(self._vault)
        return False

    def _stamp(self, path: Path) -> str | None:
        """Empty unless it is a vault file, and None unless it is a file of its own."""
        try:
            found = path.stat()
        except (OSError, ValueError):
            return None
        if not stat.S_ISREG(found.st_mode) or self._is_the_vault(path):
            return None
        identity = found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
        known = self._stamps.get(str(path))
        if known is None or known[0] != identity:
            known = self._stamps[str(path)] = identity, _peek(path)
        return known[1]


def _names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208 - before every message, and quicker
    except (OSError, ValueError):
        return []


def _peek(path: Path) -> str:
    """It takes no lock and plays back no journal, since the file may be another program's."""
    with (
        suppress(sqlite3.Error, UnicodeError),
        closing(sqlite3.connect(f"{uri_of(path)}?mode=ro&immutable=1", uri=True)) as db,
    ):
        match db.execute("select sealed from head limit 1").fetchone():
            case (bytes(head),):
                return _stamp_of(head)
    return ""


def _stamp_of(sealed_head: bytes) -> str:
    return hashlib.sha256(sealed_head).hexdigest()


def _choices(header: Header) -> object:
    """What the owner has set, without what moves by itself, such as the place that a sync has reached."""
    settings = header.settings
    accounts, chats = [account.name for account in settings.connections.accounts], settings.chats
    return header.keys.slots.recovery, accounts, chats.pairing.owners, chats.reminders.chat, settings.clients
