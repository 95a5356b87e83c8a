from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


@dataclass(frozen=True, slots=True)
class Setup:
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
