"""Signal keeps styles, mentions and previews outside the text, and none are sent."""

from .chat import ChatSurface, Message, utf8_bytes


class SignalSurface(ChatSurface):
    limit = 2000  # a longer body is uploaded as a file, or dropped by the phone

    def size(self, escaped: str) -> int:
        return utf8_bytes(escaped)

    def message(self, text: str) -> Message:
        return {"message": text}
