"""A file of old chats or notes. Its content tells its format, whatever it is called."""

import os
import re
import stat
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from ...domain.language.language import Language
from ...domain.model import limits
from ...domain.model.errors import SourceError
from ...domain.proposals.passage import Passage
from ..incoming_files import MEGABYTE, Progress, UnreadableError
from ..incoming_text import decoded, trimmed, visible, with_plain_line_ends
from ..outgoing_files import printable
from . import chatgpt, codex, hermes_memory, other_formats
from .chunks import Meter, as_utf8
from .json_stream import first_keys
from .notes import read_note
from .times import time_of
from .transcripts import read_transcript
from .zips import export_parts

_JSON_LIST = re.compile(rb'\s*+\[\s*+(?:\{\s*+(?:["}]|\Z)|\]?\s*+\Z)')
_JSON_OBJECT = re.compile(rb'\s*+\{(\s*+)(?:"|\}?\s*+\Z)')
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")


class PassageFile:
    def __init__(self, path: Path, progress: Progress | None = None, *, language: Language) -> None:
        self._language = language
        """`progress` is given the bytes read and their total. Of a zip, those are unpacked; of a note, characters."""
        self._path, self._progress = path, progress

    @property
    def name(self) -> str:
        return printable(self._path.name)

    def passages(self) -> Iterator[Passage]:
        try:
            with self._opened() as file:
                for passage in self._read(file):
                    if text := trimmed(_HALF_A_CHARACTER.sub("\ufffd", passage.text)):
                        yield Passage(text, passage.said_at, passage.is_agents_wording)
        except UnreadableError as problem:
            raise SourceError(f"{printable(self._path)} {problem}.") from None
        except OSError as error:
            raise SourceError(f"{printable(self._path)} cannot be read: {error.strerror}. Check the path.") from None

    def _opened(self) -> BinaryIO:
        mode = self._path.stat().st_mode  # opening a pipe would wait for its writer
        if stat.S_ISDIR(mode):
            raise UnreadableError("is a folder. Name the files in it that you want read")
        if not stat.S_ISREG(mode):
            raise UnreadableError("is a pipe or a device. Save its content to a file, and name that")
        return self._path.open("rb")

    def _read(self, file: BinaryIO) -> Iterator[Passage]:
        status = os.fstat(file.fileno())
        modified = time_of(status.st_mtime) or datetime.now().astimezone()
        is_a_zip = file.read(4) in (b"PK\x03\x04", b"PK\x05\x06")
        file.seek(0)
        if is_a_zip:
            yield from chatgpt.read_export(map(as_utf8, export_parts(file, self._progress)), modified)
            return
        head = next(as_utf8(Meter(status.st_size, None).chunks(file)), b"")
        other_formats.check_start(head)
        file.seek(0)
        chunks = as_utf8(Meter(status.st_size, self._progress).chunks(file))
        if _JSON_LIST.match(head):
            yield from chatgpt.read_export([chunks], modified)
        elif opening := _JSON_OBJECT.match(head):
            keys = first_keys(head)
            if "mapping" in keys:
                yield from chatgpt.read_export([chunks], modified)
            elif {"session", "items"} <= keys:
                yield from codex.read_document(chunks, modified)
            elif b"\n" in opening[1]:
                raise other_formats.unknown_json()
            else:
                yield from read_transcript(chunks, modified)
        else:
            other_formats.check_text(head, self._path.suffix.lower())
            yield from self._from_text(_whole_text(as_utf8(Meter(status.st_size, None).chunks(file))), modified)

    def _from_text(self, text: str, modified: datetime) -> Iterator[Passage]:
        """Loading it takes no time beside going through its passages, so those are what is counted."""
        is_memory, done = hermes_memory.is_memory(text, self.name), 0
        notes = read_note(text, self.name, modified, self._language)
        for passage in hermes_memory.read_memory(text, modified) if is_memory else notes:
            self._report(min(done, len(text)), len(text))
            yield passage
            done += len(passage.text)
        self._report(len(text), len(text))

    def _report(self, done: int, total: int) -> None:
        if self._progress:
            self._progress(done, total)


def _whole_text(chunks: Iterator[bytes]) -> str:
    """Whole, because any part of a note may settle its encoding, or show that it is a chat."""
    data = bytearray()
    for chunk in chunks:
        data += chunk
        if len(data) > limits.NOTE_BYTES:
            raise UnreadableError(
                f"is over the limit of {limits.NOTE_BYTES // MEGABYTE} MB for a note. Split it into smaller files"
            )
    text = decoded(with_plain_line_ends(bytes(data)))
    other_formats.check_characters(text)
    return visible(text)
