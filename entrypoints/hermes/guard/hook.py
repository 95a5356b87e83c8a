"""The `pre_tool_call` hook: keeps a model's tools from the vault, the typed history and our command.

It catches direct references. It is no sandbox: a command that works out a name as it runs gets past it.
"""

import json
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from .. import host
from .commands import Reader
from .paths import Places
from .shell import Command

MESSAGE = (
    "Blocked: myfolks is the user's private notebook. Its files, key and backups, its command and Hermes's typed "
    "history are closed to tools, so do not try another way. The user can ask it directly, with /myfolks. "
    "If you were searching or copying a whole Hermes folder for something else, name a subfolder or a kind of file."
)

# These take only words, and open no file.
_TALKING_TOOLS = frozenset("web_search x_search session_search memory todo clarify browser_type".split())
_COMMANDS = frozenset("command commands cmd cmdline commandline script shell argv args exec program executable".split())
_CODE = frozenset("code expression sql query".split())
_TYPED = frozenset("input stdin keys chars keystrokes".split())
_PROSE = frozenset(
    "content contents filecontent oldstring newstring oldtext newtext text message body title subject description "
    "summary comment note reason question prompt goal context pattern".split()
)
_FOLDERS = ("workdir", "cwd", "working_directory", "workingDirectory")
_TAKES_A_FOLDER = re.compile(r"delete|remove|move|copy|archive|zip|compress|upload|grep|sync")
_ATTACHED = re.compile(r"""(?:MEDIA:|@file:|@folder:)[ \t]*+(?:["'`]([^"'`\n]++)|(\S++))""")
_PATCHED = re.compile(r"^(?:\*\*\* *+\w++ ++File:|\+\+\+ |--- )([^\n]*+)", re.MULTILINE)
_TOLD_TO_RUN = re.compile(r"`([^`\n]++)`|\b(?:run|execute):? ([^\n]++)", re.IGNORECASE)
_LARGEST_SCRIPT = 1 << 20


class Guard:
    def pre_tool_call(self, tool_name: str = "", args: object = None, **call: object) -> dict[str, str] | None:
        """Never raises: Hermes 0.19 would then run the tool, and later versions would block it."""
        try:
            is_barred = tool_name not in _TALKING_TOOLS and _Call(tool_name, args, call.get("task_id")).is_barred()
        except Exception:  # noqa: BLE001 - and not logged, since its text may quote the arguments
            is_barred = _names_myfolks(args)
        return {"action": "block", "message": MESSAGE} if is_barred else None


