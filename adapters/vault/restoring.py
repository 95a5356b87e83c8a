"""Puts a notebook in place of whatever the home holds. The keys and settings of today stay, if any can be read."""

from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import datetime

from ...domain.admin.recovery import Flaw, Reason, RecoveryCode, Restored, Setup, Version
from ...domain.model.errors import DamagedVaultError, LockedVaultError, NoCodeError, StaleChangeError, WrongCodeError
from ...domain.model.value import Value
from ..private_files import draft_of, link_into_place
from . import contents
from .contents import Contents
from .file import VaultFile
from .header import Header, LockedHeader
from .image import Image
from .keys import Keys, Opener, device_key_or_a_new_one, new_code
from .sealing import new_key
from .settings import Settings
from .store import SealedStore
from .vault import SealedVault


class Restorer(Value):
    store: SealedStore
    backed_up_at: datetime | None = None
    """When the notebook that is put back was backed up, if it comes from a backup."""

    def needs_code(self) -> bool:
        if self._header_with_a_code():
            return True
        with suppress(DamagedVaultError, LockedVaultError), self.store.unit():
            if SealedVault(self.store).exists():
                raise NoCodeError
        return False

    def check_code(self, code: RecoveryCode) -> None:
        if (locked := self._header_with_a_code()) is None:
            raise WrongCodeError
        Keys.by_code(locked.slots, code)

    def restore(self, image: Image, code: RecoveryCode | None, setup: Setup, *, replaces: bool) -> Restored:
        with self.store.threads:
            # What is in memory says nothing about what is on the disk.
            self.store.close()
            if (not replaces and SealedVault(self.store).exists()) or (code is None and self.needs_code()):
                raise StaleChangeError
            if code is None:
                return self._start_over(image, setup)
            try:
                SealedVault(self.store).recover(code)
                with self.store.locked() as loaded:
                    return self._replace_sound(loaded, image, setup.at)
            except DamagedVaultError:
                return self._replace_damaged(image, code, setup.at)

    def _replace_sound(self, loaded: Contents, image: Image, at: datetime) -> Restored:
        store, settings = self.store, loaded.header.settings
        header = Header.of(loaded.header.keys, self._carried_over(settings))
        sound, history = store.shelf.sound(Opener(store.keystore)), loaded.image.history()
        # Trying one version after another must not push the older ones out.
        if same := next((version for version, kept in sound if kept.image.history() == history), None):
            old = store.shelf.mark_as_replaced(same)
        else:
            old = store.shelf.next(at, Reason.REPLACED, settings.first_version)
            store.shelf.add(old, loaded.header, loaded.image)
        store.write_snapshot(loaded, header, image)
        store.shelf.drop_outdated()
        return Restored(old)

    def _replace_damaged(self, image: Image, code: RecoveryCode, at: datetime) -> Restored:
        store, is_own = self.store, self._own_header() is not None
        if (locked := self._header_with_a_code()) is None:
            raise StaleChangeError
        with store.explained():
            keys = Keys.by_code(locked.slots, code)
            # The owner has just typed the code, though a version may be from before it was confirmed.
            settings = locked.opened(keys).settings.with_the_code_confirmed()
            keys = keys.with_device(device_key_or_a_new_one(store.keystore))
            header = Header.of(keys, self._carried_over(settings))
            store.shelf.reseal(header, Opener(store.keystore, code))
            return Restored(self._put_in_place(header, image, at), lost_settings=not is_own)

    def _start_over(self, image: Image, setup: Setup) -> Restored:
        store, code, had_a_vault = self.store, new_code(), SealedVault(self.store).exists()
        with store.explained():
            keys = Keys.new(store.keystore.keep_first(new_key())).with_code(code)
            header = Header.of(keys, self._carried_over(Settings(setup)))
            with store.shelf.resealing(header, Opener(store.keystore)):
                old = self._put_in_place(header, image, setup.at)
        store.keep_a_version(setup.at, at_once=True)
        return Restored(old, code.shown, lost_settings=had_a_vault)

    def _carried_over(self, settings: Settings) -> Settings:
        """Address books must be read afresh, and the backup that is put back counts as one that was made."""
        last_backup = max(filter(None, (settings.last_backup, self.backed_up_at)), default=None)
        return replace(settings, connections=settings.connections.unread(), last_backup=last_backup)

    def _put_in_place(self, header: Header, image: Image, at: datetime) -> Version | None:
        """The new file is whole before the old one moves."""
        store, old = self.store, None
        store.file.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with draft_of(store.file.path) as draft, ExitStack() as on_failure:
            contents.fill(draft, header, image)
            if store.file.exists():
                old = store.shelf.next(at, Reason.DAMAGED, header.settings.first_version)
                store.shelf.folder.mkdir(mode=0o700, exist_ok=True)
                on_failure.callback(self._move_back, VaultFile(store.shelf.path(old)))
                store.file.move_to(store.shelf.path(old))
            else:
                store.file.drop_stray_journal()
            if not link_into_place(draft, store.file.path):
                raise StaleChangeError
            on_failure.pop_all()
        store.close()
        return old

    def _move_back(self, set_aside: VaultFile) -> None:
        with suppress(OSError):
            if not self.store.file.exists():
                set_aside.move_to(self.store.file.path)

    def _header_with_a_code(self) -> LockedHeader | None:
        locked = self._own_header() or self._newest_sound_header()
        return locked if locked and locked.slots.recovery else None

    def _own_header(self) -> LockedHeader | None:
        store = self.store
        with suppress(DamagedVaultError), store.threads, store.explained():
            if store.file.follow():
                with store.file.transaction(write=False):
                    return contents.read_header(store.file)
        return None

    def _newest_sound_header(self) -> LockedHeader | None:
        shelf = self.store.shelf
        with self.store.explained():
            for version in shelf.versions():
                if shelf.inspect(version, Opener(self.store.keystore))[1] is not Flaw.DAMAGED:
                    return shelf.read_header(version)
        return None
