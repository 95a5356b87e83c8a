"""Finds a table's separator and headings, and splits it into rows."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from typing import NamedTuple

from ...domain.model import limits
from ..incoming_files import UnreadableError
from ..incoming_text import trimmed, with_plain_line_ends
from .csv_columns import Column, columns_of, could_name_people, known_count
from .csv_words import KINDS_OF_PEOPLE, words_of
from .file_reading import check_people, check_size
from .name_cells import could_be_a_label

_SEPARATORS = ",;\t|"
_SAMPLE_CHARACTERS = 100_000
_ROWS_ABOVE_THE_HEADINGS = 30
_ROWS_ABOVE_A_LONE_HEADING = 2
_MOST_COLUMNS = 2000
_REREADINGS = 5
_LINES_OF_A_TITLE = 6
_CODE = re.compile(r"`| = |^#+ [^\W\d]")
_EMAIL_OR_LINK = re.compile(r"\S+@\S+|\w+://\S+")
_MARKDOWN = re.compile(r"\s*+(?:#+|[-*+>]|\d+\.) \S")
_RULING = " \t\xa0\x00\x1a`-=_*:"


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


def lines_of(text: str) -> list[str]:
    return with_plain_line_ends(text).split("\n")


def find_header(text: str, separators: str = _SEPARATORS) -> Header | None:
    """The row near the top, and the separator, that give the most headings that are known."""
    lines = lines_of(text[:_SAMPLE_CHARACTERS])
    candidates = []
    for separator in separators:
        with suppress(UnreadableError):  # the wrong separator can make any table look broken
            filled = (row for row in rows_of(lines, separator) if row.cells and any(map(str.strip, row.cells)))
            for above, row in enumerate(islice(filled, _ROWS_ABOVE_THE_HEADINGS)):
                columns = columns_of((row.cells or [])[:_MOST_COLUMNS])
                is_lone = sum(bool(column.heading) for column in columns) == 1
                most_above = _ROWS_ABOVE_A_LONE_HEADING if is_lone else _LINES_OF_A_TITLE
                is_plausible = known_count(columns) > 1 or above <= most_above
                if is_plausible and could_name_people(columns) and _are_headings(columns):
                    candidates.append(Header(separator, columns, row.line))
    return max(candidates, key=_rank, default=None)


def _rank(header: Header) -> tuple[int, bool, bool, int, int]:
    """A lone "Guests" above the headings is a title."""
    headings = [column.heading for column in header.columns if column.heading]
    is_a_title = len(headings) == 1 and "".join(words_of(headings[0])) in KINDS_OF_PEOPLE
    return known_count(header.columns), len(headings) > 1, not is_a_title, -header.line, len(header.columns)


def _are_headings(columns: Sequence[Column]) -> bool:
    """Not a row of values that has the word "Mail" in it, nor the fields in some SQL, whose brackets the commas cut."""
    headings = [column.heading for column in columns]
    if known_count(columns) == 1 and any(map(_EMAIL_OR_LINK.fullmatch, headings)):
        return False
    is_cut = any(one.count(opening) > one.count(closing) for one in headings for opening, closing in ("()", "[]", "{}"))
    return not is_cut and not any(_CODE.search(column.heading) for column in columns if column.role != "unknown")


def records_under(header: Header, lines: Sequence[str]) -> list[Row]:
    """Refuses a text that merely has a table in it, or a line that reads like headings."""
    rows = []
    for row in rows_of(lines, header.separator):
        if row.line > header.line and (row.cells is None or _is_a_record(row.cells, header)):
            rows.append(row)
            check_people(len(rows))
    above = [line for line in lines[: header.line - 1] if line.strip(_RULING + _SEPARATORS)]
    alone = [row.cells[0] for row in rows if row.cells and len(row.cells) == 1 < len(header.columns)]
    below = [text for text in alone if not could_be_a_label(text) or len(text.split()) > 3]
    if lines[header.line - 1].lstrip().startswith("|"):
        is_text = len(above) > 1 or bool(alone)
    else:
        is_marked_up = sum(bool(_MARKDOWN.match(line)) for line in [*above[-1:], *below]) > 1
        is_text = is_marked_up or len(above[_LINES_OF_A_TITLE:]) + len(below) > len(rows) - len(below)
    if is_text and rows:
        raise UnreadableError(
            "is text or code, not a table of people. If it has such a table in it, save that in a file of its own, "
            "with headings such as Full name. For a note about people, use the command “backfill”"
        )
    return rows


def _is_a_record(cells: list[str], header: Header) -> bool:
    """Not an empty row or a ruled line, nor the headings again where two exports were joined."""
    pairs = zip(cells, header.columns, strict=False)
    is_filled = any(cell.strip(_RULING) for cell in cells)
    return is_filled and any(trimmed(cell) != column.heading for cell, column in pairs)


def starts_with_headings(data: bytes) -> bool:
    """Whether the first line is mostly known headings. Not between bars, as a note may open with a Markdown table."""
    header = find_header(b"\n".join(data.lstrip().splitlines()[:1]).decode(errors="replace"))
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
