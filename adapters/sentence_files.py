r"""Reads what is said in a language, so that the domain need not.

Under `[area]`, the row `name: text` is the sentence `area.name`. An indented row carries it on, and `\n` is a line
break. Every command reads all the files as it starts, which `configparser` would make ten times as slow.
"""

from collections.abc import Iterator
from pathlib import Path

from ..domain import replies
from ..domain.model.voice import Sentences


def load_sentences(code: str = "en") -> Sentences:
    files = sorted((Path(replies.__file__).parent / code).glob("*.ini"))
    return dict(entry for file in files for entry in sentences_in(file.read_text(encoding="utf-8")))


def sentences_in(text: str) -> Iterator[tuple[str, str]]:
    area = ""
    for row in text.replace("\n  ", " ").splitlines():
        if row.startswith("["):
            area = row.strip("[]")
        elif row and not row.startswith("#"):
            name, sentence = row.split(": ", 1)
            yield f"{area}.{name}", sentence.replace(r"\n", "\n")
