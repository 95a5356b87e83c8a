"""The ways in which a disk is made to fail. Each lasts for one step."""

import errno
import os
import resource
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from . import bench, shim
from .owner import Owner
from .steps import Rehearsed

_PAGE = 4096


class Fault(NamedTuple):
    name: str
    """For the table."""
    points: Callable[[Rehearsed], Sequence[int]]
    during: Callable[[Owner, int], AbstractContextManager[None]]


def available() -> list[Fault]:
    faults = []
    if shim.IS_LOADED:
        faults += [
            Fault("with EIO at one call (shim)", _calls, partial(_failing, errno.EIO, from_then_on=False)),
            Fault("with EIO from one call on (shim)", _calls, partial(_failing, errno.EIO, from_then_on=True)),
        ]
    if bench.can_mount():
        faults += [
            Fault("on a tmpfs that fills up", lambda _: range(0, 120, 4), _full),
            Fault("on a read-only mount", lambda _: [0], _mounted_read_only),
        ]
    elif shim.IS_LOADED:
        faults += [
            Fault("with ENOSPC at one call (shim)", _calls, partial(_failing, errno.ENOSPC, from_then_on=False)),
            Fault("with EROFS (shim)", lambda _: [1], partial(_failing, errno.EROFS, from_then_on=True)),
        ]
    elif os.geteuid():
        faults.append(Fault("without leave to write", lambda _: [0], _forbidden))
    return [*faults, Fault("under RLIMIT_FSIZE", lambda _: range(0, 40, 4), _limited)]


def _calls(rehearsed: Rehearsed) -> range:
    return range(1, rehearsed.calls + 1)


@contextmanager
def _failing(error: int, _: Owner, call: int, *, from_then_on: bool) -> Iterator[None]:
    shim.fail_at(call, error, from_then_on=from_then_on)
    try:
        yield
    finally:
        shim.stop()


@contextmanager
def _full(owner: Owner, free_pages: int) -> Iterator[None]:
    filler, disk = owner.home.with_name("filler"), os.statvfs(owner.home.parent)
    filler.write_bytes(bytes(max(0, disk.f_bavail * disk.f_frsize - free_pages * _PAGE)))
    try:
        yield
    finally:
        filler.unlink()


@contextmanager
def _mounted_read_only(owner: Owner, _: int) -> Iterator[None]:
    owner.store.file.close()  # Linux refuses while a file is open for writing; the notebook stays in memory
    bench.remount(owner.home.parent, "ro")
    try:
        yield
    finally:
        bench.remount(owner.home.parent, "rw")


@contextmanager
def _forbidden(owner: Owner, _: int) -> Iterator[None]:
    room: Path = owner.home.parent
    modes = {path: path.stat().st_mode for path in (room, *room.rglob("*"))}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


@contextmanager
def _limited(_: Owner, pages: int) -> Iterator[None]:
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (pages * _PAGE + 100, usual[1]))  # the odd bytes tear a write
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
