"""Rows for the page to dress. It sets each as text, so nothing is escaped here."""

from typing import Any

from ...domain.replies.reply import Reply


def for_the_page(reply: Reply) -> dict[str, Any]:
    rows = [row._asdict() | {"style": row.style.name.lower()} for row in reply.rows]
    shown = reply.to_dict()
    for choice, command in zip(shown["choices"], shown.pop("commands", ()), strict=False):
        choice["command"] = command
    return shown | {"rows": rows}
