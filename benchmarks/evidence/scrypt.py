"""Keeps scrypt from taking most of the run. The installed command, which the marker trial runs, is not affected."""

import functools
import os
from unittest import mock

from myfolks.adapters.vault.stretching import Stretch

_LOW_COST = 1 << 8


def spare(*, cheaply: bool) -> str:
    """Says what was done, to go above the table."""
    mock.patch.object(Stretch, "key_from", functools.cache(Stretch.key_from)).start()
    if cheaply:
        mock.patch.object(Stretch, "new", _cheap).start()
    return f"scrypt ran at {'a lowered' if cheaply else 'its real'} cost, once for each salt, cost and secret."


def _cheap(_cost: int) -> Stretch:
    return Stretch(_LOW_COST, 8, 1, os.urandom(16))
