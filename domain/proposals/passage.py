from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Passage:
    """One message or paragraph that the owner wrote or was sent, or one entry of an agent's own memory."""

    text: str
    said_at: datetime
    """With a time zone."""
    is_agents_wording: bool = False
    sender: str = ""
    """Who wrote it, as a chat names them, if it was not the owner."""
