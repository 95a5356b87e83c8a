"""The real store: the database lives in memory, and each change is sealed into `vault.db` before it counts."""

from __future__ import annotations

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from ...domain.admin import recovery
from ...domain.admin.recovery import Reason, RecoveryCode
from ...domain.language.language import Language
from ...domain.model.archive import Archive
from ...domain.model.changes import Change
from ...domain.model.errors import DamagedVaultError, StaleChangeError, VaultError
from ...domain.model.limits import LOCK_SECONDS
from ..language_files import load_language
from ..private_files import new_file, remove_drafts
from . import VAULT_FILE, chain, contents
from .chain import Head
from .contents import Contents
from .failures import explained
from .file import VaultFile
from .header import Header
from .image import Image
from .index import Progress
from .keys import Keys, Opener
from .rows import pack, unpack
from .sealing import BrokenSealError, Sealer, new_key
from .settings import Settings
from .shelf import Shelf

if TYPE_CHECKING:
    from ...ports import KeyStore, Unit

# Opening replays the log, so it is kept short.
_LOG_RECORDS, _RECORD_EDITS = 200, 500

VECTOR_FILE = "meaning.bin"


class SealedStore:
    """The first write makes the file."""

    bytes_for_a_record = 256 * 1024
    """Each start replays the log, so it may have only one record for so much of the snapshot that it saves writing."""

    def __init__(
        self, home: Path, keystore: KeyStore, lock_seconds: float = LOCK_SECONDS, language: Language | None = None
    ) -> None:
        self.file, self.keystore, self.shelf = VaultFile(home / VAULT_FILE, lock_seconds), keystore, Shelf(home)
        self.language = language or load_language()
        self.shows_indexing: Callable[[], AbstractContextManager[Progress | None]] = nullcontext
        """Opens a progress bar, where somebody is watching."""
        self._has_kept_an_index = False
        self.threads = threading.RLock()
        self._loaded: Contents | None = None
        self._blank: Image | None = None
        self._last_kept: datetime | None = None

    @property
    def notebook(self) -> Image:
        if self._loaded:
            return self._loaded.image
        self._blank = self._blank or Image(None, self.language)
        return self._blank

    @property
    def settings(self) -> Settings:
        """As of the latest unit."""
        loaded = self._loaded
        return loaded.header.settings if loaded else Settings()

    @property
    def sealer(self) -> Sealer | None:
        """For what is derived from the notebook and kept beside it. None until there is a vault."""
        return self._loaded.header.sealer if self._loaded else None

    def close(self) -> None:
        with self.threads:
            self.file.close()
            self._loaded = None

    def unit(self, *, exclusive: bool = False) -> AbstractContextManager[Unit]:
        return self._exclusive_unit() if exclusive else self

    def __enter__(self) -> Unit:
        """It is its own ordinary unit."""
        self.threads.acquire()
        try:
            if not self._is_up_to_date():
                self._look_again()
            self._bring_the_index_up_to_date()
        except BaseException:
            self.threads.release()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.threads.release()

    @contextmanager
    def _exclusive_unit(self) -> Iterator[Unit]:
        with self.threads, ExitStack() as held:
            with self.explained():
                self._create_if_missing()
                held.enter_context(self._write_lock())
                self._catch_up()
            self._bring_the_index_up_to_date()
            yield self

    def _is_up_to_date(self) -> bool:
        """The usual case, in one read. Whatever goes wrong here goes wrong again on looking, and is explained then."""
        try:
            return self._loaded is not None and self.file.follow() and self.file.head() == self._loaded.sealed_head
        except (OSError, sqlite3.Error, BrokenSealError):
            return False

    def _bring_the_index_up_to_date(self) -> None:
        """In memory, and then as one snapshot, so a kill leaves the old vault and the next start tries again.

        It is written once at most, or two versions that share a vault would rewrite it for each other for ever.
        """
        if (loaded := self._loaded) is None or loaded.image.is_indexed:
            return
        with self._dropping_memory_on_failure(), self.shows_indexing() as progress:
            loaded.image.reindex(progress)
        if not self._has_kept_an_index and not self.file.is_in_a_transaction:
            self._has_kept_an_index = True
            with suppress(VaultError), self.explained():
                self.write_snapshot(loaded, loaded.header)
            self._loaded = self._loaded or loaded  # on a full or read-only disk it still answers

    def _look_again(self) -> None:
        with self.explained():
            if self.is_there():
                with self.file.transaction(write=False):
                    self._catch_up()
            else:
                self._loaded = None

    @contextmanager
    def aside(self) -> Iterator[SealedStore]:
        """With a connection and a database of its own, as another process would have. What it loaded is kept."""
        other = SealedStore(self.file.path.parent, self.keystore, self.file.lock_seconds, self.language)
        with closing(other):
            yield other
            with self.threads:
                ours, theirs = self._loaded, other._loaded
                if theirs and not (ours and ours.head.count >= theirs.head.count):
                    self._loaded = theirs

    @contextmanager
    def locked(self, code: RecoveryCode | None = None) -> Iterator[Contents]:
        """For one `write_snapshot`. With a code, it opens even where the device key does not."""
        with self.threads, self.explained():
            self._create_if_missing()
            with self._write_lock(), self._dropping_memory_on_failure():
                yield self._catch_up(code)

    def explained(self) -> AbstractContextManager[None]:
        return explained(self.file, self._way_back)

    def commit(self, change: Change) -> None:
        with self.explained():
            loaded, packed, is_large = self._planned_on(), pack(change), len(change.edits) > _RECORD_EDITS
            if is_large or loaded.head.position >= min(loaded.image.size // self.bytes_for_a_record, _LOG_RECORDS):
                with self._dropping_memory_on_failure():
                    loaded.image.apply(change, packed)
                    self.write_snapshot(loaded, loaded.header)
            else:
                self._append(loaded, change, packed)
        self.keep_a_version(change.entry.at, at_once=is_large)

    def rewrite(self, archive: Archive, at: datetime, *, purges: bool) -> str:
        with self.explained():
            loaded = self._planned_on()
            image = loaded.image.rewritten(archive)
            self.file.path.with_name(VECTOR_FILE).unlink(missing_ok=True)
            if purges:
                return self._purge(loaded, image, at)
            self.write_snapshot(loaded, loaded.header, image)
        self.keep_a_version(at, at_once=True)
        return ""

    def write_snapshot(self, loaded: Contents, header: Header, image: Image | None = None) -> None:
        # The slow part comes before the lock.
        image = image or loaded.image
        chunks, head = chain.seal_snapshot(header, loaded.head.generation + 1, image.serialize())
        sealed_head = head.seal(header)
        with self._writing_after(loaded):
            self.file.write_snapshot(header.body, header.checksum, chunks, sealed_head)
        loaded.header, loaded.head, loaded.sealed_head, loaded.image = header, head, sealed_head, image

    def _purge(self, loaded: Contents, image: Image, at: datetime) -> str:
        """The header names the versions that must go, so if this is killed, the next opening deletes them."""
        with self._write_lock():
            fresh = self.shelf.next(at, Reason.DAILY, loaded.header.settings.first_version)
            header = loaded.header.with_settings(first_version=fresh.number)
            remove_drafts(self.file.path.parent, VAULT_FILE)
            remove_drafts(self.shelf.folder)
            with self.shelf.staging(fresh, header, image):
                self.write_snapshot(loaded, header, image)
        try:
            self.shelf.drop_before(fresh.number)
        except OSError as error:
            return (
                f"Older versions in {self.shelf.folder} still hold it, and could not be deleted: {error.strerror}. "
                "myfolks tries again each time that it starts; “versions” shows what is left."
            )
        return ""

    def keep_a_version(self, now: datetime, *, at_once: bool) -> None:
        """The change is safe already, so a failure here only means that the next one tries again."""
        if not at_once and not recovery.is_due(self._last_kept, now):
            return
        with suppress(VaultError), self.explained(), self._write_lock():
            loaded = self._catch_up()
            self._last_kept = next((kept.at for kept in self.shelf.versions() if kept.reason is Reason.DAILY), None)
            if at_once or recovery.is_due(self._last_kept, now):
                version = self.shelf.next(now, Reason.DAILY, loaded.header.settings.first_version)
                self.shelf.add(version, loaded.header, loaded.image)
                self._last_kept = now
                self.shelf.drop_outdated()
                self.shelf.reseal(loaded.header, Opener(self.keystore))  # after a change of keys that was cut short
                self._mend_if_damaged(loaded)

    def _mend_if_damaged(self, loaded: Contents) -> None:
        """A process that runs for months reads only what is new, and would never notice old bytes going bad."""
        try:
            contents.read(self.file, loaded.header.keys, self.language)
        except BrokenSealError:
            self.write_snapshot(loaded, loaded.header)

    def _way_back(self) -> str:
        with suppress(OSError):
            if count := sum(version.reason is not Reason.DAMAGED for version in self.shelf.versions()):
                kept = "An earlier version is" if count == 1 else f"{count} earlier versions are"
                return f"{kept} kept: in a terminal, see the command “versions”, and then “restore”."
        return "No versions of it are kept. Put back a backup with the command “restore”."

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
        if self.file.is_in_a_transaction:
            yield
            return
        if not self.file.follow():
            raise StaleChangeError
        with self.file.transaction(write=True):
            yield

    @contextmanager
    def _writing_after(self, loaded: Contents) -> Iterator[None]:
        with self._write_lock():
            if self.file.head() != loaded.sealed_head:
                raise StaleChangeError
            with self._dropping_memory_on_failure():
                yield
                self.file.commit()

    def _append(self, loaded: Contents, change: Change, packed: bytes) -> None:
        record, head = chain.seal_record(loaded.header, loaded.head, packed)
        sealed_head = head.seal(loaded.header)
        with self._writing_after(loaded):
            loaded.image.apply(change, packed)
            self.file.write_record(head.position, record, sealed_head)
            loaded.head, loaded.sealed_head = head, sealed_head

    def is_there(self) -> bool:
        """Versions with no vault mean that it was lost. A new, empty one would hide that, and push them out."""
        if self.file.follow():
            return True
        if self.shelf.versions() and not self.file.follow():
            raise DamagedVaultError(
                f"The vault {self.file.path} is missing. {self._way_back()} "
                f"To start afresh instead, delete the folder {self.shelf.folder}."
            )
        return self.file.follow()

    def _create_if_missing(self) -> None:
        if not self.is_there():
            self._loaded = None
            header = Header.of(Keys.new(self.keystore.keep_first(new_key())), Settings())
            with new_file(self.file.path) as draft:
                contents.fill(draft, header, self.notebook)
            self.file.follow()

    def _planned_on(self) -> Contents:
        """What the unit's notebook showed. A plan made with no vault holds only if ours is the one that is made."""
        if self._loaded:
            return self._loaded
        hash_key = self.notebook.hash_key()
        self._create_if_missing()
        with self.file.transaction(write=False):
            loaded = self._catch_up()
        if loaded.image.hash_key() != hash_key or loaded.image.last_ids().change:
            raise StaleChangeError
        return loaded

    def _catch_up(self, code: RecoveryCode | None = None) -> Contents:
        sealed_head, loaded = self.file.head(), self._loaded
        if loaded and sealed_head == loaded.sealed_head:
            return loaded
        with self._dropping_memory_on_failure():
            if loaded is None or not self._replay(loaded, sealed_head):
                self._loaded = loaded = contents.read(self.file, Opener(self.keystore, code), self.language)
                self._blank = self._last_kept = None
                with suppress(OSError, VaultError):
                    self.shelf.keep_private()
                    self.shelf.drop_before(loaded.header.settings.first_version, loaded.header.keys.slots.vault_id)
        return loaded

    def _replay(self, loaded: Contents, sealed_head: bytes) -> bool:
        """Applies the records not yet seen, if the head continues what is in memory."""
        try:
            head = Head.open(loaded.header, sealed_head)
            changes = chain.open_log(loaded.header, loaded.head, head, self.file.log(loaded.head.position))
        except BrokenSealError:
            return False
        for packed in changes:
            loaded.image.apply(unpack(packed), packed)
        loaded.head, loaded.sealed_head = head, sealed_head
        return True
