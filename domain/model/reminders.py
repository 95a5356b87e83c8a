"""Whether, where and when the owner is told of what is due, and what they have been told of."""

from collections.abc import Mapping
from dataclasses import field, replace
from datetime import date

from .access import Caller, Chat, Role
from .value import Value


class Wish(Value):
    """What `reminders` asked for. None leaves a thing as it is."""

    is_on: bool | None = None
    days_ahead: int | None = None
    hour: int | None = None


class Reminders(Value):
    chat: Chat | None = None
    """None while they are off."""
    days_ahead: int = 0
    hour: int = 9
    sent: Mapping[str, date] = field(default_factory=dict)
    """Marks of the occasions that were sent, each with its day."""

    def granting(self, wish: Wish, here: Chat | None) -> "Reminders":
        chat = self.chat
        if wish.is_on is not None:
            chat = (here or chat) if wish.is_on else None
        return replace(
            self,
            chat=chat,
            days_ahead=self.days_ahead if wish.days_ahead is None else wish.days_ahead,
            hour=self.hour if wish.hour is None else wish.hour,
        )

    def are_for(self, caller: Caller) -> bool:
        """Only the owner gets them, and only in the chat that asked."""
        return caller.role is Role.OWNER_IN_CHAT and self.chat is not None and self.chat == caller.chat

    def with_sent(self, marks: Mapping[str, date], today: date) -> "Reminders":
        # A clock that was set wrong for a while must not make a reminder come again.
        recent = {mark: day for mark, day in self.sent.items() if (today - day).days < 400}
        return replace(self, sent=recent | dict(marks))

    def without_sent(self, marks: Mapping[str, date]) -> "Reminders":
        return replace(self, sent={mark: day for mark, day in self.sent.items() if mark not in marks})
