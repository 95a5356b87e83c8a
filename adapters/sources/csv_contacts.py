"""Turns the rows of a table into contacts."""

import re
from collections import defaultdict
from collections.abc import Sequence
from urllib.parse import unquote

from ...domain.model.contacts import Contact, Field, Name, Skipped
from ..exports.csv_cells import unguarded
from ..incoming_files import Progress
from ..incoming_text import trimmed
from .csv_columns import Column, is_an_export
from .csv_google import read_block, values_in
from .csv_table import Row
from .csv_words import FILLER_VALUES, HONORIFICS, TOTALS, folded
from .file_details import Gathered, one_line
from .file_reading import Reading, counted, finished
from .secrets_left_out import remarks_on_columns, with_secrets_marked
from .table_evidence import check_of_people

_FIELDS = {
    "date": Field.DATE,
    "company": Field.COMPANY,
    "job": Field.JOB,
    "relative": Field.RELATIVE,
    "website": Field.WEBSITE,
    "other": Field.OTHER,
}
_SINGLE = ("name", "display", "given", "middle", "family", "birthday", "birth_month", "birth_year")
_ADDRESS_PARTS = ("box", "address", "street", "city", "region", "postcode", "country")
_ONE_TO_A_ROW = ("nickname", "groups", "phone", "email", "address", "website")  # in the cells of our own export
_NOTHING = frozenset({"n/a", "#n/a", "null", "-", "--", "\u2013", "\u2014"})
_LIST_JOINT = re.compile(r":::|[;,\n]")
_PHONE = re.compile(r"\+?(?:[ ()./-]*+\d){6,20}")
_KEPT_AS_TEXT = re.compile(r"""="([^"]*)"|'([+0-9].*)""")  # how spreadsheets protect a leading zero or plus
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_PAGE_ID = re.compile(r"[0-9a-f]{32}")
_AFTER_A_TITLE = re.compile(
    r" \((?:https://(?:www\.notion\.so|app\.notion\.com)/\S{0,400}?[0-9a-f]{32}(?:\?[\w=&]*)?|\S{0,400}?[0-9a-f]{32}\.(?:md|csv))\)"
)
_PAGE = re.compile(
    r"(?<!\S)(?:(?:\S{0,400}/)?([^\s/]{1,400})%20[0-9a-f]{32}\.md"
    r"|https://www\.notion\.so/(?:[\w-]{1,100}/)?([^\s/]{1,400})-[0-9a-f]{32}(?:\?[\w=&]*)?)"
)
_UNHEADED = Column("unknown")


def read_table(columns: Sequence[Column], rows: Sequence[Row], progress: Progress | None) -> Reading:
    """The way in for every reader of tables. It refuses one that is not of people, and leaves out secrets."""
    cells = [row.cells for row in rows if row.cells is not None]
    columns = with_secrets_marked(columns, cells)
    check_of_people(columns, cells)
    is_export = is_an_export(columns)
    is_ours = any(column.role == "uid" for column in columns)
    records: list[Contact | Skipped] = []
    for done, row in enumerate(counted(rows, progress), 1):
        which = f"row {row.number}"
        if row.cells is None:
            records.append(Skipped(which, "it has a quotation mark that is never closed"))
        elif done == len(rows) and not is_export and not is_ours and _is_a_total(row.cells):
            records.append(Skipped(which, "it is a total"))
        else:
            record = _Record(columns, row.cells, is_export=is_export, is_ours=is_ours)
            records.append(record.gathered.finish(which))
    reading = finished(records)
    reading.remarks.extend(remarks_on_columns(columns))
    phones = (phone for one in records if isinstance(one, Contact) for phone in one.values(Field.PHONE))
    if any(map(_ROUNDED.fullmatch, phones)):
        reading.remarks.append("A spreadsheet has rounded some phone numbers. Format that column as text.")
    return reading


def _is_a_total(cells: Sequence[str]) -> bool:
    return folded(next(filter(None, map(trimmed, cells)), "")).rstrip(":") in TOTALS


