"""Steers shim.c, if it was preloaded."""

import ctypes

TAP = "MYFOLKS_EVIDENCE_TAP"
"""Names a file that gets a copy of all that a process writes to any file."""

_PROCESS = ctypes.CDLL(None)

IS_LOADED = hasattr(_PROCESS, "shim_arm")


def start_counting() -> None:
    if IS_LOADED:
        _PROCESS.shim_arm(0, 0, 0, 0)


def fail_at(call: int, error: int, *, from_then_on: bool) -> None:
    _PROCESS.shim_arm(call, error, from_then_on, 0)


def kill_at(call: int, microseconds_later: int) -> None:
    _PROCESS.shim_arm(call, 0, 0, microseconds_later)


def stop() -> int:
    """How many calls there were."""
    return int(_PROCESS.shim_disarm()) if IS_LOADED else 0
