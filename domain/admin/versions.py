"""Copies of the notebook that the vault can go back to, and which of them are kept."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum, StrEnum, auto
from typing import Self

from ..notebook.notebook import Notebook

MOST_KEPT = 7

_REFRESHED_AFTER = timedelta(hours=1)


class Reason(StrEnum):
    """Why a version was kept. The values are stored."""

    DAILY = "daily"
    REPLACED = "replaced"
    """It is the vault that a restore replaced."""
    DAMAGED = "damaged"
    """The same, but it did not open. It is set aside, and is not one of the versions that are counted."""


@dataclass(frozen=True, slots=True, order=True)
class Version:
    number: int
    at: datetime
    reason: Reason


@dataclass(frozen=True, slots=True)
class Holdings:
    people: int
    changes: int

    @classmethod
    def of(cls, notebook: Notebook) -> Self:
        return cls(sum(not person.forgotten for person in notebook.people()), notebook.last_ids().change)


class Flaw(Enum):
    DAMAGED = auto()
    LOCKED = auto()
    """This computer's key does not open it. The recovery code may."""


Inspected = tuple[Version, Holdings | Flaw]


@dataclass(frozen=True, slots=True)
class Copy:
    """A backup or a version, opened."""

    at: datetime
    holdings: Holdings
    content: bytes = field(repr=False)
    """Means something only to the vault that gave it."""


@dataclass(frozen=True, slots=True)
class Restored:
    old_vault: Version | None = None
    new_code: str | None = field(default=None, repr=False)
    lost_settings: bool = False


def is_due(last_kept: datetime | None, now: datetime) -> bool:
    return last_kept is None or last_kept.date() != now.date() or abs(now - last_kept) >= _REFRESHED_AFTER


def outdated(versions: Sequence[Version]) -> list[Version]:
    """A day has one daily version, its latest, so a busy day cannot push out the days before it."""
    counted = [version for version in sorted(versions) if version.reason is not Reason.DAMAGED]
    latest = {version.at.date(): version for version in counted if version.reason is Reason.DAILY}
    wanted = [version for version in counted if version.reason is Reason.REPLACED or version in latest.values()]
    return [version for version in counted if version not in wanted[-MOST_KEPT:]]
