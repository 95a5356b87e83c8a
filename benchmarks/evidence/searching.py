"""Looks for words in bytes: in any case, as UTF-8 or UTF-16, and inside zlib streams."""

import re
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

_ZLIB_HEADER = re.compile(rb"\x78[\x01\x5e\x9c\xda]")
_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be")


def found_in(data: bytes, words: Collection[str]) -> set[str]:
    layers = [layer.lower() for layer in _layers(data)]
    return {word for word in words for layer in layers if any(word.lower().encode(way) in layer for way in _ENCODINGS)}


def files_in(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}


def _layers(data: bytes, depth: int = 2) -> Iterator[bytes]:
    """A backup is a compressed image that holds compressed changes."""
    yield data
    for header in _ZLIB_HEADER.finditer(data) if depth else ():
        inflater, inflated = zlib.decompressobj(), b""
        # In pieces, to keep the start of a stream that was partly overwritten.
        with suppress(zlib.error):
            for start in range(header.start(), len(data), 256):
                inflated += inflater.decompress(data[start : start + 256])
                if inflater.eof:
                    break
        if inflated:
            yield from _layers(inflated, depth - 1)
