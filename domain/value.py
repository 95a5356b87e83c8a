from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def value(cls: type[T]) -> type[T]:
    """A dataclass that the type checker keeps frozen. One that checks at run time is much slower to make."""
    return dataclass(slots=True, unsafe_hash=True)(cls)
