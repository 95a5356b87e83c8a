"""A file that a plug-in reads, chosen by the file's ending."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ...domain.model import limits
from ...domain.model.contacts import Contact, Contacts, Detail, Field, Skipped
from ...domain.model.errors import SourceError
from ..incoming_files import MEGABYTE, Progress
from ..plug_ins import SOURCES, ContractError, PlugIn, find_plug_in
from ..private_files import printable
from .files import ENDINGS, ContactFile


class OutsideFile:
    def __init__(self, plug_in: PlugIn, path: Path) -> None:
        self._plug_in, self._path = plug_in, path

    def read(self, bookmark: str = "") -> Contacts:  # noqa: ARG002 - a file is always read whole
        if self._path.stat().st_size > limits.IMPORT_BYTES:
            raise SourceError(
                f"{printable(self._path)} is over the limit of {limits.IMPORT_BYTES // MEGABYTE} MB. "
                "Export it in parts, and try again."
            )
        with self._plug_in.opened(self._path) as source:
            given = source.read()
            try:
                return _contacts(given)
            except (AttributeError, TypeError, ValueError):
                raise ContractError("gave something other than Contacts made of text") from None

    def read_any(self) -> Contacts:
        return self.read()


def named_file(path: Path, progress: Progress | None = None, encoding: str = "") -> ContactFile | OutsideFile:
    """No plug-in is looked for, or can take over, where the ending is one of ours."""
    ending = path.suffix.lower()
    is_foreign = ending not in ("", ".json", *ENDINGS) and os.path.isfile(path)  # noqa: PTH113 - Path's may raise
    plug_in = find_plug_in(SOURCES, ending[1:], SourceError) if is_foreign else None
    return OutsideFile(plug_in, path) if plug_in else ContactFile(path, progress, encoding=encoding)


def _contacts(given: Any) -> Contacts:  # noqa: ANN401
    """A copy in our own classes, which checks it too. Inside Hermes, a plug-in's `Field.PHONE` is not ours."""
    return Contacts(
        given.source.encode(errors="replace").decode(),  # often a file's name, which may be in any encoding
        [_contact(contact) for contact in given.found],
        [Skipped(_text(one.which), _text(one.why)) for one in given.skipped],
        _texts(given.remarks),
        _text(given.origin),
    )


def _contact(given: Any) -> Contact:  # noqa: ANN401
    return Contact(
        _text(given.display_name),
        _texts(given.name_parts),
        tuple(Detail(Field(one.field.value), _text(one.value), _text(one.label)) for one in given.details),
        _texts(given.nicknames),
        _texts(given.groups),
        _text(given.record_id),
        _texts(given.former_ids),
    )


def _texts(given: Iterable[object]) -> tuple[str, ...]:
    if isinstance(given, str):
        raise TypeError
    return tuple(map(_text, given))


def _text(given: object) -> str:
    if not isinstance(given, str):
        raise TypeError
    return given.encode().decode()  # half a surrogate pair could not be stored
