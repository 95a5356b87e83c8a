"""Splits shell text into commands, in one pass. Unlike shlex it is fast, and takes text that is not well formed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from .paths import TELLING

_TOKEN = re.compile(
    r"""
      (?P<comment>\#[^\n]*+)
    | <<(?!<)-?[ \t]*+(?P<quote>['"\\]?)(?P<marker>\w++)['"]?
    | (?P<redirect>\d?(?:<<<|&?>>?[&|]?|<&?)(?!\())
    | (?P<end>\|\||\|&?|\$\(|[;&\n\r()`])
    | (?P<word>(?>(?:[^\s;&|()<>`'"\\$]++|\$(?!\()|\\.|'[^']*+'?|"(?>(?:[^"\\]++|\\.)*)"?)+))
    """,
    re.VERBOSE | re.DOTALL,
)
# A backslash before a letter is kept, since on Windows it separates folders.
_QUOTED = re.compile(r"""'([^']*+)'?|"((?>(?:[^"\\]++|\\.)*))"?|\\([ '"()&;])""", re.DOTALL)
_SINGLY_QUOTED = re.compile(r"""("(?>(?:[^"\\]++|\\.)*)"?)|'[^']*+'?""", re.DOTALL)
_SUBSTITUTION = re.compile(r"(?<!\\)(?:\$\(([^()]*+)\)|`([^`]*+)`)")
_LOOKED_UP = re.compile(r"(?:\$\(|`)(?:which|command -v) ([\w-]++)[)`]")
# Past this many tokens, only the text around a telling name or the start of a here-document is read.
_MOST_TOKENS = 10_000
_AROUND = 500
_WORTH_READING = re.compile(rf"<<|{TELLING.pattern}|\n\Z", re.IGNORECASE)


@dataclass(slots=True)
class Command:
    words: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)  # redirected from or to
    given: list[str] = field(default_factory=list)  # here-documents and here-strings
    inner: list[str] = field(default_factory=list)  # substitutions inside double quotes
    piped_from: "Command | None" = None


def commands(text: str) -> Iterator[Command]:
    text = _LOOKED_UP.sub(r"\1", text.replace("\\\n", " ")) + "\n"
    command, position, redirect = Command(), 0, ""
    line: list[Command] = []
    documents: list[tuple[Command, str]] = []
    tokens = last_worth_reading = 0
    while token := _TOKEN.search(text, position):
        position, tokens = token.end(), tokens + 1
        if word := token["word"]:
            command.inner += _substitutions(word)
            target = command.given if redirect == "<<<" else command.files if redirect else command.words
            target.append(_QUOTED.sub(_unquoted, word))
            redirect = ""
        elif token["marker"]:
            documents.append((command, token["marker"]))
        elif end := token["end"]:
            if command.words or command.files:
                line.append(command)
                command = Command(piped_from=command if end in ("|", "|&") else None)
            if end == "\n":
                for reader, marker in documents:
                    position = _read_document(text, position, reader, marker)
                yield from line
                line, documents = [], []
        else:
            redirect = token["redirect"] or ""
        if tokens > _MOST_TOKENS and not documents and position > last_worth_reading + _AROUND:
            position, last_worth_reading = _skip_ahead(text, position)
    yield from (*line, command)


def _skip_ahead(text: str, position: int) -> tuple[int, int]:
    """Where to go on reading, at the start of a line if one is near, and where the next telling name is."""
    found = _WORTH_READING.search(text, position)
    goal = found.start() if found else position
    start = max(position, goal - _AROUND)
    return max(start, text.rfind("\n", start, goal)), goal


def _substitutions(word: str) -> list[str]:
    return [a or b for a, b in _SUBSTITUTION.findall(_SINGLY_QUOTED.sub(r"\1", word))] if '"' in word else []


def _unquoted(found: re.Match[str]) -> str:
    return found[1] or found[3] or (found[2] or "").replace('\\"', '"')


def _read_document(text: str, start: int, reader: Command, marker: str) -> int:
    position = start
    while position < len(text):
        end = text.index("\n", position) + 1
        if text[position:end].strip() == marker:
            reader.given.append(text[start:position])
            return end
        position = end
    reader.given.append(text[start:])
    return position
