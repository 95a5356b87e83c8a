"""Hermes shows the model whatever a message replies to. A quotation of a command or of an answer is taken out."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path

from ...adapters.private_files import replaced_file
from ...domain.chats.addressing import Addressing
from ...domain.model.access import Chat
from . import host, reading
from .attachments import attachments_of

_FILE, _MOST_KEPT, _DIGITS = "chat-messages", 50_000, 16
# For apps that do not say which message is quoted.
_LIKE_AN_ANSWER = re.compile(
    r"(?:saved|linked) \d{1,2} [A-Z][a-z]{2} \d{4}, \d\d:\d\d, from |^Answer with .*“no”", re.MULTILINE
)


class OurMessages:
    """Hashes of the ids of the messages to and from myfolks, and none of their text. They outlast a restart."""

    def __init__(self) -> None:
        self._hashes: set[str] = set()
        self._homes_read: set[Path] = set()

    def add(self, chat: Chat, message_id: object) -> None:
        if message_id:
            self._hashes.add(_hash(chat, message_id))

    def holds(self, home: Path, chat: Chat, message_id: object) -> bool:
        if home not in self._homes_read:
            self._hashes.update(_read(home))
            self._homes_read.add(home)
        return _hash(chat, message_id) in self._hashes

    def keep(self, home: Path, chat: Chat, message_ids: list[object]) -> None:
        """Off the gateway's loop. A home that is not there is not made."""
        file, lines = home / _FILE, [f"{_hash(chat, one)}\n" for one in message_ids if one]
        with suppress(OSError):
            file.touch(0o600)
            with file.open("a", encoding="ascii") as out:
                out.writelines(lines)
            if file.stat().st_size > 2 * _MOST_KEPT * _DIGITS:
                with replaced_file(file) as draft:
                    draft.write_text("".join(f"{one}\n" for one in _read(home)[-_MOST_KEPT:]), encoding="ascii")


def quotes_us(event: host.Event, addressing: Addressing) -> bool:
    """Going by the text alone."""
    quoted = getattr(event, "reply_to_text", None) or ""
    return bool(addressing.separate(quoted)[1] or _LIKE_AN_ANSWER.search(quoted))


def drop_quotation(event: host.Event) -> None:
    """With any file that Hermes fetched from the quoted message."""
    event.reply_to_text = None
    if event.source.platform.value == "slack" and not event.media_urls:
        event.text = reading.typed_text(event)  # Hermes has put the thread so far in front of it
    for attachment in attachments_of(event):
        if attachment.note:
            at = event.media_urls.index(str(attachment.path))
            del event.media_urls[at], event.media_types[at : at + 1]
            event.text = event.text.replace(attachment.note, "")
            attachment.remove()


def _hash(chat: Chat, message_id: object) -> str:
    return hashlib.sha256(f"{chat.platform} {chat.chat_id} {message_id}".encode()).hexdigest()[:_DIGITS]


def _read(home: Path) -> list[str]:
    try:
        return (home / _FILE).read_text(encoding="ascii", errors="replace").split()
    except OSError:
        return []
