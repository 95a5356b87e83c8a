"""Writes a JSON export a record at a time, each on a row of its own."""

import json
from collections.abc import Iterable, Iterator

from ...domain.model.archive import Archive
from . import json_format as form
from .json_values import Value


def json_text(archive: Archive) -> Iterator[str]:
    """It holds nothing but the archive, not even today's date, so the same notebook always gives the same file."""
    yield f'{{\n  "format": "{form.FORMAT}",\n  "version": {form.VERSION}'
    for name, kind, things in (
        ("people", form.PERSON, archive.people),
        ("lines", form.LINE, archive.lines),
        ("links", form.LINK, archive.links),
        ("origins", form.ORIGIN, archive.origins),
        ("pairs", form.PAIR, archive.pairs),
        ("proposals", form.PROPOSAL, archive.proposals),
        ("cards", form.CARD, archive.tallies),
        ("erased", form.HASH, sorted(archive.erased)),
    ):
        yield f',\n  "{name}": '
        yield from _list(kind, things, "  ")
    yield ',\n  "changes": ['
    for index, change in enumerate(archive.changes):
        entry = json.dumps(form.ENTRY.write(change.entry), ensure_ascii=False).removesuffix("}")
        yield f'{"," if index else ""}\n    {entry}, "edits": '
        yield from _list(form.EDIT, change.edits, "    ")
        yield "}"
    yield f'\n  ],\n  "last_ids": {json.dumps(form.LAST_IDS.write(archive.last_ids))}'
    yield f',\n  "hash_key": "{archive.hash_key.hex()}"\n}}\n'


def _list(kind: Value, things: Iterable[object], indent: str) -> Iterator[str]:
    encode, before = json.JSONEncoder(ensure_ascii=False).encode, "["
    for thing in things:
        yield f"{before}\n{indent}  {encode(kind.write(thing))}"
        before = ","
    yield "[]" if before == "[" else f"\n{indent}]"
