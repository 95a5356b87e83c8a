"""The reply to `status`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from ..actions.outcome import Kind
from ..admin.admission import Chats, Client
from ..admin.recovery import Flaw, Holdings, Inspected, Reason, Setup, if_confirmed
from ..imports.accounts import Connections
from ..model.voice import Voice
from .phrases import counted, listed, moment, schedule, stamp
from .present import utc_text
from .reply import Reply, Row, Style
from .vault import counts_of, holdings


@dataclass(frozen=True, slots=True)
class Status:
    place: str
    key_place: str
    held: Holdings
    setup: Setup | None
    connections: Connections
    chats: Chats
    clients: Sequence[Client]
    last_backup: datetime | None
    newest_version: datetime | None


def status_without_a_vault(place: str) -> Reply:
    extra = dict.fromkeys(("vault", "set_up_at", "backed_up_at"))
    rows = (fact("Vault", f"none yet; the first save makes {place}"),)
    return Reply(Kind.LIST, rows, counts=counts_of(Holdings(0, 0)), extra=extra)


def status_of(status: Status, voice: Voice) -> Reply:
    setup, backup, version, connections = status.setup, status.last_backup, status.newest_version, status.connections
    rows = [
        fact("Vault", f"{status.place}, encrypted"),
        fact("Key", status.key_place),
        fact("Holds", holdings(status.held)),
        fact("Recovery code", _code(setup, voice)),
        fact(
            "Last backup", moment(backup) if backup else f"never; make one with “{voice.program} backup” in a terminal"
        ),
        fact("Last version", moment(version) if version else "none yet"),
    ]
    if connections.accounts:
        rows.append(fact("Connected", "; ".join(account.name for account in connections.accounts)))
        rows.append(fact("Sync", "on" if connections.is_on else "off"))
    if owners := status.chats.pairing.owners:
        rows.append(fact("Paired", listed(list(map(str, owners)))))
    if chat := status.chats.reminders.chat:
        rows.append(fact("Reminders", f"to {chat.sender}, {schedule(status.chats.reminders)}"))
    if status.clients:
        rows.append(fact("MCP clients", listed([f"{one.name} ({one.access})" for one in status.clients])))
    extra = {
        "vault": status.place,
        "set_up_at": utc_text(done.at) if (done := if_confirmed(setup)) else None,
        "backed_up_at": backup and utc_text(backup),
    }
    return Reply(Kind.LIST, tuple(rows), counts=counts_of(status.held), extra=extra)


def _code(setup: Setup | None, voice: Voice) -> str:
    if setup is None:
        return "none yet"
    doubt = f", but never confirmed; “{voice.program} setup” issues another"
    return f"issued {stamp(setup.at, setup.source)}{'' if setup.was_shown else doubt}"


def with_facts(reply: Reply, facts: Mapping[str, Sequence[str]]) -> Reply:
    return replace(reply, rows=(*reply.rows, *(fact(name, text) for name, texts in facts.items() for text in texts)))


def with_verdict(reply: Reply, parts: int, versions: Sequence[Inspected], voice: Voice, unjoined: int) -> Reply:
    """For a vault that proved sound. `unjoined` counts the conflicted copies that may hold more."""
    kept = [(version, found) for version, found in versions if version.reason is not Reason.DAMAGED]
    flawed = [str(version.number) for version, found in kept if isinstance(found, Flaw)]
    verdict = f"all {parts:,} sealed parts of the vault are sound"
    if flawed:
        which = f"version {flawed[0]} does" if len(flawed) == 1 else f"versions {listed(flawed)} do"
        verdict += f", but {which} not open. Check the disk, and make a {voice.example('backup')}"
    elif kept:
        verdict += f", and so {'is' if len(kept) == 1 else 'are'} its {counted(len(kept), 'version')}"
    if unjoined:
        copies = "a conflicted copy is" if unjoined == 1 else f"{unjoined} conflicted copies are"
        verdict = f"saves may be missing, because {copies} not joined. The vault’s {parts:,} sealed parts open"
        verdict += f", but {which} not" if flawed else ""
    counts = {**reply.counts, "parts": parts, "versions": len(kept), "flawed_versions": len(flawed)}
    kind = Kind.ERROR if flawed or unjoined else reply.kind
    return replace(reply, kind=kind, rows=(*reply.rows, fact("Verified", verdict)), counts=counts)


def fact(name: str, text: str) -> Row:
    return Row(Style.PLAIN, text, f"{name + ':':15}")
