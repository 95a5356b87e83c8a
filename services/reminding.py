"""Sets reminders, and hands out those that are due. Each is recorded before it is sent, so none goes twice."""

from dataclasses import dataclass, replace
from datetime import date

from ..domain.access import Caller, Role
from ..domain.chats.reminders import Wish
from ..domain.chats.senders import Chat
from ..domain.chats.state import Chats
from ..domain.replies.present import present
from ..domain.replies.reply import Reply
from ..domain.replies.voice import Voice
from ..domain.verbs.reminding import due, reminders_told
from ..ports import Vault
from .work import Work


@dataclass(frozen=True)
class Reminder:
    reply: Reply
    marks: dict[str, date]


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
            state = self.vault.chats().reminders
            if caller.role is not Role.OWNER_IN_CHAT or state.chat is None or state.chat != caller.chat:
                return None
            turn = self.work.turn(unit, caller, voice)
            outcome, marks = due(turn, state)
            reply = present(outcome, turn)

        def claimed(chats: Chats) -> Chats:
            return replace(chats, reminders=state.with_sent(marks, turn.today)) if chats.reminders == state else chats

        return Reminder(reply, marks) if marks and self.vault.change_chats(claimed).reminders == state else None

    def give_back(self, reminder: Reminder) -> None:
        """For one that surely was not sent."""
        self.vault.change_chats(lambda chats: replace(chats, reminders=chats.reminders.without_sent(reminder.marks)))
