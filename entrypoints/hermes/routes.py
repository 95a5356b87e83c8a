"""For each app, the way past Hermes's Markdown conversion: the client that its adapter already holds."""

import copy
import re
import secrets
from collections.abc import Awaitable, Callable, Mapping
from datetime import timedelta
from types import MappingProxyType
from typing import Any, NamedTuple

from ...adapters.surfaces.chat import ChatSurface, Message
from ...adapters.surfaces.discord import DiscordSurface
from ...adapters.surfaces.plain_text import PlainTextSurface
from ...adapters.surfaces.signal import SignalSurface
from ...adapters.surfaces.slack import SlackSurface
from ...adapters.surfaces.telegram import TelegramSurface
from ...adapters.surfaces.whatsapp import WhatsAppSurface
from . import host
from .private import Name, find, spelling
from .send_failures import FloodError, MaybeSentError, NotSentError, for_status, is_one_of

_SECONDS = 30
_TELEGRAM_GENERAL_TOPIC = "1"
_TELEGRAM_REFUSALS = frozenset({"BadRequest", "Forbidden", "InvalidToken", "ChatMigrated"})
_SLACK_NOT_A_MEMBER = ("channel_not_found", "not_in_channel")
_SLACK_MAY_HAVE_POSTED = ("fatal_error", "internal_error")
_SIGNAL_RATE_LIMIT = -5
_SIGNAL_REFUSALS = (-1, -4, -32602)  # the user's error, an untrusted key, bad parameters


class Route(NamedTuple):
    surface: type[ChatSurface]
    send: Callable[[host.Adapter, host.Source, Message], Awaitable[object]]
    """Sends one message, and gives its id or None."""
    needs: tuple[Name, ...] = ()
    needs_public: tuple[str, ...] = ()

    def is_open(self, adapter: host.Adapter) -> bool:
        found = [find(adapter, name) for name in self.needs] + [getattr(adapter, n, None) for n in self.needs_public]
        return all(part is not None for part in found)


async def through_adapter(
    adapter: host.Adapter, source: host.Source, message: Message, metadata: object = None
) -> object:
    """Its failure may come after part of the text has gone, so only a missing connection is sure."""
    result = await adapter.send(source.chat_id, message["text"], metadata=metadata)
    if result.success:
        return result.message_id
    if (seconds := getattr(result, "retry_after", None)) is not None:
        raise FloodError(seconds)
    raise NotSentError if result.error == "Not connected" else MaybeSentError


async def _telegram(adapter: host.Adapter, source: host.Source, message: Message) -> object:
    topic = int(source.thread_id) if source.thread_id and str(source.thread_id) != _TELEGRAM_GENERAL_TOPIC else None
    try:
        bot = find(adapter, Name.TELEGRAM_BOT)
        sent = await bot.send_message(chat_id=source.chat_id, message_thread_id=topic, **message)
    except Exception as error:
        if (wait := getattr(error, "retry_after", None)) is not None:
            raise FloodError(wait.total_seconds() if isinstance(wait, timedelta) else wait) from None
        if is_one_of(error, _TELEGRAM_REFUSALS):
            raise NotSentError from None
        raise
    return sent.message_id


async def _discord(adapter: host.Adapter, source: host.Source, message: Message) -> object:
    from discord import HTTPException
    from discord.http import Route as Endpoint

    endpoint = Endpoint("POST", "/channels/{channel_id}/messages", channel_id=int(source.thread_id or source.chat_id))
    # The library waits out a flood limit and repeats after a server's error. The nonce keeps a repeat from showing.
    once = {"nonce": secrets.token_hex(12), "enforce_nonce": True}
    try:
        return (await find(adapter, Name.DISCORD_CLIENT).http.request(endpoint, json=message | once))["id"]
    except HTTPException as error:
        raise for_status(error.status) from None


async def _slack(adapter: host.Adapter, source: host.Source, message: Message) -> object:
    # Left there, a slash command's context would make Hermes's next answer one that vanishes.
    # Newer releases put the team first in its key.
    contexts, sender = find(adapter, Name.SLACK_SLASH_CONTEXTS) or {}, (source.chat_id, source.user_id)
    slash = any([contexts.pop(key, None) for key in ((getattr(source, "scope_id", None), *sender), sender)])  # noqa: C419 - both go
    client = find(adapter, Name.SLACK_CLIENT_FOR)(source.chat_id, getattr(source, "scope_id", None))
    places = [{"channel": source.chat_id, "thread_ts": source.thread_id}]
    if slash or str(source.chat_id).startswith("D"):
        # A slash command works even where the bot is not, such as between two people. Its sender is answered alone.
        places.append({"channel": source.user_id})
    for place in places:
        try:
            return (await client.chat_postMessage(**place, **message))["ts"]
        except Exception as error:
            if not is_one_of(error, frozenset({"SlackApiError"})):
                raise
            response: Any = vars(error)["response"]
            if response.status_code != 200:
                raise for_status(response.status_code, response.headers.get("Retry-After")) from None
            if response["error"] not in _SLACK_NOT_A_MEMBER:
                raise (MaybeSentError if response["error"] in _SLACK_MAY_HAVE_POSTED else NotSentError) from None
    raise NotSentError


