"""For IRC, and any other app that reads no markup."""

from .chat import ChatSurface, utf8_bytes
from .terminal import harmless


class PlainTextSurface(ChatSurface):
    limit = 1500  # under the smallest limit among the apps, with room for what their senders add

    def escape(self, text: str) -> str:
        """IRC takes control characters for colours and requests, and a carriage return ends its command."""
        return harmless(text)

    def size(self, escaped: str) -> int:
        return utf8_bytes(escaped)
