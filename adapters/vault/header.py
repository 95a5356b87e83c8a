"""The header: the format, the vault's id, the data key wrapped by each key that may open it, and sealed settings."""

import json
import os
import zlib
from dataclasses import astuple, dataclass
from datetime import datetime
from itertools import starmap
from typing import Any, Self

from ...domain.contacts.accounts import Account, Connections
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
    connections: Connections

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

    def without_recovery(self) -> Self:
        fields = {name: value for name, value in json.loads(self.body).items() if name not in ("recovery", "setup")}
        return self._of(fields, self.data_key)

    def with_connections(self, connections: Connections) -> Self:
        tried = connections.last_tried.isoformat() if connections.last_tried else None
        plain = json.dumps([list(map(astuple, connections.accounts)), connections.is_on, tried]).encode()
        sealed = self.sealer.seal(zlib.compress(plain), "connections")
        return self._of(json.loads(self.body) | {"connections": sealed.hex()}, self.data_key)

    @classmethod
    def _of(cls, fields: dict[str, Any], data_key: bytes, body: bytes | None = None) -> Self:
        sealer, setup = Sealer(data_key, fields["vault_id"]), None
        if "setup" in fields:
            at, source = json.loads(sealer.open(bytes.fromhex(fields["setup"]), "setup"))
            setup = Setup(datetime.fromisoformat(at), source)
        connections = Connections()
        if "connections" in fields:
            plain = zlib.decompress(sealer.open(bytes.fromhex(fields["connections"]), "connections"))
            accounts, is_on, tried = json.loads(plain)
            connections = Connections(tuple(starmap(Account, accounts)), is_on, tried and datetime.fromisoformat(tried))
        return cls(body or json.dumps(fields).encode(), data_key, sealer, setup, connections)