async def _whatsapp(adapter: host.Adapter, source: host.Source, message: Message) -> object:
    """The bridge notes the id of what it sends, and so drops the echo in a chat with oneself."""
    chat = re.sub(r":\d+@", "@", source.chat_id)
    body = {"chatId": chat if "@" in chat else f"{chat.lstrip('+')}@s.whatsapp.net", "message": message["text"]}
    url = f"http://127.0.0.1:{find(adapter, Name.WHATSAPP_PORT)}/send"
    async with find(adapter, Name.WHATSAPP_SESSION).post(url, json=body) as response:
        if response.status == 503:  # the bridge is not connected to WhatsApp
            raise NotSentError
        if response.status != 200:
            raise for_status(response.status, response.headers.get("Retry-After"))
        return (await response.json()).get("messageId")


async def _whatsapp_cloud(adapter: host.Adapter, source: host.Source, message: Message) -> object:
    """The adapter's own send asks for link previews, and keeps the text in a file."""
    text = {"body": message["text"], "preview_url": False}
    response = await find(adapter, Name.WHATSAPP_CLOUD_CLIENT).post(
        find(adapter, Name.WHATSAPP_CLOUD_URL)("messages"),
        headers={"Authorization": f"Bearer {find(adapter, Name.WHATSAPP_CLOUD_BEARER)}"},
        json={"messaging_product": "whatsapp", "to": source.chat_id, "type": "text", "text": text},
    )
    if response.status_code != 200:
        raise for_status(response.status_code, response.headers.get("Retry-After"))
    return response.json()["messages"][0]["id"]


async def _signal(adapter: host.Adapter, source: host.Source, message: Message) -> object:
    """Not through the adapter's own call, which logs a failure and does not say of what kind it was."""
    if source.chat_id.startswith("group:"):
        address = {"groupId": source.chat_id.removeprefix("group:")}
    else:
        resolve = find(adapter, Name.SIGNAL_RECIPIENT)
        address = {"recipient": [await resolve(source.chat_id) if resolve else source.chat_id]}
    params = {"account": adapter.account, **address, **message}
    call = {"jsonrpc": "2.0", "id": secrets.token_hex(8), "method": "send", "params": params}
    response = await adapter.client.post(f"{adapter.http_url}/api/v1/rpc", json=call, timeout=_SECONDS)
    if response.status_code != 200:
        raise for_status(response.status_code)
    result = _signal_result(response.json())
    # Without this, a reply in Note to Self would come back as the owner's next message.
    find(adapter, Name.SIGNAL_NOTE_SENT)(result)
    return result.get("timestamp")


def _signal_result(answer: dict[str, Any]) -> dict[str, Any]:
    error = answer.get("error") or {}
    result: dict[str, Any] = answer.get("result") or (error.get("data") or {}).get("response") or {}
    recipients = result.get("results") or []
    kinds = {recipient.get("type", "SUCCESS") for recipient in recipients}
    if "SUCCESS" in kinds or not (error or kinds):
        return result
    if kinds == {"RATE_LIMIT_FAILURE"} or error.get("code") == _SIGNAL_RATE_LIMIT:
        raise FloodError(recipients[0].get("retryAfterSeconds") if recipients else None)
    is_refused = "NETWORK_FAILURE" not in kinds if kinds else error.get("code") in _SIGNAL_REFUSALS
    raise NotSentError if is_refused else MaybeSentError


async def _irc(adapter: host.Adapter, source: host.Source, message: Message) -> object:
    """No escape survives the adapter's removal of Markdown, so a copy that leaves text alone does the sending."""
    twin = copy.copy(adapter)
    setattr(twin, str(spelling(adapter, Name.IRC_STRIP_MARKDOWN)), str)
    return await through_adapter(twin, source, message)


ROUTES: Mapping[str, Route] = MappingProxyType(
    {
        "telegram": Route(TelegramSurface, _telegram, (Name.TELEGRAM_BOT,)),
        "discord": Route(DiscordSurface, _discord, (Name.DISCORD_CLIENT,)),
        "slack": Route(SlackSurface, _slack, (Name.SLACK_APP, Name.SLACK_CLIENT_FOR)),
        "whatsapp": Route(WhatsAppSurface, _whatsapp, (Name.WHATSAPP_SESSION, Name.WHATSAPP_PORT)),
        "whatsapp_cloud": Route(
            WhatsAppSurface,
            _whatsapp_cloud,
            (Name.WHATSAPP_CLOUD_CLIENT, Name.WHATSAPP_CLOUD_URL, Name.WHATSAPP_CLOUD_BEARER),
        ),
        "signal": Route(SignalSurface, _signal, (Name.SIGNAL_NOTE_SENT,), ("client", "http_url", "account")),
        "irc": Route(PlainTextSurface, _irc, (Name.IRC_STRIP_MARKDOWN,)),
    }
)
