"""Tells the format of a file's content and hands it to its reader. A zip or a folder gives one list of contacts."""

import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import PurePosixPath

from ...domain.model import limits
from ...domain.model.contacts import Contact, Skipped
from ..incoming_files import Progress, UnreadableError
from ..incoming_text import Encoding
from ..incoming_zips import ZIP_STARTS, Zip
from ..json_stream import first_keys
from ..private_files import printable
from .csv_contacts import read_table
from .csv_table import find_header, lines_of, records_under
from .file_reading import NO_PHOTOS, Member, Reading, check_people
from .name_list import read_names
from .vcard import read_vcard_file
from .vcard_lines import card_starts, encoding_of_cards

_EXPORT = "Export the contacts as vCard (.vcf) or CSV"
_UNPACK = "Unpack it yourself, and import the folder"
_JSON_OBJECT = re.compile(rb'\s*+\{\s*+"')
_JSON_LIST = re.compile(rb"\s*+\[\s*+\{")
_OUR_FORMAT = re.compile(rb'"format"\s*+:\s*+"myfolks"')
_CALENDAR = re.compile(rb"\s*+BEGIN:VCALENDAR", re.IGNORECASE)
_BIRDAY = re.compile(rb"type, ?name, ?surname, ?yearMatter, ?date")
_OTHER_FORMATS = {
    b"SQLite format 3\0": "is a database. If it is a conflicted copy of the vault, import it in a terminal",
    b"\xd0\xcf\x11\xe0": "is an old Excel or Outlook document, or has a password. Save it as .xlsx or CSV",
    b"!BDN": f"is an Outlook data file. {_EXPORT}",
    b"myfolks backup ": "is a backup. Use the command “restore” for it",
    b"%PDF": f"is a PDF. {_EXPORT}",
    b"dn: ": f"is an LDIF file. {_EXPORT}",
}
_VCARDS, _NOTES = (".vcf", ".vcard"), ".md"
_OF_PEOPLE = (*_VCARDS, _NOTES, ".csv", ".tsv", ".txt", ".xlsx", ".json", ".ics")
_PICTURES = (".jpg", ".jpeg", ".png", ".heic", ".gif", ".webp")
_HEAD_BYTES = 256 * 1024


def own_export(data: bytes) -> bytes | None:
    """Its UTF-8, if it is a whole notebook's JSON."""
    if b"{" not in data[:100] or data.startswith((*ZIP_STARTS, *_OTHER_FORMATS)):
        return None
    data, _ = _narrowed(data, Encoding.of(data))
    return data if _JSON_OBJECT.match(data) and _OUR_FORMAT.search(data) else None


