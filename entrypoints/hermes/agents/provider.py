"""The object that Hermes makes for each agent under `memory.provider: myfolks`.

Hermes imports the folder a second time for it. It works through the plugin that is loaded already, so that there is
one open vault and one gate, and so that disabling the plugin ends this too.
"""

import inspect
import threading
import time
from collections.abc import Mapping, Sequence

from agent.memory_provider import MemoryProvider

from ....domain.chats.addressing import SLASH_COMMANDS
from .memory import Memory, Said

_DRAIN_SECONDS = 3


class Provider(MemoryProvider):  # type: ignore[misc]  # Hermes has no types to import
    name = "myfolks"

    def __init__(self) -> None:
        self._platform, self._lock = "", threading.Lock()
        self._memory: Memory | None = None
        self._turn: Said | None = None
        self._waiting: list[Said] = []
        self._capturing: list[threading.Thread] = []

    def is_available(self) -> bool:
        return _plugins_memory() is not None

    def initialize(self, session_id: str, platform: str = "", agent_context: str = "primary", **_: object) -> None:  # noqa: ARG002
        self._platform, self._memory = platform, _plugins_memory() if agent_context == "primary" else None

    def get_tool_schemas(self) -> list[object]:
        """The plugin offers the tools, under a switch of their own."""
        return []

    def system_prompt_block(self) -> str:
        return self._memory.index(self._platform) if self._memory else ""

    def on_turn_start(self, turn_number: int, message: str, **_: object) -> None:  # noqa: ARG002
        if self._memory:
            self._turn = self._memory.typed_in(self._platform, message)
            self._keep(self._turn)

    def prefetch(self, query: str, **_: object) -> str:  # noqa: ARG002
        """Not by the query, in which someone else's words could name a person."""
        turn, self._turn = self._turn, None
        return self._memory.background(turn) if self._memory and turn else ""

    def on_pre_compress(self, messages: Sequence[Mapping[str, object]], **_: object) -> str:
        if self._memory:
            self._keep(self._memory.typed_earlier(self._platform, messages))
            self._capture()
        return ""

    def on_memory_write(self, action: str, target: str, content: str, **_: object) -> None:  # noqa: ARG002
        if action in ("add", "replace") and content:
            self._keep(Said(self._platform, [content], is_agents_wording=True))

    def sync_turn(self, *_: object, **__: object) -> None:
        """Only now, so that no look-up of the turn waits for a write, and what the agent saved is not proposed."""
        self._capture()

    def on_session_end(self, *_: object, **__: object) -> None:
        """Hermes does not sync a turn that failed or was interrupted."""
        self._capture()

    def shutdown(self) -> None:
        self._capture()
        deadline = time.monotonic() + _DRAIN_SECONDS
        for thread in self._capturing:
            thread.join(max(0, deadline - time.monotonic()))

    def _keep(self, said: Said) -> None:
        if self._memory and self._memory.captures(said):
            with self._lock:
                self._waiting.append(said)

    def _capture(self) -> None:
        with self._lock:
            batch, self._waiting = self._waiting, []
            if self._memory and batch:
                self._capturing = [*filter(threading.Thread.is_alive, self._capturing), self._memory.capture(batch)]


def _plugins_memory() -> Memory | None:
    """The slash command's handler is a method of the plugin."""
    from hermes_cli.plugins import get_plugin_command_handler

    handler = inspect.unwrap(get_plugin_command_handler(SLASH_COMMANDS[0]))
    return getattr(getattr(handler, "__self__", None), "memory", None)
