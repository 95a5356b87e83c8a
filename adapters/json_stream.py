"""Walks a JSON document of any size, and builds only the parts that are asked for."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import chain
from typing import Any

from ..domain.model import limits
from .incoming_files import MEGABYTE, UnreadableError
from .incoming_text import trimmed

Shape = Mapping[str, "Shape"]
"""The keys to keep of an object, or of each object in a list."""

_DEEPEST = 500
_VALUE_BYTES = 50  # about what Python spends on the smallest value
_MOST_DIGITS = 640
_DIGITS_TO_ZERO = bytes.maketrans(b"123456789", b"0" * 9)
_STEPS = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_SURROGATES = re.compile(rb"\\(?:\\|ud[89ab]\w\w\\ud[c-f]\w\w|(ud[89a-f]\w\w))", re.IGNORECASE)


class JsonStream:
    """Stands at one value. Each value is to be walked, picked or skipped, once."""

    def __init__(self, chunks: Iterable[bytes]) -> None:
        self._events = chain.from_iterable(_batches(chunks))
        self._kind, self._value = next(self._events)
        self._room = 0

    @property
    def is_a_list(self) -> bool:
        return self._kind == "start_array"

    def fields(self) -> Iterator[str]:
        """Stands at the value of each key in turn. Anything but an object has none."""
        if self._kind != "start_map":
            self.skip()
            return
        for kind, key in self._events:
            if kind == "end_map":
                return
            self._kind, self._value = next(self._events)
            yield key

    def items(self) -> Iterator[None]:
        """Stands at each item in turn. Anything but a list has none."""
        if not self.is_a_list:
            self.skip()
            return
        for event in self._events:
            self._kind, self._value = event
            if self._kind == "end_array":
                return
            yield

    def skip(self) -> None:
        if depth := _STEPS.get(self._kind, 0):
            for kind, _ in self._events:
                if kind in _STEPS:
                    depth += _STEPS[kind]
                    if not depth:
                        return
                    if depth > _DEEPEST:
                        raise _damaged()

    def pick(self, shape: Shape) -> Any:  # noqa: ANN401 - whatever the file holds
        self._room = limits.CHAT_RECORD_BYTES
        return self._picked(shape)

    def finish(self) -> None:
        """Reads to the end, where a zip's checksum and anything after the document are found out."""
        next(self._events, None)

    def _picked(self, shape: Shape, *, is_an_item: bool = False) -> object:
        self._room -= _VALUE_BYTES + (len(self._value) if self._kind == "string" else 0)
        if self._room < 0:
            raise _too_large()
        if self._kind == "start_map":
            picked = {}
            for key in self.fields():
                if key in shape:
                    picked[key] = self._picked(shape[key])
                else:
                    self.skip()
            return picked
        if self.is_a_list and not is_an_item:
            return [self._picked(shape, is_an_item=True) for _ in self.items()]
        self.skip()
        return self._value


def first_keys(head: bytes) -> set[str]:
    """Of the object that a file starts with, as far as it goes."""
    keys = set()
    with suppress(UnreadableError):
        stream = JsonStream([head])
        for key in stream.fields():
            keys.add(key)
            stream.skip()
    return keys


def at(value: object, *keys: str) -> Any:  # noqa: ANN401 - whatever the file holds
    """None where the path is missing, or leads through something that is not an object."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _batches(chunks: Iterable[bytes]) -> Iterator[list[tuple[str, Any]]]:
    import ijson

    events = ijson.sendable_list()
    parser = ijson.basic_parse_coro(events)
    failures = (ijson.JSONError, ValueError, ArithmeticError)
    unparsed = 0
    try:
        for chunk in _safe_to_parse(chunks):
            parser.send(chunk)
            unparsed = 0 if events else unparsed + len(chunk)
            if unparsed > limits.CHAT_RECORD_BYTES:
                raise _too_large()
            yield events
            events.clear()
        parser.close()
    except failures:  # their messages quote the file
        yield events
        raise _damaged() from None
    finally:
        with suppress(*failures):
            parser.close()
    yield events


def _safe_to_parse(chunks: Iterable[bytes]) -> Iterator[bytes]:
    rest = b""
    for chunk in chain(chunks, [b" "]):
        rest += chunk
        if len(rest) > limits.CHAT_RECORD_BYTES + len(chunk):
            raise _too_large()
        if cut := max(rest.rfind(b" "), rest.rfind(b",")) + 1:  # neither is ever part of an escape or a number
            yield _mended(rest[:cut])
            rest = rest[cut:]


def _mended(data: bytes) -> bytes:
    """Valid JSON that ijson cannot take: it refuses half an emoji, and crashes on more digits than `int` allows."""
    if b"0" * _MOST_DIGITS in data.translate(_DIGITS_TO_ZERO):  # many times faster than the pattern
        data = re.sub(rb"\d+", lambda digits: digits[0][:_MOST_DIGITS], data)
    return _SURROGATES.sub(lambda escape: rb"\ufffd" if escape[1] else escape[0], data)


def _damaged() -> UnreadableError:
    return UnreadableError("holds JSON that is damaged or cut short. Export or download it again")


def _too_large() -> UnreadableError:
    return UnreadableError(
        f"holds a message that is over the limit of {limits.CHAT_RECORD_BYTES // MEGABYTE} MB. "
        "Delete that conversation, and export again"
    )


def whole(data: bytes) -> Any:  # noqa: ANN401 - whatever the file holds
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        raise _damaged() from None


def text_at(value: object, *keys: str) -> str:
    """A string or a number, as it may be shown. Empty for anything else."""
    found = at(value, *keys)
    return trimmed(str(found)) if isinstance(found, str | int | float) and not isinstance(found, bool) else ""


def list_at(value: object, *keys: str) -> list[Any]:
    found = at(value, *keys)
    return found if isinstance(found, list) else []
