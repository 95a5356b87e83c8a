"""A vCard 3.0 file, parsed by vobject."""

import io
import re
from collections.abc import Iterator
from pathlib import Path

from ...domain import limits
from ...domain.contacts import Contact, Contacts
from ...domain.errors import SourceError
from .vcard_lines import Property, contact_from

_BEGIN = re.compile(r"^BEGIN:VCARD[ \t]*$", re.IGNORECASE | re.MULTILINE)
_MEGABYTE = 1000 * 1000


class VCardFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._name = path.name.encode(errors="replace").decode()

    def read(self) -> Contacts:
        found: list[Contact] = []
        skipped: list[str] = []
        for number, text in enumerate(self._cards(), 1):
            if len(text.encode()) > limits.CONTACT_BYTES:
                raise self._error(
                    f"has a contact over the limit of {limits.CONTACT_BYTES // _MEGABYTE} MB. Export it without photos"
                )
            card = _parse(text)
            if contact := contact_from(card):
                found.append(contact)
            else:
                skipped.append(f"contact {number}: {'it has no name' if card else 'it is not well-formed vCard 3.0'}")
        if not found:
            raise self._error("holds no contact that can be read. Export the contacts again as vCard 3.0")
        return Contacts(self._name, found, skipped)

    def _cards(self) -> Iterator[str]:
        text = re.sub(r"\r*\n|\r", "\n", self._text())
        starts = [match.start() for match in _BEGIN.finditer(text)]
        if not starts:
            raise self._error("is not a vCard file. Export the contacts as vCard (.vcf)")
        if len(starts) > limits.IMPORT_PEOPLE:
            raise self._error(f"has more than the limit of {limits.IMPORT_PEOPLE:,} people. Export it in parts")
        return (text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True))

    def _text(self) -> str:
        too_large = self._error(f"is over the limit of {limits.IMPORT_BYTES // _MEGABYTE} MB. Export it in parts")
        try:
            if self._path.stat().st_size > limits.IMPORT_BYTES:
                raise too_large
            with self._path.open("rb") as file:
                data = file.read(limits.IMPORT_BYTES + 1)  # a pipe has no size beforehand
            if len(data) > limits.IMPORT_BYTES:
                raise too_large
            return data.decode("utf-8-sig")
        except OSError as error:
            raise self._error(f"cannot be read: {error.strerror}. Check the path") from None
        except UnicodeDecodeError:
            raise self._error("is not UTF-8. Export the contacts again as vCard 3.0") from None

    def _error(self, problem: str) -> SourceError:
        return SourceError(f"{str(self._path).encode(errors='replace').decode()} {problem}, and try again.")


def _parse(text: str) -> list[Property]:
    """No properties if the card is not well-formed."""
    from vobject.base import getLogicalLines, textLineToContentLine

    properties: list[Property] = []
    try:
        for logical, number in getLogicalLines(io.StringIO(text)):
            if logical.isspace():
                continue
            line = textLineToContentLine(logical, number)
            if line.name == "END":
                return properties
            types = frozenset(kind.upper() for kind in (*line.params.get("TYPE", ()), *line.singletonparams))
            properties.append(Property(line.name, line.value, types, (line.group or "").lower()))
    except Exception:  # noqa: BLE001 - vobject raises many kinds, and their text quotes the contact
        return []
    return []
