"""What `status`, `erase` and every other reply to the owner say about conflicted copies."""

import shlex
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..actions.outcome import Kind
from ..imports.copies import ConflictedCopy
from ..model.voice import Voice
from .phrases import listed
from .reply import GAP, Reply, Row, Style, with_hint
from .status import fact


class Standing(NamedTuple):
    place: str
    waits: bool
    """It may hold something that the vault lacks."""
    problem: str = ""
    """Why it cannot be joined, with the way out."""


def conflict_notice(count: int, voice: Voice) -> str:
    """With no path, since it may go to a chat."""
    copies = "a conflicted copy" if count == 1 else f"{count} conflicted copies"
    return f"Saves may be missing: syncing left {copies} of the vault. See “{voice.program} status” in a terminal."


def with_places_that_keep_it(reply: Reply, copies: Sequence[ConflictedCopy], versions: Sequence[str]) -> Reply:
    """For erase's question and its result. It comes before the choices, so that it is read before the answer."""
    said = []
    if copies:
        which, it = ("copy", "it") if len(copies) == 1 else ("copies", "each")
        said.append(
            f"The conflicted {which} {listed([copy.place for copy in copies])} may still hold the words, and erase "
            f"leaves {it} as it is. Join {it} with “import”, which leaves out what was erased, and then delete {it}."
        )
    if versions:
        then = (
            "Delete them." if reply.kind is Kind.DONE else "Any that do not go with the versions are named afterwards."
        )
        said.append(f"Conflicted copies of kept versions may still hold the words: {listed(versions)}. {then}")
    if not said:
        return reply
    at = next((index - 1 for index, row in enumerate(reply.rows) if row.style is Style.CHOICE), len(reply.rows))
    return replace(reply, rows=(*reply.rows[:at], GAP, Row(Style.PLAIN, "\n".join(said)), *reply.rows[at:]))


def with_standings(reply: Reply, standings: Sequence[Standing], voice: Voice) -> Reply:
    if not standings:
        return reply
    rows = (fact("Conflict", _in_words(standing, voice)) for standing in standings)
    extra = {**reply.extra, "conflicted_copies": [{"file": one.place, "joined": not one.waits} for one in standings]}
    return replace(reply, rows=(*reply.rows, *rows), extra=extra)


def with_stand_ins(reply: Reply, copies: Sequence[ConflictedCopy]) -> Reply:
    """Where the vault is missing or does not open."""
    places = listed([copy.place for copy in copies])
    way_out = "To use one as the vault, move any vault.db out of the folder, and give the copy that name."
    return with_hint(reply, f"Syncing left conflicted copies: {places}. {way_out}" if copies else "")


def _in_words(standing: Standing, voice: Voice) -> str:
    if standing.problem:
        return f"a conflicted copy cannot be joined. {standing.problem}"
    if not standing.waits:
        return f"the conflicted copy {standing.place} holds nothing more, and can be deleted"
    is_plain = set(standing.place).isdisjoint('"$`\\!')
    quoted = f'"{standing.place}"' if is_plain else shlex.quote(standing.place)
    command = f"{voice.program} import {quoted}"
    return f"the conflicted copy {standing.place} holds changes that the vault lacks. Join it with “{command}”"
