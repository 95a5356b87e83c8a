from collections.abc import Sequence
from typing import Protocol

from ..domain.imports.copies import ConflictedCopy, OpenedCopy


class ConflictedCopies(Protocol):
    """What a program that syncs the home has left in it. Nothing here changes or deletes a copy."""

    def beside(self) -> Sequence[ConflictedCopy]:
        """The copies of the vault, in order of place. Every message asks, so it is quick and never raises."""

    def of_versions(self) -> Sequence[str]:
        """The places of the copies of kept versions."""

    def is_a_vault(self, place: str) -> bool:
        """Whether `open` is the way to read it, or to refuse it."""

    def open(self, place: str) -> OpenedCopy:
        """With the vault's key. Raises `MyfolksError` if it does not open, or is the vault itself."""
