"""Reads the options, makes a run, and prints it."""

import argparse
import os
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from . import ROOT
from .report import has_a_block, report, write
from .sampling import FEWEST_PEOPLE, Run
from .workers import PEERS, SideFailedError, python_of

_MOST_PEOPLE = 100_000


def main(argv: Sequence[str]) -> int:
    options = _parse(argv)
    os.putenv("PYTHON_KEYRING_BACKEND", "keyring.backends.null.Keyring")  # so no side leaves a key in the keychain
    with tempfile.TemporaryDirectory(prefix="myfolks-speed-") as folder:
        try:
            figures = Run(Path(folder), options.sizes, [peer for peer in PEERS if getattr(options, peer)]).measure()
        except SideFailedError as error:
            sys.stderr.write(f"{error}\n")
            return 1
        except KeyboardInterrupt:
            return 130
    sys.stdout.write(report(figures))
    if options.write:
        write(figures, options.write)
    return 0


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "scripts/benchmark",
        description="Exits with 1 if a timed call gives a wrong answer. A missed goal is only reported.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--sizes", type=int, nargs="+", default=[5_000, 50_000], metavar="PEOPLE", help="one or two; 5000 50000"
    )
    for peer, name in PEERS.items():
        parser.add_argument(f"--no-{peer}", dest=peer, action="store_false", help=f"leave {name} out")
    parser.add_argument(
        "--write",
        type=Path,
        nargs="?",
        const=ROOT / "docs/performance.md",
        metavar="PAGE",
        help="rewrite the figures and the chart of docs/performance.md, or of a copy",
    )
    options = parser.parse_args(argv)
    options.sizes = sorted(set(options.sizes))
    if len(options.sizes) > 2 or not FEWEST_PEOPLE <= options.sizes[0] <= options.sizes[-1] <= _MOST_PEOPLE:
        parser.error(f"--sizes takes one or two numbers from {FEWEST_PEOPLE} to {_MOST_PEOPLE}")
    if options.write and not has_a_block(options.write):
        parser.error(f"{options.write} has no block of figures; give a copy of docs/performance.md")
    for peer, name in PEERS.items():
        if getattr(options, peer) and not Path(python_of(peer)).exists():
            parser.error(f"{name} is not installed; run scripts/benchmark, or give --no-{peer}")
    return options
