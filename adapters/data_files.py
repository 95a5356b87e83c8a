"""Reads the `.ini` files of the languages and the replies, so that the domain need not.

Under `[section]`, a row is `name: text`, and a row that is indented by two spaces carries it on. A command reads 6,000
rows as it starts, for which `configparser` takes ten times as long.
"""

import re

_ROW = re.compile(r"\n(?:\[(.+)\]|([^#\s].*?):(?: |$)(.*(?:\n  .*)*))", re.MULTILINE)


def rows_in(text: str) -> list[tuple[str, str, str]]:
    """The section, name and text of each row. A section's heading is a row with no name."""
    rows, section = [], ""
    for heading, name, value in _ROW.findall(f"\n{text}"):
        if heading:
            section = heading
        rows.append((section, name, value.replace("\n  ", "\n")))
    return rows
