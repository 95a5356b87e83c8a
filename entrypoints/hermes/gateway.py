"""Takes messages for myfolks out of the gateway before the model hears them, and answers them."""

import asyncio
import logging

from ...adapters.surfaces.chat import ChatSurface
from ...domain.replies.reply import Reply
from . import host
from .notebooks import Notebooks
from .senders import Standing, standing_of
from .wake import words_for_us

_log = logging.getLogger(__name__)

_REFUSALS = {
    Standing.IN_GROUP: "myfolks answers only its owner, in a private chat.",
    Standing.UNTRUSTED_PLATFORM: "myfolks does not answer here, because this app cannot prove who is speaking.",
    Standing.ONE_OF_SEVERAL: (
        "myfolks answers only its owner, and can tell who that is only when Hermes lets in exactly one person. "
        "The owner can use “hermes myfolks” in a terminal."
    ),
}
_LIMITS = {"telegram": 4096}
_SMALLEST_LIMIT = 2000
_SEND_SECONDS = 60


class Ingress:
    def __init__(self, notebooks: Notebooks) -> None:
        self._notebooks = notebooks
        self._tasks: set[asyncio.Task[None]] = set()
        self._in_order = asyncio.Lock()

    def pre_gateway_dispatch(
        self, event: host.Event = None, gateway: host.Gateway = None, **_: object
    ) -> dict[str, str] | None:
        """Synchronous and never raising: Hermes 0.19 awaits no hook, and passes the message on after an exception."""
        words = words_for_us(host.typed_text(event))
        if words is None:
            return None
        try:
            task = asyncio.get_running_loop().create_task(self._answer(gateway, event.source, words))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        except Exception as error:  # noqa: BLE001
            _log.warning("myfolks could not take a message: %s", type(error).__name__)
        return {"action": "skip", "reason": "myfolks"}

    async def _answer(self, gateway: host.Gateway, source: host.Source, words: str) -> None:
        try:
            async with self._in_order:
                await asyncio.to_thread(self._reply, asyncio.get_running_loop(), gateway, source, words)
        except Exception as error:  # noqa: BLE001 - its text could hold the message
            _log.warning("myfolks could not answer: %s", type(error).__name__)

    def _reply(self, loop: asyncio.AbstractEventLoop, gateway: host.Gateway, source: host.Source, words: str) -> None:
        standing, platform = standing_of(gateway, source), source.platform.value
        if standing is Standing.STRANGER:
            return
        if standing is Standing.OWNER:
            reply = self._notebooks.say(host.home(), words, platform, "myfolks ")
        else:
            reply = Reply.error(_REFUSALS[standing])
        send = host.sender_for(gateway, source)

        async def sending(text: str) -> None:
            await send(text)

        def send_and_wait(text: str) -> None:
            asyncio.run_coroutine_threadsafe(sending(text), loop).result(_SEND_SECONDS)

        ChatSurface(send_and_wait, _LIMITS.get(platform, _SMALLEST_LIMIT)).deliver(reply)
