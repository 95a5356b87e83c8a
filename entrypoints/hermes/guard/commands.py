"""Whether a shell command or a piece of code runs myfolks or names something private. Nothing is run to find out."""

import re
from collections.abc import Iterator
from itertools import pairwise

from .paths import LONGEST_PATH, TELLING, Places
from .shell import Command, commands

_DEEPEST = 6
_MOST_PREFIXES = 24
# Past this many commands and lines of code in one call, only those with a telling name are read.
_MOST_LINES = 1000


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_PREFIXES = _set(
    "! { if then elif else while until do env xargs nohup time timeout nice ionice exec command builtin watch "
    "setsid stdbuf caffeinate parallel start call uv uvx pipx poetry pdm hatch pipenv conda micromamba run tool"
)
# The brackets keep Hermes's install scanner from taking the name of a command for a use of it.
_AS_ANOTHER_USER = re.compile(r"su[d]o|doas|pkexec|runuser")
_NAMES_A_THING = _set("--from --with --spec --project --directory --package --name -u -C")
_SHELLS = _set("sh bash zsh dash ksh fish cmd powershell pwsh su script at batch crontab")
_RUN_THEIR_WORDS = _set("eval ssh tmux screen")
_INTERPRETERS = re.compile(r"(?:i?python|pypy|py)[\d.]*w?|node|deno|bun|ruby|perl|php|sqlite3")
_KEYCHAINS = _set("secret-tool security keyring cmdkey kwallet-query")
_ONLY_PRINT = _set("echo printf")
_TAKE_A_PATTERN = _set("grep egrep fgrep rg ag ack sed awk jq")
_ALWAYS_DEEP = _set("rg ag ack tar 7z rsync rclone mv move ditto trash robocopy xcopy compress-archive")
_DEEP_WITH_A_FLAG = _set("grep egrep fgrep cp scp rm zip diff chmod chown rmdir rd remove-item copy-item")
_COPIERS = _set("cp scp mv move rsync")
_DEEP_FLAG = re.compile(r"-[a-zA-Z]{0,5}[rR][a-zA-Z]{0,5}|--(?:dereference-)?recursive|--archive|/[sS]")
_FILTERS = _set("--include --glob --iglob -g -name -iname")
_NOT_PATHS = _set("--exclude --exclude-dir --message --body --title --grep --regexp") | _FILTERS
_FIND_ACTIONS = _set("-exec -execdir -ok -delete")
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*+)=(.*)", re.DOTALL)
_NOT_A_PROGRAM = re.compile(r"-.*|[\d*][\d*/,.-]*[smhd]?|@\w+|\{\}", re.DOTALL)
_SLASH_COMMAND = re.compile(r"\s*+/(?:myfolks|contacts)(?:\s|$)", re.IGNORECASE)
_MODULE = r"(?:hermes_plugins\.)?myfolks(?![\w-])"
_IMPORT = re.compile(
    rf"(?:^|[;:])[ \t]*+(?:import (?:[\w. ]{{1,80}}+, *+){{0,20}}{_MODULE}|from {_MODULE}[\w.]*+ import"
    r"|from hermes_plugins import myfolks)"
    rf"|(?:import_module|__import__|run_module)\(\s*+['\"]{_MODULE}"
    r"|_(?:password|credential)\(\s*+f?['\"]myfolks-",
    re.MULTILINE,
)
_LITERAL = re.compile(r"""(?<!\\)(?:"((?>(?:[^"\\\n]++|\\.)*))"|'((?>(?:[^'\\\n]++|\\.)*))')""")
_STARTS_A_PROCESS = re.compile(
    r"\b(?:run|call|check_call|check_output|getoutput|[Pp]open|system|terminal|exec\w{0,8}|spawn\w{0,8}"
    r"|create_subprocess_\w{4,5})\(([^)]{1,1000})|\b(?:cmd|command|argv|args) ?= ?([^\n]{1,1000})"
)
_WALKS = re.compile(r"\b(?:rmtree|copytree|make_archive|walk|move)\(")


