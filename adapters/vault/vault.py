"""The keys and settings of a sealed store."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import replace
from datetime import datetime

from ...domain.admin.admission import Chats, Client
from ...domain.admin.recovery import RecoveryCode, Setup, if_confirmed
from ...domain.imports.accounts import Connections
from ...domain.model.errors import LockedVaultError, NoCodeError, NoVaultError
from . import contents
from .contents import Contents
from .header import Header
from .keys import Keys, Opener, device_key_or_a_new_one, new_code
from .settings import Settings
from .store import SealedStore


class SealedVault:
    def __init__(self, store: SealedStore) -> None:
        self._store = store

    @property
    def place(self) -> str:
        return str(self._store.file.path)

    @property
    def key_place(self) -> str:
        return self._store.keystore.place

    def exists(self) -> bool:
        with suppress(OSError):
            return self._store.file.exists() or bool(self._store.shelf.versions())
        return False

    def setup(self) -> Setup | None:
        return self._store.settings.setup

    def needs_setup(self) -> bool:
        return not if_confirmed(self.setup()) and self.exists()

    def connections(self) -> Connections:
        return self._store.settings.connections

    def change_connections(self, change: Callable[[Connections], Connections]) -> Connections:
        return self._change_settings(lambda now: replace(now, connections=change(now.connections))).connections

    def chats(self) -> Chats:
        return self._store.settings.chats

    def change_chats(self, change: Callable[[Chats], Chats]) -> Chats:
        return self._change_settings(lambda now: replace(now, chats=change(now.chats))).chats

    def clients(self) -> tuple[Client, ...]:
        return self._store.settings.clients

    def change_clients(self, change: Callable[[tuple[Client, ...]], tuple[Client, ...]]) -> tuple[Client, ...]:
        return self._change_settings(lambda now: replace(now, clients=change(now.clients))).clients

    def issue_recovery_code(self, at: datetime, source: str) -> str | None:
        with self._store.locked() as loaded:
            if if_confirmed(earlier := loaded.header.settings.setup):
                return None
            code, keys = new_code(), self._new_keys() if earlier else loaded.header.keys
            self._rekey(loaded, keys.with_code(code), Setup(at, source))
            return code.shown

    def confirm_recovery_code(self) -> None:
        self._change_settings(Settings.with_the_code_confirmed)

    def require_setup(self) -> None:
        with self._store.unit():
            if self.setup() is None:
                raise NoCodeError if self.exists() else NoVaultError(self.place)

    def check_code(self, code: RecoveryCode) -> None:
        self._keys_by(code)

    def replace_recovery_code(self, old: RecoveryCode, at: datetime, source: str) -> str:
        with self._store.locked() as loaded:
            Keys.by_code(loaded.header.keys.slots, old)
            code = new_code()
            self._rekey(loaded, self._new_keys().with_code(code), Setup(at, source), old)
            return code.shown

    def recover(self, code: RecoveryCode) -> bool:
        keys = self._keys_by(code)
        try:
            Opener(self._store.keystore).open(keys.slots)
        except LockedVaultError:
            with self._store.locked(code) as loaded:
                keys = loaded.header.keys.with_device(device_key_or_a_new_one(self._store.keystore))
                header = Header.of(keys, loaded.header.settings)
                self._store.shelf.reseal(header, Opener(self._store.keystore, code))
                self._store.write_snapshot(loaded, header)
            return True
        with self._store.unit():
            return False

    def _change_settings(self, change: Callable[[Settings], Settings]) -> Settings:
        with self._store.locked() as loaded:
            before = loaded.header.settings
            if (after := change(before)) != before:
                self._store.write_snapshot(loaded, Header.of(loaded.header.keys, after))
            return before

    def _keys_by(self, code: RecoveryCode) -> Keys:
        store = self._store
        with store.threads, store.explained():
            if not store.is_there():
                raise NoVaultError(self.place)
            with nullcontext() if store.file.is_in_a_transaction else store.file.transaction(write=False):
                slots = contents.read_header(store.file).slots
        return Keys.by_code(slots, code)

    def _new_keys(self) -> Keys:
        """When a code is replaced, or it and an old copy of the file would open every later one."""
        return Keys.new(device_key_or_a_new_one(self._store.keystore))

    def _rekey(self, loaded: Contents, keys: Keys, setup: Setup, old: RecoveryCode | None = None) -> None:
        """Whatever opens the vault opens its versions, and nothing else does."""
        header = Header.of(keys, replace(loaded.header.settings, setup=setup))
        with self._store.shelf.resealing(header, Opener(self._store.keystore, old)):
            self._store.write_snapshot(loaded, header)
