"""Reads the lexicon's data files, so that the domain need not."""

from configparser import ConfigParser
from importlib.resources import files

from ..domain import lexicon
from ..domain.lexicon.model import Entries, Lexicon


def read_entries() -> Entries:
    entries: dict[str, dict[str, str]] = {}
    for file in sorted((files(lexicon) / "topics").iterdir(), key=lambda file: file.name):
        if not file.name.endswith(".ini"):
            continue
        parser = ConfigParser(interpolation=None, default_section="every topic here")
        parser.read_string(file.read_text(encoding="utf-8"), file.name)
        for topic in parser.sections():
            fields = entries.setdefault(topic, {})
            # A topic that is named again in another file is added to.
            for name, text in parser.items(topic):
                fields[name] = f"{fields[name]}, {text}" if name in fields else text
    return entries


def load_lexicon() -> Lexicon:
    return Lexicon(read_entries())
