"""Who a message is from, and where."""

from dataclasses import dataclass, field
from typing import Self

# These apps vouch for a sender's id. In email, SMS or IRC anyone can claim to be anyone.
TRUSTED_PLATFORMS = ("telegram", "discord", "slack", "whatsapp", "signal")


@dataclass(frozen=True, slots=True)
class Sender:
    platform: str
    id: str

    @classmethod
    def of(cls, platform: str, id_: object) -> Self:
        """WhatsApp writes the number 4477 as +4477 in a list and as 4477@s.whatsapp.net in a message."""
        return cls(platform.lower(), str(id_).strip().removeprefix("+").removesuffix("@s.whatsapp.net"))

    def __str__(self) -> str:
        return f"{self.platform}:{self.id}"


@dataclass(frozen=True, slots=True)
class Chat:
    """Enough to answer there, or to write there unasked."""

    platform: str
    user_id: str
    chat_id: str
    thread_id: str | None = field(default=None, compare=False)
    """Slack gives each message a thread of its own, so it does not tell chats apart."""
    bot: str | None = None
    """Which of the host's bots serves it, where there are several."""

    @property
    def sender(self) -> Sender:
        return Sender.of(self.platform, self.user_id)
