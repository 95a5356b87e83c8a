"""The base of most of our records: a frozen dataclass that costs nothing until it is used."""

from dataclasses import dataclass, field, fields
from inspect import Signature, signature
from operator import attrgetter
from threading import RLock
from typing import Any, ClassVar, Self, dataclass_transform

_MAKING = RLock()


class _MadeOnSight:
    """Stands for a class's fields until `dataclass` has put them there."""

    def __get__(self, _instance: object, owner: "type[Value]") -> object:
        _make(owner)
        return vars(owner)["__dataclass_fields__"]


class _SignatureOfInit:
    def __get__(self, _instance: object, owner: "type[Value]") -> Signature:
        _make(owner)
        _self, *others = signature(owner.__init__).parameters.values()
        return Signature(others)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value:
    """`dataclass` takes most of a millisecond to write a class's methods, so here it is left until they are needed.

    A command imports about 200 kinds of record and uses a quarter of them. Lines and edits, of which a notebook has
    the most, are plain dataclasses with slots.
    """

    __signature__: ClassVar[Any] = _SignatureOfInit()
    __dataclass_fields__: ClassVar[dict[str, Any]]
    _is_made: ClassVar[bool] = True
    _compared: ClassVar[Any]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._is_made = False
        cls.__dataclass_fields__ = _MadeOnSight()  # type: ignore[assignment]

    def __new__(cls, *_given: object, **_named: object) -> Self:
        if not cls._is_made:
            _make(cls)
        return object.__new__(cls)

    # These three are the same for every kind, which halves what is left to write.

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._compared(self) == self._compared(other)

    def __hash__(self) -> int:
        return hash(self._compared(self))

    def __repr__(self) -> str:
        shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
        return f"{type(self).__qualname__}({', '.join(shown)})"


def _make(kind: type[Value]) -> None:
    with _MAKING:
        if isinstance(vars(kind).get("__dataclass_fields__"), _MadeOnSight):
            kind.__doc__ = kind.__doc__ or kind.__name__  # or `dataclass` would ask for the signature to make one
            dataclass(frozen=True, eq=False, repr=False)(kind)
        kind._compared = attrgetter("__class__", *(one.name for one in fields(kind) if one.compare))  # noqa: SLF001
        kind._is_made = True  # noqa: SLF001
