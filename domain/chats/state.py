from dataclasses import dataclass, field

from .pairing import Pairing
from .reminders import Reminders


@dataclass(frozen=True, slots=True)
class Chats:
    """Kept in the vault, but outside the notebook: no undo or restore changes who is let in."""

    pairing: Pairing = field(default_factory=Pairing)
    reminders: Reminders = field(default_factory=Reminders)
