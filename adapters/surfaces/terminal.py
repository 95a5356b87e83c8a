"""Replies on standard output: plain in a pipe, and dressed at a terminal."""

import re
from typing import TextIO

from ...domain.replies.reply import Reply, Row, Style

# Controls that a terminal would act on, and marks that reorder the text around them.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_STYLES = {
    Style.NAME: "bold cyan",
    Style.DETAIL: "dim",
    Style.HINT: "dim",
    Style.PROBLEM: "red",
    Style.SECRET: "bold yellow",
}


def harmless(text: str) -> str:
    """Spells out what a terminal would obey. A pipe gets the same, since it often ends at a terminal."""
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text.replace("\r\n", "\n"))


class PlainSurface:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def deliver(self, reply: Reply) -> None:
        self._stream.write(harmless(reply.text) + "\n")
        self._stream.flush()


class TerminalSurface:
    def __init__(self, stream: TextIO) -> None:
        from rich.console import Console

        self._console = Console(file=stream, highlight=False, markup=False, emoji=False, soft_wrap=True)

    def deliver(self, reply: Reply) -> None:
        from rich.text import Text

        self._console.print(Text("\n").join(Text.assemble(*_pieces(row)) for row in reply.rows))


def _pieces(row: Row) -> list[tuple[str, str]]:
    # Later lines of a saved text are set in, so that they cannot pass for ours.
    text = harmless(row.text).replace("\n", "\n" + " " * len(row.label))
    label_style = "bold cyan" if row.style is Style.CHOICE else "dim"
    return [(row.label, label_style), (text, _STYLES.get(row.style, "")), (harmless(row.aside), "dim")]
