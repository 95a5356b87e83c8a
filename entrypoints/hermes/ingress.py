"""Takes messages for myfolks out of the gateway. Once one is known to be ours, no failure lets it go on."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from ...domain.chats.addressing import Addressing
from ...domain.model.access import Chat
from . import host, reading
from .agents.speakers import note_speaker
from .answering import Answering
from .arrival import Arrival
from .attachments import attachments_of, captions_of
from .quotes import OurMessages, drop_quotation, quotes_us
from .senders import chat_of
from .settings import Settings, SettingsCache

_log = logging.getLogger(__name__)

_REST_ARRIVES_WITHIN_SECONDS = 2.0


@dataclass
class _Unfinished:
    """The start of a message that the app cut into pieces."""

    arrival: Arrival
    is_whole: asyncio.Event
    timer: asyncio.TimerHandle
    gap: str


class Ingress:
    """Runs on the gateway's loop, so it only looks at text and starts tasks."""

    def __init__(self, settings: SettingsCache, answering: Answering, our_messages: OurMessages) -> None:
        self._settings, self._answering, self._our_messages = settings, answering, our_messages
        self._unfinished: dict[Chat, _Unfinished] = {}

    def takes(self, gateway: host.Gateway, event: host.Event, bot: str | None) -> bool:
        """For one message as it was sent. Never raises: Hermes would pass the message on, and log the exception."""
        words = self.words_in(event, bot)
        try:
            if words is None:
                if self._takes_unaddressed(gateway, event, bot):
                    return True
                note_speaker(gateway, event, bot, keeps_words=self._settings_for(event, bot).is_memory_provider)
                return False
            self._accept(gateway, event, bot, words)
        except Exception as error:  # noqa: BLE001
            _log.warning("myfolks could not take a message: %s", type(error).__name__)
            with suppress(Exception):
                event.reply_to_text = None
        return words is not None

    def rest_of_joined(self, gateway: host.Gateway, event: host.Event, bot: str | None) -> str | None:
        """For an event that Hermes may have joined from several messages. Gives what is left for the model.

        It has only its first message's details, so any later part may be a forward.
        """
        joined, addressing = event.text or "", self._addressing(event, bot)
        is_taken = self.takes(gateway, event, bot)
        if is_taken:
            first = _typed_text(event)
            joined = joined[len(first) + 1 :] if joined.startswith(f"{first}\n") else ""
        left, ours = addressing.separate(joined)
        try:
            chat = chat_of(event.source, bot)
            if left and is_taken and (unfinished := self._unfinished.get(chat)):
                unfinished.arrival.words, left = unfinished.arrival.words + unfinished.gap + left, ""
            for words in ours:
                self._answering.start(Arrival(gateway, event.source, chat, words, is_first_hand=False))
        except Exception as error:  # noqa: BLE001
            _log.warning("myfolks could not take a message: %s", type(error).__name__)
        return None if (is_taken or ours) and not left.strip() else left

    def words_in(self, event: host.Event, bot: str | None) -> str | None:
        addressing = self._addressing(event, bot)
        words = addressing.words_for_us(_typed_text(event))
        if words is not None or not (files := getattr(event, "media_urls", None)):
            return words
        if len(files) == 1:
            return addressing.words_for_us(event.text or "")
        # In an album, the caption may be on any of the files.
        return next((words.strip() for words in addressing.separate(captions_of(event))[1]), None)

    def _addressing(self, event: host.Event, bot: str | None) -> Addressing:
        return self._settings_for(event, bot).addressing

    def _settings_for(self, event: host.Event, bot: str | None) -> Settings:
        return self._settings.of(getattr(getattr(event, "source", None), "profile", None) or bot)

    def _takes_unaddressed(self, gateway: host.Gateway, event: host.Event, bot: str | None) -> bool:
        is_a_reply = getattr(event, "reply_to_message_id", None) or getattr(event, "reply_to_text", None)
        if not (is_a_reply or self._unfinished or self._answering.has_questions_open):
            return False
        chat, text = chat_of(event.source, bot), _typed_text(event)
        if chat in self._unfinished and text:
            self._continue(chat, event, text)
            return True
        replies_to_us = bool(is_a_reply) and self._replies_to_us(event, chat)
        is_for_us = (replies_to_us or not is_a_reply) and not reading.is_second_hand(event)
        if is_for_us and self._answering.has_asked(chat) and self._addressing(event, bot).is_a_bare_answer(text):
            self._accept(gateway, event, bot, text)
            return True
        self._answering.drop_question(chat)
        if replies_to_us:
            drop_quotation(event)
        return False

    def _replies_to_us(self, event: host.Event, chat: Chat) -> bool:
        home = host.home(getattr(event.source, "profile", None) or chat.bot)
        is_known = self._our_messages.holds(home, chat, event.reply_to_message_id)
        return is_known or self._answering.is_sending_to(chat) or quotes_us(event, self._addressing(event, chat.bot))

    def _accept(self, gateway: host.Gateway, event: host.Event, bot: str | None, words: str) -> None:
        chat, is_first_hand = chat_of(event.source, bot), not reading.is_second_hand(event)
        arrival = Arrival(
            gateway, event.source, chat, words, is_first_hand, attachments_of(event), reading.ids_of(event)
        )
        for message_id in arrival.message_ids:
            self._our_messages.add(chat, message_id)
        self._finish(chat)
        if reading.may_continue(event):
            self._unfinished[chat] = _Unfinished(
                arrival, asyncio.Event(), self._timer_for(chat), reading.lost_at_the_cut(event)
            )
        self._answering.start(arrival, self._unfinished[chat].is_whole if chat in self._unfinished else None)

    def _continue(self, chat: Chat, event: host.Event, text: str) -> None:
        unfinished = self._unfinished[chat]
        unfinished.arrival.words += unfinished.gap + text
        unfinished.arrival.is_first_hand &= not reading.is_second_hand(event)
        unfinished.arrival.message_ids.append(event.message_id)
        self._our_messages.add(chat, event.message_id)
        unfinished.timer.cancel()
        if reading.may_continue(event):
            unfinished.timer, unfinished.gap = self._timer_for(chat), reading.lost_at_the_cut(event)
        else:
            self._finish(chat)

    def _timer_for(self, chat: Chat) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(_REST_ARRIVES_WITHIN_SECONDS, self._finish, chat)

    def _finish(self, chat: Chat) -> None:
        if unfinished := self._unfinished.pop(chat, None):
            unfinished.timer.cancel()
            unfinished.is_whole.set()


def _typed_text(event: host.Event) -> str:
    try:
        return reading.typed_text(event)
    except Exception:  # noqa: BLE001 - an app that has changed its messages must not open a way to the model
        return str(getattr(event, "text", None) or "")
