"""What is typed at the shell's prompt may be a message, a command, or a command that cannot be run there."""

from collections.abc import Sequence

from .commands import COMMANDS, NAMES, change_of_access


def outside_the_shell(words: Sequence[str]) -> str | None:
    """The command that the words start with, such as `backup` or `clients add`, if it does not work in the shell."""
    for length in (1, 2) if words and words[0] in NAMES else ():
        start = list(words[:length])
        meant = [command for command in COMMANDS if command.usage.split()[:length] == start]
        if meant and not any(command.works_in_the_shell for command in meant):
            return " ".join(start)
    return None


def is_a_command_in_the_shell(words: Sequence[str]) -> bool:
    """More words make a message of most, as in “status of Sam’s visa”."""
    is_bare = list(words[1:]) in ([], ["--verify"])
    return bool(words) and words[0] in NAMES and (is_bare or change_of_access(words) is not None)
