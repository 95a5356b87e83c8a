"""Reads a file's dates. Whether the day or the month comes first is decided once, from all of them."""

import re
from calendar import monthrange
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from ...domain.model.contacts import Contact, Detail, Field, date_text
from .csv_words import folded

_MONTH_NAMES = (
    "january januar janner janvier enero gennaio januari janeiro",
    "february februar fevrier febrero febbraio februari fevereiro",
    "march marz maerz mrz mars marzo maart mrt marco",
    "april avril abril aprile",
    "may mai mayo maggio mei maio",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august aout agosto augustus",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dicembre dezembro",
)
# "jui" is left out because it could be either of two French months.
_MONTHS = {
    name[:length]: number
    for number, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for length in (3, 4, None)
    if name[:length] != "jui"
}
_PADDING = frozenset(
    "st nd rd th er of the de del mon tue wed thu fri sat sun monday tuesday wednesday thursday friday saturday "
    "sunday".split()
)
_LONGEST_DATE = 60
_STANDARD = re.compile(r"([0-9]{4}|-)-?([0-9]{2})-?([0-9]{2})")
_TIME = re.compile(r"(?<=\d)T\d[\d:.,+\-Z]*$|,? \d{1,2}:\d\d[\d:.+\- ]*(?:[AP]M|Z|UTC)?$", re.IGNORECASE)
_PIECE = re.compile(r"[0-9]+|[a-z]+")
_NO_DATE = re.compile(r"[0./\- ]+|4501-?01-?01|0?1[./]0?1[./]4501")  # how Outlook writes an empty one
_DAY_COUNT = re.compile(r"[1-5][0-9]{4}")  # a spreadsheet's date that has lost its format
_IN_FIGURES = re.compile(r"\d\d?([./-])\d\d?\1(?:\d\d|\d{4})(?:$|,? \d)")
_DAY_ZERO = date(1899, 12, 30)
_FIRST_OF_THE_1900S = 30  # as spreadsheets read a year of two digits
_STAND_IN_BIRTH_YEAR = 1900
_DATED = (Field.BIRTHDAY, Field.DATE)


class _Reading(NamedTuple):
    year: str
    month: int
    day: int
    order: str = ""
    """Empty where the spelling leaves no doubt."""

    @property
    def full_year(self) -> int | None:
        if len(self.year) == 2:
            return int(self.year) + (1900 if int(self.year) >= _FIRST_OF_THE_1900S else 2000)
        return int(self.year or 0) or None

    @property
    def is_real(self) -> bool:
        if len(self.year) not in (0, 2, 4) or not 1 <= self.month <= 12:
            return False
        year = None if self.full_year == _STAND_IN_BIRTH_YEAR else self.full_year
        return 1 <= self.day <= monthrange(year or 2000, self.month)[1]


def with_dates_read(contacts: Sequence[Contact]) -> tuple[list[Contact], list[str]]:
    """The contacts with `date_text` for each date that is certain, and remarks on the others."""
    texts = {detail.value for contact in contacts for detail in contact.details if detail.field in _DATED}
    readings = {text: _readings(text) for text in texts if not _NO_DATE.fullmatch(text)}
    orders = _orders(readings.values())
    if not orders and any(len(found) > 1 for found in readings.values()):
        others = {one.value for contact in contacts for one in contact.details if one.field is Field.OTHER}
        orders = _orders(map(_readings, filter(_IN_FIGURES.match, others)))
    certain = {text: reading for text, found in readings.items() if (reading := _chosen(found, orders))}

    def read(detail: Detail) -> Detail | None:
        if detail.field not in _DATED:
            return detail
        if not (reading := certain.get(detail.value)):
            return detail if detail.value in readings else None
        is_stand_in = detail.field is Field.BIRTHDAY and reading.full_year == _STAND_IN_BIRTH_YEAR
        text = date_text(None if is_stand_in else reading.full_year, reading.month, reading.day)
        return Detail(detail.field, text, detail.label)

    dated = [
        replace(contact, details=tuple(dict.fromkeys(filter(None, map(read, contact.details)))))
        if any(detail.field in _DATED for detail in contact.details)
        else contact
        for contact in contacts
    ]
    return dated, _remarks(readings, certain)


def _orders(readings: Iterable[list[_Reading]]) -> set[str]:
    return {found[0].order for found in readings if len(found) == 1} - {""}


def _remarks(readings: dict[str, list[_Reading]], certain: dict[str, _Reading]) -> list[str]:
    remarks = []
    if doubtful := [text for text, found in readings.items() if found and text not in certain]:
        remarks.append(
            f"Dates such as {min(doubtful)} were kept as text, because the file does not show whether the day or the "
            "month comes first. Write them as year-month-day and import it again."
        )
    if not all(readings.values()):
        remarks.append("Some dates could not be read as a day and a month, so they were kept as text.")
    if any(len(reading.year) == 2 for reading in certain.values()):
        remarks.append("Years of two digits were read as 1930 to 2029.")
    if any(map(_DAY_COUNT.fullmatch, certain)):
        remarks.append("Dates of five digits were read as a spreadsheet's count of days since 1900.")
    return remarks


def _chosen(found: list[_Reading], orders: set[str]) -> _Reading | None:
    if len({(reading.month, reading.day) for reading in found}) == 1:
        return found[0]
    return next((reading for reading in found if {reading.order} == orders), None)


def _readings(text: str) -> list[_Reading]:
    if len(text) > _LONGEST_DATE:
        return []
    if _DAY_COUNT.fullmatch(text):
        day = _DAY_ZERO + timedelta(int(text))
        return [_Reading(str(day.year), day.month, day.day)]
    text = _TIME.sub("", text)
    if (standard := _STANDARD.fullmatch(text)) is not None:
        found = [_Reading(standard[1].strip("-"), int(standard[2]), int(standard[3]))]
    else:
        pieces = [piece for piece in _PIECE.findall(folded(text)) if piece not in _PADDING]
        numbers = [piece for piece in pieces if piece.isdigit()]
        words = [piece for piece in pieces if not piece.isdigit()]
        found = _with_a_month_name(words, numbers) if words else _in_figures(numbers)
    return [reading for reading in found if reading.is_real]


def _with_a_month_name(words: list[str], numbers: list[str]) -> list[_Reading]:
    if len(words) != 1 or words[0] not in _MONTHS or len(numbers) not in (1, 2):
        return []
    day, year = (*sorted(numbers, key=lambda number: len(number) == 4), "")[:2]
    return [_Reading(year, _MONTHS[words[0]], int(day))]


def _in_figures(numbers: list[str]) -> list[_Reading]:
    if len(numbers) not in (2, 3):
        return []
    one, other, year = (*numbers, "")[:3]
    if len(one) == 4:
        return [_Reading(one, int(other), int(year or 0))]
    return [_Reading(year, int(other), int(one), "day first"), _Reading(year, int(one), int(other), "month first")]
