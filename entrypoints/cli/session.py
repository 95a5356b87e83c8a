"""One run of the command line: a message, a command, or the shell."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace

from ...domain.access import Caller, Role
from ...domain.errors import MyfolksError
from ...domain.replies.outcome import Kind
from ...domain.replies.reply import Reply
from ...domain.replies.voice import Voice
from ...ports import Surface
from ..container import Container
from ..failure import describe_fault
from . import contacts, reading, vault_commands
from .arguments import Arguments

_OWNER = Caller(Role.OWNER, "terminal")
_STATUSES = {Kind.UNSURE: 1, Kind.NOTHING: 1, Kind.QUESTION: 1, Kind.ERROR: 2}
_NOT_IN_THE_SHELL = (
    "connect",
    "disconnect",
    "export",
    "backup",
    "restore",
    "recover",
    "new-code",
    "move-key",
    "pair",
    "web",
)


class Session:
    def __init__(self, container: Container, program: str, *, as_json: bool) -> None:
        self._container, self._as_json = container, as_json
        self._is_attended = not as_json and sys.stdin.isatty() and sys.stdout.isatty()
        attended = self._is_attended
        self._voice = Voice(
            f"{program} ",
            is_command=True,
            can_answer=attended,
            program=program,
            is_whole=as_json,
            reminds_of_setup=not attended,
        )
        self._surface = self._choose_surface()

    def run(self, arguments: Arguments) -> int:
        try:
            if arguments.problem:
                return self._show(Reply.error(arguments.problem))
            if arguments.words == ["shell"]:
                return self._shell()
            if arguments.words[:1] == ["web"]:
                return self._web(arguments.words[1:])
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
        reply = self._guarded(lambda: self._command(words) or self._say(" ".join(words)))
        status = self._show(reply)
        while self._is_attended and reply.choices and (answer := reading.ask("> ")):
            reply = self._guarded(lambda: self._say(answer))
            status = self._show(reply)
        return status

    def _web(self, words: Sequence[str]) -> int:
        from ..web.serving import serve

        try:
            serve(self._container, words, self._deliver)
        except MyfolksError as error:
            return self._show(Reply.error(str(error)))
        return 0

    def _shell(self) -> int:
        self._voice = replace(self._voice, prefix="", is_command=False, can_answer=True)
        if self._is_attended:
            self._show(self._guarded(lambda: self._say("")))
        messages = reading.from_prompt() if self._is_attended else reading.from_pipe(as_json=self._as_json)
        for message in messages:
            self._show(message if isinstance(message, Reply) else self._guarded(lambda: self._in_shell(message)))  # noqa: B023
        return 0

    def _in_shell(self, message: str) -> Reply:
        command, _, path = message.strip().partition(" ")
        if command == "import":
            return self._command([command, *reading.paths_in(path)]) or self._say(message)
        if command in _NOT_IN_THE_SHELL:
            return Reply.error(f"Leave the shell, then run “{self._voice.program} {command}” there.")
        return (path.strip() in ("", "--verify") and self._command(message.split())) or self._say(message)

    def _command(self, words: Sequence[str]) -> Reply | None:
        match list(words):
            case [command, *_] if command in vault_commands.USAGES:
                return vault_commands.run(self._container, words, _OWNER, self._voice)
            case ["import", *paths]:
                return contacts.import_files(self._container, paths, self._voice, shows_progress=self._is_attended)
            case ["connect", *rest]:
                return contacts.connect(self._container, rest, self._voice)
            case ["disconnect", *rest]:
                return self._container.syncing().disconnect(rest, self._voice)
            case ["shell", *_]:
                return Reply.error(f"“shell” is a command of its own: run “{self._voice.program} shell”.")
        return None

    def _say(self, words: str) -> Reply:
        return self._container.conversation().say(words, _OWNER, self._voice)

    def _show(self, reply: Reply) -> int:
        self._deliver(reply)
        # The recovery code is shown once, so it is issued unasked only while someone is there to read it.
        if self._is_attended and reply.kind is Kind.DONE and self._container.upkeep().needs_setup():
            sys.stdout.write("\n")
            self._deliver(self._container.upkeep().setup(_OWNER, self._voice))
        return _STATUSES.get(reply.kind, 0)

    def _deliver(self, reply: Reply) -> None:
        self._surface.deliver(reply)
        self._container.upkeep().note_delivery(reply)

    @staticmethod
    def _guarded(action: Callable[[], Reply]) -> Reply:
        try:
            return action()
        except Exception as error:  # noqa: BLE001 - a traceback could show someone's words, and would end the shell
            return Reply.error(describe_fault(error))
