"""Sends a reply to a chat, through the bot that serves it."""

import asyncio
from functools import partial

from ...adapters.surfaces.chat import ChatSurface, Message
from ...adapters.surfaces.fenced import FencedSurface
from ...adapters.surfaces.plain_text import PlainTextSurface
from ...adapters.surfaces.slack import FencedSlackSurface
from ...adapters.surfaces.whatsapp import WhatsAppSurface
from ...domain.replies.reply import Reply
from . import host
from .private import Name, find
from .routes import ROUTES, Route, through_adapter
from .send_failures import FloodError, MaybeSentError, NotSentError, surely_not_sent

__all__ = ["MaybeSentError", "NotSentError", "deliver", "inexact_platforms"]

_LONGEST_PAUSE_SECONDS = 30
_SEND_SECONDS = 60
# Apps that read Markdown, beside those whose adapter says that it shows code blocks.
_MARKDOWN_APPS = frozenset({"telegram", "discord", "whatsapp", "whatsapp_cloud", "signal", "mattermost", "teams"})


async def deliver(gateway: host.Gateway, source: host.Source, reply: Reply) -> list[str]:
    """On the gateway's loop. Gives the ids of the messages that were sent, where the app tells them."""
    lookup = find(gateway, Name.ADAPTER_FOR)
    if (adapter := lookup(source) if lookup else _default_adapter(gateway, source)) is None:
        raise NotSentError
    route = ROUTES.get(source.platform.value)
    if route is None or not route.is_open(adapter):
        route = _fallback(gateway, adapter, source)
    messages: list[Message] = []
    route.surface(messages.append, _room(route, adapter)).deliver(reply)
    ids: list[str] = []
    for number, message in enumerate(messages):
        try:
            sent = await _send(route, adapter, source, message)
        except Exception as error:  # noqa: BLE001 - it may quote the message, so it goes no further
            failure = NotSentError() if number == 0 and surely_not_sent(error) else MaybeSentError(ids)
            break
        if sent is not None:
            ids.append(str(sent))
    else:
        return ids
    raise failure


def inexact_platforms(gateway: host.Gateway) -> list[str]:
    """Those that are running, and whose exact way this Hermes does not offer."""
    running = [(app.value, adapter) for adapters in host.bots(gateway).values() for app, adapter in adapters.items()]
    return sorted({app for app, adapter in running if app in ROUTES and not ROUTES[app].is_open(adapter)})


async def _send(route: Route, adapter: host.Adapter, source: host.Source, message: Message) -> object:
    try:
        return await asyncio.wait_for(route.send(adapter, source, message), _SEND_SECONDS)
    except FloodError as flood:
        if flood.seconds > _LONGEST_PAUSE_SECONDS:
            raise
        await asyncio.sleep(flood.seconds)
    return await asyncio.wait_for(route.send(adapter, source, message), _SEND_SECONDS)


def _default_adapter(gateway: host.Gateway, source: host.Source) -> host.Adapter:
    """The public map holds only the default profile's bots, and another profile must not answer through them."""
    profile = getattr(source, "profile", None)
    if profile in (None, "", "default"):
        return gateway.adapters.get(source.platform)
    return host.bots(gateway).get(profile, {}).get(source.platform)


def _fallback(gateway: host.Gateway, adapter: host.Adapter, source: host.Source) -> Route:
    surface: type[ChatSurface] = PlainTextSurface
    if source.platform.value == "slack":
        surface = FencedSlackSurface
    elif source.platform.value in _MARKDOWN_APPS or getattr(adapter, "supports_code_blocks", False):
        surface = FencedSurface
    thread = {"thread_id": source.thread_id} if source.thread_id else None
    metadata_for = find(gateway, Name.THREAD_METADATA)
    metadata = ((metadata_for(source) if metadata_for else thread) or {}) | {"notify": True}
    return Route(surface, partial(through_adapter, metadata=metadata))


def _room(route: Route, adapter: host.Adapter) -> int | None:
    """WhatsApp's bridge may put a heading before a message, and would then cut it again wherever it liked."""
    room = find(adapter, Name.WHATSAPP_ROOM) if route.surface is WhatsAppSurface else None
    # Hermes counts an emoji in the heading once and the bridge twice, so the heading is allowed for twice.
    return max(2 * min(room(), WhatsAppSurface.limit) - WhatsAppSurface.limit, 1024) if room else None
