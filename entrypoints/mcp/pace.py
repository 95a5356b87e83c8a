"""A limit on the rate of requests, kept for each of many senders."""

from collections.abc import Callable
from dataclasses import dataclass, field

_SENDERS = 10_000


@dataclass
class Pace:
    """After a `burst`, requests take turns at `per_second`. One whose turn is over `patience` seconds off gets none."""

    clock: Callable[[], float]
    per_second: float
    burst: int
    patience: float = 0
    _booked_until: dict[str, float] = field(default_factory=dict, init=False)

    def wait_for(self, sender: str) -> float:
        """Seconds until the sender's turn, which is booked unless that is more than `patience`."""
        now = self.clock()
        booked = max(self._booked_until.pop(sender, now), now)
        wait = max(booked - now - (self.burst - 1) / self.per_second, 0)
        self._booked_until[sender] = booked if wait > self.patience else booked + 1 / self.per_second
        if len(self._booked_until) > _SENDERS:
            del self._booked_until[next(iter(self._booked_until))]  # the one that has been quiet longest
        return wait
