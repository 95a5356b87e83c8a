"""Reads a zip in place. Nothing is written to disk, and no size that the zip states is trusted."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from ..domain.model import limits
from .incoming_files import MEGABYTE, UnreadableError

ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_ENCRYPTED = 0x1
# Python unpacks a piece of bzip2 or LZMA whole, however large it turns out.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class _BoundedReads:
    """`zipfile` loads a zip's whole index in one read, of whatever size the zip asks for."""

    def __init__(self, file: IO[bytes], way_out: str) -> None:
        self._file, self._way_out = file, way_out
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1, /) -> bytes:
        if size > limits.ZIP_INDEX_BYTES:
            limit = f"{limits.ZIP_INDEX_BYTES // MEGABYTE} MB"
            raise UnreadableError(f"has a list of files that is over the limit of {limit}. {self._way_out}")
        return self._file.read(size)


class Zip:
    def __init__(self, file: IO[bytes], most_bytes: int, way_out: str, outer: "Zip | None" = None) -> None:
        self._room, self._most_bytes, self._way_out, self._outer = most_bytes, most_bytes, way_out, outer
        with damage_explained():
            self._archive = zipfile.ZipFile(_BoundedReads(file, way_out))
        self.members = sorted(filter(_is_a_file, self._archive.infolist()), key=lambda one: one.filename)

    def inner(self, file: IO[bytes]) -> "Zip":
        """A zip within this one. The two share one limit."""
        if self._outer:
            raise UnreadableError(f"has a zip in a zip in it, which is past the limit of one level. {self._way_out}")
        return Zip(file, self._most_bytes, self._way_out, self)

    def reserve(self, members: list[zipfile.ZipInfo]) -> None:
        """Before they are opened. `zipfile` never gives more of a member than its stated size."""
        if any(one.flag_bits & _ENCRYPTED for one in members):
            raise UnreadableError(f"is encrypted with a password. {self._way_out}")
        if any(one.compress_type not in _METHODS for one in members):
            raise UnreadableError(f"is packed by a method other than Deflate. {self._way_out}")
        whole = self._outer or self
        whole._room -= sum(one.file_size for one in members)  # noqa: SLF001 - of the same class
        if whole._room < 0:  # noqa: SLF001
            limit = f"{self._most_bytes // MEGABYTE:,} MB"
            raise UnreadableError(f"unpacks to more than the limit of {limit}. {self._way_out}")

    @contextmanager
    def open(self, member: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
        with damage_explained(), self._archive.open(member) as file:
            yield file

    def read(self, member: zipfile.ZipInfo) -> bytes:
        """In pieces, since one read of the whole would unpack all that a member holds before cutting it short."""
        with self.open(member) as file:
            return b"".join(iter(lambda: file.read(MEGABYTE), b""))


def _is_a_file(member: zipfile.ZipInfo) -> bool:
    parts = member.filename.replace("\\", "/").split("/")
    return bool(parts[-1]) and not any(part == "__MACOSX" or (part[:1] == "." and part.strip(".")) for part in parts)


@contextmanager
def damage_explained() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, OverflowError, ValueError):
        raise UnreadableError("is a damaged or incomplete zip. Download it again") from None
