"""What a sender really typed and sent, which Hermes's event changes or leaves out, differently for each app."""

import re
from pathlib import Path
from typing import Any

from ...adapters.surfaces.chat import utf8_bytes, utf16_units
from . import host, slack_text

# From this size on, a message may be the first piece of one that the sender's app cut at a space or a line break.
_CUT_FROM = {
    "telegram": (utf16_units, 4000),
    "discord": (utf16_units, 1900),
    "slack": (utf16_units, 3500),
    "irc": (utf8_bytes, 350),
}
_FULL = {"telegram": 4096, "discord": 2000, "slack": 4000}
_LEADING_NAME = re.compile(r"\s*@(\w+)[,:]?\s+")
_LEADING_SLACK_MENTION = re.compile(r"\s*(<@\w+(?:\|[^<>]*)?>)[,:]?\s*")
_LEADING_DISCORD_ROLE = re.compile(r"\s*(?:<@&\d+>)?[,:]?\s*")
_DISCORD_LONG_MESSAGE = "[Content of message.txt]:\n"
_SIGNAL_LONG_MESSAGE = "text/x-signal-plain"
_SIGNAL_LONGEST_BYTES = 64 * 1024
_WHATSAPP_PERSON = re.compile(r"\+?\d+(?:(?::\d+)?@(?:s\.whatsapp\.net|lid|c\.us))?")


def typed_text(event: host.Event) -> str:
    """The message, or a file's caption. Of messages that Hermes has joined, most apps give only the first."""
    try:
        text = _typed(event, event.source.platform.value, getattr(event, "raw_message", None))
    except Exception:  # noqa: BLE001 - a shape we do not know; failing here would pass the message to the model
        text = None
    text = text if isinstance(text, str) else getattr(event, "text", None)
    return text if isinstance(text, str) else ""


def is_second_hand(event: host.Event) -> bool:
    """Forwarded, edited or written by someone else, so it is not something that the sender has just typed."""
    if host.is_finite_turn():  # a script has written into that chat's session
        return True
    raw = getattr(event, "raw_message", None)
    if not isinstance(raw, dict):
        telegram = ("forward_origin", "edit_date", "via_bot", "business_connection_id")
        return any(getattr(raw, mark, None) for mark in (*telegram, "message_snapshots", "edited_at"))
    if event.source.platform.value == "slack":
        return bool(raw.get("edited")) or any(part.get("is_share") for part in raw.get("attachments") or ())
    # On WhatsApp, `fromOwner` is whoever holds the bot's phone, writing in the chat of the supposed sender.
    context = raw["context"] if isinstance(raw.get("context"), dict) else {}
    return any((raw.get("fromOwner"), context.get("forwarded"), context.get("frequently_forwarded")))


def is_private(source: host.Source) -> bool:
    """Hermes says "dm" by default, so the ids must bear it out."""
    if source.chat_type != "dm":
        return False
    chat = str(source.chat_id)
    match source.platform.value:
        case "telegram" | "signal":  # not so when a business account writes to its customer
            return chat == str(source.user_id)
        case "slack":  # a chat of several people starts with C or G
            return chat.startswith("D")
        case "discord":
            return not (getattr(source, "guild_id", None) or source.thread_id)
        case "whatsapp" | "whatsapp_cloud":  # not a broadcast list, a status or a channel
            return _WHATSAPP_PERSON.fullmatch(chat) is not None
    return True


def may_continue(event: host.Event) -> bool:
    """Whether the app may have cut a longer message here, so that the rest follows at once."""
    if (cut := _CUT_FROM.get(event.source.platform.value)) is None or getattr(event, "media_urls", None):
        return False
    size, least = cut
    return size(typed_text(event)) >= least


def lost_at_the_cut(event: host.Event) -> str:
    """An app cuts at a line break or a space, and drops it. Only a piece that is full was cut within a word."""
    text = typed_text(event)
    return "" if _FULL.get(event.source.platform.value) in (len(text), utf16_units(text)) else "\n"


def ids_of(event: host.Event) -> list[object]:
    """By which a later message can refer to this one. On Slack, that is by its thread."""
    return [event.message_id, *([event.source.thread_id] if event.source.platform.value == "slack" else [])]


def is_the_message_itself(path: Path, media_type: str) -> bool:
    """Signal and Discord make a file of a long message."""
    return media_type == _SIGNAL_LONG_MESSAGE or path.name.endswith("_message.txt")


def _typed(event: host.Event, app: str, raw: Any) -> object:  # noqa: ANN401 - each app's own message
    """None where Hermes's text is as good as any."""
    if raw is None:
        return None
    match app:
        case "telegram":
            return _telegram(raw)
        case "discord":
            return _discord(event, raw)
        case "slack":
            return _slack(event, raw)
        case "whatsapp":
            return _without_bot_name(raw["body"], [re.split("[:@]", bot)[0] for bot in raw.get("botIds") or ()])
        case "whatsapp_cloud":
            return raw["text"]["body"] if raw["type"] == "text" else raw[raw["type"]].get("caption", "")
        case "signal":
            return _signal(event)
    return None


def _telegram(message: Any) -> str:  # noqa: ANN401
    text: str = message.text or message.caption or ""
    return _without_bot_name(text, [message.get_bot().username]) if text.startswith("@") else text


def _discord(event: host.Event, message: Any) -> str | None:  # noqa: ANN401
    """Hermes has already taken the bot's mention out of the content. A slash command has no content."""
    if (text := getattr(message, "content", None)) is None:
        return None
    if not text and event.text.startswith(_DISCORD_LONG_MESSAGE) and len(message.attachments) == 1:
        return str(event.text.removeprefix(_DISCORD_LONG_MESSAGE))  # the app makes a file of a long message
    text = text or "\n".join(forwarded.content for forwarded in getattr(message, "message_snapshots", ()))
    return str(text) if event.source.chat_type == "dm" else _LEADING_DISCORD_ROLE.sub("", text, count=1)


def _slack(event: host.Event, message: dict[str, Any]) -> str:
    if "command" in message:
        return slack_text.as_typed(event.text)
    text = message["text"]
    # Hermes takes only the bot's own mention out of its text, but may put earlier messages of a thread before it.
    mention = _LEADING_SLACK_MENTION.match(text)
    if mention and (mention[1] not in event.text or event.reply_to_message_id):
        text = text[mention.end() :]
    if text.startswith("!") and event.message_type.value == "command":
        text = "/" + text[1:]  # Slack allows no slash command in a thread, so Hermes takes this for one
    return slack_text.as_typed(text, message.get("blocks"))


def _signal(event: host.Event) -> str | None:
    """Past 2 KB, the body is only the start of the message, and the whole of it comes as a file."""
    if _SIGNAL_LONG_MESSAGE not in event.media_types:
        return None
    with Path(event.media_urls[event.media_types.index(_SIGNAL_LONG_MESSAGE)]).open("rb") as file:
        return file.read(_SIGNAL_LONGEST_BYTES).decode(errors="replace")


def _without_bot_name(text: str, names: list[str]) -> str:
    leading = _LEADING_NAME.match(text)
    return text[leading.end() :] if leading and leading[1].lower() in map(str.lower, names) else text
