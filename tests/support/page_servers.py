"""The two real servers of the page."""

import json
import re
import signal
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .command import COMMAND, open_shell, tell
from .fake_model import PATIENCE
from .hermes import eventually


@dataclass
class Server:
    process: subprocess.Popen
    log: Path
    url: str

    @property
    def origin(self):
        return re.match(r"http://[^/]+", self.url)[0]

    def stop(self):
        _stop(self.process)


@contextmanager
def myfolks_web(home):
    command = [COMMAND, "--home", home, "--json", "web", "--port", "0"]
    with _running(command, home.with_name("web-output.txt"), r"(?m)^(\{.*\})\n") as (process, log, reply):
        yield Server(process, log, json.loads(reply)["url"])


@contextmanager
def hermes_dashboard(hermes):
    command, log = [*hermes.command, "dashboard", "--no-open", "--port", "0"], hermes.folder / "dashboard-output.txt"
    with _running(command, log, r"READY port=(\d+)\n", env=hermes.env, cwd=hermes.folder) as (process, _, port):
        yield Server(process, log, f"http://127.0.0.1:{port}/myfolks")


@contextmanager
def terminal(home):
    """Another surface on the same notebook. It gives a function that says each message, and gives the last reply."""

    def say(*messages):
        for words in messages:
            reply = tell(shell, words)
            assert reply["kind"] not in ("error", "question"), reply["text"]
        return reply

    with open_shell(home) as shell:
        yield say


@contextmanager
def _running(command, log, ready, **options):
    with log.open("w") as output:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, **options)
    try:
        eventually(lambda: re.search(ready, log.read_text()) or process.poll() is not None)
        found = re.search(ready, log.read_text())
        assert found, log.read_text()
        yield process, log, found[1]
    finally:
        _stop(process)


def _stop(process):
    process.send_signal(signal.SIGINT)
    try:
        process.wait(PATIENCE)
    finally:
        process.kill()
        process.wait()
