"""What the reader of each format of contacts gives, and the limits that each checks."""

from collections.abc import Sequence
from typing import NamedTuple

from ...domain.model import limits
from ...domain.model.contacts import Contact, Skipped
from ..incoming_files import MEGABYTE, UnreadableError
from .file_dates import with_dates_read

RECORDS_PER_REPORT = 200


class Reading(NamedTuple):
    records: list[Contact | Skipped]
    remarks: list[str]


def finished(records: Sequence[Contact | Skipped]) -> Reading:
    """Dates are read last, because any record may settle their order."""
    contacts, remarks = with_dates_read([record for record in records if isinstance(record, Contact)])
    dated = iter(contacts)
    return Reading([next(dated) if isinstance(record, Contact) else record for record in records], remarks)


def check_people(count: int) -> None:
    if count > limits.IMPORT_PEOPLE:
        raise UnreadableError(f"holds more than the limit of {limits.IMPORT_PEOPLE:,} people. Export it in parts")


def over_the_limit() -> str:
    return f"is over the limit of {limits.CONTACT_BYTES // MEGABYTE} MB for one contact"


def check_size(which: str, size: int) -> None:
    if size > limits.CONTACT_BYTES:
        raise UnreadableError(f"cannot be imported: {which} {over_the_limit()}. Remove that contact or its photo")
