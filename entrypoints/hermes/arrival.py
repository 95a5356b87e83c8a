import copy
from dataclasses import dataclass, field

from ...domain.model.access import Chat
from . import host
from .attachments import Attachment


@dataclass
class Arrival:
    """A message that was taken out of the gateway."""

    gateway: host.Gateway
    source: host.Source
    chat: Chat
    words: str = field(repr=False)
    is_first_hand: bool = True
    attachments: list[Attachment] = field(default_factory=list)
    message_ids: list[object] = field(default_factory=list)

    @property
    def profile(self) -> str | None:
        """Whose people it is about. One bot may route chats to several profiles."""
        return getattr(self.source, "profile", None) or self.chat.bot

    def source_as(self, profile: str | None) -> host.Source:
        source = copy.copy(self.source)
        source.profile = profile
        return source
