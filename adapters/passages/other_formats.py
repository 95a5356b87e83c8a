"""Refuses what is not a chat or a note, and says what to do with it instead."""

import re
import unicodedata

from ..incoming_files import UnreadableError
from ..sources.csv_table import starts_with_headings

_WHAT_IS_READ = (
    "Name a ChatGPT export, a WhatsApp or Telegram chat, a Claude Code or Codex transcript, "
    "or a note in plain text or Markdown"
)
_IMPORT = "Use the command “import” for it"
_AS_TEXT = "Save it as plain text"
_STARTS = {
    rb"\s*+\Z": f"is empty. {_WHAT_IS_READ}",
    rb"(?i)\s*+BEGIN:VCARD": f"is a vCard file. {_IMPORT}",
    rb'\s*+\{[^{]{0,200}"format"\s*:\s*"myfolks"': f"is a myfolks export. {_IMPORT}",
    rb"myfolks backup [0-9a-f]{64}": "is a backup. Use the command “restore” for it",
    rb"BEGIN:VCALENDAR": f"is a calendar. {_WHAT_IS_READ}",
    rb"%PDF-": f"is a PDF. {_AS_TEXT}",
    rb"\{\\rtf|\xd0\xcf\x11\xe0": f"is a word processor's document. {_AS_TEXT}",
    rb"(?i)\s*+<(?:!doctype|html|\?xml)": f"is a web page or XML. {_AS_TEXT}, or name ChatGPT's zip in its place",
    rb"\x28\xb5\x2f\xfd": "is compressed with Zstandard. Unpack it with “zstd -d”, and name the result",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a": "is compressed, but is not a zip. Unpack it first",
    rb"-----BEGIN (?!PGP SIGNED)|age-encryption\.org/|Salted__": "is encrypted, or is a key. Decrypt it first",
}
_PROMISED = {".json": "JSON of a chat", ".jsonl": "JSON of a chat", ".zip": "zip"}
_SAMPLE_CHARACTERS = 10_000
_NOT_IN_TEXT = ("Cc", "Cn", "Co")


def check_start(head: bytes) -> None:
    for start, problem in _STARTS.items():
        if re.match(start, head):
            raise UnreadableError(problem)


def check_text(head: bytes, ending: str) -> None:
    """Nearly anything can be read as a note, so here the name counts too: a failed download is not one."""
    if ending in _PROMISED:
        raise UnreadableError(
            f"is damaged: it holds no {_PROMISED[ending]}. Export it again or, if it is a note, end its name with .txt"
        )
    if ending in (".csv", ".tsv") or starts_with_headings(head):
        raise UnreadableError("is a table. If it holds contacts, use the command “import” for it")


def check_characters(text: str) -> None:
    sample = text[:_SAMPLE_CHARACTERS]
    odd = sum(
        character == "\ufffd" or unicodedata.category(character) in _NOT_IN_TEXT
        for character in sample
        if character not in "\n\t\f\v\x1b"
    )
    if odd > 1 + len(sample) / 20:
        raise UnreadableError(f"is not text: it may be a picture, a database or encrypted. {_WHAT_IS_READ}")


def unknown_json() -> UnreadableError:
    return UnreadableError(f"holds JSON of a kind that is not known. {_WHAT_IS_READ}")
