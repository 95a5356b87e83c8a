"""Reads and writes a whole vault file: `vault.db`, or a version of it."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ...domain.language.language import Language
from . import chain
from .chain import Head
from .file import VaultFile
from .header import Header, LockedHeader
from .image import Image
from .keys import Keys, Opener
from .rows import unpack


@dataclass
class Contents:
    """The vault as of one head."""

    header: Header
    head: Head
    sealed_head: bytes
    image: Image


def read_header(file: VaultFile) -> LockedHeader:
    return LockedHeader.read(*file.header())


def read(file: VaultFile, opener: Opener | Keys, language: Language | None = None) -> Contents:
    """Within a transaction. Every sealed part is checked."""
    locked, sealed_head = read_header(file), file.head()
    header = locked.opened(opener if isinstance(opener, Keys) else opener.open(locked.slots))
    head = Head.open(header, sealed_head)
    serialized, start = chain.open_snapshot(header, head.generation, file.snapshot())
    changes = chain.open_log(header, start, head, file.log(0))
    image = Image(serialized, language)
    for packed in changes:
        image.apply(unpack(packed), packed)
    return Contents(header, head, sealed_head, image)


def fill(draft: Path, header: Header, image: Image) -> None:
    """Makes an empty file a vault, and reads it back."""
    with closing(VaultFile(draft)) as file:
        _write_first(file, header, image)
        file.close()
        with file.transaction(write=False):
            read(file, header.keys)


def _write_first(file: VaultFile, header: Header, image: Image) -> None:
    """By itself, so that its copy of the image is freed before the reading makes another."""
    chunks, head = chain.seal_snapshot(header, 1, image.serialize())
    file.write_first(header.body, header.checksum, chunks, head.seal(header))
