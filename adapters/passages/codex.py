"""Codex's rollouts, in each form that they have had, and its history of prompts."""

import re
from collections.abc import Iterator
from datetime import datetime

from ...domain.proposals.passage import Passage
from ..json_stream import JsonStream, Shape, at
from .times import time_of
from .wrappers import typed_text

_ITEM: Shape = {"type": {}, "role": {}, "content": {"type": {}, "text": {}}}
_NOTICES = re.compile(
    r"# \S+\.md instructions\b"
    r"|Another language model started to solve this problem"
    r"|You were originally given instructions from a user"
)
_AFTER_THE_EDITORS_CONTEXT = re.compile(r"^## My request(?: for Codex)?:", re.MULTILINE)
_MOST_HELD = 10


class Codex:
    """A rollout records a turn twice: as the model's input, with additions, and as an event, as it was typed.

    So the input is held until the reply, and is used only if no event has come by then.
    """

    def __init__(self, modified: datetime) -> None:
        self._time = modified
        self._held: list[Passage] = []
        self._last_event: tuple[object, str] | None = None
        self._is_an_agents = False

    def knows(self, record: object) -> bool:
        if at(record, "type") in ("session_meta", "response_item", "event_msg"):
            return isinstance(at(record, "payload"), dict)
        if at(record, "type") == "message":
            return at(record, "role") is not None
        return isinstance(record, dict) and (
            {"session_id", "ts", "text"} <= record.keys()
            or {"id", "timestamp"}
            <= record.keys()
            <= {"id", "timestamp", "instructions", "git", "cwd", "model_provider"}
        )

    def read(self, record: object) -> Iterator[Passage]:
        self._time = time_of(at(record, "timestamp") or at(record, "ts")) or self._time
        kind, payload = at(record, "type"), at(record, "payload")
        if kind == "session_meta":
            source = at(payload, "source")
            self._is_an_agents |= source == "mcp" or bool(at(source, "subagent") or at(source, "internal"))
        if self._is_an_agents:
            return
        if kind == "event_msg":
            yield from self._event(payload)
        elif kind == "response_item":
            yield from self._input(payload)
        elif at(record, "role") == "user":
            yield self._passage(at(record, "content"))
        elif at(record, "ts"):
            yield self._passage(at(record, "text"))

    def finish(self) -> Iterator[Passage]:
        held, self._held = self._held, []
        yield from held

    def _event(self, event: object) -> Iterator[Passage]:
        kind = at(event, "type")
        if kind == "user_message":
            passage = self._passage(at(event, "message"))
        elif kind == "item_completed" and at(event, "item", "type") == "UserMessage":
            passage = self._passage(at(event, "item", "content"))
        else:
            return
        last_kind, last_text = self._last_event or (kind, "")
        self._held.clear()
        if last_kind == kind or last_text != passage.text:
            self._last_event = kind, passage.text
            yield passage

    def _input(self, item: object) -> Iterator[Passage]:
        if at(item, "role") == "assistant" or len(self._held) > _MOST_HELD:
            yield from self.finish()
        if at(item, "role") == "user" and not self._last_event:
            self._held.append(self._passage(at(item, "content")))

    def _passage(self, content: object) -> Passage:
        return Passage(_AFTER_THE_EDITORS_CONTEXT.split(typed_text(content, _NOTICES))[-1], self._time)


def read_document(chunks: Iterator[bytes], modified: datetime) -> Iterator[Passage]:
    """The first rollouts were one JSON object, with a session and its items."""
    stream, codex = JsonStream(chunks), Codex(modified)
    for key in stream.fields():
        if key == "session":
            yield from codex.read(stream.pick({"timestamp": {}}))
        elif key == "items":
            for _ in stream.items():
                yield from codex.read(stream.pick(_ITEM))
        else:
            stream.skip()
    stream.finish()
