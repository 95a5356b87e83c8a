"""Sets reminders, and hands out those that are due. Each is recorded before it is sent, so none goes twice."""

from dataclasses import dataclass, replace

from ..domain.admin.admission import Chats
from ..domain.chats.reminders import Reminder, due, reminders_told
from ..domain.model.access import Caller, Chat
from ..domain.model.reminders import Wish
from ..domain.model.voice import Voice
from ..domain.replies.reply import Reply
from ..ports import Vault
from .work import Work


@dataclass(frozen=True)
class Reminding:
    """Turns a chat's reminders on and off, and gives each one that is due to whoever will send it."""

    work: Work
    vault: Vault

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

    def claim(self, caller: Caller, voice: Voice) -> Reminder | None:
        with self.work.store.unit() as unit:
            turn, seen = self.work.turn(unit, caller, voice), self.vault.chats().reminders
            reminder = due(turn, seen)
        if reminder is None:
            return None
        before = self.vault.change_chats(lambda chats: chats.claiming(seen, reminder.marks, turn.today))
        return reminder if before.reminders == seen else None

    def give_back(self, reminder: Reminder) -> None:
        """For one that surely was not sent."""
        self.vault.change_chats(lambda chats: replace(chats, reminders=chats.reminders.without_sent(reminder.marks)))
