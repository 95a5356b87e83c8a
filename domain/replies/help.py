"""The tables behind `help`, --help and completion: the verbs, and the commands that are run in a terminal."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ..model.voice import Voice

VERB_GROUPS = {
    "ask": ("ask", "search"),
    "save": ("remember", "new person"),
    "change": ("fix", "replace", "forget", "bring back", "erase"),
    "step back": ("undo", "redo"),
    "connect": ("link", "unlink"),
    "repair": ("alias", "unalias", "rename", "merge", "move"),
    "group": ("tag", "untag"),
    "keep back": ("private", "hide", "unhide"),
    "review": ("review", "save proposal", "skip proposal", "keep both"),
    "contacts": ("sync",),
    "keep up": ("remind me", "due", "done", "put off", "keep in touch", "brief", "reminders"),
    "look over": ("people", "birthdays", "history", "changes", "tidy", "share", "help"),
}


class VerbHelp(NamedTuple):
    name: str
    usage: str
    summary: str
    examples: list[str]


def help_on(name: str, voice: Voice) -> VerbHelp:
    examples = voice.phrase(f"examples.{name}").split(" | ")
    return VerbHelp(name, voice.phrase(f"usage.{name}"), voice.phrase(f"summary.{name}"), examples)


def help_on_verbs(voice: Voice) -> dict[str, VerbHelp]:
    return {name: help_on(name, voice) for names in VERB_GROUPS.values() for name in names}


class Command(NamedTuple):
    usage: str
    """Its first word is its name. A word in lower case is typed as it stands."""
    works_in_the_shell: bool = False
    changes_access: bool = False
    """Taken for a question, it would seem to have worked. So its words are never a message."""

    @property
    def name(self) -> str:
        return self.usage.partition(" ")[0]

    def summary(self, voice: Voice) -> str:
        return voice.phrase(f"terminal.{self.usage}")


COMMAND_GROUPS = {
    "use": (
        Command("shell"),
        Command("web [--port N]"),
        Command("demo"),
        Command("demo web [--port N]"),
        Command("meaning on [--model DIR]"),
        Command("meaning off"),
        Command("completion bash|zsh|fish"),
    ),
    "import": (
        Command("import FILE... [--dry-run]", works_in_the_shell=True),
        Command("backfill FILE...", works_in_the_shell=True),
        Command("connect google"),
        Command("connect carddav URL --user NAME"),
        Command("disconnect [ACCOUNT]"),
    ),
    "vault": (
        Command("setup", works_in_the_shell=True),
        Command("status [--verify]", works_in_the_shell=True),
        Command("backup [-o FILE|DIR]"),
        Command("versions", works_in_the_shell=True),
        Command("restore FILE|VERSION"),
        Command("export FILE"),
        Command("recover"),
        Command("new-code"),
        Command("move-key keychain|file|NAME"),
    ),
    "chats": (Command("pair"), Command("unpair [PLATFORM:ID]", works_in_the_shell=True, changes_access=True)),
    "agents": (
        Command("clients", works_in_the_shell=True),
        Command("clients add NAME read|add [--tag TAG]...", changes_access=True),
        Command("clients remove NAME", changes_access=True),
        Command("mcp --client NAME"),
        Command("mcp --http [--port N]"),
        Command("mcp --http --host ADDRESS --cert FILE --key FILE"),
    ),
}
COMMANDS = tuple(command for commands in COMMAND_GROUPS.values() for command in commands)
NAMES = frozenset(command.name for command in COMMANDS)
OPTIONS = ("--home DIR", "--json", "--autosave", "--version", "--help")
"""Those that go with any command or message."""


def change_of_access(words: Sequence[str]) -> str | None:
    """The command that these words open with, if it is one that changes who has access."""
    if not words or words[0] not in NAMES:
        return None
    openings = (list(takewhile(str.islower, one.usage.split())) for one in COMMANDS if one.changes_access)
    return next((" ".join(opening) for opening in openings if list(words[: len(opening)]) == opening), None)
