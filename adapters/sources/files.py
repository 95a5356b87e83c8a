"""A vCard 3.0 file, parsed by vobject."""

import re
from pathlib import Path

from ...domain import limits
from ...domain.contacts.contact import Contact, Contacts, Skipped
from ...domain.errors import SourceError
from .vcard import read_vcards

_BEGIN = re.compile(r"^BEGIN:VCARD[ \t]*$", re.IGNORECASE | re.MULTILINE)
_MEGABYTE = 1000 * 1000


class ContactFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._name = path.name.encode(errors="replace").decode()

    def read(self, bookmark: str = "") -> Contacts:  # noqa: ARG002 - a file is always read whole
        records = list(read_vcards(self._text().encode()))
        found = [record for record in records if isinstance(record, Contact)]
        if not found:
            raise self._error("holds no contact that can be read. Export the contacts as vCard (.vcf)")
        return Contacts(self._name, found, [record for record in records if isinstance(record, Skipped)])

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
