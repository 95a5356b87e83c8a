from collections.abc import Callable
from typing import Any

from ...domain.replies.reply import Reply


class PageSurface:
    """Rows for the page to dress. It sets each as text, so nothing is escaped here."""

    def __init__(self, send: Callable[[dict[str, Any]], None]) -> None:
        self._send = send

    def deliver(self, reply: Reply) -> None:
        self._send(for_the_page(reply))


def for_the_page(reply: Reply) -> dict[str, Any]:
    rows = [row._asdict() | {"style": row.style.name.lower()} for row in reply.rows]
    return reply.to_dict() | {"rows": rows}
