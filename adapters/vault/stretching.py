"""Turns a recovery code or a passphrase into a key, with scrypt."""

import os
import unicodedata
from typing import Any, Self

from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from ...domain.model.errors import VaultError
from ...domain.model.value import Value
from .sealing import BrokenSealError

# A code cannot be guessed at any cost. A passphrase has only this to protect it.
CODE_COST, PASSPHRASE_COST = 1 << 15, 1 << 17

_MOST_WORK = 1 << 23  # n × r × p, which also holds memory to 1 GiB


class Stretch(Value):
    n: int
    r: int
    p: int
    salt: bytes

    @classmethod
    def new(cls, cost: int) -> Self:
        return cls(cost, 8, 1, os.urandom(16))

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        """A file may not ask for more than a computer has."""
        n, r, p = costs = fields["n"], fields["r"], fields["p"]
        if not all(type(cost) is int and cost > 0 for cost in costs) or n * r * p > _MOST_WORK:
            raise BrokenSealError
        if n < 2 or n.bit_count() != 1 or r < 8:
            raise BrokenSealError
        return cls(n, r, p, bytes.fromhex(fields["salt"]))

    def to_json(self) -> dict[str, int | str]:
        return {"n": self.n, "r": self.r, "p": self.p, "salt": self.salt.hex()}

    def key_from(self, secret: str) -> bytes:
        """Two keyboards may type one accented letter in two ways."""
        typed = unicodedata.normalize("NFC", secret).encode(errors="replace")
        try:
            return Scrypt(self.salt, 32, self.n, self.r, self.p).derive(typed)
        except MemoryError:
            raise VaultError(
                f"That needs {self.n * self.r >> 13} MB of free memory. Close some programs and try again."
            ) from None
