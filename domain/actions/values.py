"""A command as plain JSON, for the page, which sends one back in place of words. "is" names each object's class."""

from dataclasses import fields, is_dataclass
from enum import Enum
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from ..model.errors import MyfolksError
from ..model.limits import check_message
from ..model.reminders import Wish
from ..model.value import Value
from ..people.who import Who
from . import commands

_KINDS = {
    one.__name__: one
    for one in (*vars(commands).values(), *get_args(Who), Wish)
    if isinstance(one, type) and issubclass(one, Value) and one is not Value
}
_LARGEST_NUMBER, _MOST_ITEMS, _DEEPEST = 1 << 40, 5000, 12


def as_value(value: Any) -> Any:  # noqa: ANN401 - any part of any command
    if is_dataclass(value):
        return {"is": type(value).__name__, **{one.name: as_value(getattr(value, one.name)) for one in fields(value)}}
    if isinstance(value, range):
        return [value.start, value.stop]
    if isinstance(value, Enum):
        return value.name.lower()
    return list(map(as_value, value)) if isinstance(value, tuple) else value


def command_from(value: object) -> commands.Command:
    try:
        return _as(commands.Command, value, 0)  # type: ignore[no-any-return]
    except (TypeError, ValueError, KeyError):
        raise MyfolksError("That is not a command that this version knows. Reload the page.") from None


def _as(kind: Any, value: Any, depth: int) -> Any:  # noqa: ANN401 - any part of any command
    """Raises unless the value is one of this type."""
    parts = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
    if isinstance(value, dict) and depth < _DEEPEST and issubclass(named := _KINDS[value["is"]], _classes(parts)):
        hints = get_type_hints(named)
        return named(**{key: _as(hints[key], one, depth + 1) for key, one in value.items() if key != "is"})
    for part in parts:
        if isinstance(value, list) and len(value) <= _MOST_ITEMS and (part is range or get_origin(part) is tuple):
            return _sequence(part, value, depth + 1)
        if isinstance(value, str) and isinstance(part, type) and issubclass(part, Enum):
            return part[value.upper()]
        if type(value) is part and not (isinstance(value, int) and not 0 <= value < _LARGEST_NUMBER):
            check_message(value if isinstance(value, str) else "")
            return value
    raise TypeError


def _classes(parts: tuple[Any, ...]) -> tuple[type, ...]:
    return tuple(part for part in parts if get_origin(part) is None)


def _sequence(kind: Any, values: list[Any], depth: int) -> Any:  # noqa: ANN401
    kinds = (int, int) if kind is range else get_args(kind)
    kinds = kinds[:1] * len(values) if kinds[-1] is Ellipsis else kinds
    items = tuple(_as(*pair, depth) for pair in zip(kinds, values, strict=True))
    return range(*items) if kind is range else items
