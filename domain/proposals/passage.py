from datetime import datetime

from ..model.value import Value


class Passage(Value):
    """One message or paragraph that the owner wrote or was sent, or one entry of an agent's own memory."""

    text: str
    said_at: datetime
    """With a time zone."""
    is_agents_wording: bool = False
    sender: str = ""
    """Who wrote it, as a chat names them, if it was not the owner."""
