"""A file of contacts. Its content tells its format, whatever it is called."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...domain.model import limits
from ...domain.model.archive import Exported
from ...domain.model.contacts import Contact, Contacts, Skipped
from ...domain.model.errors import SourceError
from ..incoming_files import MEGABYTE, Progress, UnreadableError
from ..incoming_text import narrowed
from ..outgoing_files import printable
from .csv_contacts import read_table
from .csv_table import find_header, lines_of, records_under
from .file_reading import Reading
from .name_list import read_names
from .secrets_left_out import without_secrets
from .vcard import read_vcard_file
from .vcard_lines import card_starts

ENDINGS = (".vcf", ".vcard", ".csv", ".tsv", ".txt")
_EXPORT = "Export the contacts as vCard (.vcf) or CSV"
_JSON_OBJECT = re.compile(rb'\s*+\{\s*+"')
_OUR_FORMAT = re.compile(rb'"format"\s*+:\s*+"myfolks"')
_OTHER_FORMATS = {
    b"PK\x03\x04": "is a workbook or a zip archive. Save the sheet as CSV, or unpack the archive",
    b"\xd0\xcf\x11\xe0": f"is an Excel or Outlook document. {_EXPORT}",
    b"!BDN": f"is an Outlook data file. {_EXPORT}",
    b"myfolks backup ": "is a backup. Use the command “restore” for it",
    b"%PDF": f"is a PDF. {_EXPORT}",
    b"BEGIN:VCALENDAR": f"is a calendar. {_EXPORT}",
    b"dn: ": f"is an LDIF file. {_EXPORT}",
}


class ContactFile:
    def __init__(self, path: Path, progress: Progress | None = None, content: bytes | None = None) -> None:
        """With `content`, the path is only its name."""
        self._path, self._progress, self._content = path, progress, content

    def read(self, bookmark: str = "") -> Contacts:  # noqa: ARG002 - a file is always read whole
        with self._explained():
            data = _narrowed(self._bytes())
            if _is_an_export(data):
                raise UnreadableError("is a myfolks export, which is a whole notebook. Import it by itself")
            return self._contacts(data)

    def read_any(self) -> Contacts | Exported:
        with self._explained():
            data = _narrowed(self._bytes())
            if not _is_an_export(data):
                return self._contacts(data)
            from .json_export import read_export

            return Exported(printable(self._path.name), read_export(data))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnreadableError as problem:
            raise SourceError(f"{printable(self._path)} {problem}, and try again.") from None

    def _contacts(self, data: bytes) -> Contacts:
        records, remarks = self._reading(data)
        found = [record for record in records if isinstance(record, Contact)]
        skipped = [record for record in records if isinstance(record, Skipped)]
        return without_secrets(Contacts(printable(self._path.name), found, skipped, remarks))

    def _bytes(self) -> bytes:
        if self._content is not None:
            return self._content
        too_large = UnreadableError(f"is over the limit of {limits.IMPORT_BYTES // MEGABYTE} MB. Export it in parts")
        try:
            if self._path.stat().st_size > limits.IMPORT_BYTES:
                raise too_large
            with self._path.open("rb") as file:
                data = file.read(limits.IMPORT_BYTES + 1)  # a pipe has no size beforehand
        except OSError as error:
            raise UnreadableError(f"cannot be read: {error.strerror}. Check the path") from None
        if len(data) > limits.IMPORT_BYTES:
            raise too_large
        return data

    def _reading(self, data: bytes) -> Reading:
        if not data or data.isspace():
            raise UnreadableError(f"is empty. {_EXPORT}")
        if problem := next((text for mark, text in _OTHER_FORMATS.items() if data.startswith(mark)), None):
            raise UnreadableError(problem)
        if _JSON_OBJECT.match(data):
            raise UnreadableError(f"is JSON, but does not say that its “format” is “myfolks”. {_EXPORT}")
        first_card = next(card_starts(data), None)
        # A table's notes may hold a pasted vCard, so whichever comes first decides.
        header = find_header(data[:first_card])
        if header and (first_card is None or len(header.columns) > 1):
            reading = read_table(header.columns, records_under(header, lines_of(data)), self._progress)
        elif first_card is not None:
            reading = read_vcard_file(data, self._progress)
        elif names := read_names(lines_of(data)):
            reading = names
        else:
            raise UnreadableError(
                "is not a vCard file or a plain list of names, and has no column headings that are known for contacts. "
                f"{_EXPORT}, or add a first line that heads the columns Full name, Phone, Email and so on"
            )
        if not reading.records:
            raise UnreadableError("has headings but no contact below them. Select the contacts before you export")
        return reading


def contact_files_in(folder: Path) -> list[Path]:
    """In this folder and those below it. Hidden ones and links to folders are passed over."""
    try:
        visible = [path for path in folder.iterdir() if not path.name.startswith(".")]
        files = [path for path in visible if path.suffix.lower() in ENDINGS and path.is_file()]
        folders = [path for path in visible if path.is_dir() and not path.is_symlink()]
    except OSError as error:
        problem = f"cannot be read: {error.strerror}. Check the path"
        raise SourceError(f"{printable(folder)} {problem}, and try again.") from None
    return sorted([*files, *(path for inner in folders for path in contact_files_in(inner))])


def _narrowed(data: bytes) -> bytes:
    if data.startswith(b"SQLite format 3\0"):  # its many zeros would pass for UTF-16
        raise UnreadableError("is a database. If it is a conflicted copy of the vault, import it in a terminal")
    return narrowed(data)


def _is_an_export(data: bytes) -> bool:
    return bool(_JSON_OBJECT.match(data) and _OUR_FORMAT.search(data))
