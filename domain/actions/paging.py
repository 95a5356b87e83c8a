"""Long cards and lists come a page at a time where a surface asks for it."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TypeVar

from ..notebook.turn import Turn
from .outcome import Choice

T = TypeVar("T")

SHOW_MORE = "Show more"


def paged(turn: Turn, items: Iterable[T]) -> tuple[Sequence[T], list[Choice]]:
    """The items of the page that was asked for, and a choice for the next page if there is one."""
    size = turn.voice.page_size
    if size is None:
        return list(items), []
    page = list(islice(items, (turn.page - 1) * size, turn.page * size + 1))
    more = Choice(SHOW_MORE, f"{turn.message.text.strip()} page {turn.page + 1}")
    return page[:size], [more] if len(page) > size else []
