"""The hooks on a model's turn. Each is registered once, because Hermes keeps only one filter's version of a request."""

import logging
from typing import Any

from .agents.gate import Gate
from .agents.tools import Tools
from .backstop import Backstop
from .guard.hook import Guard

_log = logging.getLogger(__name__)


class Turns:
    def __init__(self, backstop: Backstop, gate: Gate, tools: Tools) -> None:
        self._backstop, self._gate, self._tools, self._guard = backstop, gate, tools, Guard()

    def pre_llm_call(
        self, user_message: object = "", session_id: str = "", task_id: str = "", platform: str = "", **turn: object
    ) -> dict[str, str] | None:
        if verdict := self._backstop.verdict_on(user_message, session_id):
            self._gate.note_turn(task_id, platform="")  # the model is only to say where that message belongs
            return verdict
        self._gate.note_turn(task_id, platform)
        note = self._tools.note_for(user_message, task_id, is_first_turn=bool(turn.get("is_first_turn")))
        return {"context": note} if note else None

    def llm_request(
        self, request: dict[str, Any] | None = None, task_id: str = "", **_: object
    ) -> dict[str, Any] | None:
        if request is None:
            return None
        sent = self._backstop.scrubbed(request)
        try:
            sent = self._tools.offered(sent, task_id)
        except Exception as error:  # noqa: BLE001 - Hermes would send the request unscrubbed; a call is still refused
            _log.warning("myfolks could not withhold its tools: %s", type(error).__name__)
        return None if sent is request else {"request": sent}

    def pre_tool_call(self, tool_name: str = "", args: object = None, **call: object) -> dict[str, str] | None:
        if verdict := self._tools.verdict_on(tool_name, call.get("task_id")):
            return verdict
        return None if self._tools.takes_only_words(tool_name) else self._guard.pre_tool_call(tool_name, args, **call)
