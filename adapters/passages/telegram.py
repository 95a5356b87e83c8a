"""Telegram Desktop's result.json, of one chat or a whole account. A first reading finds out who the owner is."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from ...domain.proposals.passage import Passage
from ..incoming_text import trimmed
from ..json_stream import JsonStream, Shape, at
from .chunks import Rereadable
from .senders import Answers, owner_among
from .times import time_of

_MESSAGE: Shape = {
    **{key: {} for key in ("type", "date", "date_unixtime", "from", "from_id", "forwarded_from", "via_bot")},
    "text": {"type": {}, "text": {}},
}
_LISTS = ("chats", "left_chats")
_NOT_AMONG_PEOPLE = ("bot_chat", "public_channel", "private_channel", "verification_codes")
_NOT_THEIR_WORDS = ("blockquote", "pre")

Chat = dict[str, Any]


def is_telegram(keys: set[str]) -> bool:
    return {"type", "id", "messages"} <= keys or "personal_information" in keys or {"about", "chats"} <= keys


def read_telegram(chunks: Rereadable, modified: datetime, answers: Answers) -> Iterator[Passage]:
    owner = _owner(JsonStream(chunks.quietly()), answers.me)
    for _, message in _messages(JsonStream(chunks.with_progress()), {}):
        seconds = str(message.get("date_unixtime"))
        said_at = time_of(int(seconds) if seconds.isdecimal() else message.get("date"))
        sender = "" if _id(message) == owner else _name(message)
        yield Passage(_text(message.get("text")), said_at or modified, sender=sender)


def _owner(stream: JsonStream, me: str) -> str:
    """Their id. In a chat between two, the chat has the other one's."""
    account: Chat = {}
    senders, ids = Counter[str](), dict[str, str]()
    for chat, message in _messages(stream, account):
        if user := at(account, "personal_information", "user_id"):
            return f"user{user}"
        is_the_other = chat.get("type") == "personal_chat" and _id(message) == f"user{chat.get('id')}"
        if chat.get("type") in ("personal_chat", "saved_messages") and not is_the_other:
            return _id(message)
        if not is_the_other:
            senders[_name(message)] += 1
            ids[_name(message)] = _id(message)
    return ids[owner_among(senders, me)] if senders else ""


def _messages(stream: JsonStream, chat: Chat, *, is_listed: bool = False) -> Iterator[tuple[Chat, Chat]]:
    """Each that a person typed, with its chat. `chat` is given the fields as they are met."""
    for key in stream.fields():
        if key == "messages" and chat.get("type") not in _NOT_AMONG_PEOPLE:
            messages = (stream.pick(_MESSAGE) for _ in stream.items())
            yield from ((chat, one) for one in messages if _is_typed(one))
        elif key in ("type", "id", "personal_information"):
            chat[key] = stream.pick({"user_id": {}})
        elif key in _LISTS and not is_listed:
            yield from _listed(stream)
        else:
            stream.skip()


def _listed(stream: JsonStream) -> Iterator[tuple[Chat, Chat]]:
    for key in stream.fields():
        if key != "list":
            stream.skip()
            continue
        for _ in stream.items():
            yield from _messages(stream, {}, is_listed=True)


def _is_typed(message: object) -> bool:
    return isinstance(message, dict) and message.get("type") == "message" and "forwarded_from" not in message


def _id(message: Chat) -> str:
    sender = message.get("from_id")
    return f"user{sender}" if isinstance(sender, int) else str(sender or _name(message))


def _name(message: Chat) -> str:
    name = message.get("from")
    return (trimmed(name) if isinstance(name, str) else "") or "Deleted Account"


def _text(text: object) -> str:
    pieces = text if isinstance(text, list) else [text]
    said = ("\n\n" if at(one, "type") in _NOT_THEIR_WORDS else at(one, "text") or one for one in pieces)
    return "".join(one for one in said if isinstance(one, str))
