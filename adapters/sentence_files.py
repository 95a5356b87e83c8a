r"""Reads what is said in a language. Under `[area]`, the row `name` is the sentence `area.name`, and `\n` breaks it."""

from collections.abc import Iterator
from pathlib import Path

from ..domain import replies
from ..domain.model.voice import Sentences
from .data_files import rows_in


def load_sentences(code: str = "en") -> Sentences:
    files = sorted((Path(replies.__file__).parent / code).glob("*.ini"))
    return dict(entry for file in files for entry in sentences_in(file.read_text(encoding="utf-8")))


def sentences_in(text: str) -> Iterator[tuple[str, str]]:
    for area, name, sentence in rows_in(text):
        if name:
            yield f"{area}.{name}", sentence.replace("\n", " ").replace(r"\n", "\n")
