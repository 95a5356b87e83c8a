"""What runs unasked inside a gateway. Hermes has no timer for plugins, and its cron keeps what it sends in clear."""

import asyncio
import logging
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import suppress

from ...domain.model.access import Chat
from . import host, protections
from .answering import Answering
from .arrival import Arrival
from .notebooks import Notebooks
from .private import Name, find
from .sending import NotSentError

_log = logging.getLogger(__name__)

_START_SECONDS, _LOOK_SECONDS = 300, 0.02
_FIRST_SECONDS, _ROUND_SECONDS = 3, 30
# A locked keychain may put up a prompt each time that it is asked.
_AFTER_A_FAILURE_SECONDS = 1800


class Rounds:
    def __init__(self, notebooks: Notebooks, answering: Answering) -> None:
        self._notebooks, self._answering = notebooks, answering
        self._gateways: weakref.WeakSet[host.Gateway] = weakref.WeakSet()
        self._not_before: dict[str | None, float] = {}

    def await_gateway(self, watch: Callable[[host.Gateway], None]) -> None:
        """Plugins are loaded before the gateway is made, and no hook says when it has been."""
        threading.Thread(target=self._await_gateway, args=(watch,), name="myfolks-start", daemon=True).start()

    def start(self, gateway: host.Gateway, watch: Callable[[host.Gateway], None]) -> None:
        """On the gateway's loop. Safe to repeat."""
        if gateway not in self._gateways:
            self._gateways.add(gateway)
            self._answering.in_the_background(self._go_round(gateway, watch))

    def _await_gateway(self, watch: Callable[[host.Gateway], None]) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while time.monotonic() < deadline:
            with suppress(AttributeError, RuntimeError):  # it is still being made, or is adding an adapter
                if gateway := host.running_gateway():
                    watch(gateway)
                    if loop := find(gateway, Name.LOOP):
                        loop.call_soon_threadsafe(self.start, gateway, watch)
                        return
            time.sleep(_LOOK_SECONDS)

    async def _go_round(self, gateway: host.Gateway, watch: Callable[[host.Gateway], None]) -> None:
        await asyncio.sleep(_FIRST_SECONDS)
        while True:
            try:
                watch(gateway)
                missing = protections.missing_from(gateway)
                for profile in await asyncio.to_thread(host.served_profiles, gateway):
                    await self._visit(gateway, profile, missing)
            except Exception as error:  # noqa: BLE001 - the next round must still come
                _log.warning("myfolks could not look at the gateway: %s", type(error).__name__)
            await asyncio.sleep(_ROUND_SECONDS)

    async def _visit(self, gateway: host.Gateway, profile: str | None, missing: list[str]) -> None:
        try:
            await asyncio.to_thread(lambda: protections.leave_note(host.home(profile), missing))
            is_rested = time.monotonic() >= self._not_before.get(profile, 0)
            if is_rested and (chat := await asyncio.to_thread(self._notebooks.chat_to_remind, profile)):
                await self._remind(gateway, profile, chat)
        except Exception as error:  # noqa: BLE001 - its text could hold a name
            self._not_before[profile] = time.monotonic() + _AFTER_A_FAILURE_SECONDS
            _log.warning("myfolks could not send reminders: %s", type(error).__name__)

    async def _remind(self, gateway: host.Gateway, profile: str | None, chat: Chat) -> None:
        source = host.source_of(chat, profile)
        if source.platform not in host.bots(gateway).get(chat.bot, {}):
            return  # it is still connecting
        arrival = Arrival(gateway, source, chat, "")
        if reminder := await asyncio.to_thread(self._notebooks.claim_reminder, arrival):
            try:
                await self._answering.send(arrival, reminder.reply)
            except NotSentError:
                await asyncio.to_thread(self._notebooks.give_back, arrival, reminder)
                raise
