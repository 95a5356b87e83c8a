"""Reads a language's data files, so that the domain need not."""

import hashlib
from collections.abc import Iterator
from configparser import ConfigParser
from functools import cache, partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING

from ..domain import language
from ..domain.language.topics import Entries
from ..domain.language.word_lists import ChatWords

if TYPE_CHECKING:
    from nicknames import NickNamer

    from ..domain.language.language import Language, Nicknames


def read_entries(folder: Traversable, name: str) -> Entries:
    """Of the file with this name, or of every file in the folder with it."""
    entries: dict[str, dict[str, str]] = {}
    for file in _data_files(folder / name) if (folder / name).is_dir() else [folder / f"{name}.ini"]:
        parser = ConfigParser(interpolation=None, delimiters=(":",))
        parser.read_string(file.read_text(encoding="utf-8"), file.name)
        for section in parser.sections():
            fields = entries.setdefault(section, {})
            # A section that is named again in another file is added to.
            for field, text in parser.items(section):
                fields[field] = f"{fields[field]}, {text}" if field in fields else text
    return entries


def load_chat_lists(code: str = "en") -> ChatWords:
    """With only the standard library, so that a message is kept from the model even where a package is missing."""
    return ChatWords(read_entries(files(language) / code, "chats"))


def load_language(code: str = "en") -> "Language":
    from ..domain.language.glossary import Glossary
    from ..domain.language.language import Language

    root, digest = files(language), hashlib.sha256()
    for file in _data_files(root):
        digest.update(file.read_text(encoding="utf-8").encode())
    topics, lists = partial(read_entries, root, "topics"), partial(read_entries, root / code)
    others = (folder for folder in sorted(root.iterdir(), key=str) if (folder / "words").is_dir())
    glossaries = [Glossary(partial(read_entries, folder)) for folder in others]
    return Language(topics, lists, digest.hexdigest()[:16], _english_nicknames(), glossaries)


def _english_nicknames() -> "Nicknames":
    @cache
    def table() -> "NickNamer":
        from nicknames import NickNamer

        return NickNamer()

    return lambda name: table().nicknames_of(name) | table().canonicals_of(name)


def _data_files(folder: Traversable) -> Iterator[Traversable]:
    for part in sorted(folder.iterdir(), key=str):
        if part.is_dir():
            yield from _data_files(part)
        elif part.name.endswith(".ini"):
            yield part
