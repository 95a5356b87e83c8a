"""Long cards and lists come a page at a time where a surface asks for it."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TypeVar

from ..notebook.turn import Turn
from .commands import Command, Page
from .outcome import Choice, Said

T = TypeVar("T")


def paged(turn: Turn, command: Command, items: Iterable[T], rows_each: int = 1) -> tuple[Sequence[T], list[Choice]]:
    """The items of the page that was asked for, and a choice for the command's next page if there is one."""
    if turn.page_size is None:
        return list(items), []
    size = max(turn.page_size // rows_each, 1)
    page = list(islice(items, (turn.page - 1) * size, turn.page * size + 1))
    more = Choice(Said("page.more"), Page(command, turn.page + 1))
    return page[:size], [more] if len(page) > size else []
