"""What the reader of each format of contacts gives, and the limits that each checks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple, TypeVar

from ...domain.model import limits
from ...domain.model.contacts import Contact, Skipped
from ..incoming_files import MEGABYTE, Progress, UnreadableError
from .file_dates import with_dates_read

T = TypeVar("T")

_RECORDS_PER_REPORT = 200
NO_PHOTOS = "Photos are not kept."


class Reading(NamedTuple):
    records: list[Contact | Skipped]
    remarks: list[str]


class Member(NamedTuple):
    """A file in a zip or a folder."""

    path: PurePosixPath
    read: Callable[[], bytes]

    @property
    def ending(self) -> str:
        return self.path.suffix.lower()


def finished(records: Sequence[Contact | Skipped]) -> Reading:
    """Dates are read last, because any record may settle their order."""
    contacts, remarks = with_dates_read([record for record in records if isinstance(record, Contact)])
    dated = iter(contacts)
    return Reading([next(dated) if isinstance(record, Contact) else record for record in records], remarks)


def counted(items: Sequence[T], progress: Progress | None) -> Iterator[T]:
    for done, item in enumerate(items, 1):
        yield item
        if progress and (done % _RECORDS_PER_REPORT == 0 or done == len(items)):
            progress(done, len(items))


def check_people(count: int) -> None:
    if count > limits.IMPORT_PEOPLE:
        raise UnreadableError(f"holds more than the limit of {limits.IMPORT_PEOPLE:,} people. Export it in parts")


def over_the_limit() -> str:
    return f"is over the limit of {limits.CONTACT_BYTES // MEGABYTE} MB for one contact"


def check_size(which: str, size: int) -> None:
    if size > limits.CONTACT_BYTES:
        raise UnreadableError(f"cannot be imported: {which} {over_the_limit()}. Remove that contact or its photo")


def not_kept(counts: Mapping[str, int]) -> list[str]:
    """Each key is a plural, such as "photos"."""
    left = [f"{kind} ({count:,})" for kind, count in counts.items() if count]
    return [f"Not kept: {', '.join(left)}."] if left else []
