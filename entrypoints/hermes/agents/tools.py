"""The agent's tools. They are always registered, and each request and each call is judged afresh.

Hermes's own test of whether a tool is available knows no sender, and its answer is kept for the length of a session.
"""

import json
import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from ....domain.agents.tools import INSTRUCTIONS, TOOLS
from ....domain.model.access import hosts_agent
from ....domain.model.errors import MyfolksError
from ...failure import describe_fault
from .. import host
from ..notebooks import Notebooks
from ..settings import SettingsCache
from .gate import Gate
from .offers import without_tools
from .skills import skill_files

_PREFIX = "myfolks_"
_OWN = frozenset(_PREFIX + tool.name for tool in TOOLS)
# Hermes puts this before every tool's name for one way of signing in to Anthropic.
_ON_THE_WIRE = "mcp__"
_NAMES_US = re.compile(r"\bmyfolks\b", re.IGNORECASE)
_ASK_DIRECTLY = "The owner can ask it directly, in a private chat, with a message that starts with “/myfolks”."
_CLOSED = f"myfolks is its owner’s private notebook about people, and its tools are closed here. {_ASK_DIRECTLY}"
_NOTE = f"[{_CLOSED} Do not guess at what it holds, or say that you saved anything in it.]"


class Tools:
    def __init__(self, settings: SettingsCache, notebooks: Notebooks, gate: Gate) -> None:
        self._settings, self._notebooks, self._gate = settings, notebooks, gate

    def register(self, register_tool: Callable[..., object], *, can_withhold: bool) -> None:
        for tool in TOOLS:
            name = _PREFIX + tool.name
            schema = {"name": name, "description": tool.description, "parameters": tool.input_schema}
            register_tool(
                name=name,
                toolset="myfolks",
                schema=json.loads(json.dumps(schema)),  # Hermes edits schemas in place
                handler=partial(self._call, tool.name),
                check_fn=None if can_withhold else self._is_on,
            )

    def takes_only_words(self, name: str) -> bool:
        return name in _OWN or (self._is_served_by_mcp(name) and _PREFIX + name.rpartition("__")[2] in _OWN)

    def note_for(self, message: object, task_id: str, *, is_first_turn: bool) -> str:
        """What the model should know at the start of this turn, if anything. It holds nothing that was saved."""
        names_us = _NAMES_US.search(_text_of(message)) is not None
        if not (names_us or is_first_turn):
            return ""
        if self._is_on() and self._gate.admits_task(task_id):
            skills = ", ".join(f"myfolks:{name}" for name in skill_files())
            return f"[{INSTRUCTIONS} Its tools’ names start with {_PREFIX}, and skill_view has its skills: {skills}.]"
        is_served = names_us and bool(self._settings.of().mcp_servers) and self._gate.admits_task(task_id)
        return _NOTE if names_us and not is_served else ""

    def offered(self, request: dict[str, Any], task_id: str) -> dict[str, Any]:
        is_admitted, is_on = cache(lambda: self._gate.admits_task(task_id)), cache(self._is_on)

        def is_withheld(name: str) -> bool:
            if name.removeprefix(_ON_THE_WIRE) in _OWN:
                return not (is_on() and is_admitted())
            return self._is_served_by_mcp(name) and not is_admitted()

        return without_tools(request, is_withheld)

    def verdict_on(self, name: str, task_id: object) -> dict[str, str] | None:
        """An MCP server cannot tell who is speaking, so it would answer anyone whom Hermes lets in."""
        is_barred = self._is_served_by_mcp(name) and not self._gate.admits_task(task_id)
        return {"action": "block", "message": _CLOSED} if is_barred else None

    def _is_served_by_mcp(self, name: str) -> bool:
        if not name.startswith("mcp_"):
            return False
        servers = self._settings.of().mcp_servers
        return "myfolks" in name.casefold() or any(name.startswith(f"mcp__{server}__") for server in servers)

    def _is_on(self) -> bool:
        return self._settings.of(afresh=True).values.ai_tool

    def _call(self, name: str, arguments: dict[str, Any], task_id: object = None, **_: object) -> str:
        """Never raises: Hermes would log the exception's text."""
        result: dict[str, Any] = {"error": _CLOSED}
        try:
            if self._is_on() and self._gate.admits_task(task_id):
                result = self._notebooks.container(host.home()).agents().call(name, arguments, hosts_agent())
        except MyfolksError as error:
            result = {"error": str(error)}
        except Exception as error:  # noqa: BLE001
            result = {"error": describe_fault(error)}
        return json.dumps(result, ensure_ascii=False, separators=(",", ":"))


def _text_of(message: object) -> str:
    parts = message if isinstance(message, list) else [message]
    return "\n".join(str(part.get("text", "") if isinstance(part, dict) else part) for part in parts)
