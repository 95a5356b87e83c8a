"""What `export` says before it writes, and after."""

from dataclasses import replace

from ..exports.profiles import Selection
from ..model.archive import Archive, Format
from ..model.limits import IMPORT_BYTES, IMPORT_PEOPLE
from ..model.voice import Voice
from .phrases import counted
from .reply import Reply

_EVERYTHING = "everything: private, hidden, replaced and forgotten lines too, and all that was ever changed or undone"
_WHAT_IS_CURRENT = (
    "everyone’s names, tags, links and current lines. "
    "Private, hidden, replaced and forgotten lines are left out, and so are forgotten people"
)
_DELETE_IT = "It is not encrypted, so delete it when you are done with it."


def warning(place: str, chosen: Format) -> str:
    holds = _EVERYTHING if chosen is Format.JSON else _WHAT_IS_CURRENT
    return f"{place} is not encrypted: anyone who gets the file can read it. It will hold {holds}."


def archive_exported(place: str, archive: Archive, size: int, voice: Voice) -> Reply:
    counts = {name: len(getattr(archive, name)) for name in ("people", "lines", "links", "changes")}
    way_back = f"{voice.example('import FILE')} brings it all back."
    if size > IMPORT_BYTES or len(archive.people) > IMPORT_PEOPLE:
        way_back = f"It is too large to import. To move the notebook, use {voice.example('backup')}."
    text = f"Exported {_amounts(counts)}, with {counted(counts['changes'], 'change')}, to {place}.\n{way_back}"
    return _done(text, place, counts)


def selection_exported(place: str, selection: Selection) -> Reply:
    counts = {"people": len(selection.people), "lines": len(selection.lines), "links": len(selection.links)}
    text = f"Exported {_amounts(counts)} to {place}."
    left_out = [counted(selection.kept_back, "private or hidden line")] if selection.kept_back else []
    if selection.people_kept_back:
        left_out.append(f"{counted(selection.people_kept_back, 'person')} whom only such lines name")
    if left_out:
        text += f"\nLeft out {', and '.join(left_out)}. A .json export holds everything."
    return _done(text, place, {**counts, "left_out": selection.kept_back})


def _amounts(counts: dict[str, int]) -> str:
    people, lines = counted(counts["people"], "person"), counted(counts["lines"], "line")
    return f"{people}, {lines} and {counted(counts['links'], 'link')}"


def _done(text: str, place: str, counts: dict[str, int]) -> Reply:
    return replace(Reply.done(f"{text}\n{_DELETE_IT}"), counts=counts, extra={"file": place})
