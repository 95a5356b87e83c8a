"""Runs a command from this Python's environment."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from .serving import bytes_used, expect


@dataclass(frozen=True)
class Ran:
    seconds: float
    peak_memory: int
    output: str


def run(program: str, *arguments: str | Path) -> Ran:
    command = [Path(sys.executable).with_name(program), *arguments]
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as process:  # noqa: S603
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    seconds = time.perf_counter() - started
    expect(process.returncode == 0, f"{program} ended with status {process.returncode}. {output}")
    return Ran(seconds, bytes_used(usage), output)
