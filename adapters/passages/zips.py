"""Finds the conversations in ChatGPT's zip, or the chat in WhatsApp's, and reads them in place."""

import re
from collections.abc import Iterator
from typing import IO
from zipfile import ZipInfo

from ...domain.model import limits
from ..incoming_files import Progress, UnreadableError
from ..incoming_zips import Zip
from .chunks import Meter

_PART = re.compile(r"(?:^|[/\\])conversations(?:-\d+)?\.json$", re.IGNORECASE)
# ChatGPT's Privacy Portal packs the usual export into another zip.
_INNER = re.compile(r"(?:^|[/\\])conversations[^/\\]*\.zip$", re.IGNORECASE)
_CHAT = re.compile(r"(?:^|[/\\])(?:_chat|[^/\\]*whatsapp[^/\\]*)\.txt$|(?:^|[/\\])result\.json$", re.IGNORECASE)
_UNPACK = "Unpack it yourself, and name its conversations.json, or each conversations-000.json and so on"


class Export:
    """Pictures, sounds and the rest are never unpacked."""

    def __init__(self, file: IO[bytes]) -> None:
        self._zip = Zip(file, limits.UNPACKED_BYTES, _UNPACK)
        self.chat = None if _named(self._zip, _PART) else next(iter(_named(self._zip, _CHAT)), None)
        self._zip.reserve([self.chat] if self.chat else [])

    def chunks(self, member: ZipInfo, progress: Progress | None) -> Iterator[bytes]:
        return _chunks(self._zip, member, Meter(member.file_size, progress))

    def conversations(self, progress: Progress | None) -> Iterator[Iterator[bytes]]:
        """The chunks of each file of them."""
        if _named(self._zip, _PART) or not (inner := _named(self._zip, _INNER)):
            yield from _parts(self._zip, progress)
            return
        self._zip.reserve(inner)
        for member in inner:
            with self._zip.open(member) as file:
                yield from _parts(self._zip.inner(file), progress)


def _named(archive: Zip, name: re.Pattern[str]) -> list[ZipInfo]:
    return [one for one in archive.members if name.search(one.filename)]


def _parts(archive: Zip, progress: Progress | None) -> Iterator[Iterator[bytes]]:
    if not (parts := _named(archive, _PART)):
        if any(one.filename in ("[Content_Types].xml", "mimetype") for one in archive.members):
            raise UnreadableError("is an office document or a book. Save it as plain text")
        raise UnreadableError(
            "is a zip with no conversations.json in it. Unpack it, and name the chats or notes inside"
        )
    archive.reserve(parts)
    meter = Meter(sum(part.file_size for part in parts), progress)
    return (_chunks(archive, part, meter) for part in parts)


def _chunks(archive: Zip, member: ZipInfo, meter: Meter) -> Iterator[bytes]:
    with archive.open(member) as file:
        yield from meter.chunks(file)
