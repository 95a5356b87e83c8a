"""A file of old chats or notes. Its content tells its format, whatever it is called."""

import io
import re
import stat
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import BinaryIO

from ...domain.language.language import Language
from ...domain.model import limits
from ...domain.model.errors import SourceError, UnclearSourceError
from ...domain.proposals.passage import Passage
from ..incoming_files import MEGABYTE, Progress, UnclearError, UnreadableError
from ..incoming_text import Encoding, trimmed, visible, with_plain_line_ends
from ..incoming_zips import ZIP_STARTS
from ..json_stream import first_keys
from ..private_files import printable
from . import chatgpt, codex, hermes_memory, other_formats
from .chunks import Meter, Rereadable, as_utf8
from .notes import read_note
from .senders import Answers
from .telegram import is_telegram, read_telegram
from .times import time_of
from .transcripts import read_transcript
from .whatsapp import is_whatsapp, read_whatsapp
from .zips import Export

_JSON_LIST = re.compile(rb'\s*+\[\s*+(?:\{\s*+(?:["}]|\Z)|\]?\s*+\Z)')
_JSON_OBJECT = re.compile(rb'\s*+\{(\s*+)(?:"|\}?\s*+\Z)')


class PassageFile:
    def __init__(
        self,
        path: Path,
        progress: Progress | None = None,
        answers: Answers | None = None,
        content: bytes | None = None,
        *,
        language: Language,
    ) -> None:
        """`progress` is given the bytes read and their total. Of a zip, those are unpacked; of a note, characters.

        With `content`, the path is only its name.
        """
        self._content = content
        self._path, self._progress, self._answers, self._language = path, progress, answers or Answers(), language
        self.remarks: list[str] = []
        """What the owner should know, once it has been read."""

    @property
    def name(self) -> str:
        return printable(self._path.name)

    def passages(self) -> Iterator[Passage]:
        self.remarks = []
        try:
            with self._opened() as file:
                for passage in self._read(file):
                    if text := trimmed(passage.text):
                        yield replace(passage, text=text)
        except UnreadableError as problem:
            raise (UnclearSourceError if isinstance(problem, UnclearError) else SourceError)(
                f"{printable(self._path)} {problem}."
            ) from None
        except OSError as error:
            raise SourceError(f"{printable(self._path)} cannot be read: {error.strerror}. Check the path.") from None

    def _opened(self) -> BinaryIO:
        if self._content is not None:
            return io.BytesIO(self._content)
        mode = self._path.stat().st_mode  # opening a pipe would wait for its writer
        if stat.S_ISDIR(mode):
            raise UnreadableError("is a folder. Name the files in it that you want read")
        if not stat.S_ISREG(mode):
            raise UnreadableError("is a pipe or a device. Save its content to a file, and name that")
        return self._path.open("rb")

    def _read(self, file: BinaryIO) -> Iterator[Passage]:
        size, changed = file.seek(0, io.SEEK_END), self._path.stat().st_mtime if self._content is None else None
        modified = time_of(changed) or datetime.now().astimezone()
        file.seek(0)

        def from_the_start(progress: Progress | None) -> Iterator[bytes]:
            file.seek(0)
            return Meter(size, progress).chunks(file)

        if file.read(4) not in ZIP_STARTS:
            return self._by_content(Rereadable(from_the_start, self._progress), modified)
        if (export := Export(file)).chat:
            return self._by_content(Rereadable(partial(export.chunks, export.chat), self._progress), modified, "")
        return chatgpt.read_export(map(as_utf8, export.conversations(self._progress)), modified)

    def _by_content(self, chunks: Rereadable, modified: datetime, ending: str | None = None) -> Iterator[Passage]:
        other_formats.check_start(next(chunks.read(None), b""))
        other_formats.check_start(head := next(chunks.quietly(), b""))
        if _JSON_LIST.match(head):
            return chatgpt.read_export([chunks.with_progress()], modified)
        if opening := _JSON_OBJECT.match(head):
            return self._from_json(chunks, first_keys(head), modified, is_indented=b"\n" in opening[1])
        if is_whatsapp(head):
            return read_whatsapp(chunks, self.name, modified, self._answers)
        other_formats.check_text(head, self._path.suffix.lower() if ending is None else ending)
        return self._from_text(self._whole_text(chunks.read(None)), modified)

    def _from_json(
        self, chunks: Rereadable, keys: set[str], modified: datetime, *, is_indented: bool
    ) -> Iterator[Passage]:
        if "mapping" in keys:
            return chatgpt.read_export([chunks.with_progress()], modified)
        if {"session", "items"} <= keys:
            return codex.read_document(chunks.with_progress(), modified)
        if is_telegram(keys):
            return read_telegram(chunks, modified, self._answers)
        if is_indented:
            raise other_formats.unknown_json()
        return read_transcript(chunks.with_progress(), modified, self.remarks)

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

    def _whole_text(self, chunks: Iterator[bytes]) -> str:
        """Whole, because any part of a note may settle its encoding, or show that it is a chat."""
        data = bytearray()
        for chunk in chunks:
            data += chunk
            if len(data) > limits.NOTE_BYTES:
                raise UnreadableError(
                    f"is over the limit of {limits.NOTE_BYTES // MEGABYTE} MB for a note. Split it into smaller files"
                )
        encoding = Encoding.of(bytes(data), self._answers.encoding)
        text = with_plain_line_ends(encoding.text(bytes(data)))
        self.remarks += encoding.remarks
        other_formats.check_characters(text)
        return visible(text)