class Reader:
    """Each method answers True for something that a model may not do."""

    def __init__(self, places: Places) -> None:
        self._places = places
        self._judged: set[tuple[str, str]] = set()
        self._lines = 0

    def shell(self, text: str, depth: int = 0) -> bool:
        if depth > _DEEPEST or (text, self._places.folder) in self._judged:
            return False
        self._judged.add((text, self._places.folder))
        return any(
            self.command(command, depth + 1)
            for command in commands(text)
            if self._is_worth_reading(*command.words, *command.files, *_input(command))
        )

    def code(self, text: str, depth: int = 0) -> bool:
        if "myfolks" in text and _IMPORT.search(text):
            return True
        for call in _STARTS_A_PROCESS.finditer(text):
            if not self._is_worth_reading(call[0]):
                continue
            words = _literals(call[1] or call[2])
            if "sys.executable" in call[0]:
                words.insert(0, "python")
            if words and depth <= _DEEPEST and (self.shell(words[0], depth) or self.command(Command(words), depth + 1)):
                return True
        quoting = (line for line in text.splitlines() if '"' in line or "'" in line)
        return any(map(self._line_of_code, filter(self._is_worth_reading, quoting)))

    def command(self, command: Command, depth: int = 0) -> bool:
        if any(map(self._places.is_private, command.files)) or any(self.shell(text, depth) for text in command.inner):
            return True
        words = command.words
        for word in words[words[:1] == ["export"] :][:_MOST_PREFIXES]:
            if not (assignment := _ASSIGNMENT.fullmatch(word)):
                break
            self._places.variables[assignment[1]] = self._places.expand(assignment[2])[:LONGEST_PATH]
        starts = list(_programs(words))
        if any(self._runs(words[start:], command, depth) for start in starts):
            return True
        start = starts[-1] if starts else 0
        return bool(words) and self._touches(_name(words[start]), words[start + 1 :], words[: start + 1])

    def _is_worth_reading(self, *pieces: str) -> bool:
        self._lines += 1
        return self._lines <= _MOST_LINES or TELLING.search(" ".join(pieces)) is not None

    def _line_of_code(self, line: str) -> bool:
        pieces = _literals(line)
        paths = [piece for piece in pieces if " " not in piece or piece[0] in "/~"]
        if 1 < len(pieces) <= _MOST_PREFIXES or "home()" in line:
            # A path built from its parts: Path.home() / ".hermes" / "plugin-data"
            start = ["~"] if "home()" in line else []
            paths.append("/".join([*start, *(f"${part}" if part.endswith("_HOME") else part for part in paths)]))
        return any(map(self._places.is_private, paths)) or (
            _WALKS.search(line) is not None and any(map(self._places.holds_private, paths))
        )

    def _runs(self, words: list[str], command: Command, depth: int) -> bool:
        program, rest = self._places.expand(words[0]), words[1:]
        name = _name(program)
        if depth > _DEEPEST or name == "myfolks" or _SLASH_COMMAND.match(program):
            return depth <= _DEEPEST
        if "/" in program and "myfolks" in map(_name, self._places.resolve(program)):
            return True
        if name in ("hermes", "hermes_cli.main"):
            return _asks_hermes(rest) or any(map(_SLASH_COMMAND.match, _input(command)))
        if name in _KEYCHAINS:
            return any(re.search(r"myfolks|device-key|dump-keychain", word, re.IGNORECASE) for word in rest)
        if _INTERPRETERS.fullmatch(name):
            return self._interprets(rest, command, depth)
        if name == "find":
            start = next((index + 1 for index, word in enumerate(rest) if word in _FIND_ACTIONS), len(rest))
            return self.command(Command(rest[start:]), depth + 1)
        if name == "xargs":
            return any(map(self._places.is_private, _input(command)))
        return any(self.shell(script, depth) for script in _scripts(name, words, command))

    def _interprets(self, rest: list[str], command: Command, depth: int) -> bool:
        for index, word in enumerate(rest):
            if word.startswith("-m"):
                module = ([word[2:]] if word[2:] else []) + rest[index + 1 :]
                return bool(module and re.match(_MODULE, module[0])) or self.command(Command(module), depth + 1)
            if _name(word) in ("myfolks", "hermes") and not index:
                return self._runs(rest, command, depth + 1)
        code = [text for option, text in pairwise(rest) if re.fullmatch(r"-[A-Za-z]{0,3}[cer]|--eval", option)]
        return any(self.code(text, depth + 1) for text in (*code, *_input(command)))

    def _touches(self, name: str, rest: list[str], before: list[str]) -> bool:
        paths, only = _operands(name, rest)
        if any(self._places.is_private(word.rpartition("=")[2]) for word in before if "/" in word):
            return True
        if any(map(self._places.is_private, paths)):
            return True
        if name in ("cd", "pushd"):
            self._places.enter(paths[0] if paths else "~")
        if not _goes_deep(name, rest, only):
            return False
        if name in _COPIERS and "-t" not in rest:
            paths = paths[:-1]  # putting something into a folder takes nothing from it
        elif name == "tar" and "-C" in rest[:-1]:
            folder = rest[rest.index("-C") + 1]
            paths = [path if path[:1] in "/~$" else f"{folder}/{path}" for path in paths if path != folder]
        elif name in _TAKE_A_PATTERN:
            paths = paths or ["."]
        return any(self._places.is_private(path) or self._places.holds_private(path, only) for path in paths)


