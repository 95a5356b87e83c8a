"""One random data key seals everything. The device key and the recovery code each wrap a copy of it."""

from __future__ import annotations

import os
from contextlib import suppress
from dataclasses import field, replace
from typing import TYPE_CHECKING, NamedTuple, Self

from ...domain.admin.recovery import RANDOM_CHARACTERS, RecoveryCode
from ...domain.model.errors import LockedVaultError, VaultError, WrongCodeError
from ...domain.model.value import Value
from .sealing import BrokenSealError, Sealer, new_key
from .stretching import CODE_COST, Stretch

if TYPE_CHECKING:
    from ...ports import KeyStore

_RECOVER = "or use the command “recover”, which asks for the recovery code"


class Slots(Value):
    """The wrapped copies, which anyone may see."""

    vault_id: str
    device: bytes
    recovery: tuple[Stretch, bytes] | None = None


class Keys(Value):
    slots: Slots
    data_key: bytes = field(repr=False)

    @classmethod
    def new(cls, device_key: bytes) -> Self:
        return cls(Slots(os.urandom(16).hex(), b""), new_key()).with_device(device_key)

    @classmethod
    def by_code(cls, slots: Slots, code: RecoveryCode) -> Self:
        if slots.recovery is None:
            raise LockedVaultError(
                "This vault has no recovery code, because “setup” never ran. Only its key opens it. Put that back, "
                "or put a backup in its place with the command “restore”."
            )
        stretch, wrapped = slots.recovery
        try:
            return cls(slots, Sealer(stretch.key_from(code.characters), slots.vault_id).open(wrapped, "recovery"))
        except BrokenSealError:
            raise WrongCodeError from None

    def with_device(self, device_key: bytes) -> Self:
        wrapped = Sealer(device_key, self.slots.vault_id).seal(self.data_key, "device")
        return replace(self, slots=replace(self.slots, device=wrapped))

    def with_code(self, code: RecoveryCode) -> Self:
        stretch = Stretch.new(CODE_COST)
        wrapped = Sealer(stretch.key_from(code.characters), self.slots.vault_id).seal(self.data_key, "recovery")
        return replace(self, slots=replace(self.slots, recovery=(stretch, wrapped)))


class Opener(NamedTuple):
    """Gets at the data key by the device key or, failing that, by a code."""

    keystore: KeyStore
    code: RecoveryCode | None = None

    def open(self, slots: Slots) -> Keys:
        try:
            return self._by_device(slots)
        except LockedVaultError:
            if self.code is None:
                raise
        return Keys.by_code(slots, self.code)

    def _by_device(self, slots: Slots) -> Keys:
        try:
            device_key = self.keystore.load()
        except VaultError as error:
            raise LockedVaultError(str(error)) from None
        if device_key is None:
            raise LockedVaultError(f"The vault’s key is missing. Put it back in {self.keystore.place}, {_RECOVER}.")
        try:
            return Keys(slots, Sealer(device_key, slots.vault_id).open(slots.device, "device"))
        except BrokenSealError:
            raise LockedVaultError(
                f"The key in {self.keystore.place} does not open this vault: it is another vault’s key, or damaged. "
                f"Both were left as they are. Put back the right key, {_RECOVER}."
            ) from None


def new_code() -> RecoveryCode:
    return RecoveryCode.new(os.urandom(RANDOM_CHARACTERS))


def device_key_or_a_new_one(keystore: KeyStore) -> bytes:
    """Only for when the data key is at hand: a key that cannot be had is given up."""
    with suppress(VaultError):
        return keystore.keep_first(new_key())
    key = new_key()
    keystore.replace(key)
    return key
