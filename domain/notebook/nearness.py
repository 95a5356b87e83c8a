from collections.abc import Sequence
from typing import Protocol

from ..model.records import Line
from .notebook import Notebook


class Nearness(Protocol):
    """How near lines are in meaning to a question, from -1 to 1. Each gives nothing if it is off, or has failed."""

    def of(self, question: str, texts: Sequence[str]) -> Sequence[float]:
        """One for each text."""

    def nearest(self, question: str, notebook: Notebook, most: int) -> Sequence[tuple[Line, float]]:
        """The nearest first, in any state and whoever may see them."""
