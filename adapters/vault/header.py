"""The header: the format, the vault's id, and the data key wrapped by each key that may open it."""

import json
import os
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

from ...domain.errors import VaultError
from ...domain.setup import Setup
from . import recovery
from .sealing import BrokenSealError, Sealer, new_key

FORMAT = 1


class WrongKeyError(Exception):
    """The device key does not unwrap the data key."""


@dataclass(frozen=True)
class Header:
    """An opened header. `body` is what is stored."""

    body: bytes
    data_key: bytes
    sealer: Sealer
    setup: Setup | None

    @classmethod
    def new(cls, device_key: bytes) -> Self:
        vault_id, data_key = os.urandom(16).hex(), new_key()
        wrapped = Sealer(device_key, vault_id).seal(data_key, "device")
        return cls._of({"format": FORMAT, "vault_id": vault_id, "device": wrapped.hex()}, data_key)

    @classmethod
    def open(cls, body: bytes, device_key: bytes) -> Self:
        try:
            fields = json.loads(body)
            if fields["format"] > FORMAT:
                raise VaultError(
                    f"This vault has format {int(fields['format'])}, and this myfolks reads up to format {FORMAT}. "
                    "Update myfolks to open it."
                )
            sealer, wrapped = Sealer(device_key, fields["vault_id"]), bytes.fromhex(fields["device"])
            try:
                data_key = sealer.open(wrapped, "device")
            except BrokenSealError:
                raise WrongKeyError from None
            return cls._of(fields, data_key, body)
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
            raise BrokenSealError from None

    def with_recovery(self, code: str, setup: Setup) -> Self:
        fields, salt = json.loads(self.body), os.urandom(16)
        wrapped = Sealer(recovery.key_from(code, salt), fields["vault_id"]).seal(self.data_key, "recovery")
        fields["recovery"] = {"scrypt": recovery.SCRYPT_COST, "salt": salt.hex(), "key": wrapped.hex()}
        fields["setup"] = self.sealer.seal(json.dumps([setup.at.isoformat(), setup.source]).encode(), "setup").hex()
        return self._of(fields, self.data_key)

    @classmethod
    def _of(cls, fields: dict[str, Any], data_key: bytes, body: bytes | None = None) -> Self:
        sealer, setup = Sealer(data_key, fields["vault_id"]), None
        if "setup" in fields:
            at, source = json.loads(sealer.open(bytes.fromhex(fields["setup"]), "setup"))
            setup = Setup(datetime.fromisoformat(at), source)
        return cls(body or json.dumps(fields).encode(), data_key, sealer, setup)
