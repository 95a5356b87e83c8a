"""The commands that look after the vault: its keys, its backups and its versions."""

from collections.abc import Sequence

from ...domain.access import Caller
from ...domain.keys import KeyPlace
from ...domain.replies.reply import Reply
from ...domain.replies.voice import Voice
from ..container import Container
from .reading import TerminalPrompts

USAGES = {
    "setup": "setup",
    "status": "status [--verify]",
    "backup": "backup [-o FILE|DIR]",
    "restore": "restore FILE|VERSION",
    "export": "export FILE",
    "versions": "versions",
    "recover": "recover",
    "new-code": "new-code",
    "pair": "pair",
    "unpair": "unpair [PLATFORM:SENDER]",
    "move-key": "move-key keychain|file",
}


def run(container: Container, words: Sequence[str], caller: Caller, voice: Voice) -> Reply:
    reply = _with_the_data(container, words, caller, voice) or _with_the_keys(container, words, caller, voice)
    return reply or Reply.error(f"“{words[0]}” is a command of its own: run “{voice.program} {USAGES[words[0]]}”.")


def _with_the_data(container: Container, words: Sequence[str], caller: Caller, voice: Voice) -> Reply | None:
    match list(words):
        case ["status"] | ["status", "--verify"]:
            return container.upkeep().status(caller, voice, verifies=len(words) > 1)
        case ["backup"]:
            return container.backups().back_up(None, TerminalPrompts(), voice)
        case ["backup", "-o" | "--output", place] if place:
            return container.backups().back_up(place, TerminalPrompts(), voice)
        case ["versions"]:
            return container.backups().versions(voice)
        case ["restore", number] | ["restore", "version", number] if _is_a_number(number):
            return container.backups().restore_version(int(number), TerminalPrompts(), caller, voice)
        case ["restore", place] if place:
            return container.backups().restore_backup(place, TerminalPrompts(), caller, voice)
        case ["export", place] if place:
            return container.exporting().export(place, TerminalPrompts(), voice)
    return None


def _with_the_keys(container: Container, words: Sequence[str], caller: Caller, voice: Voice) -> Reply | None:
    match list(words):
        case ["setup"]:
            return container.upkeep().setup(caller, voice)
        case ["recover"]:
            return container.keys().recover(TerminalPrompts())
        case ["new-code"]:
            return container.keys().new_code(TerminalPrompts(), caller)
        case ["move-key", "file" | "keychain" as place]:
            return container.keys().move(KeyPlace(place), TerminalPrompts())
        case ["pair"]:
            return container.pairings().offer(TerminalPrompts())
        case ["unpair", *named]:
            return container.pairings().unpair(named)
    return None


def _is_a_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 10
