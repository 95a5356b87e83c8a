"""Runs the trials that were asked for, and prints their table."""

import argparse
import random
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from . import crowd, damage, disks, kills, leaks, scrypt, upgrade, wrong_secrets
from .trial import Plan, Trial

TRIALS = {
    "kills": Trial("Killed during a save, snapshot, import, erase or restore", kills.run),
    "upgrade": Trial("Killed while a vault of 1.0 is upgraded", upgrade.run),
    "disks": Trial("Disk full, read-only, or failing at each write in turn", disks.run),
    "crowd": Trial("Processes writing at once", crowd.run),
    "damage": Trial("Damage to a small vault and a backup", damage.run),
    "secrets": Trial("Wrong key, code or passphrase", wrong_secrets.run),
    "leaks": Trial("Marker words in the home, temporary files and logs", leaks.run),
}

_QUICK = 0.02


def main(argv: Sequence[str], folder: Path) -> int:
    options = _parse(argv)
    note = scrypt.spare(cheaply=options.scale <= _QUICK)
    print(f"Seed {options.seed}. {note}\n\n| Trial | Size | Result | Seconds |\n|---|---|---|--:|", flush=True)
    problems = []
    for name in dict.fromkeys(options.trials or TRIALS):
        (folder / name).mkdir()
        started = time.monotonic()
        size, result, tally = TRIALS[name].run(Plan(folder / name, options.scale, options.seed))
        if tally.problems:
            result = f"**FAILED**: {len(tally.problems):,} problems"
        print(f"| {TRIALS[name].title} | {size} | {result} | {time.monotonic() - started:.0f} |", flush=True)
        problems += [f"- {name}: {line}" for line in tally.summary()]
    if problems:
        print("", *problems, sep="\n", file=sys.stderr)
    return 1 if problems else 0


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("scripts/evidence", description="Exits with 1 if any trial finds a problem.")
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=f"any of {', '.join(TRIALS)}; all by default")
    parser.add_argument("--scale", type=float, default=1.0, help="the share of the full size to run")
    parser.add_argument("--quick", dest="scale", action="store_const", const=_QUICK, help=f"--scale {_QUICK}")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="picks the same cases again")
    options = parser.parse_args(argv)
    if unknown := [name for name in options.trials if name not in TRIALS]:
        parser.error(f"there is no trial called {unknown[0]}; choose from {', '.join(TRIALS)}")
    if not 0 < options.scale <= 1:
        parser.error("--scale is above 0 and at most 1")
    return options
