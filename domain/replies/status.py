"""The reply to `status`, and what other replies to the owner say about conflicted copies."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from datetime import datetime
from typing import NamedTuple

from ..actions.outcome import Kind, Said
from ..admin.admission import Chats, Client
from ..admin.recovery import Flaw, Holdings, Inspected, Reason, Setup, if_confirmed
from ..imports.accounts import Connections
from ..imports.copies import ConflictedCopy
from ..model.voice import Voice
from .present import row, utc_text
from .reply import GAP, Reply, Row, Style, with_hint
from .vault import holdings
from .wording import worded


class Status(NamedTuple):
    place: str
    key_place: str
    held: Holdings
    setup: Setup | None
    connections: Connections
    chats: Chats
    clients: Sequence[Client]
    last_backup: datetime | None
    newest_version: datetime | None


class Standing(NamedTuple):
    """Of a conflicted copy."""

    place: str
    waits: bool
    """It may hold something that the vault lacks."""
    problem: str = ""
    """Why it cannot be joined, with the way out."""


def status_without_a_vault(place: str, voice: Voice) -> Reply:
    rows = (_fact(voice, "heading.vault", Said("status.no_vault", place=place)),)
    extra = {"vault": None, "set_up_at": None, "backed_up_at": None}
    return Reply(Kind.LIST, rows, counts=asdict(Holdings(0, 0)), extra=extra)


def status_of(status: Status, voice: Voice) -> Reply:
    rows = tuple(_fact(voice, heading, said) for heading, said in _facts(status))
    setup, backup = if_confirmed(status.setup), status.last_backup
    times = {"set_up_at": setup and utc_text(setup.at), "backed_up_at": backup and utc_text(backup)}
    return Reply(Kind.LIST, rows, counts=asdict(status.held), extra={"vault": status.place, **times})


def _facts(status: Status) -> Iterator[tuple[str, Said]]:
    code = "status.code" if status.setup and status.setup.was_shown else "status.unconfirmed_code"
    yield "heading.vault", Said("status.vault", place=status.place)
    yield "heading.key", Said("status.key", place=status.key_place)
    yield "heading.holds", holdings(status.held)
    yield "heading.code", Said(code if status.setup else "status.none_yet", setup=status.setup)
    yield "heading.backup", Said("status.last" if status.last_backup else "status.no_backup", at=status.last_backup)
    yield (
        "heading.version",
        Said("status.last" if status.newest_version else "status.none_yet", at=status.newest_version),
    )
    if accounts := status.connections.accounts:
        yield "heading.connected", Said("status.accounts", names=[account.name for account in accounts])
        yield "heading.sync", Said("status.sync_on" if status.connections.is_on else "status.sync_off")
    if owners := status.chats.pairing.owners:
        yield "heading.paired", Said("status.list", items=owners)
    if status.chats.reminders.chat:
        yield "heading.reminders", Said("status.reminders", reminders=status.chats.reminders)
    if status.clients:
        yield "heading.clients", Said("status.list", items=[Said("status.client", client=x) for x in status.clients])


def _fact(voice: Voice, heading: str, said: Said) -> Row:
    return _under(voice.phrase(heading), worded(voice, said))


def _under(heading: str, text: str) -> Row:
    return Row(Style.PLAIN, text, f"{heading + ':':15}")


def with_facts(reply: Reply, facts: Mapping[str, Sequence[str]]) -> Reply:
    return replace(reply, rows=(*reply.rows, *(_under(name, text) for name, texts in facts.items() for text in texts)))


def with_verdict(reply: Reply, parts: int, versions: Sequence[Inspected], voice: Voice, unjoined: int) -> Reply:
    """For a vault that proved sound. `unjoined` counts the conflicted copies that may hold more."""
    kept = [(version, found) for version, found in versions if version.reason is not Reason.DAMAGED]
    flawed = [version.number for version, found in kept if isinstance(found, Flaw)]
    if unjoined:
        verdict = Said("verdict.unjoined", parts=parts, count=unjoined)
    else:
        verdict = Said("verdict.sound_versions" if kept else "verdict.sound", parts=parts, count=len(kept))
    if flawed:
        key = "verdict.unjoined_and_flawed" if unjoined else "verdict.flawed"
        verdict = Said(key, unjoined=verdict, parts=parts, flawed=flawed, count=len(flawed))
    counts = {**reply.counts, "parts": parts, "versions": len(kept), "flawed_versions": len(flawed)}
    kind = Kind.ERROR if flawed or unjoined else reply.kind
    return replace(reply, kind=kind, rows=(*reply.rows, _fact(voice, "heading.verified", verdict)), counts=counts)


def with_standings(reply: Reply, standings: Sequence[Standing], voice: Voice) -> Reply:
    if not standings:
        return reply
    rows = (_fact(voice, "heading.conflict", _in_words(standing)) for standing in standings)
    extra = {**reply.extra, "conflicted_copies": [{"file": one.place, "joined": not one.waits} for one in standings]}
    return replace(reply, rows=(*reply.rows, *rows), extra=extra)


def _in_words(standing: Standing) -> Said:
    place, waits, problem = standing
    if problem:
        return Said("conflict.cannot_be_joined", problem=problem)
    quoted = f'"{place}"' if set(place).isdisjoint('"$`\\!') else shlex.quote(place)
    return Said("conflict.waits" if waits else "conflict.can_go", place=place, quoted=quoted)


def with_stand_ins(reply: Reply, copies: Sequence[ConflictedCopy], voice: Voice) -> Reply:
    """Where the vault is missing or does not open."""
    said = Said("conflict.stand_ins", places=[copy.place for copy in copies])
    return with_hint(reply, worded(voice, said)) if copies else reply


def with_what_keeps_it(reply: Reply, copies: Sequence[ConflictedCopy], versions: Sequence[str], voice: Voice) -> Reply:
    """For erase's question and its result. It comes before the choices, so that it is read before the answer."""
    said = [Said("conflict.keeps_the_words", places=[one.place for one in copies], count=len(copies))] if copies else []
    if versions:
        key = "conflict.versions_stayed" if reply.kind is Kind.DONE else "conflict.versions_may_stay"
        said.append(Said(key, places=versions))
    at = next((index - 1 for index, one in enumerate(reply.rows) if one.style is Style.CHOICE), len(reply.rows))
    return replace(reply, rows=(*reply.rows[:at], GAP, row(voice, said), *reply.rows[at:])) if said else reply
