from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from .pairing import Pairing
from .reminders import Reminders


@dataclass(frozen=True, slots=True)
class Chats:
    """Kept in the vault, but outside the notebook: no undo or restore changes who is let in."""

    pairing: Pairing = field(default_factory=Pairing)
    reminders: Reminders = field(default_factory=Reminders)

    def claiming(self, seen: Reminders, marks: Mapping[str, date], today: date) -> "Chats":
        """Unchanged unless the reminders are still as they were seen: of two who would send one, the first does."""
        return replace(self, reminders=seen.with_sent(marks, today)) if self.reminders == seen else self
