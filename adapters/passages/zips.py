"""Finds the conversations in ChatGPT's zip, and reads them in place."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from ...domain.model import limits
from ..incoming_files import MEGABYTE, Progress, UnreadableError
from .chunks import Meter

_PART = re.compile(r"(?:^|[/\\])conversations(?:-\d+)?\.json$", re.IGNORECASE)
_UNPACK = "Unpack it yourself, and name its conversations.json, or each conversations-000.json and so on"
_ENCRYPTED = 0x1
# Python unpacks a piece of bzip2 or LZMA whole, however large it turns out.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class _BoundedReads:
    """`zipfile` loads a zip's whole index in one read, of whatever size the zip asks for."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1, /) -> bytes:
        if size > limits.ZIP_INDEX_BYTES:
            raise UnreadableError(
                f"has a list of files that is over the limit of {limits.ZIP_INDEX_BYTES // MEGABYTE} MB. {_UNPACK}"
            )
        return self._file.read(size)


def export_parts(file: BinaryIO, progress: Progress | None) -> Iterator[Iterator[bytes]]:
    """The chunks of each file of conversations. Pictures, sounds and the rest are never unpacked."""
    with _damage_explained():
        archive = zipfile.ZipFile(_BoundedReads(file))
    with archive:
        parts = _parts(archive)
        total = sum(part.file_size for part in parts)
        _check_size(total)
        meter = Meter(total, progress)
        for part in parts:
            yield _chunks(archive, part, meter)


def _parts(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    parts = sorted((one for one in archive.infolist() if _PART.search(one.filename)), key=lambda one: one.filename)
    if not parts:
        if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
            raise UnreadableError("is an office document or a book. Save it as plain text")
        raise UnreadableError(
            "is a zip with no conversations.json in it. Unpack it, and name the chats or notes inside"
        )
    if any(part.flag_bits & _ENCRYPTED for part in parts):
        raise UnreadableError(f"is encrypted with a password. {_UNPACK}")
    if any(part.compress_type not in _METHODS for part in parts):
        raise UnreadableError(f"is packed by a method other than Deflate. {_UNPACK}")
    return parts


def _chunks(archive: zipfile.ZipFile, part: zipfile.ZipInfo, meter: Meter) -> Iterator[bytes]:
    with _damage_explained(), archive.open(part) as file:
        for chunk in meter.chunks(file):
            _check_size(meter.done)  # the sizes that a zip states need not be true
            yield chunk


def _check_size(size: int) -> None:
    if size > limits.UNPACKED_BYTES:
        raise UnreadableError(f"unpacks to more than the limit of {limits.UNPACKED_BYTES // MEGABYTE:,} MB. {_UNPACK}")


@contextmanager
def _damage_explained() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, OverflowError, ValueError):
        raise UnreadableError("is a damaged or incomplete zip. Download it again") from None