class _Record:
    def __init__(self, columns: Sequence[Column], cells: Sequence[str], *, is_export: bool, is_ours: bool) -> None:
        self.gathered = Gathered()
        self._is_export, self._is_ours = is_export, is_ours
        self._single: dict[str, str] = {}
        self._addresses: defaultdict[str, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        self._blocks: defaultdict[str, dict[str, str]] = defaultdict(dict)
        # A separator in a secret that was not quoted spills the rest of it past the last heading.
        beyond = columns[-1] if columns[-1].role == "secret" else _UNHEADED
        for index, cell in enumerate(cells):
            if cell and (value := trimmed(unguarded(cell)) if is_ours else _value(cell)):
                self._take(columns[index] if index < len(columns) else beyond, value)
        self._finish_name()
        self._finish_birthday()
        for block, parts in self._blocks.items():
            read_block(self.gathered, block, parts)
        for place, address in self._addresses.items():
            self.gathered.add(Field.ADDRESS, _address(address), place.replace("other", ""))

    def _take(self, column: Column, value: str) -> None:
        role = column.role
        if role == "secret":
            return
        if value.lower() in _NOTHING and not (self._is_ours or (role == "family" and value == "Null")):
            return
        if role == "uid":
            self.gathered.record_id = value
        elif self._is_ours and role in _ONE_TO_A_ROW:
            self._take_rows(role, value.split("\n"))
        elif role in _SINGLE and role not in self._single:
            self._single[role] = value
        elif role in _ADDRESS_PARTS:
            self._addresses[column.block][role].append(value)
        elif role == "google":
            self._blocks[column.block][column.label] = value
        elif role == "nickname":
            self.gathered.nicknames += _LIST_JOINT.split(value)
        elif role == "groups":
            self.gathered.groups += values_in(value) if ":::" in value else _LIST_JOINT.split(value)
        else:
            self._take_detail(column, value)

    def _take_rows(self, role: str, values: list[str]) -> None:
        if role == "nickname":
            self.gathered.nicknames += values
        elif role == "groups":
            self.gathered.groups += values
        else:
            for value in values:
                self.gathered.add(Field(role), value.strip())

    def _take_detail(self, column: Column, value: str) -> None:
        role, add = column.role, self.gathered.add
        if role == "note":
            add(Field.NOTE, value)
        elif role in ("phone", "email") or (role == "place" and _PHONE.fullmatch(value)):
            for one in _phones_or_emails(value):
                add(Field.EMAIL if role == "email" else Field.PHONE, one, column.label.replace("other", ""))
        elif role in _FIELDS:
            for one in values_in(value):
                add(_FIELDS[role], one, column.label)
        elif role == "title":
            # Outlook's title is an honorific, and Yahoo's a job.
            if not set(value.lower().replace(".", " ").split()) <= HONORIFICS and not (
                self._is_export and "." in value
            ):
                add(Field.JOB, value)
        elif not (self._is_export and _is_filler(column, value)):
            add(Field.OTHER, value, column.heading)

    def _finish_name(self) -> None:
        """Beside a first name, "Name" is the last name, and the other way round, unless it holds both."""
        name, display, given, middle, family = (self._single.get(role, "") for role in _SINGLE[:5])
        if name and bool(given) != bool(family) and f" {given or family} " not in f" {name.replace(',', ' ')} ":
            name, given, family = "", given or name, family or name
        self.gathered.display_name = display or name
        self.gathered.name = Name("", given, middle, family)

    def _finish_birthday(self) -> None:
        """Thunderbird gives the year, the month and the day a column each."""
        day, month, year = (self._single.get(role, "") for role in _SINGLE[5:])
        if month and day.isdigit() and len(day) <= 2:
            in_figures = f"{year if len(year) == 4 else '-'}-{month:0>2}-{day:0>2}"
            self.gathered.add(Field.BIRTHDAY, in_figures if month.isdigit() else f"{day} {month} {year}".strip())
        else:
            self.gathered.add(Field.BIRTHDAY, day)
            self.gathered.add(Field.OTHER, month, "birth month")
            self.gathered.add(Field.OTHER, year, "birth year")


def _value(cell: str) -> str:
    value = _without_links_to_pages(trimmed(cell))
    protected = _KEPT_AS_TEXT.fullmatch(value)
    return (protected[1] or protected[2] or "").strip() if protected else value


def _without_links_to_pages(cell: str) -> str:
    """Notion writes another page as its title with a link after it, or as only the link, which holds the title."""
    if not _PAGE_ID.search(cell):
        return cell
    return _PAGE.sub(lambda page: unquote(page[1] or page[2].replace("-", " ")), _AFTER_A_TITLE.sub("", cell)).strip()


def _phones_or_emails(cell: str) -> list[str]:
    """A comma may also be a pause in dialling, so the cell is split only if each piece stands alone."""
    pieces = [piece.strip() for piece in _LIST_JOINT.split(cell) if piece.strip()]
    return pieces if all("@" in piece or _PHONE.fullmatch(piece) for piece in pieces) else values_in(cell)


def _is_filler(column: Column, value: str) -> bool:
    """Outlook repeats each email as a display name, and gives its type."""
    heading = folded(column.heading)
    is_about_an_email = any(word in heading for word in ("mail", "messagerie", "correo", "correio", "elettronica"))
    return column.role == "filler" or is_about_an_email or folded(value) in FILLER_VALUES


def _address(parts: dict[str, list[str]]) -> str:
    """A column headed "Address" holds either the street or, on several lines, everything that the others do."""
    whole = "\n".join(parts.get("address", ()))
    others = [value for role in _ADDRESS_PARTS if role != "address" for value in parts.get(role, ())]
    if ("\n" in whole or "," in whole or "street" in parts) and all(value in whole for value in others):
        return one_line([whole])
    return one_line(value for role in _ADDRESS_PARTS for value in parts.get(role, ()))
