from enum import StrEnum
from typing import NamedTuple

from ..archive import Archive
from ..errors import MyfolksError


class Format(StrEnum):
    """The value is the file's ending."""

    JSON = ".json"
    VCARD = ".vcf"
    CSV = ".csv"


class Exported(NamedTuple):
    """A JSON export that has been read and found sound."""

    source: str
    archive: Archive


def format_of(name: str) -> Format:
    for known in Format:
        if name.lower().endswith(known):
            return known
    raise MyfolksError(
        "The file’s ending chooses the format. End its name with .json for everything, "
        ".vcf for an address book, or .csv for a spreadsheet."
    )
