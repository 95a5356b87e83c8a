"""One run. Only one side works at a time, and they take turns, so that a busy minute slows them all.

This process never holds the people: on Linux, a side's peak memory is at least that of the process that starts it.
"""

import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from . import measures
from .measures import MEASURES, OURS, Figures, Measure, Turn
from .workers import PEERS, Worker

_CASES_A_ROUND = max(measure.turn.calls for measure in MEASURES if measure.turn)
_ROUNDS = 20
_SMALL_IMPORTS = 3
_ROUNDS_OF_YEARS = 5

FEWEST_PEOPLE = _CASES_A_ROUND


class Run:
    def __init__(self, folder: Path, sizes: list[int], peers: list[str]) -> None:
        self._folders = {size: folder / str(size) for size in sizes}
        self._small = sizes[0]
        self._sides = [*peers, "warm", "whole_file", "command"]
        # No two saves are about one person, since the second would change nothing.
        self._rounds = min(_ROUNDS, self._small // _CASES_A_ROUND)
        self._cases: dict[int, list[dict[str, object]]] = {}
        self._figures, self._started = Figures(sizes), time.monotonic()

    def measure(self) -> Figures:
        for size in self._folders:
            self._import(size)
        self._take_turns()
        for size in self._folders:
            self._ask_during_an_import(size, "process", measures.WAIT_FOR_PROCESS)
            self._ask_during_an_import(size, "thread", measures.WAIT_FOR_THREAD)
        for size in self._folders:
            self._use_a_notebook_of_years(size)
        self._tell("Done")
        return self._figures

    def _import(self, size: int) -> None:
        self._tell(f"Importing {size:,} people")
        folder, samples = self._folders[size], self._figures.samples
        folder.mkdir()
        with Worker("command", folder, size) as command, Worker("contact_files", folder, size) as files:
            self._cases[size] = files.call("write", self._small, self._rounds * _CASES_A_ROUND)
            for _ in range(min(_SMALL_IMPORTS, self._rounds) if size == self._small else 1):
                seconds, memory = command.call("import_afresh")
                samples[measures.IMPORT, size].append(seconds)
                samples[measures.IMPORTING_MEMORY, size].append(memory)
                if size == self._small:
                    samples[measures.PARSING, size].append(files.call("parse"))

    def _take_turns(self) -> None:
        self._tell("Loading every side")
        samples = self._figures.samples
        with ExitStack() as stack:
            workers = {
                (side, size): stack.enter_context(Worker(side, folder, size))
                for size, folder in reversed(self._folders.items())
                for side in self._sides
            }
            with ThreadPoolExecutor(2) as pool:
                list(pool.map(lambda worker: worker.call("load"), workers.values()))
            for side, name in {"warm": OURS, **PEERS}.items():
                if side in self._sides:
                    self._figures.versions[name] = workers[side, self._small].call("version")
            for number in range(self._rounds):
                self._tell(f"Round {number + 1} of {self._rounds}")
                for measure in MEASURES:
                    for size in self._folders:
                        if (turn := measure.turn) and turn.side in self._sides:
                            self._sample(workers[turn.side, size], turn, size, number, samples[measure, size])
            for size in self._folders:
                samples[measures.SLOWEST_CHANGE, size] = samples[measures.SAVE, size] + samples[measures.UNDO, size]
                samples[measures.ANSWERING_MEMORY, size] = [workers["warm", size].call("peak_memory")]

    def _sample(self, worker: Worker, turn: Turn, size: int, number: int, samples: list[float]) -> None:
        """A slow side sits out some rounds, so its few samples are still spread over the run."""
        left = turn.allowance * (number + 1) / self._rounds - sum(samples)
        if left > 0:
            cases = self._cases[size][number * _CASES_A_ROUND :][: turn.calls]
            samples += worker.call("sample", turn.method, cases, left)

    def _ask_during_an_import(self, size: int, importer: str, measure: Measure) -> None:
        self._tell(f"Asking among {size:,} people while another {importer} imports {self._small:,}")
        copy = self._folders[size] / importer
        shutil.copytree(self._folders[size] / "home", copy / "home")
        with Worker("warm", copy, size) as asker:
            asker.call("load")
            arguments = str(self._folders[size] / "newcomers.vcf"), self._small, importer, self._cases[size][0]
            self._figures.samples[measure, size] = asker.call("waits_during_import", *arguments)

    def _use_a_notebook_of_years(self, size: int) -> None:
        """No job sits out a round, so each round follows an erasure and finds no line already read."""
        samples, jobs = self._figures.samples, MEASURES if size == self._small else measures.CIRCLES
        self._tell(f"Importing a notebook of years, of {size:,} people")
        folder = self._folders[size] / "years"
        folder.mkdir()
        with Worker("years", folder, size) as years:
            with Worker("command", folder, years.call("write")) as command:
                samples[measures.YEARS_IMPORT, size].append(command.call("import_afresh")[0])
            years.call("load")
            for number in range(rounds := min(_ROUNDS_OF_YEARS, self._rounds) if size == self._small else 1):
                self._tell(f"Round {number + 1} of {rounds} on the notebook of years")
                for measure in jobs:
                    if (turn := measure.turn) and turn.side == "years":
                        cases = self._cases[size][number * _CASES_A_ROUND :][: turn.calls]
                        samples[measure, size] += years.call("sample", turn.method, cases, turn.allowance)

    def _tell(self, step: str) -> None:
        sys.stderr.write(f"{time.monotonic() - self._started:4.0f} s  {step}\n")
