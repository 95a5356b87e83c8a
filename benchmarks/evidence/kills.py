"""A forked process saves twice, begins a step, and gets SIGKILL inside it. Then the home is opened again."""

import os
import signal
import threading
import time
from collections.abc import Sequence
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from . import homes, shim
from .owner import Owner, done
from .processes import shared_out, spoke_before_it_was_killed
from .steps import Rehearsed, rehearse
from .trial import Finding, Plan, Tally, require

STEPS = ("save", "snapshot", "import", "erase", "restore")

_KILLS, _LAST_CALLS, _LATEST_MICROSECONDS = 1000, 6, 400


class _Kill(NamedTuple):
    rehearsed: Rehearsed
    call: int
    microseconds: int
    """After that call begins; with no shim, after the step does."""


def run(plan: Plan) -> Finding:
    each = plan.size(_KILLS // len(STEPS), least=4)
    kills = [kill for rehearsed in rehearse(plan, STEPS) for kill in _aimed(plan, rehearsed, each)]
    tally = shared_out(partial(_try_all, plan.folder), kills)
    aim = "at the calls that change a file" if shim.IS_LOADED else "by the clock, for want of the shim"
    landed = tally.listed("before the commit", "after it", "left a journal", "left a draft")
    result = f"all {tally.listed('acknowledged saves')} kept; each step whole or absent; no erased text left"
    return Finding(f"{tally.listed('kills')}, aimed {aim}: {landed}", result, tally)


def _aimed(plan: Plan, rehearsed: Rehearsed, count: int) -> list[_Kill]:
    """Just before each call, if there are kills enough. The rest land during a call or between two."""
    rng, calls = plan.random(rehearsed.step.name), rehearsed.calls
    if not shim.IS_LOADED:
        return [_Kill(rehearsed, 0, int(rng.uniform(0, 1.2e6) * rehearsed.seconds)) for _ in range(count)]
    # Most calls come before the commit, so the last is never left out, and half of the rest fall near it.
    exact = [calls, *rng.sample(range(1, calls), min(calls - 1, count * 3 // 4))]
    earliest = (max(1, calls - _LAST_CALLS) if turn % 2 else 1 for turn in range(count - len(exact)))
    timed = [(rng.randint(first, calls), rng.randint(1, _LATEST_MICROSECONDS)) for first in earliest]
    return [_Kill(rehearsed, call, 0) for call in exact] + [_Kill(rehearsed, *when) for when in timed]


def _try_all(folder: Path, kills: Sequence[_Kill]) -> Tally:
    tally = Tally()
    for kill in kills:
        with tally.case(f"{kill.rehearsed.step.name}, call {kill.call} + {kill.microseconds} µs"):
            home = homes.copy(kill.rehearsed.room, folder / str(os.getpid())) / homes.HOME
            _judge(kill.rehearsed, home, _acknowledged_before(kill, home), tally)
    return tally


def _acknowledged_before(kill: _Kill, home: Path) -> bool:
    return spoke_before_it_was_killed(partial(_work_until_killed, kill, home))


def _work_until_killed(kill: _Kill, home: Path, acknowledgements: Connection) -> None:
    owner, step, die = Owner(home), kill.rehearsed.step, partial(os.kill, os.getpid(), signal.SIGKILL)
    owner.do(*step.first_saves)
    if shim.IS_LOADED:
        shim.kill_at(kill.call, kill.microseconds)
    else:
        threading.Timer(kill.microseconds / 1e6, die).start()
    done(step.act(owner))
    acknowledgements.send("done")
    time.sleep(_LATEST_MICROSECONDS / 1e6)
    die()


def _judge(rehearsed: Rehearsed, home: Path, was_acknowledged: bool, tally: Tally) -> None:  # noqa: FBT001
    tally.count("kills")
    tally.count("left a journal", any(home.rglob("*-journal")))
    tally.count("left a draft", any(home.rglob("*.draft")))
    with Owner(home) as owner:
        found = owner.notebook()
        require(found, "the vault does not open")
        require(found in (rehearsed.before, rehearsed.after), "a save was lost, or the step is half there")
        took_effect = found == rehearsed.after
        require(took_effect or not was_acknowledged, "an acknowledged step was lost")
        tally.count("after it" if took_effect else "before the commit")
        tally.count("acknowledged saves", len(rehearsed.step.first_saves) + was_acknowledged)
        require(owner.accepts(rehearsed.code), "the recovery code no longer works")
        rehearsed.require_sound(owner, took_effect=took_effect)
