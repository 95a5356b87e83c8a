"""An .xlsx workbook. Each sheet is read as the table that it shows."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time
from typing import Any

from ...domain.model import limits
from ...domain.model.contacts import Contact, Field, date_text
from ..incoming_files import MEGABYTE, Progress, UnreadableError
from ..incoming_text import trimmed
from ..incoming_zips import Zip
from .csv_contacts import read_table
from .csv_table import find_header, lines_of, records_under
from .file_reading import Reading, check_people

_AS_CSV = "Save the sheet as CSV"
_MOST_COLUMNS = 2000
_LITERAL = re.compile(r'"[^"]*"|\[[^\]]*\]|\\.')
_CURRENCY = re.compile(r"[£€¥₹]|(?<!\[)\$")
_PHONE_LAYOUT = re.compile(r"[0#+() .-]+")


def read_workbook(data: bytes, progress: Progress | None) -> Reading:
    archive = Zip(io.BytesIO(data), limits.WORKBOOK_BYTES, _AS_CSV)
    archive.reserve([one for one in archive.members if "/media/" not in one.filename])
    found, problems, numbers = Reading([], []), dict[str, UnreadableError](), set[str]()
    sheets = _sheets(data, numbers)
    for title, text in sheets.items():
        try:
            reading = _sheet(text, progress)
        except UnreadableError as problem:
            problems[title] = problem
            continue
        found.records.extend(reading.records)
        found.remarks.extend(one for one in reading.remarks if one not in found.remarks)
        check_people(len(found.records))
    if not found.records:
        raise next(iter(problems.values()), UnreadableError("has no sheet with anything in it. Name another file"))
    found.remarks.extend(f"Passed over: the sheet “{title}” {problem}." for title, problem in problems.items())
    if any("comment" in one.filename.lower() or "/worksheets/_rels/" in one.filename for one in archive.members):
        found.remarks.append("Comments on cells, pictures and the addresses behind links are not kept.")
    if any(numbers.intersection(one.values(Field.PHONE)) for one in found.records if isinstance(one, Contact)):
        found.remarks.append("Some phones are stored as numbers, so the workbook may have lost a 0 or + before them.")
    return found


def _sheet(text: str | None, progress: Progress | None) -> Reading:
    if text is None:
        raise UnreadableError("is hidden. Show it, if it lists people")
    if not (header := find_header(text, ",")):
        raise UnreadableError("has no column headings that are known for contacts. Head the names Full name")
    reading = read_table(header.columns, records_under(header, lines_of(text)), progress)
    if not reading.records:
        raise UnreadableError("has headings but no contact below them. Fill it in")
    return reading


def _sheets(data: bytes, numbers: set[str]) -> dict[str, str | None]:
    """The CSV of each that is not empty, by its title. None for a hidden one."""
    from openpyxl import load_workbook

    sheets: dict[str, str | None] = {}
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and the like, and they may quote a cell
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # many programs state them wrongly
                text = _csv(sheet.iter_rows(), numbers) if sheet.sheet_state == "visible" else None
                if text is None or text.strip(',"\r\n'):
                    sheets[trimmed(sheet.title)] = text
    except UnreadableError:
        raise
    except Exception:  # noqa: BLE001 - openpyxl lets through whatever its parsers raise
        raise UnreadableError(f"is a damaged workbook. Open it and save it again. Or else: {_AS_CSV.lower()}") from None
    return sheets


def _csv(rows: Iterable[Iterable[Any]], numbers: set[str]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    for count, row in enumerate(rows):
        cells = list(_texts(row, numbers))
        writer.writerow(cells if any(cells) else ())
        # Many cells may repeat one long text that the file holds once.
        if out.tell() + count * 100 > limits.WORKBOOK_BYTES:
            raise UnreadableError(f"holds more than the limit of {limits.WORKBOOK_BYTES // MEGABYTE} MB. Split it up")
    return out.getvalue()


def _texts(row: Iterable[Any], numbers: set[str]) -> Iterator[str]:
    for _, cell in zip(range(_MOST_COLUMNS), row, strict=False):
        value, layout = cell.value, _LITERAL.sub(_unquoted, cell.number_format or "").partition(";")[0].lower()
        if value is None or cell.data_type == "e":
            yield ""
        elif isinstance(value, bool):
            yield "yes" if value else "no"
        elif isinstance(value, date):
            yield _date(value, layout)
        elif isinstance(value, int | float):
            currency = _CURRENCY.search(cell.number_format or "")
            yield (text := f"{currency[0]}{value:,.2f}" if currency else _number(value, layout))
            numbers.update([text] if text.isdigit() and text[0] != "0" else ())
        else:
            yield str(value)


def _unquoted(literal: re.Match[str]) -> str:
    text = "" if literal[0].startswith("[") else literal[0].strip('"\\')
    return text if _PHONE_LAYOUT.fullmatch(text) else ""


def _date(value: date, layout: str) -> str:
    """A date typed as "5 March" is given the year in which it was typed, and shown without one."""
    if isinstance(value, datetime) and value.time() != time() and "h" in layout:
        return value.isoformat(" ", "minutes")
    if "d" not in layout and "y" in layout:
        return f"{value.year:04}-{value.month:02}"
    return date_text(value.year if "y" in layout else None, value.month, value.day)


def _number(value: float, layout: str) -> str:
    """A layout of digits puts back the zeros and signs that a phone or a postcode opens with."""
    if layout.endswith("%"):
        return f"{value * 100:g}%"
    if value != int(value):
        return f"{value:.15g}"
    if "." in layout or not _PHONE_LAYOUT.fullmatch(layout):
        return str(int(value))
    return "+" * layout.startswith("+") + str(int(value)).zfill(layout.count("0"))
