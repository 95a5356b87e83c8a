"""What to say, and to exit with, when a reply cannot be printed. By then its change has been made."""

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from ...domain.replies.reply import Reply

_UNCHANGED, _DONE_UNSHOWN, _PIPE_CLOSED = 2, 3, 141
_SHOWN_ONCE = {
    "recovery_code": "Its recovery code was not shown: run “{program} setup” for another.",
    "token": "Its token was not shown: remove that client, and add it again.",
    "pairing_code": "Its code was not shown: run “{program} pair” for another.",
}


class Deeds:
    """Told of each reply before it is printed."""

    def __init__(self, program: str, *, is_setup: bool = False) -> None:
        """`setup` only issues a code, which does not count until it has been shown."""
        self._program, self._is_setup = program, is_setup
        self._last: Reply | None = None
        self._did_earlier = False

    def note(self, reply: "Reply") -> None:
        self._did_earlier, self._last = self._did_earlier or self._did_last(), reply

    def failed(self, cause: str, *, is_a_closed_pipe: bool = False) -> int:
        """Gives the exit status. A reader that has seen enough, as `head` has, needs a word only after a change."""
        did_any = self._did_earlier or self._did_last()
        _abandon(sys.stdout)
        if sys.stderr and (did_any or not is_a_closed_pipe):
            try:
                sys.stderr.write(f"myfolks could not reply: {cause}. {self._account()}\n")
                sys.stderr.flush()
            except OSError:
                _abandon(sys.stderr)
        return _PIPE_CLOSED if is_a_closed_pipe else _DONE_UNSHOWN if did_any else _UNCHANGED

    def _did_last(self) -> bool:
        last = self._last
        return last is not None and not self._is_setup and (last.kind == "done" or "change" in last.extra)

    def _account(self) -> str:
        if not self._last or not self._did_last():
            if self._did_earlier:
                return "The last message changed nothing, but earlier ones were carried out."
            return "Nothing was changed."
        extra = self._last.extra
        said = [f"{'The last message' if self._did_earlier else 'What you asked for'} was carried out all the same."]
        if "change" in extra:
            said.append(f"It is change {extra['change']} in “{self._program} changes”.")
        said += [text.format(program=self._program) for field, text in _SHOWN_ONCE.items() if field in extra]
        return " ".join(said)


def _abandon(stream: TextIO | None) -> None:
    """Or Python would fail again as it flushes on the way out, and exit with a status of its own."""
    if stream:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
