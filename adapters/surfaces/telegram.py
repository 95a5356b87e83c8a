"""Telegram reads no markup unless it is asked to, so the text goes as it is."""

import re

from .chat import ChatSurface, Message, utf16_units

_USERNAME = re.compile(r"(?<!\w)@[A-Za-z0-9_]{3,}")


class TelegramSurface(ChatSurface):
    limit = 4096

    def message(self, text: str) -> Message:
        # Telegram makes a mention of any @name, except in code. An entity says so without changing the text.
        entities = [
            {"type": "code", "offset": utf16_units(text[: name.start()]), "length": len(name[0])}
            for name in _USERNAME.finditer(text)
        ]
        return {"text": text, "parse_mode": None, "entities": entities or None, "disable_web_page_preview": True}
