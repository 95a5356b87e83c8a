"""One thing that could be tidied."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from ..records import Line, Person
from ..replies.outcome import Choice


class Untidy(StrEnum):
    """The values are typed after `tidy`, and are the keys of its `counts`."""

    DUPLICATES = "duplicates"
    REPEATS = "repeats"
    ADDRESSES = "addresses"
    JOBS = "jobs"
    LINKS = "links"
    EMPTY = "empty"


@dataclass(frozen=True, slots=True)
class Finding:
    kind: Untidy
    why: str
    cards: Sequence[tuple[Person, Sequence[Line]]]
    """Each person, with the lines that show it."""
    fixes: Sequence[Choice]


def fix(label: str, words: str) -> Choice:
    """Said after `tidy`, a verb does what it always does, and then offers to go on."""
    return Choice(label, f"tidy {words}")


def numbers_of(lines: Sequence[Line]) -> str:
    return " ".join(str(line.number) for line in lines)
