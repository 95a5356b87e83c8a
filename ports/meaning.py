from collections.abc import Callable
from typing import Protocol

from ..domain.notebook.notebook import Nearness, Notebook


class Meaning(Nearness, Protocol):
    """Search by meaning, which nothing depends on. Only turning it on may raise, or use the network."""

    def turn_on(self, model: str, announce: Callable[[str, str], None]) -> None:
        """`model` is a folder, or empty for the usual one. `announce` is told what is to be fetched, and from where."""

    def catch_up(self, notebook: Notebook, progress: Callable[[int, int], None] | None = None) -> None:
        """Reads every line that it has not yet read."""

    def turn_off(self) -> None:
        """Removes all that was derived from lines."""

    def standing(self, notebook: Notebook) -> tuple[bool, str, int]:
        """Whether it is on, why it does not work if it does not, and how many lines it has yet to read."""
