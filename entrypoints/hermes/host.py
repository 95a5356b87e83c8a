"""Everything that reaches into Hermes. Its private names are used nowhere else, and each is looked for before use."""

import os
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from ..home import HERMES_DATA

Event = Any
Gateway = Any
Source = Any
Send = Callable[[str], Awaitable[object]]

_TELEGRAM_GENERAL_TOPIC = "1"


def home() -> Path:
    """Asked each time, because one gateway may serve several profiles."""
    from hermes_constants import get_hermes_home

    return Path(get_hermes_home()) / HERMES_DATA


def in_gateway() -> bool:
    run = sys.modules.get("gateway.run")
    if run is None:
        return False
    runner = getattr(run, "_gateway_runner_ref", None)
    return runner is None or runner() is not None


def typed_text(event: Event) -> str:
    """Hermes turns Telegram's "/contacts@bot Divya" into "/contactsDivya", so a command is taken from the original."""
    text = getattr(event, "text", None) or ""
    if text.startswith("/"):
        original = getattr(getattr(event, "raw_message", None), "text", None)
        return original if isinstance(original, str) and original.startswith("/") else text
    return text


def setting(name: str) -> str:
    """One of Hermes's environment settings, read as Hermes reads it."""
    try:
        from agent.secret_scope import get_secret

        value = get_secret(name)
    except Exception:  # noqa: BLE001 - Hermes falls back on any failure too
        value = None
    return str(value or os.environ.get(name, "")).strip()


def is_authorised(gateway: Gateway, source: Source) -> bool:
    verdict = getattr(gateway, "_is_user_authorized", None)
    return verdict is not None and verdict(source) is True


def paired_senders(gateway: Gateway, source: Source) -> list[tuple[str, str]]:
    store_for = getattr(gateway, "_pairing_store_for", None)
    store = store_for(source) if store_for else gateway.pairing_store
    return [(paired["platform"], str(paired["user_id"])) for paired in store.list_approved()]


def listed_senders(gateway: Gateway) -> dict[str, list[str]]:
    """For each platform that is running, whoever its own configuration lets in."""
    listed = {}
    for platform, adapter in gateway.adapters.items():
        allowed = (getattr(adapter.config, "extra", None) or {}).get("allow_from") or []
        listed[platform.value] = [
            str(sender) for sender in (allowed if isinstance(allowed, list) else str(allowed).split(","))
        ]
    return listed


def sender_for(gateway: Gateway, source: Source) -> Send:
    """Sends to the chat that a message came from, through the bot that received it."""
    lookup = getattr(gateway, "_delivery_adapter_for", None) or getattr(gateway, "_adapter_for_source", None)
    adapter = lookup(source) if lookup else gateway.adapters[source.platform]
    bot = getattr(adapter, "_bot", None)
    if source.platform.value == "telegram" and bot is not None:
        # The adapter's own send reads text as Markdown, and loses characters.
        thread = int(source.thread_id) if source.thread_id and source.thread_id != _TELEGRAM_GENERAL_TOPIC else None
        return lambda text: bot.send_message(
            chat_id=source.chat_id, text=text, parse_mode=None, message_thread_id=thread, disable_web_page_preview=True
        )
    metadata_for = getattr(gateway, "_thread_metadata_for_source", None)
    metadata = metadata_for(source) if metadata_for else None
    return lambda text: adapter.send(source.chat_id, text, metadata=metadata)
