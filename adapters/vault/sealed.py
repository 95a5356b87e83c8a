"""The real vault: the database lives in memory, and each change is sealed into `vault.db` before it counts."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ...domain.changes import Change
from ...domain.contacts.accounts import Connections
from ...domain.errors import StaleChangeError, VaultError
from ...domain.limits import LOCK_SECONDS
from ...domain.setup import Setup
from ...ports import KeyStore, Unit
from . import chain, recovery
from .chain import Head
from .failures import explained
from .file import VaultFile
from .header import Header
from .image import Image
from .rows import pack, unpack
from .sealing import BrokenSealError, new_key

VAULT_FILE = "vault.db"

# Opening replays the log, so it is kept short.
_LOG_RECORDS, _RECORD_EDITS = 200, 500


@dataclass
class _Loaded:
    """The vault as of one head."""

    header: Header
    head: Head
    sealed_head: bytes
    image: Image


class SealedVault:
    """Both the `Store` and the `Vault` of one home. The first commit makes the file."""

    def __init__(self, home: Path, keystore: KeyStore, lock_seconds: float = LOCK_SECONDS) -> None:
        self._file, self._keystore = VaultFile(home / VAULT_FILE, lock_seconds), keystore
        self._loaded: _Loaded | None = None
        self._threads = threading.RLock()
        self._holds_lock = False

    @property
    def place(self) -> str:
        return str(self._file.path)

    @property
    def key_place(self) -> str:
        return self._keystore.place

    @property
    def notebook(self) -> Image:
        return self._loaded.image if self._loaded else Image()

    def exists(self) -> bool:
        return os.path.lexists(self._file.path)

    def setup(self) -> Setup | None:
        loaded = self._loaded
        return loaded.header.setup if loaded else None

    def connections(self) -> Connections:
        loaded = self._loaded
        return loaded.header.connections if loaded else Connections()

    def change_connections(self, change: Callable[[Connections], Connections]) -> Connections:
        with self.unit(exclusive=True), explained(self._file, self._keystore):
            loaded = self._catch_up()
            before = loaded.header.connections
            if (after := change(before)) != before:
                self._write_snapshot(loaded, loaded.header.with_connections(after))
            return before

    def close(self) -> None:
        with self._threads:
            self._file.close()
            self._loaded = None

    @contextmanager
    def unit(self, *, exclusive: bool = False) -> Iterator[Unit]:
        with self._threads, ExitStack() as held:
            with explained(self._file, self._keystore):
                if exclusive:
                    self._create_if_missing()
                    held.enter_context(self._write_lock())
                    self._catch_up()
                elif self._file.follow():
                    with self._file.transaction(write=False):
                        self._catch_up()
                else:
                    self._loaded = None
            yield self

    def commit(self, change: Change) -> None:
        with explained(self._file, self._keystore):
            loaded, packed = self._loaded or self._create_and_load(), pack(change)
            if loaded.head.position >= _LOG_RECORDS or len(change.edits) > _RECORD_EDITS:
                with self._dropping_memory_on_failure():
                    loaded.image.apply(change, packed)
                    self._write_snapshot(loaded, loaded.header)
            else:
                self._append(loaded, change, packed)

    def issue_recovery_code(self, at: datetime, source: str) -> str | None:
        with self.unit(exclusive=True), explained(self._file, self._keystore), self._dropping_memory_on_failure():
            loaded = self._catch_up()
            if loaded.header.setup:
                return None
            code = recovery.new_code()
            self._write_snapshot(loaded, loaded.header.with_recovery(code, Setup(at, source)))
            return code

    def withdraw_recovery_code(self) -> None:
        with self.unit(exclusive=True), explained(self._file, self._keystore):
            loaded = self._catch_up()
            self._write_snapshot(loaded, loaded.header.without_recovery())

    @contextmanager
    def _dropping_memory_on_failure(self) -> Iterator[None]:
        """Memory may be out of step with the disk, and a change that did not reach the disk must not be seen."""
        try:
            yield
        except BaseException:
            self._loaded = None
            raise

    @contextmanager
    def _write_lock(self) -> Iterator[None]:
        if self._holds_lock:
            yield
            return
        if not self._file.follow():
            raise StaleChangeError
        with self._file.transaction(write=True):
            self._holds_lock = True
            try:
                yield
            finally:
                self._holds_lock = False

    @contextmanager
    def _writing_after(self, loaded: _Loaded) -> Iterator[None]:
        with self._write_lock():
            if self._file.head() != loaded.sealed_head:
                raise StaleChangeError
            with self._dropping_memory_on_failure():
                yield
                self._file.commit()

    def _append(self, loaded: _Loaded, change: Change, packed: bytes) -> None:
        record, head = chain.seal_record(loaded.header, loaded.head, packed)
        sealed_head = head.seal(loaded.header)
        with self._writing_after(loaded):
            loaded.image.apply(change, packed)
            self._file.write_record(head.position, record, sealed_head)
            loaded.head, loaded.sealed_head = head, sealed_head

    def _write_snapshot(self, loaded: _Loaded, header: Header) -> None:
        # The slow part comes before the lock.
        chunks, head = chain.seal_snapshot(header, loaded.head.generation + 1, loaded.image.serialize())
        sealed_head = head.seal(header)
        with self._writing_after(loaded):
            self._file.write_snapshot(header.body, chunks, sealed_head)
        loaded.header, loaded.head, loaded.sealed_head = header, head, sealed_head

    def _create_if_missing(self) -> None:
        if not self._file.follow():
            header = Header.new(self._keystore.keep_first(new_key()))
            chunks, head = chain.seal_snapshot(header, 1, Image().serialize())
            self._file.create(header.body, chunks, head.seal(header))
            self._file.follow()

    def _create_and_load(self) -> _Loaded:
        self._create_if_missing()
        with self._file.transaction(write=False):
            return self._catch_up()

    def _catch_up(self) -> _Loaded:
        sealed_head, loaded = self._file.head(), self._loaded
        if loaded and sealed_head == loaded.sealed_head:
            return loaded
        with self._dropping_memory_on_failure():
            if loaded is None or not self._replay(loaded, sealed_head):
                self._loaded = loaded = self._load(sealed_head)
        return loaded

    def _replay(self, loaded: _Loaded, sealed_head: bytes) -> bool:
        """Applies the records not yet seen, if the head continues what is in memory."""
        try:
            head = Head.open(loaded.header, sealed_head)
            changes = chain.open_log(loaded.header, loaded.head, head, self._file.log(loaded.head.position))
        except BrokenSealError:
            return False
        for packed in changes:
            loaded.image.apply(unpack(packed), packed)
        loaded.head, loaded.sealed_head = head, sealed_head
        return True

    def _load(self, sealed_head: bytes) -> _Loaded:
        body = self._file.header()
        if (device_key := self._keystore.load()) is None:
            raise VaultError(f"The key of {self.place} is missing. Put it back in {self._keystore.place}.")
        header = Header.open(body, device_key)
        head = Head.open(header, sealed_head)
        serialized, start = chain.open_snapshot(header, head.generation, self._file.snapshot())
        changes = chain.open_log(header, start, head, self._file.log(0))
        image = Image(serialized)
        for packed in changes:
            image.apply(unpack(packed), packed)
        return _Loaded(header, head, sealed_head, image)
