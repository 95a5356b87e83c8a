"""Work in forked processes, which start with everything already imported. No vault may be open at a fork."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Sequence
from functools import partial
from multiprocessing.connection import Connection
from typing import TypeVar

from .trial import Tally, require

T = TypeVar("T")

FORKING = multiprocessing.get_context("fork")

_WORKERS = min(os.cpu_count() or 1, 4)


def at_once(jobs: Sequence[Callable[[], T]]) -> list[T]:
    started = []
    for job in jobs:
        receiver, sender = FORKING.Pipe(duplex=False)
        process = FORKING.Process(target=_answer, args=(job, sender))
        process.start()
        sender.close()
        started.append((process, receiver))
    results = [receiver.recv() for _, receiver in started]
    for process, receiver in started:
        process.join()
        receiver.close()
    return results


def shared_out(work: Callable[[Sequence[T]], Tally], cases: Sequence[T]) -> Tally:
    return Tally.of(at_once([partial(work, cases[start::_WORKERS]) for start in range(_WORKERS)]))


def spoke_before_it_was_killed(victim: Callable[[Connection], None]) -> bool:
    """Whether it had sent word that its work was done. It must die by SIGKILL, or by an unhandled timer."""
    receiver, sender = FORKING.Pipe(duplex=False)
    with receiver, sender:
        process = FORKING.Process(target=victim, args=(sender,))
        process.start()
        process.join()
        require(process.exitcode in (-signal.SIGKILL, -signal.SIGALRM), "the process ended before it was killed")
        return receiver.poll()


def _answer(job: Callable[[], T], sender: Connection) -> None:
    sender.send(job())
