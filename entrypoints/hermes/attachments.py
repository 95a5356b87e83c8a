"""Files that came with a message. Hermes has already written each to its cache, in clear."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ...domain.model.contacts import Contacts
from ...domain.model.errors import SourceError
from . import host, reading

if TYPE_CHECKING:
    from ...ports import ContactSource

_CONTACT_ENDINGS = (".vcf", ".vcard", ".csv")
_INLINED, _LARGEST_INLINED = re.compile(r"^\[Content of [^\n]*\]:$", re.MULTILINE), 100 * 1024
_CACHE_PREFIX = re.compile(r"doc_[0-9a-f]+_")


@dataclass(frozen=True)
class Attachment:
    path: Path
    media_type: str
    note: str = ""
    """What Hermes added to the text, if it fetched the file from the message that this one replies to."""

    @property
    def holds_contacts(self) -> bool:
        return self.path.suffix.lower() in _CONTACT_ENDINGS or "vcard" in self.media_type

    @property
    def is_the_message_itself(self) -> bool:
        return reading.is_the_message_itself(self.path, self.media_type)

    @property
    def is_only_replied_to(self) -> bool:
        return bool(self.note)

    def remove(self) -> None:
        """Only from a cache: some apps hand over a path in the user's own folders."""
        if any("cache" in folder.name for folder in self.path.parents[:2]):
            with suppress(OSError):
                self.path.unlink()


@dataclass(frozen=True)
class SentFile:
    """A source under the name that its sender gave it."""

    attachment: Attachment
    file: "ContactSource"

    def read(self, bookmark: str = "") -> Contacts:
        name = _CACHE_PREFIX.sub("", self.attachment.path.name, 1)
        try:
            return replace(self.file.read(bookmark), source=name)
        except SourceError as error:
            raise SourceError(str(error).replace(str(self.attachment.path), name)) from None


def attachments_of(event: host.Event) -> list[Attachment]:
    paths, types = getattr(event, "media_urls", None) or [], getattr(event, "media_types", None) or []
    return [
        Attachment(Path(path), str(types[at]) if at < len(types) else "", _note_on(path, event))
        for at, path in enumerate(paths)
    ]


def captions_of(event: host.Event) -> str:
    """Of an album. Hermes runs them together with the text of its small files, which nobody typed."""
    text = event.text or ""
    for attachment in attachments_of(event) if _INLINED.search(text) else ():
        with suppress(OSError, UnicodeDecodeError):
            if attachment.path.stat().st_size <= _LARGEST_INLINED:
                text = text.replace(f"]:\n{attachment.path.read_bytes().decode().rstrip()}", "]:", 1)
    return _INLINED.sub("", text)


def _note_on(path: object, event: host.Event) -> str:
    note = re.search(rf"\n*\[Replied-to [^\n]*{re.escape(str(path))}\]", event.text or "")
    return note[0] if note else ""
