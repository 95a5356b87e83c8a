"""A coding agent's transcript or history: one JSON record a line."""

import json
from collections.abc import Iterator
from datetime import datetime

from ...domain.model import limits
from ...domain.proposals.passage import Passage
from ..incoming_files import MEGABYTE, UnreadableError
from .claude_code import ClaudeCode
from .codex import Codex
from .other_formats import unknown_json


def read_transcript(chunks: Iterator[bytes], modified: datetime, remarks: list[str]) -> Iterator[Passage]:
    codex = Codex(modified)
    readers = (ClaudeCode(modified), codex)
    is_known, broken = False, list[int]()
    for record in _records(chunks, broken):
        if reader := next((reader for reader in readers if reader.knows(record)), None):
            is_known = True
            yield from reader.read(record)
    if broken and not is_known:
        raise UnreadableError(f"is damaged or cut short: line {broken[0]:,} is not whole JSON. Export it again")
    if not is_known:
        raise unknown_json()
    if broken:
        others = f", and {len(broken) - 1:,} more like it" if len(broken) > 1 else ""
        remarks.append(f"Passed over line {broken[0]:,}, which is not whole JSON{others}.")
    yield from codex.finish()


def _records(chunks: Iterator[bytes], broken: list[int]) -> Iterator[object]:
    """Claude Code writes a broken line now and then. Their numbers are added to `broken`."""
    has_begun = has_long_lines = False
    for number, line in enumerate(_lines(chunks), 1):
        if line is None:
            has_long_lines = True
        elif line.strip():
            try:
                record = json.loads(line.decode())
            except (ValueError, RecursionError):
                if not has_begun or line.endswith(b"\n"):  # or else the agent is still writing it
                    broken.append(number)
                continue
            has_begun = True
            yield record
    if has_long_lines and not has_begun:
        raise UnreadableError(
            f"has no line within the limit of {limits.CHAT_RECORD_BYTES // MEGABYTE} MB. "
            "Name the transcript as the application wrote it"
        )


def _lines(chunks: Iterator[bytes]) -> Iterator[bytes | None]:
    """None for a line that is over the limit, as a tool's output or a picture can be. It is never held."""
    pieces, size = [], 0
    for chunk in chunks:
        for piece in chunk.splitlines(keepends=True):
            size += len(piece)
            if size <= limits.CHAT_RECORD_BYTES:
                pieces.append(piece)
            if piece.endswith((b"\n", b"\r")):
                yield b"".join(pieces) if size <= limits.CHAT_RECORD_BYTES else None
                pieces, size = [], 0
    yield b"".join(pieces) if size <= limits.CHAT_RECORD_BYTES else None
