"""Backups and versions of a sealed store: making, checking and opening them."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from ...domain.admin.recovery import Copy, Holdings, Inspected, RecoveryCode, Restored, Setup
from ...domain.model.errors import VaultError
from ..outgoing_files import check_place_for, created_file, path_from
from . import contents
from .backup_file import check_backup, read_backup, write_backup
from .image import Image
from .keys import Opener
from .restoring import Restorer
from .sealing import BrokenSealError
from .store import SealedStore


class _Backup(Copy):
    """A copy that came from a backup, and not from a version."""


class SealedCopies:
    def __init__(self, store: SealedStore) -> None:
        self._store = store

    def last_backup(self) -> datetime | None:
        return self._store.settings.last_backup

    def place_for_backup(self, wanted: str | None, at: datetime) -> str:
        path = path_from(wanted or "~")
        if not wanted or wanted.endswith(("/", os.sep)) or os.path.isdir(path):  # noqa: PTH112 - Path's may raise
            stem = f"myfolks-{at:%Y-%m-%d}"
            names = (path / f"{stem}{f'-{count}' * (count > 1)}.mfbk" for count in range(1, 1 << 30))
            path = next(name for name in names if not os.path.lexists(name))
        if Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self._store.file.path.parent)):
            raise VaultError("A backup inside the vault’s own folder would be lost with it. Choose another place.")
        check_place_for(path)
        return str(path)

    def back_up(self, place: str, passphrase: str, at: datetime) -> Holdings:
        store = self._store
        with store.unit():
            image, holdings = store.notebook.serialize(), Holdings.of(store.notebook)
        with created_file(Path(place)) as draft:
            with draft.open("wb") as file:
                write_backup(file, image, passphrase, at)
                file.flush()
                os.fsync(file.fileno())
            if not _reads_back(draft, passphrase, image):
                raise VaultError(f"{place} did not read back as it was written, so it was removed. Try another disk.")
        # A vault on a full or read-only disk is the one that most needs a backup.
        with suppress(VaultError), store.locked() as loaded:
            store.write_snapshot(loaded, loaded.header.with_settings(last_backup=at.replace(microsecond=0)))
        return holdings

    def check_backup(self, place: str) -> None:
        check_backup(path_from(place))

    def open_backup(self, place: str, passphrase: str) -> Copy:
        content, made_at = read_backup(path_from(place), passphrase)
        return _Backup(made_at, Holdings.of(Image(content)), content)

    def newest_version(self) -> datetime | None:
        with self._store.explained():
            return next((version.at for version in self._store.shelf.versions()), None)

    def versions(self) -> list[Inspected]:
        shelf = self._store.shelf
        with suppress(VaultError), self._store.unit():
            pass  # opening finishes an erase that was cut short
        with self._store.explained():
            return [shelf.inspect(version, Opener(self._store.keystore)) for version in shelf.versions()]

    def open_version(self, number: int, code: RecoveryCode | None) -> Copy:
        shelf = self._store.shelf
        with self._store.explained():
            for version in shelf.versions():
                if version.number == number:
                    image = shelf.read(version, Opener(self._store.keystore, code)).image
                    return Copy(version.at, Holdings.of(image), image.serialize())
        raise VaultError(f"Version {number} is no longer kept. The command “versions” lists those that are.")

    def verify(self) -> int:
        store = self._store
        with store.threads, store.explained():
            store.close()
            if not store.is_there():
                return 0
            with store.file.transaction(write=False):
                found = contents.read(store.file, Opener(store.keystore), store.language)
                if not store.file.is_sound() or not found.image.is_sound():
                    raise BrokenSealError
                return store.file.count_parts()

    def restore_needs_code(self) -> bool:
        return Restorer(self._store).needs_code()

    def check_restore_code(self, code: RecoveryCode) -> None:
        Restorer(self._store).check_code(code)

    def restore(self, copy: Copy, code: RecoveryCode | None, setup: Setup, *, replaces: bool) -> Restored:
        restorer = Restorer(self._store, copy.at if isinstance(copy, _Backup) else None)
        return restorer.restore(Image(copy.content, self._store.language), code, setup, replaces=replaces)


def _reads_back(draft: Path, passphrase: str, image: bytes) -> bool:
    try:
        return read_backup(draft, passphrase)[0] == image
    except VaultError:
        return False
