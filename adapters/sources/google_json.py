"""Reads Google's JSON, in which any key may be missing. A value of the wrong type counts as missing."""

from typing import Any

Json = dict[str, Any]


def part(holder: Json, key: str) -> Json:
    value = holder.get(key)
    return value if isinstance(value, dict) else {}


def listed(holder: Json, key: str) -> list[object]:
    value = holder.get(key)
    return value if isinstance(value, list) else []


def parts(holder: Json, key: str) -> list[Json]:
    return [value for value in listed(holder, key) if isinstance(value, dict)]


def number(holder: Json, key: str) -> int:
    value = holder.get(key)
    return value if isinstance(value, int) else 0


def text(holder: Json, key: str) -> str:
    return as_text(holder.get(key))


def as_text(value: object) -> str:
    # JSON can spell half of a surrogate pair, which could never be saved.
    return value.encode(errors="replace").decode().strip() if isinstance(value, str) else ""
