"""Claude Code's transcripts, and its history of prompts."""

import re
from collections.abc import Iterator
from datetime import datetime

from ...domain.proposals.passage import Passage
from ..json_stream import at
from .times import time_of
from .wrappers import typed_text

_NOT_TYPED = (
    "isMeta isSidechain isCompactSummary isVisibleInTranscriptOnly teamName toolUseResult sourceToolUseID".split()
)
_NOTICES = re.compile(
    r"\[Request interrupted by user"
    r"|Caveat: The messages below"
    r"|This session is being continued from a previous conversation"
)
_REMEMBERED_IDS = 50_000


class ClaudeCode:
    def __init__(self, modified: datetime) -> None:
        self._time = modified
        self._seen: set[int] = set()

    def knows(self, record: object) -> bool:
        if at(record, "type") in ("user", "assistant"):
            return at(record, "message", "content") is not None
        if at(record, "type"):
            return any(at(record, key) for key in ("sessionId", "leafUuid", "messageId", "attachment"))
        return at(record, "display") is not None and at(record, "timestamp") is not None

    def read(self, record: object) -> Iterator[Passage]:
        self._time = time_of(at(record, "timestamp")) or self._time
        if (text := typed_text(_content(record), _NOTICES)) and self._is_new(record):
            yield Passage(text, self._time)

    def _is_new(self, record: object) -> bool:
        """A resumed session may write its earlier records again."""
        names = (at(record, "uuid"), at(record, "attachment", "source_uuid"))
        ids = {hash(name) for name in names if isinstance(name, str)}
        is_new = self._seen.isdisjoint(ids)
        if len(self._seen) > _REMEMBERED_IDS:
            self._seen.clear()
        self._seen |= ids
        return is_new


def _content(record: object) -> object:
    if not _is_the_owners(record):
        return None
    if at(record, "type") == "user":
        content = at(record, "message", "content")
        is_a_result = isinstance(content, list) and any(at(block, "type") == "tool_result" for block in content)
        return None if is_a_result else content
    queued = at(record, "attachment")  # what was typed while the agent was at work
    if at(queued, "type") == "queued_command" and at(queued, "commandMode") in ("prompt", None):
        return at(queued, "prompt") if _is_the_owners(queued) else None
    prompt = at(record, "display")
    return prompt if isinstance(prompt, str) and not prompt.startswith(("/", "!")) else None


def _is_the_owners(record: object) -> bool:
    return at(record, "origin", "kind") in ("human", None) and not any(at(record, flag) for flag in _NOT_TYPED)
