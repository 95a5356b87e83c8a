"""Sends a reply to a chat, through the bot that serves it."""

from ...adapters.surfaces.chat import ChatSurface
from ...domain.replies.reply import Reply
from . import host
from .private import Name, find

_TELEGRAM_GENERAL_TOPIC = "1"


class NotSentError(Exception):
    """Nothing of the reply left this computer. Any other failure leaves that in doubt."""


async def deliver(gateway: host.Gateway, source: host.Source, reply: Reply) -> list[str]:
    """On the gateway's loop. Gives the ids of the messages that were sent, where the app tells them."""
    lookup = find(gateway, Name.ADAPTER_FOR)
    if (adapter := lookup(source) if lookup else gateway.adapters.get(source.platform)) is None:
        raise NotSentError
    pieces: list[str] = []
    if source.platform.value == "telegram" and (bot := find(adapter, Name.TELEGRAM_BOT)):
        ChatSurface(pieces.append, 4096).deliver(reply)
        thread = int(source.thread_id) if source.thread_id and source.thread_id != _TELEGRAM_GENERAL_TOPIC else None
        options = {"parse_mode": None, "message_thread_id": thread, "disable_web_page_preview": True}
        return [str((await bot.send_message(source.chat_id, piece, **options)).message_id) for piece in pieces]
    ChatSurface(pieces.append, 2000).deliver(reply)
    metadata_for = find(gateway, Name.THREAD_METADATA)
    metadata = metadata_for(source) if metadata_for else None
    return [str((await adapter.send(source.chat_id, piece, metadata=metadata)).message_id) for piece in pieces]


def inexact_platforms(gateway: host.Gateway) -> list[str]:
    """Those that are running, and whose replies this Hermes gives no way to send exactly."""
    adapters = gateway.adapters.items()
    return [app.value for app, adapter in adapters if app.value == "telegram" and not find(adapter, Name.TELEGRAM_BOT)]
