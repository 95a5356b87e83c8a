"""The keyed reads that the rules need. A store provides them."""

from collections.abc import Collection, Iterator, Sequence
from typing import Protocol

from ..model.archive import Archive, LastIds
from ..model.changes import Change, Entry
from ..model.records import Card, Line, Link, Origin, Pair, Person, Proposal, Record, State, Visibility


class Notebook(Protocol):
    """Everything as it stands, forgotten and hidden records included. Keys and terms are those of `indexing`."""

    def last_ids(self) -> LastIds: ...

    def person(self, person_id: int) -> Person | None: ...

    def line(self, line_id: int) -> Line | None: ...

    def link(self, link_id: int) -> Link | None: ...

    def card(self, person_id: int) -> Card | None:
        """Its lines come in order of number, then of id."""

    def people(self) -> Sequence[Person]: ...

    def links(self) -> Sequence[Link]: ...

    def origins_of(self, person_id: int) -> Sequence[Origin]: ...

    def origins_with(self, origin: str, record_id: str) -> Sequence[Origin]: ...

    def pairs(self, person_id: int | None = None) -> Sequence[Pair]:
        """All of them, or those that one person is in. In order of id."""

    def proposals(self, person_id: int | None = None) -> Sequence[Proposal]:
        """All of them, or those about one person. In order of id."""

    def line_counts(self) -> Sequence[tuple[int, Visibility, State, int]]:
        """For each person's id, how many lines of each visibility and state their card has."""

    def record(self, like: Record) -> Record | None:
        """The record of the same kind and id, as it stands."""

    def people_with(self, key: str, limit: int | None = None) -> Sequence[Person]:
        """The people who have this name key, in order of id."""

    def keys_starting(self, prefix: str, limit: int | None = None) -> Sequence[str]:
        """The distinct name keys that start so, in order."""

    def people_with_keys_starting(self, prefix: str, limit: int, offset: int = 0) -> Sequence[Person]:
        """In order of key, then of id. Someone who has two such keys comes twice."""

    def count_keys_starting(self, prefix: str) -> int:
        """How many that would be in all."""

    def lines_with(self, groups: Sequence[Collection[str]]) -> Sequence[Line]:
        """The lines that have at least one search term of every group, in order of id."""

    def ids_with(self, groups: Sequence[Collection[str]]) -> Sequence[tuple[int, int]]:
        """The id of each of those lines and of its person, for a caller that may need only a few."""

    def people_touched(self, change_id: int) -> int:
        """The length of that change's `person_ids`, without reading a change that may be huge."""

    def entries(self) -> Iterator[Entry]:
        """Every change, newest first."""

    def change(self, change_id: int) -> Change | None: ...

    def hash_key(self) -> bytes:
        """Random, and the same for the notebook's whole life."""

    def erased(self) -> frozenset[str]:
        """The keyed hashes of what was erased."""

    def archive(self) -> Archive: ...


class Nearness(Protocol):
    """How near lines are in meaning to a question, from -1 to 1. Each gives nothing if it is off, or has failed."""

    def of(self, question: str, texts: Sequence[str]) -> Sequence[float]:
        """One for each text."""

    def nearest(self, question: str, notebook: Notebook, most: int) -> Sequence[tuple[Line, float]]:
        """The nearest first, in any state and whoever may see them."""
