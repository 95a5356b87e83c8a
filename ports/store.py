from contextlib import AbstractContextManager
from datetime import datetime
from typing import Protocol

from ..domain.model.archive import Archive
from ..domain.model.changes import Change
from ..domain.notebook.notebook import Notebook


class Unit(Protocol):
    """One unit of work: a notebook that holds still, and at most one write."""

    @property
    def notebook(self) -> Notebook: ...

    def commit(self, change: Change) -> None:
        """Keeps the change for good, or raises and keeps none of it.

        Raises `StaleChangeError` if another change came first, and `VaultError` for any other failure.
        """

    def rewrite(self, archive: Archive, at: datetime, *, purges: bool) -> str:
        """Puts this in place of the whole notebook, history included. It fails as `commit` does.

        With `purges`, no copy of what was there before stays anywhere in the store's keeping. If one could not be
        removed after all, this gives a warning for the owner, and otherwise the empty string.
        """


class Store(Protocol):
    def unit(self, *, exclusive: bool = False) -> AbstractContextManager[Unit]:
        """Catches up with other writers. An exclusive unit keeps them waiting, so its commit is never stale."""

    def aside(self) -> AbstractContextManager["Store"]:
        """The same notebook, for work so long that other threads must not wait for its unit."""

    def close(self) -> None:
        """Lets go of files. The next unit opens them again."""
