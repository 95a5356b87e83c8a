"""Snapshot, log and head. A running digest ties them together, so no sealed part can be dropped or swapped."""

import hashlib
import struct
from collections.abc import Iterable
from typing import Self

from ...domain.model.value import Value
from .header import Header
from .sealing import BrokenSealError, fingerprint

_CHUNK_BYTES = 1 << 20
_HEAD = struct.Struct(">QQ32s")


class Head(Value):
    generation: int
    """Counts the snapshots."""
    position: int
    """Counts the log's records since the snapshot."""
    digest: bytes

    @classmethod
    def open(cls, header: Header, sealed: bytes) -> Self:
        return cls(*_HEAD.unpack(header.sealer.open(sealed, "head")))

    @property
    def count(self) -> tuple[int, int]:
        """Greater for a later head of the same file."""
        return self.generation, self.position

    def seal(self, header: Header) -> bytes:
        return header.sealer.seal(_HEAD.pack(self.generation, self.position, self.digest), "head")

    def past(self, sealed_record: bytes) -> "Head":
        return Head(self.generation, self.position + 1, _extend(self.digest, sealed_record))


def seal_snapshot(header: Header, generation: int, image: bytes) -> tuple[list[bytes], Head]:
    whole, digest, chunks = memoryview(image), header.checksum, []
    for position, start in enumerate(range(0, len(image), _CHUNK_BYTES)):
        chunks.append(header.sealer.seal(whole[start : start + _CHUNK_BYTES], "snapshot", generation, position))
        digest = _extend(digest, chunks[-1])
    return chunks, Head(generation, 0, digest)


def open_snapshot(header: Header, generation: int, chunks: Iterable[bytes]) -> tuple[bytearray, Head]:
    image, digest = bytearray(), header.checksum
    for position, chunk in enumerate(chunks):
        image += header.sealer.open(chunk, "snapshot", generation, position)
        digest = _extend(digest, chunk)
    return image, Head(generation, 0, digest)


def seal_record(header: Header, head: Head, packed: bytes) -> tuple[bytes, Head]:
    sealed = header.sealer.seal(packed, "log", head.generation, head.position + 1)
    return sealed, head.past(sealed)


def open_log(header: Header, start: Head, end: Head, records: Iterable[bytes]) -> list[bytes]:
    """The changes that lead from one head to the other. Raises unless they lead exactly there."""
    head, changes = start, []
    for sealed in records:
        changes.append(header.sealer.open(sealed, "log", head.generation, head.position + 1))
        head = head.past(sealed)
    if head != end:
        raise BrokenSealError
    return changes


def _extend(digest: bytes, sealed: bytes) -> bytes:
    return hashlib.sha256(digest + fingerprint(sealed)).digest()
