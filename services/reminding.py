"""Sets reminders, and hands out those that are due. Each is recorded before it is sent, so none goes twice."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from ..domain.admin.admission import Chats
from ..domain.chats.reminders import Reminder, due, reminders_told, with_a_word_if_off
from ..domain.model.access import Caller, Chat
from ..domain.model.reminders import Reminders, Wish
from ..domain.model.voice import Voice
from ..domain.replies.reply import Reply
from .work import Work

if TYPE_CHECKING:
    from ..ports import Vault


class _Lull(NamedTuple):
    """While the notebook and the settings stay as they were, nothing is due between these times."""

    last_change: int
    reminders: Reminders
    start: datetime
    end: datetime


@dataclass
class Reminding:
    """Turns a chat's reminders on and off, and gives each one that is due to whoever will send it."""

    work: Work
    vault: Vault
    _lull: _Lull | None = field(default=None, init=False)

    def grant(self, wish: Wish, caller: Caller, voice: Voice) -> Reply:
        def granted(chats: Chats) -> Chats:
            return replace(chats, reminders=chats.reminders.granting(wish, caller.chat))

        now = self.vault.chats()
        if now.reminders.chat or granted(now).reminders.chat:
            now = granted(self.vault.change_chats(granted))
        return reminders_told(now.reminders, wish, voice)

    def chat(self) -> Chat | None:
        """Where they go, unless they are off."""
        with self.work.store.unit():
            return self.vault.chats().reminders.chat

    def noted(self, reply: Reply, voice: Voice) -> Reply:
        """For the reply to `remind me`."""
        return with_a_word_if_off(reply, self.vault.chats().reminders, voice)

    def claim(self, caller: Caller, voice: Voice) -> Reminder | None:
        """It is called twice a minute, so it reads lines only when something may have fallen due."""
        with self.work.store.unit() as unit:
            turn, seen, lull = self.work.turn(unit, caller, voice), self.vault.chats().reminders, self._lull
            now, state = turn.now.replace(tzinfo=None), (turn.view.last_change, seen)
            if lull and lull[:2] == state and lull.start <= now < lull.end:
                return None
            reminder = due(turn, seen)
        if not isinstance(reminder, Reminder):
            self._lull = _Lull(*state, now, reminder)
            return None
        before = self.vault.change_chats(lambda chats: chats.claiming(seen, reminder.marks, turn.today))
        return reminder if before.reminders == seen else None

    def give_back(self, reminder: Reminder) -> None:
        """For one that surely was not sent."""
        self.vault.change_chats(lambda chats: replace(chats, reminders=chats.reminders.without_sent(reminder.marks)))
