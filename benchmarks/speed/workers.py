"""Starts a side in its own process, and calls it through a pipe."""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Self, cast

from . import ROOT

PEERS = {"khard": "khard", "orbit": "orbit-crm"}


class SideFailedError(Exception):
    pass


class Worker:
    def __init__(self, side: str, folder: Path, size: int) -> None:
        self._name = f"{side} with {size:,} people"
        command = [python_of(side), "-P", "-m", f"{__package__}.sides.{side}", str(folder), str(size)]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)  # noqa: S603

    def call(self, method: str, *arguments: object) -> Any:  # noqa: ANN401 - whatever the method gives
        requests, results = cast("IO[bytes]", self._process.stdin), cast("IO[bytes]", self._process.stdout)
        with suppress(BrokenPipeError):
            requests.write(f"{json.dumps([method, *arguments])}\n".encode())
            if result := results.readline():
                return json.loads(result)
        raise SideFailedError(f"The side {self._name} failed, so there are no figures. Its reason is above.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._process:
            self._process.terminate()


def python_of(side: str) -> str:
    return str(ROOT / f".venv-{side}/bin/python") if side in PEERS else sys.executable
