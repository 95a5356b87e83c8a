"""For a message that is ours but came by a way with no gateway hook, such as `hermes chat -q`."""

from contextlib import suppress
from typing import Any

from ...domain.chats.addressing import Addressing
from . import host
from .settings import SettingsCache

# Hermes stores all three in clear, so none may hold anything that was saved or asked.
_TO_THE_USER = (
    "That was for myfolks, which cannot answer here, so nothing was saved or looked up. "
    "Send it again as “/myfolks …”, or run “hermes myfolks …” in a terminal."
)
_TO_THE_MODEL = f"The user’s message was meant for myfolks, a private notebook. Reply only with this: {_TO_THE_USER}"
_IN_ITS_PLACE = f"[Withheld. {_TO_THE_MODEL}]"
_IN_AN_OLD_ONES_PLACE = "[A message for myfolks, a private notebook, was withheld.]"


class Backstop:
    def __init__(self, settings: SettingsCache) -> None:
        self._settings = settings

    def verdict_on(self, user_message: object, session_id: str) -> dict[str, str] | None:
        """Newer releases end the turn. 0.19 reads only `context`."""
        addressing = self._settings.of().addressing
        if _without_ours(user_message, addressing, _IN_ITS_PLACE) != user_message:
            # Hermes would ask a model to make a title from the message, in a request that passes no filter.
            with suppress(Exception):
                host.give_a_title(session_id, "Chat")
        if not _is_ours(user_message, addressing):
            return None
        return {"action": "block", "message": _TO_THE_USER, "context": _TO_THE_MODEL}

    def scrubbed(self, request: dict[str, Any]) -> dict[str, Any]:
        """Where the turn goes on, the words are taken out of it, and out of every later turn's history."""
        addressing, scrubbed = self._settings.of().addressing, {}
        for name in ("messages", "input"):
            messages = request.get(name)
            if isinstance(messages, list) and (kept := _scrubbed(messages, addressing)) != messages:
                scrubbed[name] = kept
        return {**request, **scrubbed} if scrubbed else request


def _scrubbed(messages: list[Any], addressing: Addressing) -> list[Any]:
    kept = list(messages)
    for at, message in enumerate(messages):
        if isinstance(message, dict) and message.get("role") == "user" and "content" in message:
            note = _IN_ITS_PLACE if at == len(messages) - 1 else _IN_AN_OLD_ONES_PLACE
            kept[at] = {**message, "content": _without_ours(message["content"], addressing, note)}
    return kept


def _without_ours(content: object, addressing: Addressing, note: str) -> object:
    if _is_ours(content, addressing):
        return note
    # A gateway has parted the messages already. Elsewhere, one that interrupts a turn is joined to the one before.
    return content if host.in_gateway() else _without_joined(content, addressing, note)


def _without_joined(content: object, addressing: Addressing, note: str) -> object:
    if isinstance(content, list):
        return [_without_joined(part, addressing, note) for part in content]
    if isinstance(content, dict) and "text" in content:
        return {**content, "text": _without_joined(content["text"], addressing, note)}
    if not isinstance(content, str):
        return content
    paragraphs = map(addressing.separate, content.split("\n\n"))
    return "\n\n".join(f"{before}\n{note}".lstrip("\n") if ours else before for before, ours in paragraphs)


def _is_ours(content: object, addressing: Addressing) -> bool:
    parts = content if isinstance(content, list) else [content]
    first = next((part.get("text") if isinstance(part, dict) else part for part in parts), None)
    return isinstance(first, str) and addressing.words_for_us(first) is not None
