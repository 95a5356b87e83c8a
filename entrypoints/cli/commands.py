"""Hands each command to its use case. domain/replies/help.py lists them."""

import os
import sys
from collections.abc import Sequence
from functools import partial

from ...domain.actions.outcome import Kind
from ...domain.model.access import Caller
from ...domain.model.value import Value
from ...domain.model.voice import Voice
from ...domain.replies.help import COMMANDS
from ...domain.replies.phrases import listed
from ...domain.replies.reply import Reply, Row, Style
from ..container import Container
from . import files
from .connecting import connect
from .progress import progress_bar
from .prompts import TerminalPrompts


class Commands(Value):
    container: Container
    caller: Caller
    voice: Voice
    shows_progress: bool

    def run(self, name: str, rest: Sequence[str]) -> Reply:
        words = [name, *rest]
        groups = (self._bringing_in, self._data, self._keys, self._access, self._meaning)
        if reply := next(filter(None, (group(words) for group in groups)), None):
            return reply
        if name == "completion" and list(rest) in (["bash"], ["zsh"], ["fish"]):
            from .completion import script_for

            return Reply(Kind.LIST, (Row(Style.PLAIN, script_for(rest[0], self.voice)),))
        ways = listed([f"“{self.voice.program} {one.usage}”" for one in COMMANDS if one.name == name], "or")
        return Reply.error(f"“{name}” is a command of its own: run {ways}.")

    def _bringing_in(self, words: list[str]) -> Reply | None:
        container, voice = self.container, self.voice
        match words:
            case ["import", *paths]:
                return files.import_files(container, paths, voice, shows_progress=self.shows_progress)
            case ["backfill", *paths] if paths:
                return files.backfill(container, paths, self.caller, voice)
            case ["connect", *rest]:
                return connect(container, rest, voice)
            case ["disconnect", *rest]:
                return container.syncing().disconnect(rest, voice)
        return None

    def _meaning(self, words: list[str]) -> Reply | None:
        match words:
            case ["meaning", "on"] | ["meaning", "on", "--model", _]:
                model = os.path.expanduser(words[3]) if words[2:] else ""  # noqa: PTH111 - Path's may raise
                with progress_bar(is_shown=self.shows_progress) as progress:
                    tell = partial(print, file=sys.stderr)
                    return self.container.meaning_switch().turn_on(model, self.voice, tell, progress)
            case ["meaning", "off"]:
                return self.container.meaning_switch().turn_off(self.voice)
        return None

    def _data(self, words: list[str]) -> Reply | None:
        container, caller, voice, prompts = self.container, self.caller, self.voice, TerminalPrompts()
        match words:
            case ["status"] | ["status", "--verify"]:
                return container.upkeep().status(caller, voice, verifies=len(words) > 1)
            case ["backup"]:
                return container.backups().back_up(None, prompts, voice)
            case ["backup", "-o" | "--output", place] if place:
                return container.backups().back_up(place, prompts, voice)
            case ["versions"]:
                return container.backups().versions(voice)
            case ["restore", number] | ["restore", "version", number] if _is_a_number(number):
                return container.backups().restore_version(int(number), prompts, caller, voice)
            case ["restore", place] if place:
                return container.backups().restore_backup(place, prompts, caller, voice)
            case ["export", place] if place:
                return container.exporting().export(place, prompts, voice)
        return None

    def _keys(self, words: list[str]) -> Reply | None:
        match words:
            case ["setup"]:
                return self.container.upkeep().setup(self.caller, self.voice)
            case ["recover"]:
                return self.container.keys().recover(TerminalPrompts())
            case ["new-code"]:
                return self.container.keys().new_code(TerminalPrompts(), self.caller)
            case ["move-key", place]:
                return self.container.keys().move(place, TerminalPrompts())
        return None

    def _access(self, words: list[str]) -> Reply | None:
        tags, words = _without_tags(words) if words[:2] == ["clients", "add"] else ([], words)
        match words:
            case ["pair"]:
                return self.container.pairings().offer(TerminalPrompts())
            case ["unpair", *named]:
                return self.container.pairings().unpair(named)
            case ["clients"] | ["clients", "list"]:
                return self.container.clients().show()
            case ["clients", "add", name, "read" | "add" as access]:
                return self.container.clients().add(name, tags, TerminalPrompts(), may_add=access == "add")
            case ["clients", "remove", name]:
                return self.container.clients().remove(name)
        return None


def _without_tags(words: list[str]) -> tuple[list[str], list[str]]:
    tags, others, rest = [], [], iter(words)
    for word in rest:
        if word.partition("=")[0] == "--tag":
            tags.append(word.removeprefix("--tag=") if "=" in word else next(rest, ""))
        else:
            others.append(word)
    return tags, others


def _is_a_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 10
