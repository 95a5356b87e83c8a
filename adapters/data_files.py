"""Reads the `.ini` files of the languages and the replies, so that the domain need not.

Under `[section]`, a row is `name: text`, and a row that is indented by two spaces carries it on. A command reads 6,000
rows as it starts, for which `configparser` takes ten times as long.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from ..domain import replies
from ..domain.model.voice import Sentences

_ROW = re.compile(r"\n(?:\[(.+)\]|([^#\s].*?):(?: |$)(.*(?:\n  .*)*))", re.MULTILINE)


def rows_in(text: str) -> list[tuple[str, str, str]]:
    """The section, name and text of each row. A section's heading is a row with no name."""
    rows, section = [], ""
    for heading, name, value in _ROW.findall(f"\n{text}"):
        if heading:
            section = heading
        rows.append((section, name, value.replace("\n  ", "\n")))
    return rows


def load_sentences(code: str = "en") -> Sentences:
    r"""What is said in a language. Under `[area]`, the row `name` is the sentence `area.name`, and `\n` breaks it."""
    files = sorted((Path(replies.__file__).parent / code).glob("*.ini"))
    return dict(entry for file in files for entry in sentences_in(file.read_text(encoding="utf-8")))


def sentences_in(text: str) -> Iterator[tuple[str, str]]:
    for area, name, sentence in rows_in(text):
        if name:
            yield f"{area}.{name}", sentence.replace("\n", " ").replace(r"\n", "\n")
