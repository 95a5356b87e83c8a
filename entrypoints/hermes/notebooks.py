"""Hands what is said in Hermes to the use cases of its profile, whose container is made on first use.

Everything here may be slow, so none of it runs on the gateway's loop.
"""

import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ...adapters.data_files import load_sentences
from ...adapters.vault import VAULT_FILE
from ...domain.chats.addressing import ContactFiles, PairingCode, Words, as_words, route
from ...domain.chats.admission import Visit
from ...domain.model.access import Caller, Chat, Role
from ...domain.model.errors import MyfolksError, VaultError
from ...domain.model.voice import Voice
from ...domain.replies.reply import Reply
from ..failure import guarded
from . import host
from .arrival import Arrival
from .attachments import SentFile
from .senders import visit_of
from .settings import SettingsCache

if TYPE_CHECKING:
    from ...domain.chats.reminders import Reminder
    from ..container import Container

PROGRAM = "hermes myfolks"


class Notebooks:
    def __init__(self, settings: SettingsCache, make_container: "Callable[[Path], Container]") -> None:
        self._settings, self._make_container = settings, make_container
        self._containers: dict[Path, Container] = {}
        self._lock = threading.Lock()
        self._slash_voice = Voice(load_sentences(), "/myfolks ", page_size=30, program=PROGRAM)

    def say_locally(self, words: str) -> Reply:
        """In Hermes's own terminal or Desktop chat."""
        said = as_words(words, self._settings.of().addressing.lists)
        return guarded(lambda: self._say(said, Caller(Role.OWNER_IN_CHAT, "hermes"), self._slash_voice))

    def hear(self, arrival: Arrival) -> Reply | None:
        """None for a stranger, who is told nothing."""
        try:
            visit = self._visit(arrival)
            return guarded(lambda: self._hear(arrival, visit)) if visit else None
        finally:
            for attachment in arrival.attachments:
                attachment.remove()

    def is_the_owners(self, arrival: Arrival) -> bool:
        """Whether that chat is the owner's private one, and Hermes is at this moment acting for its profile."""
        if (visit := self._visit(arrival)) is None or host.home(arrival.profile) != host.home():
            return False
        try:
            return self.container(host.home()).chatting().admit(visit, self._slash_voice).role is Role.OWNER_IN_CHAT
        except MyfolksError:
            return False

    def chat_to_remind(self, profile: str | None) -> Chat | None:
        home = host.home(profile)
        return self.container(home).reminding().chat() if (home / VAULT_FILE).exists() else None

    def claim_reminder(self, arrival: Arrival) -> "Reminder | None":
        """Only for a chat that is still the owner's."""
        if (visit := self._visit(arrival)) is None:
            return None
        with host.as_profile(arrival.profile):
            container, voice = self.container(host.home()), self._voice()
            try:
                caller = container.chatting().admit(visit, voice)
            except VaultError:
                raise
            except MyfolksError:
                return None
            return container.reminding().claim(caller, voice)

    def give_back(self, arrival: Arrival, reminder: "Reminder") -> None:
        self.container(host.home(arrival.profile)).reminding().give_back(reminder)

    def _visit(self, arrival: Arrival) -> Visit | None:
        shared = self._settings.of(arrival.profile, afresh=True).values.shared
        return visit_of(arrival.gateway, arrival.source_as(arrival.profile), arrival.chat.bot, shared)

    def _hear(self, arrival: Arrival, visit: Visit) -> Reply:
        with host.as_profile(arrival.profile):
            container, voice, is_first_hand = self.container(host.home()), self._voice(), arrival.is_first_hand
            chatting, lists = container.chatting(), self._settings.of().addressing.lists
            match route(arrival.words, arrival.attachments, lists):
                case PairingCode(digits):
                    return chatting.pair(visit, digits, voice, is_first_hand=is_first_hand)
                case ContactFiles(files):
                    caller = chatting.admit(visit, voice)
                    sent = [SentFile(one, container.contact_file(one.path)) for one in files]
                    return chatting.bring_in(sent, caller, voice, is_first_hand=is_first_hand)
                case words:
                    return self._say(words, chatting.admit(visit, voice), voice, is_first_hand=is_first_hand)

    def _say(self, words: Words, caller: Caller, voice: Voice, *, is_first_hand: bool = True) -> Reply:
        container = self.container(host.home())
        if words.asks_for_status(caller):
            reply = container.upkeep().status(caller, voice)
        else:
            voice = replace(voice, autosave=self._settings.of().values.autosave)
            reply = container.conversation().say(words.text, caller, voice, is_first_hand=is_first_hand)
        return words.with_notices(reply, caller, self._settings.of().values.problems)

    def _voice(self) -> Voice:
        return replace(self._slash_voice, prefix=self._settings.of().addressing.prefix, hears_bare_answers=True)

    def container(self, home: Path) -> "Container":
        with self._lock:
            if home not in self._containers:
                self._containers[home] = self._make_container(home)
            return self._containers[home]
