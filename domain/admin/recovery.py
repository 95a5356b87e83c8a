"""How the vault is got back: its recovery code, and the earlier copies of it that are kept."""

import hashlib
import unicodedata
from collections.abc import Sequence
from dataclasses import field
from datetime import datetime, timedelta
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from ..model.errors import MyfolksError
from ..model.value import Value
from ..notebook.notebook import Notebook

RANDOM_CHARACTERS = 28

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_CHECK_CHARACTERS, _GROUP = 4, 4
_LOOK_ALIKES = str.maketrans("OILU", "011V")
MOST_KEPT = 7
SHORTEST_PASSPHRASE = 8

_REFRESHED_AFTER = timedelta(hours=1)


class RecoveryCode(Value):
    """140 random bits and a 20-bit checksum, in an alphabet with no look-alike letters."""

    characters: str = field(repr=False)

    @classmethod
    def new(cls, random_bytes: bytes) -> Self:
        body = _spelt(random_bytes[:RANDOM_CHARACTERS])
        return cls(body + _checksum(body))

    @classmethod
    def read(cls, typed: str) -> Self:
        """In any case and spacing. What is refused here is no vault's code, so it must be a slip."""
        characters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper().translate(_LOOK_ALIKES)
        length = RANDOM_CHARACTERS + _CHECK_CHARACTERS
        if not characters:
            raise MyfolksError("No recovery code was given. Type it at the prompt, or send it as one line.")
        if len(characters) != length:
            raise MyfolksError(
                f"That is not a whole recovery code, or it has a typing slip: a code has {length} letters and digits. "
                "Check it and try again."
            )
        if characters[RANDOM_CHARACTERS:] != _checksum(characters[:RANDOM_CHARACTERS]):
            raise MyfolksError("That recovery code has a typing slip. Check it character by character, and try again.")
        return cls(characters)

    @property
    def shown(self) -> str:
        return "-".join(self.characters[start : start + _GROUP] for start in range(0, len(self.characters), _GROUP))


def _checksum(body: str) -> str:
    return _spelt(hashlib.sha256(body.encode()).digest()[:_CHECK_CHARACTERS])


def _spelt(data: bytes) -> str:
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in data)


class Setup(Value):
    """When and where the recovery code was issued."""

    at: datetime
    source: str
    was_shown: bool = False
    """Whether the owner confirmed it, or a program was handed it. Until then `setup` may issue another."""


def if_confirmed(setup: Setup | None) -> Setup | None:
    """A code that nobody may have kept does not count as issued."""
    return setup if setup and setup.was_shown else None


class KeyPlace(StrEnum):
    """Where myfolks itself can keep the key. Any other place is the name of a plug-in's keystore."""

    FILE = "file"
    KEYCHAIN = "keychain"


class Reason(StrEnum):
    """Why a version was kept. The values are stored."""

    DAILY = "daily"
    REPLACED = "replaced"
    """It is the vault that a restore replaced."""
    DAMAGED = "damaged"
    """The same, but it did not open. It is set aside, and is not one of the versions that are counted."""


class Version(NamedTuple):
    number: int
    at: datetime
    reason: Reason


class Holdings(Value):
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


class Copy(Value):
    """A backup or a version, opened."""

    at: datetime
    holdings: Holdings
    content: bytes = field(repr=False)
    """Means something only to the vault that gave it."""


class Restored(Value):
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


def check_passphrase(passphrase: str) -> None:
    if len(passphrase.strip()) < SHORTEST_PASSPHRASE:
        raise MyfolksError(
            f"No backup was made: it needs a passphrase of at least {SHORTEST_PASSPHRASE} characters. "
            "Four or more unrelated words make a good one."
        )
