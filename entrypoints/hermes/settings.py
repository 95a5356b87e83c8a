"""Each profile's settings for myfolks, read again when its config.yaml changes."""

import logging
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ...adapters.language_files import load_chat_lists
from ...domain.chats.addressing import SLASH_COMMANDS, Addressing
from ...domain.chats.admission import ChatSettings, read_settings
from . import host

_log = logging.getLogger(__name__)

_TRUSTED_FOR_SECONDS = 0.25
_RUNS_OUR_SERVER = re.compile(r"myfolks.*--client\b", re.IGNORECASE)


@dataclass
class Settings:
    values: ChatSettings
    addressing: Addressing
    stamp: tuple[int, ...] | None = None
    trusted_until: float = 0
    is_memory_provider: bool = False
    mcp_servers: tuple[str, ...] = ()
    """Those that run myfolks, as they are spelt in their tools' names."""


class SettingsCache:
    def __init__(self) -> None:
        self._known: dict[str | Path, Settings] = {}
        self._usual = Addressing(load_chat_lists())

    def of(self, profile: str | None = None, *, afresh: bool = False) -> Settings:
        """Never raises. What cannot be read grants nothing, and leaves the wake word as it was."""
        known = Settings(ChatSettings(), self._usual)
        try:
            key = profile or host.profile_folder()
            known = self._known.get(key, known)
            if afresh or time.monotonic() > known.trusted_until:
                self._known[key] = known = _refreshed(known, profile)
        except Exception as error:  # noqa: BLE001 - whatever Hermes raises
            problem = f"Hermes’s settings could not be read ({type(error).__name__}). Check its config.yaml."
            return Settings(
                ChatSettings(known.values.wake_word, {}, (problem,), autosave=False),
                known.addressing,
                mcp_servers=known.mcp_servers,
            )
        return known


def _refreshed(known: Settings, profile: str | None) -> Settings:
    stamp: tuple[int, ...] = ()
    with suppress(OSError):
        found = (host.profile_folder(profile) / "config.yaml").stat()
        stamp = (found.st_ino, found.st_size, found.st_mtime_ns)
    if stamp != known.stamp:
        with host.as_profile(profile):
            configuration = host.configuration()
        values = read_settings(_within(configuration, "plugins", "entries", "myfolks", "settings"))
        aliases = _aliases(configuration.get("quick_commands"))
        known = Settings(values, Addressing(known.addressing.lists, values.wake_word, aliases), stamp)
        known.is_memory_provider = str(_within(configuration, "memory", "provider")).strip() == "myfolks"
        known.mcp_servers = _our_servers(configuration.get("mcp_servers"))
        if values.problems:
            _log.warning("A setting of myfolks is bad, and is ignored. “hermes myfolks status” says which.")
    known.trusted_until = time.monotonic() + _TRUSTED_FOR_SECONDS
    return known


def _within(value: object, *names: str) -> object:
    for name in names:
        value = value.get(name) if isinstance(value, Mapping) else None
    return value


def _our_servers(servers: object) -> tuple[str, ...]:
    def is_ours(name: object, server: object) -> bool:
        command = f"{_within(server, 'command')} {_within(server, 'args')}"
        return "myfolks" in str(name).casefold() or _RUNS_OUR_SERVER.search(command) is not None

    listed = servers.items() if isinstance(servers, Mapping) else ()
    return tuple(re.sub(r"[^A-Za-z0-9_]", "_", str(name)) for name, server in listed if is_ours(name, server))


def _aliases(quick_commands: object) -> dict[str, str]:
    """Hermes expands these only after its hook, and with dashes changed. One alias may name another."""
    targets = {
        str(name).lower(): str(_within(command, "target") or "").strip().lstrip("/").partition(" ")
        for name, command in (quick_commands.items() if isinstance(quick_commands, Mapping) else ())
        if _within(command, "type") == "alias"
    }
    ours = dict.fromkeys(SLASH_COMMANDS, "")
    for _ in range(2):
        for name, (command, _, words) in targets.items():
            if command.lower() in ours and name not in SLASH_COMMANDS:
                ours[name] = f"{ours[command.lower()]} {words}".strip()
    return ours
