"""What a sender really typed and sent, which Hermes's event changes or leaves out, differently for each app."""

from . import host

_PIECE_CHARACTERS = {"telegram": 4096}


def typed_text(event: host.Event) -> str:
    """The message, or a file's caption. Every chat message pays for this, so it only reads attributes."""
    raw = getattr(event, "raw_message", None)
    if event.source.platform.value == "telegram" and raw is not None:
        return str(raw.text or raw.caption or "")
    return event.text or ""


def is_second_hand(event: host.Event) -> bool:
    """Forwarded or edited, so it is not something that the sender has just typed."""
    raw = getattr(event, "raw_message", None)
    return bool(getattr(raw, "forward_origin", None) or getattr(raw, "edit_date", None))


def is_private(source: host.Source) -> bool:
    """Slack also calls a chat of several people a direct message. Only the id of a true one starts with D."""
    return bool(source.chat_type == "dm" and (source.platform.value != "slack" or str(source.chat_id).startswith("D")))


def may_continue(event: host.Event) -> bool:
    """Whether the app may have cut a longer message here, so that the rest follows at once."""
    limit = _PIECE_CHARACTERS.get(event.source.platform.value)
    return limit is not None and len(typed_text(event).encode("utf-16-le", "replace")) // 2 >= limit - 96
