"""Reads a language's data files, so that the domain need not."""

import hashlib
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..domain import language
from ..domain.language.topics import Entries
from ..domain.language.word_lists import ChatWords
from .data_files import rows_in

if TYPE_CHECKING:
    from nicknames import NickNamer

    from ..domain.language.language import Language, Nicknames


_ROOT = Path(language.__file__).parent


def language_files() -> dict[str, str]:
    """The text of each, by its path without the ending, such as "en/topics/food"."""
    paths = ("/".join(file.parts[len(_ROOT.parts) :]).removesuffix(".ini") for file in _ROOT.rglob("*.ini"))
    return {path: _text_of(path) for path in sorted(paths)}


def read_entries(files: Mapping[str, str], folder: str, name: str) -> Entries:
    """Of the file with this name, or of every file in the folder with it."""
    entries: dict[str, dict[str, str]] = {}
    for text in (text for path, text in files.items() if f"{path}/".startswith(f"{folder}{name}/")):
        for section, field, value in rows_in(text):
            fields = entries.setdefault(section, {})
            if field:  # A section that is named again in another file is added to.
                fields[field] = f"{fields[field]}, {value}" if field in fields else value
    return entries


def load_chat_lists(code: str = "en") -> ChatWords:
    """With only the standard library, so that a message is kept from the model even where a package is missing."""
    return ChatWords(read_entries({"chats": _text_of(f"{code}/chats")}, "", "chats"))


def load_language(code: str = "en") -> "Language":
    from ..domain.language.glossary import Glossary
    from ..domain.language.language import Language

    files = language_files()
    read, digest = partial(read_entries, files), hashlib.sha256("".join(files.values()).encode()).hexdigest()[:16]
    others = dict.fromkeys(path.partition("words/")[0] for path in files if "/words/" in path)
    glossaries = [Glossary(partial(read, folder)) for folder in others]
    return Language(partial(read, "", "topics"), partial(read, f"{code}/"), digest, _english_nicknames(), glossaries)


def _text_of(path: str) -> str:
    return (_ROOT / f"{path}.ini").read_text(encoding="utf-8")


def _english_nicknames() -> "Nicknames":
    @cache
    def table() -> "NickNamer":
        from nicknames import NickNamer

        return NickNamer()

    return lambda name: table().nicknames_of(name) | table().canonicals_of(name)
