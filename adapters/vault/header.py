"""The header: the format, the vault's id, the wrapped data key and the sealed settings."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from ...domain.model.value import Value
from .keys import Keys, Slots
from .sealing import BrokenSealError, Sealer
from .settings import Settings
from .stretching import Stretch

FORMAT = 1


class NewerFormatError(Exception):
    def __init__(self, number: int, *, is_intact: bool) -> None:
        super().__init__()
        self.number, self.is_intact = number, is_intact


class LockedHeader(NamedTuple):
    """Its checksum needs no key, so damage is told from a wrong key or code."""

    body: bytes
    slots: Slots
    sealed_settings: bytes

    @classmethod
    def read(cls, body: bytes, checksum: bytes) -> Self:
        with malformed_as_broken():
            fields = fields_of(body, is_intact=hashlib.sha256(body).digest() == checksum)
            slot = fields.get("recovery")
            recovery = slot and (Stretch.from_json(slot["scrypt"]), bytes.fromhex(slot["key"]))
            slots = Slots(fields["vault_id"], bytes.fromhex(fields["device"]), recovery)
            return cls(body, slots, bytes.fromhex(fields["settings"]))

    def opened(self, keys: Keys) -> "Header":
        packed = Sealer(keys.data_key, self.slots.vault_id).open(self.sealed_settings, "settings")
        return Header(self.body, keys, Settings.unpack(packed))


class Header(Value):
    """`body` is what is stored."""

    body: bytes
    keys: Keys
    settings: Settings

    @classmethod
    def of(cls, keys: Keys, settings: Settings) -> Self:
        slots = keys.slots
        fields: dict[str, object] = {"format": FORMAT, "vault_id": slots.vault_id, "device": slots.device.hex()}
        if slots.recovery:
            fields["recovery"] = {"scrypt": slots.recovery[0].to_json(), "key": slots.recovery[1].hex()}
        fields["settings"] = Sealer(keys.data_key, slots.vault_id).seal(settings.pack(), "settings").hex()
        return cls(json.dumps(fields).encode(), keys, settings)

    @cached_property
    def sealer(self) -> Sealer:
        return Sealer(self.keys.data_key, self.keys.slots.vault_id)

    @property
    def checksum(self) -> bytes:
        return hashlib.sha256(self.body).digest()

    def with_settings(self, **changes: Any) -> Self:  # noqa: ANN401 - the fields of Settings
        return self.of(self.keys, replace(self.settings, **changes))

    def for_a_version(self) -> Self:
        return self.of(self.keys, self.settings.for_a_version())


def fields_of(body: bytes, *, is_intact: bool) -> dict[str, Any]:
    """Of a vault's header or a backup's. A newer format is named even where the checksum fails."""
    fields: dict[str, Any] = json.loads(body)
    if fields["format"] > FORMAT:
        raise NewerFormatError(int(fields["format"]), is_intact=is_intact)
    if not is_intact:
        raise BrokenSealError
    return fields


@contextmanager
def malformed_as_broken() -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        raise BrokenSealError from None
