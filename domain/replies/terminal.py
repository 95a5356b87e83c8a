"""The one table of commands: what is run in a terminal, and is not a message. It feeds --help and completion."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple


class Command(NamedTuple):
    usage: str
    """Its first word is its name. A word in lower case is typed as it stands."""
    summary: str
    works_in_the_shell: bool = False
    changes_access: bool = False
    """Taken for a question, it would seem to have worked. So its words are never a message."""

    @property
    def name(self) -> str:
        return self.usage.partition(" ")[0]

    @property
    def opening(self) -> str:
        return " ".join(takewhile(lambda word: word.isalpha() and word.islower(), self.usage.split()))


GROUPS = {
    "Use it": (
        Command("shell", "a prompt: no quoting trouble, and nothing in your shell's history"),
        Command("web [--port N]", "the page, in a browser on this computer"),
        Command("demo", "try the prompt on made-up people; nothing is kept"),
        Command("demo web [--port N]", "the same, on the page"),
        Command("completion bash|zsh|fish", "print the script that makes Tab complete commands in that shell"),
    ),
    "Bring things in": (
        Command(
            "import FILE... [--dry-run]",
            "vCard or CSV files, a folder of them, or a JSON export",
            works_in_the_shell=True,
        ),
        Command(
            "backfill FILE...", "propose lines from old chats and notes, for you to review", works_in_the_shell=True
        ),
        Command("connect google", "sign in to Google, read-only; then say: sync"),
        Command("connect carddav URL --user NAME", "the same for iCloud, Fastmail, Nextcloud and others"),
        Command("disconnect [ACCOUNT]", "forget an account's password; its people stay"),
    ),
    "The vault": (
        Command("setup", "issue the recovery code, once", works_in_the_shell=True),
        Command(
            "status [--verify]",
            "where the vault is and what it holds; --verify checks every part",
            works_in_the_shell=True,
        ),
        Command("backup [-o FILE|DIR]", "write an encrypted backup, by default into your home folder"),
        Command("versions", "list the versions that are kept by themselves, one for each day", works_in_the_shell=True),
        Command("restore FILE|VERSION", "put back a backup, or a version by its number"),
        Command("export FILE", "write an unencrypted .json with everything, or a .vcf or .csv"),
        Command("recover", "open a vault whose key is gone, with the recovery code"),
        Command("new-code", "replace the recovery code"),
        Command(
            "move-key keychain|file|NAME", "keep the key in the system keychain, beside the vault, or in a plug-in"
        ),
    ),
    "Chat apps, through Hermes": (
        Command("pair", "give a code that makes a private chat the owner's"),
        Command("unpair [PLATFORM:ID]", "take that back", works_in_the_shell=True, changes_access=True),
    ),
    "Agents, through MCP": (
        Command("clients", "list the clients that have access", works_in_the_shell=True),
        Command(
            "clients add NAME read|add [--tag TAG]...",
            "give one access, to everyone or to people with a tag",
            changes_access=True,
        ),
        Command("clients remove NAME", "take that back", changes_access=True),
        Command("mcp --client NAME", "serve one client over standard input and output"),
        Command("mcp --http [--port N]", "serve every client that has a token"),
        Command("mcp --http --host ADDRESS --cert FILE --key FILE", "the same for other computers, over TLS"),
    ),
}

OPTIONS = {
    "--home DIR": "the vault's folder (default: $MYFOLKS_HOME, else Hermes's, else your data folder)",
    "--json": 'print each reply as one line of JSON; shell then reads {"say": "words"} lines',
    "--version": "print the version",
    "--help": "print the commands and options; also -h",
}
"""Those that go with any command or message."""

COMMANDS = tuple(command for commands in GROUPS.values() for command in commands)
NAMES = frozenset(command.name for command in COMMANDS)
_CHANGING_ACCESS = frozenset(command.opening for command in COMMANDS if command.changes_access)


def usages_of(name: str) -> list[str]:
    return [command.usage for command in COMMANDS if command.name == name]


def change_of_access(words: Sequence[str]) -> str | None:
    """The command that these words open with, if it is one that changes who has access."""
    one, two = " ".join(words[:1]), " ".join(words[:2])
    return one if one in _CHANGING_ACCESS else two if two in _CHANGING_ACCESS else None
