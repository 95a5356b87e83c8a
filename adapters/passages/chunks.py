"""A file as a run of small pieces, so that no reader holds all of it."""

import codecs
from collections.abc import Callable, Iterator
from itertools import chain
from typing import IO, NamedTuple

from ..incoming_files import Progress
from ..incoming_text import Encoding

CHUNK_BYTES = 256 * 1024
_ENOUGH_TO_TELL_WIDTH = 2000


class Meter:
    """Counts and reports the bytes read, over one file or several."""

    def __init__(self, total: int, progress: Progress | None) -> None:
        self._total, self._progress = total, progress
        self.done = 0

    def chunks(self, file: IO[bytes]) -> Iterator[bytes]:
        while chunk := file.read(CHUNK_BYTES):
            self.done += len(chunk)
            if self._progress:
                self._progress(self.done, max(self.done, self._total))  # a live transcript grows
            yield chunk


class Rereadable(NamedTuple):
    read: Callable[[Progress | None], Iterator[bytes]]
    progress: Progress | None

    def quietly(self) -> Iterator[bytes]:
        return as_utf8(self.read(None))

    def with_progress(self) -> Iterator[bytes]:
        return as_utf8(self.read(self.progress))


def as_utf8(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """UTF-16 and UTF-32 are converted, and a byte-order mark is dropped. Other encodings pass as they are."""
    head = next(chunks, b"")
    if (encoding := Encoding.of(head[:_ENOUGH_TO_TELL_WIDTH])).is_wide:
        texts = codecs.iterdecode(chain([head], chunks), encoding.name, "replace")
        yield from (text.encode() for text in texts)
    else:
        yield head.removeprefix(codecs.BOM_UTF8)
        yield from chunks
