"""The kinds of value in a JSON export. Each is read strictly, since the file may have been edited or forged."""

import re
from collections.abc import Callable, Mapping
from datetime import date, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from ...domain.model.limits import CONTACT_BYTES, NAME_CHARACTERS

_HIGHEST = 999_999_999
_YEARS = range(1900, 3000)
_TIME = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}(?:Z|[+-][0-9]{2}:[0-5][0-9])")
_SURROGATE = re.compile("[\ud800-\udfff]")


class BadValueError(Exception):
    """Gathers its place on the way out, so that sound values cost nothing."""

    def __init__(self, problem: str) -> None:
        super().__init__()
        self.problem, self.place = problem, ""

    def inside(self, step: str) -> "BadValueError":
        self.place = step + self.place
        return self


class Value(NamedTuple):
    read: Callable[[object], Any]
    write: Callable[[Any], object] = lambda value: value


def _checked(is_right: Callable[[Any], object], expected: str) -> Value:
    def read(value: object) -> object:
        if not is_right(value):
            raise BadValueError(f"must be {expected}")
        return value

    return Value(read)


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= CONTACT_BYTES and (value.isascii() or not _SURROGATE.search(value))


def _number(lowest: int) -> Value:
    expected = f"a whole number from {lowest} to {_HIGHEST:,}"
    return _checked(lambda value: type(value) is int and lowest <= value <= _HIGHEST, expected)


def matching(pattern: str, expected: str) -> Value:
    compiled = re.compile(pattern)
    return _checked(lambda value: isinstance(value, str) and compiled.fullmatch(value), expected)


@lru_cache(maxsize=1024)
def _parsed_time(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat(text) if _TIME.fullmatch(text) and int(text[:4]) in _YEARS else None
    except ValueError:
        return None


def _time(value: object) -> datetime:
    if not isinstance(value, str) or not (moment := _parsed_time(value)):
        raise BadValueError("must be a time such as 2026-03-04T09:12:00+01:00, in the years 1900 to 2999")
    return moment


def _day(value: object) -> date:
    if not isinstance(value, str) or not (moment := _parsed_time(f"{value}T00:00:00Z")):
        raise BadValueError("must be a day such as 2026-03-04, in the years 1900 to 2999")
    return moment.date()


def optional(kind: Value) -> Value:
    return Value(lambda v: None if v is None else kind.read(v), lambda v: None if v is None else kind.write(v))


def one_of(meanings: Mapping[str, object]) -> Value:
    word = _checked(lambda value: isinstance(value, str) and value in meanings, f"one of: {', '.join(meanings)}")
    words = {meaning: text for text, meaning in meanings.items()}
    return Value(lambda value: meanings[word.read(value)], words.__getitem__)


def list_of(kind: Value) -> Value:
    def read(values: object) -> tuple[Any, ...]:
        if not isinstance(values, list):
            raise BadValueError("must be a list")
        for index, value in enumerate(values):
            try:
                values[index] = kind.read(value)  # in place, so that a large file is not held twice
            except BadValueError as error:
                raise error.inside(f"[{index}]") from None
        return tuple(values)

    return Value(read, lambda values: [kind.write(value) for value in values])


def fields_of(make: Callable[..., object], **fields: Value) -> Value:
    def read(value: object) -> object:
        if not isinstance(value, dict):
            raise BadValueError("must be an object")
        if value.keys() != fields.keys():
            missing = next((name for name in fields if name not in value), None)
            raise BadValueError(f"has no “{missing}”" if missing else f"may hold only: {', '.join(fields)}")
        for name, kind in fields.items():
            try:
                value[name] = kind.read(value[name])
            except BadValueError as error:
                raise error.inside(f".{name}") from None
        return make(**value)

    return Value(read, lambda thing: {name: kind.write(getattr(thing, name)) for name, kind in fields.items()})


ANYTHING = Value(lambda value: value)
ID, COUNT = _number(1), _number(0)
FLAG = _checked(lambda value: isinstance(value, bool), "true or false")
TEXT = _checked(_is_text, f"valid Unicode text of at most {CONTACT_BYTES:,} characters")
FILLED = _checked(lambda value: _is_text(value) and value, f"valid Unicode text of 1 to {CONTACT_BYTES:,} characters")
NAME = _checked(
    lambda value: _is_text(value) and value.strip() and len(value) <= NAME_CHARACTERS,
    f"valid Unicode text of 1 to {NAME_CHARACTERS} characters",
)
TIME = Value(_time, datetime.isoformat)
DAY = Value(_day, date.isoformat)
