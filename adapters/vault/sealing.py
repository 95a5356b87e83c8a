"""AES-256-GCM with a random nonce. A sealed value is the nonce, the ciphertext and the tag."""

import os

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

_NONCE_BYTES, _TAG_BYTES = 12, 16
SEAL_BYTES = _NONCE_BYTES + _TAG_BYTES


class BrokenSealError(Exception):
    """The wrong key, or bytes that were changed or moved."""


def new_key() -> bytes:
    return AESGCM.generate_key(256)


def fingerprint(sealed: bytes) -> bytes:
    """Stands for the whole sealed value: without the key, no other value opens with this nonce and tag."""
    return sealed[:_NONCE_BYTES] + sealed[-_TAG_BYTES:]


class Sealer:
    """Binds each value to one vault, and to the part, generation and position that it was written for."""

    def __init__(self, key: bytes, vault_id: str) -> None:
        self._cipher, self._vault_id = AESGCM(key), vault_id

    def seal(self, plain: bytes | memoryview, part: str, generation: int = 0, position: int = 0) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, plain, self._binding(part, generation, position))

    def open(self, sealed: bytes, part: str, generation: int = 0, position: int = 0) -> bytes:
        if len(sealed) < SEAL_BYTES:
            raise BrokenSealError
        body = memoryview(sealed)
        try:
            return self._cipher.decrypt(
                body[:_NONCE_BYTES], body[_NONCE_BYTES:], self._binding(part, generation, position)
            )
        except InvalidTag:
            raise BrokenSealError from None

    def opens(self, sealed: bytes, part: str) -> bool:
        try:
            self.open(sealed, part)
        except BrokenSealError:
            return False
        return True

    def _binding(self, part: str, generation: int, position: int) -> bytes:
        return f"myfolks {self._vault_id} {part} {generation} {position}".encode()
