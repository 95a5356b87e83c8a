"""Answers the messages that were taken: each chat's in order, and all slow work off the gateway's loop."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Coroutine

from ...domain.model.access import Chat
from ...domain.notebook.turn import LASTS
from ...domain.replies.reply import Reply
from . import host, sending
from .arrival import Arrival
from .notebooks import Notebooks
from .quotes import OurMessages

_log = logging.getLogger(__name__)


class Answering:
    def __init__(self, notebooks: Notebooks, our_messages: OurMessages) -> None:
        self._notebooks, self._our_messages = notebooks, our_messages
        self._tasks: set[asyncio.Task[None]] = set()
        self._turns: dict[Chat, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._asked_until: dict[Chat, float] = {}
        self._sending_to: list[Chat] = []

    def start(self, arrival: Arrival, is_whole: asyncio.Event | None = None) -> None:
        """With `is_whole`, it keeps its place in the queue while the rest of it arrives."""
        self.in_the_background(self._answer(arrival, is_whole))

    def in_the_background(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.get_running_loop().create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def has_asked(self, chat: Chat) -> bool:
        return time.monotonic() < self._asked_until.get(chat, 0)

    def drop_question(self, chat: Chat) -> None:
        self._asked_until.pop(chat, None)

    @property
    def has_questions_open(self) -> bool:
        return bool(self._asked_until)

    def is_sending_to(self, chat: Chat) -> bool:
        """Until that is over, the chat may show messages of ours whose ids are not known yet."""
        return chat in self._sending_to

    async def send(self, arrival: Arrival, reply: Reply) -> None:
        sent: list[str] = []
        self._sending_to.append(arrival.chat)
        try:
            sent = await sending.deliver(arrival.gateway, arrival.source_as(arrival.chat.bot), reply)
        except sending.MaybeSentError as error:
            sent = list(error.message_ids)
            raise
        finally:
            self._sending_to.remove(arrival.chat)
            for message_id in sent:
                self._our_messages.add(arrival.chat, message_id)
            await asyncio.to_thread(self._keep_ids, arrival, [*arrival.message_ids, *sent])

    async def _answer(self, arrival: Arrival, is_whole: asyncio.Event | None) -> None:
        async with self._turns[arrival.chat]:
            if is_whole:
                await is_whole.wait()
            reply = await asyncio.to_thread(self._notebooks.hear, arrival)
            self.drop_question(arrival.chat)
            if reply and reply.choices:
                self._asked_until[arrival.chat] = time.monotonic() + LASTS.total_seconds()
            if reply:
                await self.send(arrival, reply)

    def _keep_ids(self, arrival: Arrival, message_ids: list[object]) -> None:
        self._our_messages.keep(host.home(arrival.profile), arrival.chat, message_ids)

    def _finished(self, task: asyncio.Task[None]) -> None:
        """Otherwise asyncio would log the exception's text, which could hold the message."""
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _log.warning("myfolks could not answer: %s", type(error).__name__)
