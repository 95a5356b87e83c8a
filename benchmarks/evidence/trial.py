"""What a trial is given, and what it gives back."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

T = TypeVar("T")


class BrokenPromiseError(Exception):
    """The vault did what it must not."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise BrokenPromiseError(otherwise)


@dataclass(frozen=True)
class Plan:
    folder: Path
    scale: float
    seed: int

    def random(self, purpose: str) -> random.Random:
        return random.Random(f"{self.seed} {purpose}")

    def size(self, full: int, least: int = 1) -> int:
        return max(least, math.ceil(full * self.scale))

    def some(self, cases: Sequence[T], purpose: str, least: int = 1) -> list[T]:
        """All of them in a full run."""
        places = self.random(purpose).sample(range(len(cases)), min(len(cases), self.size(len(cases), least)))
        return [cases[place] for place in sorted(places)]


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    problems: list[tuple[str, str]] = field(default_factory=list)
    """What went wrong, and in which case."""

    @classmethod
    def of(cls, parts: Iterable[Self]) -> Self:
        whole = cls()
        for part in parts:
            whole.counts += part.counts
            whole.problems += part.problems
        return whole

    def count(self, what: str, amount: int = 1) -> None:
        self.counts[what] += amount

    def listed(self, *names: str) -> str:
        return ", ".join(f"{self.counts[name]:,} {name}" for name in names)

    @contextmanager
    def case(self, name: str) -> Iterator[None]:
        """One case going wrong does not stop the rest."""
        try:
            yield
        except BrokenPromiseError as broken:
            self.problems.append((str(broken), name))
        except Exception as error:  # noqa: BLE001 - the command would call this a fault in myfolks
            self.problems.append((f"raised {type(error).__name__}: {error}", name))

    def summary(self) -> list[str]:
        cases = defaultdict(list)
        for problem, case in self.problems:
            cases[problem].append(case)
        return [f"{problem} [{len(names):,} in all: {'; '.join(names[:4])}]" for problem, names in cases.items()]


class Finding(NamedTuple):
    size: str
    result: str
    """Shown only if the tally holds no problem."""
    tally: Tally


class Trial(NamedTuple):
    title: str
    run: Callable[[Plan], Finding]
