"""A program on a pseudo-terminal."""

import os
import pty
import re
import select
import subprocess
import time
from contextlib import contextmanager

_ESCAPES = re.compile(r"\x1b(?:\[[0-9;?]*[ -/]*[@-~]|\][^\x07]*\x07)|\r")


class Terminal:
    def __init__(self, handle, process):
        self._handle, self.process, self.raw = handle, process, b""

    @property
    def screen(self):
        return _ESCAPES.sub("", self.raw.decode(errors="replace"))

    def type(self, line):
        os.write(self._handle, line.encode() + b"\r")

    def wait_for(self, text, seconds=60):
        self.wait_until(lambda: text in self.screen, seconds)

    def wait_until(self, is_so, seconds=60):
        """Reads on meanwhile, or the program would block on its output."""
        deadline = time.monotonic() + seconds
        while not is_so():
            assert time.monotonic() < deadline, self.screen[-2000:]
            if select.select([self._handle], [], [], 0.1)[0]:
                self.raw += os.read(self._handle, 65536)


@contextmanager
def terminal(command, env=None, cwd=None):
    ours, theirs = pty.openpty()
    env = {**(env or os.environ), "TERM": "xterm-256color", "COLUMNS": "200", "LINES": "50"}
    env.pop("NO_COLOR", None)
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env, cwd=cwd) as process:
        try:
            yield Terminal(ours, process)
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
