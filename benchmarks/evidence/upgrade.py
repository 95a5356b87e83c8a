"""A vault that 1.0 wrote is opened, which indexes it anew, and the process is killed: up to three times in a row."""

import base64
import os
import signal
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from myfolks.adapters.vault import contents
from myfolks.adapters.vault.contents import Contents
from myfolks.adapters.vault.keys import Opener
from myfolks.adapters.vault.sealing import BrokenSealError
from myfolks.adapters.vault.settings import Settings
from myfolks.domain.model.archive import Archive

from . import homes, shim
from .homes import HOME, KEY, VAULT
from .owner import Owner
from .processes import shared_out, spoke_before_it_was_killed
from .trial import BrokenPromiseError, Finding, Plan, Tally, require

_SAMPLE = Path(__file__).parents[2] / "tests/format1"
_CODE = "J46H-EZCJ-SHJA-VBGX-CQPB-FPKR-R98K-YEXD"
_ASKED, _ANSWER = "who keeps bees?", ["keeps bees\nand sells the honey"]

_UPGRADES, _MOST_IN_A_ROW, _LAST_CALLS, _LATEST_MICROSECONDS = 500, 3, 6, 400


class _Kill(NamedTuple):
    call: int
    """Of those that change a file. With 0, the time is counted from the start of the opening."""
    microseconds: int


@dataclass(frozen=True)
class _Sample:
    room: Path
    notebook: Archive
    settings: Settings
    answers: list[list[str]]
    calls: int
    seconds: float


def run(plan: Plan) -> Finding:
    sample = _rehearsed(plan.folder)
    tally = shared_out(partial(_try_all, plan.folder, sample), _aimed(plan, sample))
    aim = "by the clock and at the calls that change a file" if shim.IS_LOADED else "by the clock, for want of the shim"
    landed = tally.listed("before the commit", "after it", "left a journal")
    result = "every record, change and setting kept; the same answers; upgraded by the next opening"
    return Finding(f"{tally.listed('kills')} in {tally.listed('upgrades')}, aimed {aim}: {landed}", result, tally)


def _rehearsed(folder: Path) -> _Sample:
    """What must be kept is read from the file as it is, so that an upgrade which always loses it is caught too."""
    room = folder / "sample"
    (room / HOME).mkdir(parents=True)
    for name in (VAULT, KEY):
        (room / name).write_bytes(base64.decodebytes((_SAMPLE / f"{Path(name).name}.txt").read_bytes()))
    old = _as_stored(room / HOME)
    notebook = old.image.archive()
    require(not old.image.is_indexed, "the sample needs no upgrade")
    for _ in range(2):  # the first is slowed by imports, which the forked processes are spared
        with Owner(homes.copy(room, folder / "rehearsal") / HOME) as owner:
            shim.start_counting()
            started = time.monotonic()
            _open(owner)
            calls, seconds = shim.stop(), time.monotonic() - started
            answers = _answers(owner, notebook)
    return _Sample(room, notebook, old.header.settings, answers, calls, seconds)


def _aimed(plan: Plan, sample: _Sample) -> list[list[_Kill]]:
    """Just before each call, if there are upgrades enough. The rest are killed at random, and then again."""
    rng, count, calls = plan.random("upgrade"), plan.size(_UPGRADES), sample.calls

    def at_random() -> _Kill:
        if not calls or rng.random() < 0.5:
            return _Kill(0, int(rng.uniform(0, 1.2e6) * sample.seconds))
        # Most calls come before the commit, so half of these fall near it.
        first = rng.choice([1, max(1, calls - _LAST_CALLS)])
        return _Kill(rng.randint(first, calls), rng.randint(1, _LATEST_MICROSECONDS))

    exact = [[_Kill(call, 0)] for call in rng.sample(range(1, calls + 1), min(calls, count // 2))]
    return exact + [[at_random() for _ in range(rng.randint(1, _MOST_IN_A_ROW))] for _ in range(count - len(exact))]


def _try_all(folder: Path, sample: _Sample, rows: Sequence[Sequence[_Kill]]) -> Tally:
    tally = Tally()
    for kills in rows:
        with tally.case(", then ".join(f"call {kill.call} + {kill.microseconds} µs" for kill in kills)):
            home = homes.copy(sample.room, folder / str(os.getpid())) / HOME
            tally.count("upgrades")
            for kill in kills:
                if _finished_before(kill, home):
                    break
                tally.count("kills")
                tally.count("left a journal", any(home.glob("*-journal")))
                if _is_upgraded(home):
                    tally.count("after it")
                    break
                tally.count("before the commit")
            _judge(sample, home)
    return tally


def _finished_before(kill: _Kill, home: Path) -> bool:
    return spoke_before_it_was_killed(partial(_open_until_killed, kill, home))


def _open_until_killed(kill: _Kill, home: Path, finished: Connection) -> None:
    owner = Owner(home)
    if kill.call:
        shim.kill_at(kill.call, kill.microseconds)
    else:
        # Unhandled, it ends the process as SIGKILL does. A thread's timer would have to wait for the interpreter.
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_REAL, max(1, kill.microseconds) / 1e6)
    _open(owner)
    finished.send("done")
    os.kill(os.getpid(), signal.SIGKILL)


def _judge(sample: _Sample, home: Path) -> None:
    with Owner(home) as owner:
        require(owner.notebook() == sample.notebook, "a record or a change was lost")
    require(_is_upgraded(home), "the next opening did not finish the upgrade")
    with Owner(home) as owner:
        require(owner.notebook() == sample.notebook, "a record or a change was lost")
        require(owner.store.settings == sample.settings, "a setting was lost")
        require(_lines(owner, _ASKED) == _ANSWER, "a line is no longer found")
        require(_answers(owner, sample.notebook) == sample.answers, "the answers are not those of a whole index")
        require(owner.accepts(_CODE), "the recovery code no longer works")
        owner.copies.verify()
        owner.do("new person Zora Afterwards")


def _open(owner: Owner) -> None:
    with owner.store.unit():
        pass


def _is_upgraded(home: Path) -> bool:
    """Looks at a copy, so that a journal is left for the next opening to deal with."""
    try:
        return _as_stored(homes.copy(home, home.with_name("copy"))).image.is_indexed
    except BrokenSealError:
        raise BrokenPromiseError("the vault does not open") from None


def _as_stored(home: Path) -> Contents:
    with Owner(home) as owner, owner.store.file.transaction(write=False):
        return contents.read(owner.store.file, Opener(owner.store.keystore), owner.store.language)


def _answers(owner: Owner, notebook: Archive) -> list[list[str]]:
    """Every name and every line is looked up, so that a gap in the index shows."""
    names, texts = (person.name for person in notebook.people), (line.text for line in notebook.lines)
    return [_lines(owner, words) for words in (*names, *(f"search {text}" for text in texts))]


def _lines(owner: Owner, words: str) -> list[str]:
    return [line.text for line in owner.say(words).lines]
