"""Keeps long work on one thread from holding up the others."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

_TURN_SECONDS = 0.0002


@contextmanager
def sharing_the_interpreter() -> Iterator[None]:
    """A question gives up the interpreter at each call to SQLite, and would wait out a turn of 5 ms to get it back."""
    usual = sys.getswitchinterval()
    if usual < 2 * _TURN_SECONDS:  # other long work has shortened it, and will put it back
        yield
        return
    sys.setswitchinterval(_TURN_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)
