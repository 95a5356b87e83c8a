from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Passage:
    """One message or paragraph that the owner wrote, or one entry of an agent's own memory."""

    text: str
    said_at: datetime
    """With a time zone."""
    is_agents_wording: bool = False
