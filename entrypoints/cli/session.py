"""One run of the command line: a message, a command, or the shell."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ...adapters.private_files import printable
from ...domain.actions.outcome import Kind
from ...domain.model.access import Caller, Role
from ...domain.model.errors import MyfolksError
from ...domain.replies import vault as custody
from ...domain.replies.help import COMMANDS, NAMES, change_of_access
from ...domain.replies.reply import Reply, with_hint
from ..container import Container
from ..failure import guarded
from ..home import is_a_shared_folder, is_open_to_others
from . import reading
from .arguments import Arguments
from .progress import progress_bar
from .unshown import Deeds

if TYPE_CHECKING:
    from ...ports import Surface

_OWNER = Caller(Role.OWNER, "terminal")
_STATUSES = {Kind.UNSURE: 1, Kind.NOTHING: 1, Kind.QUESTION: 1, Kind.ERROR: 2}
_TAKING_PATHS = ("import", "backfill")


class Session:
    def __init__(self, container: Container, program: str, deeds: Deeds, *, as_json: bool) -> None:
        self._container, self._deeds, self._as_json = container, deeds, as_json
        self._is_attended = not as_json and sys.stdin.isatty() and sys.stdout.isatty()
        attended = self._is_attended
        self._voice = container.voice(
            f"{program} ",
            is_command=True,
            can_answer=attended,
            program=program,
            is_whole=as_json,
            reminds_of_setup=not attended,
            autosave=attended,
        )
        self._surface, self._is_leaving = self._choose_surface(), False
        self._home_was_shared = is_a_shared_folder(container.home())

    def run(self, arguments: Arguments) -> int:
        if arguments.autosave:
            self._voice = replace(self._voice, autosave=True)
        if sys.stderr and sys.stderr.isatty():
            self._container.store().shows_indexing = lambda: progress_bar("Bringing the index up to date")
        try:
            if arguments.problem:
                return self._show(Reply.error(arguments.problem))
            match arguments.words:
                case ["shell"]:
                    return self.shell()
                case ["web", *options]:
                    return self.web(options)
                case ["mcp", *options]:
                    return self._mcp(options)
                case ["demo"] | ["demo", "web", *_]:
                    return self._demo(arguments.words[1:])
            return self._one(arguments.words)
        finally:
            self._container.store().close()

    def _choose_surface(self) -> Surface:
        if self._as_json:
            return self._container.json_surface(sys.stdout)
        if sys.stdout.isatty():
            return self._container.terminal_surface(sys.stdout)
        return self._container.plain_surface(sys.stdout)

    def _one(self, words: Sequence[str]) -> int:
        reply = guarded(lambda: self._command(words) or self._say(" ".join(words)))
        status = self._show(reply)
        while self._is_attended and reply.choices and not self._is_leaving and (answer := reading.ask("> ")):
            reply = guarded(lambda: self._say(answer))
            status = self._show(reply)
        return status

    def web(self, words: Sequence[str]) -> int:
        from ..web.serving import serve

        try:
            serve(self._container, words, self._deliver)
        except MyfolksError as error:
            return self._show(Reply.error(str(error)))
        return 0

    def _mcp(self, words: Sequence[str]) -> int:
        from ..mcp.serving import serve

        try:
            serve(self._container, words, self._deliver)
        except MyfolksError as error:
            if "--http" not in words and not self._as_json and sys.stderr:
                # A host reads standard output as protocol, and shows standard error as the server's log.
                self._surface = self._container.plain_surface(sys.stderr)
            return self._show(Reply.error(str(error)))
        return 0

    def _demo(self, words: Sequence[str]) -> int:
        from .demo import made_up_home, opening

        try:
            with made_up_home(self._voice.program) as (container, code):
                session = Session(container, self._voice.program, Deeds(self._voice.program), as_json=self._as_json)
                if not self._as_json:
                    self._surface.deliver(opening(code, is_on_the_page=bool(words)))
                return session.web(words[1:]) if words else session.shell(greets=False)
        except MyfolksError as error:
            return self._show(Reply.error(str(error)))

    def shell(self, *, greets: bool = True) -> int:
        self._voice = replace(self._voice, prefix="", is_command=False, can_answer=True)
        if self._is_attended and greets:
            self._show(guarded(lambda: self._say("")))
        messages = reading.from_prompt() if self._is_attended else reading.from_pipe(as_json=self._as_json)
        for message in messages:
            self._show(message if isinstance(message, Reply) else guarded(lambda: self._in_shell(message)))  # noqa: B023
            if self._is_leaving:
                break
        return 0

    def _in_shell(self, typed: str | reading.Request) -> Reply:
        message, autosave = (typed, None) if isinstance(typed, str) else typed
        name, _, rest = message.strip().partition(" ")
        if name in _TAKING_PATHS:
            return self._command([name, *reading.paths_in(rest)]) or self._say(message, autosave=autosave)
        if command := _outside_the_shell(words := message.split()):
            return Reply.error(f"Leave the shell, then run “{self._voice.program} {command}” there.")
        return (_is_a_command_in_the_shell(words) and self._command(words)) or self._say(message, autosave=autosave)

    def _command(self, words: Sequence[str]) -> Reply | None:
        name = "".join(words[:1])
        if name not in NAMES:
            return None
        from .commands import Commands

        return Commands(self._container, _OWNER, self._voice, self._is_attended).run(name, words[1:])

    def _say(self, words: str, *, autosave: bool | None = None) -> Reply:
        voice = self._voice if autosave is None else replace(self._voice, autosave=autosave)
        return self._container.conversation().say(words, _OWNER, voice)

    def _show(self, reply: Reply) -> int:
        self._deeds.note(reply)
        upkeep = self._container.upkeep()
        if not self._is_attended:
            return _STATUSES.get(upkeep.hand_over(reply, self._deliver, self._voice).kind, 0)
        self._show_and_confirm(reply)
        is_due = reply.kind is Kind.DONE and not custody.code_in(reply)
        if is_due and (reminder := upkeep.remind_of_setup(_OWNER, self._voice)):
            sys.stdout.write("\n")
            self._show_and_confirm(reminder)
        return _STATUSES.get(reply.kind, 0)

    def _show_and_confirm(self, reply: Reply) -> None:
        self._deliver(reply)
        if code := custody.code_in(reply):
            agrees = reading.yes_or_no(f"\n{self._voice.phrase('code.is_written_down')} ")
            self._is_leaving = agrees is None
            if agrees:
                self._deliver(guarded(lambda: self._container.upkeep().confirm(code, self._voice)))
            else:
                self._deliver(custody.code_unconfirmed(self._voice))

    def _deliver(self, reply: Reply) -> None:
        self._surface.deliver(with_hint(reply, self._news_of_the_home()))

    def _news_of_the_home(self) -> str:
        if not self._home_was_shared or is_open_to_others(home := self._container.home()):
            return ""
        self._home_was_shared = False
        return (
            f"{printable(home)} now holds a vault, so only you can open that folder (mode 0700), and myfolks keeps it "
            "so. If others need the other files in it, move those elsewhere."
        )


def _outside_the_shell(words: Sequence[str]) -> str | None:
    """The command that the words start with, such as `backup` or `clients add`, if it does not work in the shell."""
    for length in (1, 2) if words and words[0] in NAMES else ():
        start = list(words[:length])
        meant = [command for command in COMMANDS if command.usage.split()[:length] == start]
        if meant and not any(command.works_in_the_shell for command in meant):
            return " ".join(start)
    return None


def _is_a_command_in_the_shell(words: Sequence[str]) -> bool:
    """More words make a message of most, as in “status of Sam’s visa”."""
    is_bare = list(words[1:]) in ([], ["--verify"])
    return bool(words) and words[0] in NAMES and (is_bare or change_of_access(words) is not None)
