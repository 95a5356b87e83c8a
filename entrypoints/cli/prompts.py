"""Asks the owner for a secret, or for a word that confirms."""

import getpass
import sys

from ...adapters.surfaces.terminal import harmless
from ...domain.model.errors import MyfolksError
from ...domain.model.limits import REQUEST_BYTES


class TerminalPrompts:
    """Asks on standard error, so that standard output holds only the reply."""

    def secret(self, prompt: str) -> str:
        """Typed without echo, or one line of standard input. Empty if there is none."""
        try:
            return getpass.getpass(prompt) if sys.stdin.isatty() else _line()
        except (EOFError, UnicodeDecodeError):
            sys.stderr.write("\n")
            return ""

    def new_secret(self, prompt: str) -> str:
        typed = self.secret(prompt)
        if typed and sys.stdin.isatty() and self.secret("The same again: ") != typed:
            raise MyfolksError("The two passphrases differ, so nothing was done. Try again.")
        return typed

    def word(self, prompt: str) -> str:
        if sys.stdin.isatty():
            sys.stderr.write(harmless(prompt))
            sys.stderr.flush()
        return _line()


def _line() -> str:
    try:
        return sys.stdin.buffer.readline(REQUEST_BYTES).decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError:
        return ""
