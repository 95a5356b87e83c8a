"""Several lines and links as one note that reads well in another application, and can be taken apart again."""

from collections.abc import Iterable

_LINE, _LINK, _GOES_ON = "• ", "→ ", "  "


def note_of(lines: Iterable[str], links: Iterable[str]) -> str:
    items = [*(_LINE + text for text in lines), *(_LINK + text for text in links)]
    return "\n".join(item.replace("\r\n", "\n").replace("\r", "\n").replace("\n", "\n" + _GOES_ON) for item in items)


def parts_of(note: str) -> tuple[list[str], list[str]]:
    """Its lines and its links. A row that was added with no bullet is a line too."""
    items: list[list[str]] = []
    for row in note.split("\n"):
        if items and (row.startswith(_GOES_ON) or not row):
            items[-1].append(row.removeprefix(_GOES_ON))
        else:
            items.append([row])
    texts = ["\n".join(rows) for rows in items]
    lines = (text.removeprefix(_LINE).strip() for text in texts if not text.startswith(_LINK))
    return list(filter(None, lines)), [text.removeprefix(_LINK) for text in texts if text.startswith(_LINK)]
