"""The recovery code: 140 random bits and a 20-bit checksum, in an alphabet with no look-alike letters."""

import hashlib
import secrets

from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_RANDOM_CHARACTERS, _CHECK_CHARACTERS, _GROUP = 28, 4, 4

SCRYPT_COST = {"n": 1 << 15, "r": 8, "p": 1}


def new_code() -> str:
    body = "".join(secrets.choice(_ALPHABET) for _ in range(_RANDOM_CHARACTERS))
    check = "".join(_ALPHABET[byte % 32] for byte in hashlib.sha256(body.encode()).digest()[:_CHECK_CHARACTERS])
    code = body + check
    return "-".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))


def key_from(code: str, salt: bytes) -> bytes:
    return Scrypt(salt, 32, **SCRYPT_COST).derive(code.replace("-", "").encode())