@dataclass(frozen=True)
class Reader:
    """The readers of rarer formats are loaded on use, along with their libraries."""

    progress: Progress | None = None
    encoding: str = ""

    def file(self, data: bytes, name: str, *, is_packed: bool = False) -> Reading:
        if problem := next((text for mark, text in _OTHER_FORMATS.items() if data.startswith(mark)), None):
            raise UnreadableError(problem)
        if data.startswith(ZIP_STARTS):
            return self._zip(data, is_packed=is_packed)
        data, encoding = _narrowed(data, encoding_of_cards(data, self.encoding))
        if not data or data.isspace():
            raise UnreadableError(f"is empty. {_EXPORT}")
        reading = self._text(data, encoding, name)
        return Reading(reading.records, [*reading.remarks, *encoding.remarks])

    def folder(self, members: Sequence[Member]) -> Reading:
        """A contact that several files have, as Takeout's groups do, comes once."""
        wanted = [one for one in members if one.ending in _OF_PEOPLE]
        notes, files = [one for one in wanted if one.ending == _NOTES], [one for one in wanted if one.ending != _NOTES]
        records, remarks = self._notes(notes) if notes else Reading([], [])
        seen, quiet = Counter[Contact | Skipped](), replace(self, progress=None)
        for done, member in enumerate(files, 1):
            name = printable(member.path.name)
            try:
                reading = quiet.file(data, name, is_packed=True) if (data := member.read()) else Reading([], [])
            except UnreadableError as problem:
                reading = Reading([], [f"Passed over: {name} {problem}."])
            found = Counter(
                x if isinstance(x, Contact) else replace(x, which=f"{x.which} in {name}") for x in reading[0]
            )
            records += (found - seen).elements()
            seen |= found
            remarks += reading.remarks
            check_people(len(records))
            if self.progress:
                self.progress(done, len(files))
        if not any(isinstance(one, Contact) for one in records):
            why = "".join(f" {remark}" for remark in remarks[:1])
            raise UnreadableError(f"holds no contacts, and no note about one person.{why} {_EXPORT}")
        photos = [NO_PHOTOS] if any(one.ending in _PICTURES for one in members) else []
        return Reading(records, list(dict.fromkeys([*remarks, *photos])))

    def _zip(self, data: bytes, *, is_packed: bool) -> Reading:
        archive = Zip(io.BytesIO(data), limits.IMPORT_BYTES, _UNPACK)
        names = {one.filename for one in archive.members}
        if "xl/workbook.xml" in names:
            from .workbook import read_workbook

            return read_workbook(data, self.progress)
        if is_packed or names & {"[Content_Types].xml", "mimetype"}:
            raise UnreadableError("is a document that is not an .xlsx workbook. Save its table as .xlsx or CSV")
        return self.folder(list(_members(archive)))

    def _text(self, data: bytes, encoding: Encoding, name: str) -> Reading:
        if _JSON_OBJECT.match(data) or (_JSON_LIST.match(data) and b'"originalDate"' in data):
            return self._json(data)
        if _CALENDAR.match(data) or _BIRDAY.match(data):
            from .birthdays import read_birday_table, read_calendar

            return (read_birday_table if _BIRDAY.match(data) else read_calendar)(encoding.text(data), self.progress)
        if name.lower().endswith(_NOTES):
            note = self._notes([Member(PurePosixPath(name), lambda: data)], encoding.name)
            if isinstance(note.records[0], Contact):
                return note
        return self._contacts(data, encoding)

    def _contacts(self, data: bytes, encoding: Encoding) -> Reading:
        first_card = next(card_starts(data), None)
        # A table's notes may hold a pasted vCard, so whichever comes first decides.
        header = find_header(encoding.text(data[:first_card][:_HEAD_BYTES]))
        if header and (first_card is None or len(header.columns) > 1):
            reading = read_table(header.columns, records_under(header, lines_of(encoding.text(data))), self.progress)
        elif first_card is not None:
            reading = read_vcard_file(data, encoding, self.progress)
        elif names := read_names(lines_of(encoding.text(data))):
            reading = names
        else:
            raise UnreadableError(
                "is not a vCard file or a plain list of names, and has no column headings that are known for contacts. "
                f"{_EXPORT}, or add a first line that heads the columns Full name, Phone, Email and so on"
            )
        if not reading.records:
            raise UnreadableError("has headings but no contact below them. Select the contacts before you export")
        return reading

    def _json(self, data: bytes) -> Reading:
        from .birthdays import read_birday_list
        from .monica import read_monica
        from .telegram import read_telegram_contacts

        keys = first_keys(data[:_HEAD_BYTES])
        if _JSON_LIST.match(data):
            return read_birday_list(data, self.progress)
        if {"version", "account"} <= keys:
            return read_monica(data, self.progress)
        if keys & {"personal_information", "contacts"} and keys & {"about", "personal_information", "chats"}:
            return read_telegram_contacts(data, self.progress)
        if _OUR_FORMAT.search(data):
            raise UnreadableError("is a myfolks export, which is a whole notebook. Import it by itself")
        if keys & {"messages", "chats"}:
            raise UnreadableError("holds chats and no contacts. Use the command “backfill” for it")
        raise UnreadableError(
            "is JSON, but not from Monica, Telegram or Birday, and does not say that its “format” is “myfolks”. "
            f"{_EXPORT}"
        )

    def _notes(self, notes: Sequence[Member], encoding: str = "") -> Reading:
        from .people_notes import read_notes

        return read_notes(notes, encoding or self.encoding, self.progress)


def _narrowed(data: bytes, encoding: Encoding) -> tuple[bytes, Encoding]:
    """UTF-16 and UTF-32 become UTF-8, so that ASCII can be searched for. A byte-order mark is dropped."""
    if encoding.is_wide:
        return encoding.text(data).encode(), Encoding("utf-8")
    return data.removeprefix(b"\xef\xbb\xbf"), encoding


def _members(archive: Zip) -> Iterator[Member]:
    """Beside vCards, the rest of a Takeout is mail, documents and the like. Notion packs its export twice."""
    endings = {one: PurePosixPath(one.filename.lower()).suffix for one in archive.members}
    wanted = _VCARDS if any(ending in _VCARDS for ending in endings.values()) else (*_OF_PEOPLE, ".zip")
    archive.reserve([one for one, ending in endings.items() if ending in wanted])
    for one, ending in endings.items():
        if ending == ".zip" and ending in wanted:
            yield from _members(archive.inner(io.BytesIO(archive.read(one))))
        elif ending in (*wanted, *_PICTURES):
            yield Member(PurePosixPath(one.filename.replace("\\", "/")), partial(archive.read, one))
