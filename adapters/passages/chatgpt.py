"""ChatGPT's export: a list of conversations, each a tree of messages that branches where one was edited."""

from collections.abc import Generator, Iterable, Iterator
from datetime import datetime

from ...domain.model import limits
from ...domain.proposals.passage import Passage
from ..incoming_files import UnreadableError
from ..json_stream import JsonStream, Shape, at
from .other_formats import unknown_json
from .times import time_of

_NOT_TYPED = ("is_visually_hidden_from_conversation", "is_user_system_message")
_NODE: Shape = {
    "parent": {},
    "message": {
        "author": {"role": {}},
        "create_time": {},
        "content": {"content_type": {}, "parts": {"content_type": {}, "text": {}}},
        "metadata": {flag: {} for flag in _NOT_TYPED},
    },
}
_NODE_BYTES = 200  # about what it takes to hold a node, besides its text


def read_export(parts: Iterable[Iterator[bytes]], modified: datetime) -> Iterator[Passage]:
    is_empty = True
    for chunks in parts:
        stream = JsonStream(chunks)
        for _ in stream.items() if stream.is_a_list else [None]:
            if (yield from _Conversation(modified).read(stream)):
                is_empty = False
            elif is_empty:
                raise unknown_json()
        stream.finish()
    if is_empty:
        raise UnreadableError("holds no conversations. Export again from the account that has them")


class _Conversation:
    """Holds the owner's messages until its end, which is where it says which branch was kept."""

    def __init__(self, modified: datetime) -> None:
        self._began = modified
        self._parents: dict[str, str] = {}
        self._said: dict[str, tuple[str, datetime | None]] = {}
        self._held = 0

    def read(self, stream: JsonStream) -> Generator[Passage, None, bool]:
        """Returns whether it was a conversation at all."""
        has_messages, last = False, None
        for key in stream.fields():
            if key == "mapping":
                has_messages = True
                for node in stream.fields():
                    self._hold(node, stream.pick(_NODE))
                    if self._held > limits.CHAT_RECORD_BYTES:
                        yield from self._released(None)
            elif key == "create_time":
                self._began = time_of(stream.pick({})) or self._began
            elif key == "current_node":
                last = stream.pick({})
            else:
                stream.skip()
        yield from self._released(last)
        return has_messages

    def _hold(self, name: str, node: object) -> None:
        parent = at(node, "parent")
        self._parents[name] = parent if isinstance(parent, str) else ""
        if text := _owners_text(at(node, "message")):
            self._said[name] = text, time_of(at(node, "message", "create_time"))
        self._held += _NODE_BYTES + len(name) + len(self._parents[name]) + len(text)

    def _released(self, last: object) -> Iterator[Passage]:
        """The branch that ends at `last`, or every branch if that is not known."""
        branch = []
        while isinstance(last, str) and last in self._parents:
            branch.append(last)
            last = self._parents.pop(last)
        is_whole = branch and not last
        for name in reversed(branch) if is_whole else self._said:
            if name in self._said:
                text, said_at = self._said[name]
                yield Passage(text, said_at or self._began)
        self._parents, self._said, self._held = {}, {}, 0


def _owners_text(message: object) -> str:
    if at(message, "author", "role") != "user" or any(at(message, "metadata", flag) for flag in _NOT_TYPED):
        return ""
    parts = at(message, "content", "parts")
    if at(message, "content", "content_type") not in ("text", "multimodal_text", None) or not isinstance(parts, list):
        return ""
    texts = (at(part, "text") if at(part, "content_type") == "audio_transcription" else part for part in parts)
    return "\n\n".join(text for text in texts if isinstance(text, str) and text)
