"""Each step on a failing disk. An error must have changed nothing, and a success must really be there."""

import os
import re
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import NamedTuple

from myfolks.adapters.language_files import load_language
from myfolks.adapters.vault.image import Image
from myfolks.domain.model.archive import Archive
from myfolks.domain.replies.reply import Reply

from . import bench, disk_faults, homes
from .disk_faults import Fault
from .owner import PASSPHRASE, Owner, done
from .processes import shared_out
from .steps import NEW_BACKUP, Rehearsed, rehearse
from .trial import Finding, Plan, Tally, require

STEPS = (
    "save",
    "snapshot",
    "import",
    "erase",
    "restore",
    "restore into an empty home",
    "restore over damage",
    "backup",
    "new-code",
    "recover",
)

_NAMES_THE_CAUSE = re.compile(r"disk|cannot be (written|used)|could not be (written|deleted)", re.IGNORECASE)


class _Case(NamedTuple):
    rehearsed: Rehearsed
    fault: Fault
    point: int


def run(plan: Plan) -> Finding:
    steps, faults = rehearse(plan, STEPS), disk_faults.available()
    cases = [
        case
        for fault in faults
        for case in plan.some([_Case(one, fault, at) for one in steps for at in fault.points(one)], fault.name, 3)
    ]
    tally = shared_out(partial(_try_all, plan.folder), cases)
    size = f"{len(cases):,} runs of {len({case.rehearsed.step.name for case in cases})} kinds of write: "
    result = tally.listed("clear errors with the old state on disk and in memory", "successes really there")
    return Finding(size + tally.listed(*(fault.name for fault in faults)), result, tally)


def _try_all(folder: Path, cases: Sequence[_Case]) -> Tally:
    tally, room = Tally(), folder / str(os.getpid())
    with bench.small_disk(room) if bench.can_mount() else nullcontext():
        for rehearsed, fault, point in cases:
            tally.count(fault.name)
            with tally.case(f"{rehearsed.step.name} {fault.name}, at {point}"):
                reply = _try(_Case(rehearsed, fault, point), homes.copy(rehearsed.room, room) / homes.HOME)
                is_done = reply.kind == "done"
                tally.count("successes really there", is_done)
                tally.count("clear errors with the old state on disk and in memory", not is_done)
    return tally


def _try(case: _Case, home: Path) -> Reply:
    rehearsed, name = case.rehearsed, case.rehearsed.step.name
    with Owner(home) as owner:
        owner.do(*rehearsed.step.first_saves)
        with case.fault.during(owner, case.point):
            reply = rehearsed.step.act(owner)
        in_memory = owner.notebook()
    said, is_done = f"{name} said “{reply.text[:200]}”".replace(str(home.parent), ""), reply.kind == "done"
    require(is_done or (reply.kind == "error" and _NAMES_THE_CAUSE.search(reply.text)), f"{said}: not the cause")
    with Owner(home) as owner:
        on_disk = owner.notebook()
        if is_done:
            require(on_disk == rehearsed.after, f"{name} was acknowledged, but is not on the disk")
        elif name == "restore into an empty home":
            require(not (home.parent / homes.VAULT).exists(), f"{said}, but left a vault whose code was never shown")
        else:
            require(on_disk == rehearsed.before, f"{said}, but the notebook changed")
        require(_records(in_memory) == _records(on_disk), f"after {name}, memory and disk differ")
        _require_usable(rehearsed, owner, reply, said)
    return reply


def _records(notebook: Archive | None) -> Archive | tuple[()] | None:
    """Two blank notebooks differ in their random hash key."""
    return () if notebook and not notebook.changes else notebook


def _require_usable(rehearsed: Rehearsed, owner: Owner, reply: Reply, said: str) -> None:
    is_done, backup = reply.kind == "done", owner.home.with_name(NEW_BACKUP)
    if not is_done and not rehearsed.step.first_saves:
        # There was no vault that opened, so the proof that no harm was done is that a second try works.
        reply, is_done = done(rehearsed.step.act(owner)), True
        require(owner.notebook() == rehearsed.after, f"{said}, and a second try gave another notebook")
    require(owner.accepts(reply.extra.get("recovery_code", rehearsed.code)), f"{said}, and no code shown opens it")
    if rehearsed.step.name == "backup":
        require(backup.exists() == is_done, f"{said}, which the folder contradicts")
        held = is_done and Image(owner.copies.open_backup(str(backup), PASSPHRASE).content, load_language()).archive()
        require(not is_done or held == rehearsed.after, "the backup holds another notebook")
    rehearsed.require_sound(owner, took_effect=is_done)
