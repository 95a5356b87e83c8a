"""Stands for a text without holding it. Each notebook has its own key, so its hashes mean nothing elsewhere."""

import hashlib


def keyed_hash(key: bytes, text: str, digits: int = 20) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=digits // 2, key=key).hexdigest()