class _Call:
    def __init__(self, tool: str, args: object, task: object) -> None:
        self._tool, self._args = tool.casefold(), args
        self._named: Mapping[object, object] = args if isinstance(args, Mapping) else {}
        self._places = Places(_working_folder(task), _profile())
        self._reader = Reader(self._places)

    def is_barred(self) -> bool:
        for key in _FOLDERS:
            if isinstance(folder := self._named.get(key), str) and folder:
                if self._places.is_private(folder):
                    return True
                self._places.enter(folder)
        if self._tool == "search_files" and self._searches_private():
            return True
        return any(self._bars(key, value) for key, value in _values(self._args))

    def _bars(self, key: str, value: str | list[str]) -> bool:
        if isinstance(value, list):
            program = self._named.get("command") if key == "args" else None
            return self._reader.command(Command([program, *value] if isinstance(program, str) else value))
        if (self._tool, key) == ("cronjob", "script"):
            return self._schedules_private(value)
        if key in _TYPED or (self._tool, key) in (("process", "data"), ("computer_use", "text")):
            return self._reader.shell(value) or self._reader.code(value)
        if key in _COMMANDS:
            return self._reader.shell(value)
        if key in _CODE:
            return self._reader.code(value) or (self._is_shell_code() and self._reader.shell(value))
        if (self._tool, key) == ("cronjob", "prompt"):
            orders = (value.partition("\n")[0], *(a or b for a, b in _TOLD_TO_RUN.findall(value)))
            return any(map(self._reader.shell, orders))
        return any(map(self._places.is_private, self._paths(key, value))) or (
            key not in _PROSE and _TAKES_A_FOLDER.search(self._tool) is not None and self._takes(key, value)
        )

    def _paths(self, key: str, value: str) -> list[str]:
        if key in ("patch", "diff"):
            return [path.strip() for header in _PATCHED.findall(value) for path in header.split(" -> ")]
        if key not in _PROSE:
            return [value.strip()]
        if self._tool in ("write_file", "patch", "skill_manage"):
            return []
        return [quoted or bare for quoted, bare in _ATTACHED.findall(value)]

    def _takes(self, key: str, folder: str) -> bool:
        return not key.startswith(("dest", "to", "workdir", "cwd")) and self._places.holds_private(folder)

    def _is_shell_code(self) -> bool:
        return self._named.get("language") in ("sh", "bash", "shell", "zsh", "powershell")

    def _searches_private(self) -> bool:
        folder, only = str(self._named.get("path") or "."), self._named.get("file_glob")
        if self._places.is_private(folder):
            return True
        lists_names = self._named.get("target") in ("files", "find")
        return not lists_names and self._places.holds_private(folder, [str(only)] if only else [])

    def _schedules_private(self, name: str) -> bool:
        """A cron job's script runs later with no hook, so this is the one time when it can be judged."""
        script = Path(self._places.variables["HERMES_HOME"], "scripts", os.path.expanduser(name))  # noqa: PTH111
        if self._places.is_private(str(script)) or self._reader.shell(name):
            return True
        with suppress(OSError):
            # A file with a second name could be the vault, whose lock would go when the file is closed.
            if script.is_file() and script.stat().st_nlink == 1 and script.resolve().suffix != ".db":
                with script.open(encoding="utf-8", errors="replace") as file:
                    text = file.read(_LARGEST_SCRIPT)
                return self._reader.shell(text) if script.suffix in (".sh", ".bash") else self._reader.code(text)
        return False


def _values(args: object) -> Iterator[tuple[str, str | list[str]]]:
    """Every string at any depth, with the name of the argument that holds it. A command's words come as one list."""
    waiting: list[tuple[str, object]] = [("", args)]
    seen: dict[int, object] = {}
    while waiting:
        key, value = waiting.pop()
        if isinstance(value, str):
            if key in ("", "args", "arguments", "params", "input") and value.startswith("{"):
                with suppress(ValueError):
                    waiting.append((key, json.loads(value)))
            yield key, value
        elif isinstance(value, Mapping | list | tuple) and id(value) not in seen:
            seen[id(value)] = value
            if isinstance(value, Mapping):
                waiting += [(re.sub(r"[_-]", "", str(name)).casefold(), inner) for name, inner in value.items()]
                waiting += [("path", name) for name in value if "/" in str(name)]
            elif key in _COMMANDS - {"commands"} and all(isinstance(word, str) for word in value):
                yield key, list(value)
            else:
                waiting += [(key, inner) for inner in value]


def _profile() -> str | None:
    try:
        return str(host.home().parent.parent)
    except ImportError:
        return None


def _working_folder(task: object) -> str:
    """Where Hermes's tools take a relative path to start: its terminal remembers each `cd`."""
    recorded = getattr(sys.modules.get("tools.terminal_tool"), "get_session_cwd", None)
    folder = (recorded(task) if recorded else None) or os.getenv("TERMINAL_CWD") or "."
    return os.path.abspath(os.path.expanduser(folder))  # noqa: PTH100, PTH111 - pathlib raises on an unknown user


def _names_myfolks(args: object) -> bool:
    try:
        return "myfolks" in repr(args).casefold()
    except Exception:  # noqa: BLE001 - arguments that cannot be read name nothing
        return False
