"""A side's end of the pipe. It runs in the peers' environments too, so it needs only the standard library."""

import json
import resource
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from ..people import Case

T = TypeVar("T")


class WrongAnswerError(Exception):
    pass


class Side:
    """A measure is a method that takes a `Case` and gives seconds."""

    def __init__(self, folder: Path, size: int) -> None:
        self.folder, self.size = folder, size

    def load(self) -> None:
        """Gets ready to answer. It is not timed."""

    def sample(self, method: str, cases: list[dict[str, Any]], allowance: float) -> list[float]:
        """Stops early once it has taken the seconds allowed."""
        samples: list[float] = []
        for case in cases:
            samples.append(getattr(self, method)(Case(**case)))
            if sum(samples) > allowance:
                break
        return samples

    def peak_memory(self) -> float:
        return bytes_used(resource.getrusage(resource.RUSAGE_SELF))


def serve(kind: type[Side]) -> None:
    """Each line in is a method and its arguments, and each line out is its result."""
    side = kind(Path(sys.argv[1]), int(sys.argv[2]))
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        try:
            result = getattr(side, method)(*arguments)
        except WrongAnswerError as error:
            sys.exit(f"A wrong answer: {error}")
        sys.stdout.write(f"{json.dumps(result)}\n")
        sys.stdout.flush()


def timed(call: Callable[..., T], *arguments: object) -> tuple[float, T]:
    started = time.perf_counter()
    result = call(*arguments)
    return time.perf_counter() - started, result


def expect(is_right: object, answer: object) -> None:
    if not is_right:
        raise WrongAnswerError(str(answer)[:500])


def bytes_used(usage: resource.struct_rusage) -> int:
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
