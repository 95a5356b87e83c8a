"""Finds a table's separator and headings, and splits it into rows."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from typing import NamedTuple

from ...domain import limits
from ..incoming_files import UnreadableError
from ..incoming_text import decoded, with_plain_line_ends
from .csv_columns import Column, are_about_people, columns_of, known_count
from .file_reading import check_size

_SEPARATORS = ",;\t|"
_SAMPLE_BYTES = 100_000
_ROWS_ABOVE_THE_HEADINGS = 30
_ROWS_ABOVE_A_LONE_HEADING = 2
_MOST_COLUMNS = 2000
_REREADINGS = 5


class Header(NamedTuple):
    separator: str
    columns: list[Column]
    line: int
    """How many lines end with or before the headings."""


class Row(NamedTuple):
    number: int
    """As a spreadsheet would show it."""
    line: int
    cells: list[str] | None
    """None if its quotation marks do not pair up."""


def lines_of(data: bytes) -> list[str]:
    return decoded(with_plain_line_ends(data)).split("\n")


def find_header(data: bytes) -> Header | None:
    """The row near the top, and the separator, that give the most headings that are known."""
    lines = lines_of(data[:_SAMPLE_BYTES])
    candidates = []
    for separator in _SEPARATORS:
        with suppress(UnreadableError):  # the wrong separator can make any table look broken
            filled = (row for row in rows_of(lines, separator) if row.cells and any(map(str.strip, row.cells)))
            for above, row in enumerate(islice(filled, _ROWS_ABOVE_THE_HEADINGS)):
                columns = columns_of((row.cells or [])[:_MOST_COLUMNS])
                is_plausible = known_count(columns) > 1 or above <= _ROWS_ABOVE_A_LONE_HEADING
                if is_plausible and are_about_people(columns):
                    candidates.append(Header(separator, columns, row.line))
    return max(candidates, key=lambda one: (known_count(one.columns), -one.line, len(one.columns)), default=None)


def starts_with_headings(data: bytes) -> bool:
    """Whether the first line is mostly known headings. Not between bars, as a note may open with a Markdown table."""
    header = find_header(b"\n".join(data.lstrip().splitlines()[:1]))
    if not header or header.separator == "|":
        return False
    return known_count(header.columns) > max(1, len(header.columns) / 2)


def rows_of(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """A quotation mark that is never closed costs its own line, and does not swallow those below."""
    start = number = reread = 0
    while start < len(lines):
        line, number = lines[start], number + 1
        cells: list[str] | None
        if '"' not in line:
            check_size(f"row {number}", len(line))
            cells, taken = line.split(separator), 1
        else:
            cells, taken = _quoted_row(lines, start, separator, number)
            if cells is None:
                reread += taken
                cells, taken = _loosely(line, separator), 1
        if reread > _REREADINGS * len(lines):
            raise UnreadableError("has many quotation marks that are never closed. Save it as CSV from a spreadsheet")
        start += taken
        yield Row(number, start, cells)


def _quoted_row(lines: Sequence[str], start: int, separator: str, number: int) -> tuple[list[str] | None, int]:
    def feed() -> Iterator[str]:
        size = 0
        for index in range(start, len(lines)):
            size += len(lines[index]) + 1
            check_size(f"row {number}", size)
            yield lines[index] + "\n"

    reader = csv.reader(feed(), delimiter=separator, skipinitialspace=True, strict=True)
    with _long_cells(), suppress(csv.Error):
        return next(reader), reader.line_num
    return None, reader.line_num


def _loosely(line: str, separator: str) -> list[str] | None:
    if line.count('"') % 2 == 0:
        with _long_cells(), suppress(csv.Error):
            return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return None


@contextmanager
def _long_cells() -> Iterator[None]:
    """The csv module's limit is shared by the whole process, so it is put back."""
    before = csv.field_size_limit(max(csv.field_size_limit(), limits.CONTACT_BYTES))
    try:
        yield
    finally:
        csv.field_size_limit(before)
