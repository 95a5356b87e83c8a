"""Where messages enter Hermes. Its hook is not called while a chat is busy, and comes after quick texts are joined.

So each adapter's own way in is wrapped, on the instance, and the hook catches whatever came before that.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from ...domain.chats.addressing import SLASH_COMMANDS
from . import host
from .ingress import Ingress
from .private import Name, spelling

_log = logging.getLogger(__name__)

# Set on Hermes's objects, so that they hold for every copy of this plugin that the process has loaded.
_WATCHED, _SCREENED = "is_watched_by_myfolks", "is_screened_by_myfolks"
_MADE_FOR = "profile_for_myfolks"
_JOINING = ("telegram", "discord", "whatsapp")
# What follows the typed text there is Hermes's own copy of it, and no second message.
_NEVER_JOINING = ("slack", "signal")
_SKIP = {"action": "skip", "reason": "myfolks"}


class Doors:
    def __init__(self, ingress: Ingress, on_gateway: Callable[[host.Gateway], None]) -> None:
        self._ingress, self._on_gateway = ingress, on_gateway

    def watch(self, gateway: host.Gateway) -> None:
        """Its adapters, and those that it makes later. Safe to repeat, and from any thread."""
        if (name := spelling(gateway, Name.CREATE_ADAPTER)) and _claim(gateway):
            create = getattr(gateway, name)

            @wraps(create)
            def creating(*arguments: object, **options: object) -> host.Adapter:
                adapter = create(*arguments, **options)
                # It hears messages while it connects, before the gateway lists it under its profile.
                with suppress(Exception):
                    setattr(adapter, _MADE_FOR, host.profile_in_scope())
                self._watch_adapter(gateway, adapter)
                return adapter

            setattr(gateway, name, creating)
        for own in list(host.bots(gateway).values()):
            for adapter in list(own.values()):
                self._watch_adapter(gateway, adapter)

    def pre_gateway_dispatch(
        self, event: host.Event = None, gateway: host.Gateway = None, **_: object
    ) -> dict[str, str] | None:
        """Synchronous and never raising: Hermes 0.19 awaits no hook, and passes the message on after an exception."""
        if not isinstance(getattr(gateway, "adapters", None), dict):
            # A plugin in a process of its own cannot answer. The bare command can at least say so.
            is_ours = self._ingress.words_in(event, None) is not None
            return {"action": "rewrite", "text": f"/{SLASH_COMMANDS[0]}"} if is_ours else None
        bot = None
        try:
            self._on_gateway(gateway)
            if getattr(event, _SCREENED, False):
                return None
            self.watch(gateway)
            bot = profile if (profile := getattr(event.source, "profile", None)) in host.bots(gateway) else None
        except Exception as error:  # noqa: BLE001
            _log.warning("myfolks could not watch the gateway: %s", type(error).__name__)
        if _platform(getattr(event, "source", None)) in _NEVER_JOINING:
            return _SKIP if self._ingress.takes(gateway, event, bot) else None
        left = self._ingress.rest_of_joined(gateway, event, bot)
        if left is None:
            return _SKIP
        if left == (event.text or ""):
            return None
        event.text = left  # another plugin's verdict may win over this one
        return {"action": "rewrite", "text": left}

    def _watch_adapter(self, gateway: host.Gateway, adapter: host.Adapter) -> None:
        if not hasattr(adapter, "handle_message") or not _claim(adapter):
            return
        handle = adapter.handle_message

        @wraps(handle)
        async def handling(event: host.Event, *arguments: object, **options: object) -> Any:  # noqa: ANN401
            return None if self._takes(gateway, adapter, event) else await handle(event, *arguments, **options)

        adapter.handle_message = handling
        if name := spelling(adapter, Name.ENQUEUE_TEXT):
            enqueue = getattr(adapter, name)

            @wraps(enqueue)
            def enqueuing(event: host.Event, *arguments: object, **options: object) -> Any:  # noqa: ANN401
                return (
                    None
                    if self._takes(gateway, adapter, event, is_single=True)
                    else enqueue(event, *arguments, **options)
                )

            setattr(adapter, name, enqueuing)

    def _takes(
        self, gateway: host.Gateway, adapter: host.Adapter, event: host.Event, *, is_single: bool = False
    ) -> bool:
        if getattr(event, _SCREENED, False) or getattr(event, "internal", False):
            return False
        bot = getattr(adapter, _MADE_FOR, None)
        with suppress(Exception):
            bot = host.bot_of(gateway, adapter, bot)
        if is_single or not may_be_joined(adapter, event):
            is_taken = self._ingress.takes(gateway, event, bot)
        elif not (is_taken := (left := self._ingress.rest_of_joined(gateway, event, bot)) is None):
            event.text = left
        with suppress(AttributeError):
            setattr(event, _SCREENED, True)
        return is_taken


def may_be_joined(adapter: host.Adapter, event: host.Event) -> bool:
    """A text that did not pass the wrapped queue was queued before it was wrapped, or in a queue of another name."""
    return "\n" in (event.text or "") and not getattr(event, "media_urls", None) and is_batching(adapter)


def is_batching(adapter: host.Adapter) -> bool:
    return bool(spelling(adapter, Name.ENQUEUE_TEXT)) or _platform(adapter) in _JOINING


def _platform(holder: object) -> str:
    return getattr(getattr(holder, "platform", None), "value", "")


def is_watched(adapter: host.Adapter) -> bool:
    return getattr(adapter, _WATCHED, False) is True


def _claim(thing: object) -> bool:
    """False if it is watched already, or takes no new attributes."""
    with suppress(AttributeError):
        if not is_watched(thing):
            setattr(thing, _WATCHED, True)
            return True
    return False