def _name(program: str) -> str:
    name = program.replace("\\", "/").rpartition("/")[2].casefold().removesuffix(".exe")
    return re.split(r"[@\[]|==", name, maxsplit=1)[0]  # uvx takes myfolks@latest and myfolks[web]


def _programs(words: list[str]) -> Iterator[int]:
    """Where a program may be named: first, or behind others that start one, such as `env` and `uv run`."""
    previous = ""
    for index, word in enumerate(words[:_MOST_PREFIXES]):
        if previous == "command" and word in ("-v", "-V"):
            return
        if not (previous in _NAMES_A_THING or _NOT_A_PROGRAM.fullmatch(word) or _ASSIGNMENT.match(word)):
            yield index
            # A word after an option may be the option's value.
            name = _name(word)
            is_prefix = name in _PREFIXES or _AS_ANOTHER_USER.fullmatch(name)
            if not is_prefix and (not previous.startswith("-") or _is_known(name)):
                return
        previous = word


def _is_known(name: str) -> bool:
    return any(name in names for names in (_TAKE_A_PATTERN, _ONLY_PRINT, _ALWAYS_DEEP, _DEEP_WITH_A_FLAG, _SHELLS))


def _input(command: Command) -> list[str]:
    """What the command is given to read, where the text itself says so."""
    source = command.piped_from
    if source is None:
        return command.given
    printed = source.words[1:] if source.words and source.words[0] in _ONLY_PRINT else []
    return [*command.given, *source.given, *(text.replace("\\n", "\n") for text in (*printed, " ".join(printed)))]


def _scripts(name: str, words: list[str], command: Command) -> list[str]:
    """The shell text that a program is asked to run."""
    rest = words[1:]
    if name in _SHELLS:
        for index, word in enumerate(rest[:-1]):
            if re.fullmatch(r"-[a-z]{0,4}c|/[ck]|--?command", word, re.IGNORECASE):
                return [rest[index + 1], " ".join(rest[index + 1 :])]
        return _input(command)
    if name in _RUN_THEIR_WORDS:
        return [*(word for word in rest if " " in word), " ".join(rest[name != "eval" :]), *_input(command)]
    return [words[0]] if " " in words[0] and len(words) < len(command.words) else []  # watch "myfolks list"


def _asks_hermes(rest: list[str]) -> bool:
    for previous, word in pairwise(["", *rest]):
        if _SLASH_COMMAND.match(word.partition("=")[2] if word.startswith("--") else word):
            return True
        if previous in ("-q", "--query", "-z", "--oneshot") and word.casefold().startswith("myfolks "):
            return True
    subcommands = (word for previous, word in pairwise(["", *rest]) if previous not in ("-p", "--profile"))
    return next((word for word in subcommands if not word.startswith("-")), "") == "myfolks"


def _operands(name: str, rest: list[str]) -> tuple[list[str], list[str]]:
    """The words that may be paths, and the file names that the command is limited to."""
    paths: list[str] = []
    only: list[str] = []
    awaits_pattern = name in _TAKE_A_PATTERN and not {"-f", "--regexp"} & set(rest)
    for previous, word in pairwise(["", *rest] if name not in _ONLY_PRINT else []):
        option, value = word.partition("=")[::2] if word.startswith("-") else (previous, word)
        if option in _FILTERS:
            only += [value] if value and not value.startswith("!") else []
        elif not value or option in _NOT_PATHS or (name in ("git", "gh") and re.fullmatch(r"-[a-z]?[mbtSG]", option)):
            continue
        elif awaits_pattern and value == word and not (word.isdigit() and option in ("-A", "-B", "-C", "-m")):
            awaits_pattern = False
        elif not word.isdigit():
            paths.append(re.sub(r"^(?:\w+=)?@?", "", value))  # dd if=FILE, curl -F name=@FILE
    return list(dict.fromkeys(paths)), only


def _goes_deep(name: str, rest: list[str], only: list[str]) -> bool:
    if name == "find":
        return not _FIND_ACTIONS.isdisjoint(rest) or "device.key" in only or ".hermes_history" in only
    if name == "tar":
        return not (rest and re.match(r"-?[a-zA-Z]*[xt]|--extract|--list", rest[0]))
    return name in _ALWAYS_DEEP or (
        name in _DEEP_WITH_A_FLAG
        and any(_DEEP_FLAG.fullmatch(word) or (name == "cp" and re.match(r"-[a-z]*a", word)) for word in rest)
    )


def _literals(code: str) -> list[str]:
    return [double or single for double, single in _LITERAL.findall(code) if double or single]
