"""Replies about who is let in: `clients`, `pair` and `unpair`."""

from collections.abc import Sequence

from ..actions.outcome import Kind
from ..admin.admission import MINUTES, Client, Offer, Pairing
from ..model.access import Sender
from ..model.voice import Voice
from .phrases import counted, day, listed
from .present import utc_text
from .reply import GAP, Reply, Row, Style


def client_added(client: Client, token: str, unused_tags: Sequence[str], program: str, *, replaces: bool) -> Reply:
    notes = ["Its earlier token no longer works."] if replaces else []
    notes += [f"Nobody is tagged “{tag}” yet." for tag in unused_tags]
    rows = (
        Row(Style.PLAIN, " ".join([f"{client.name} {client.in_words}.", *notes])),
        GAP,
        Row(Style.PLAIN, f"On this computer, have it run: {program} mcp --client {client.name}"),
        Row(Style.PLAIN, f"To reach “{program} mcp --http”, it needs this bearer token, which is shown only now:"),
        GAP,
        Row(Style.SECRET, token, "    "),
        GAP,
        Row(Style.HINT, "What it reads goes to its model’s provider. Private and hidden lines never do."),
    )
    return Reply(Kind.DONE, rows, extra={"token": token, "clients": [_shown(client)]})


def client_list(clients: Sequence[Client], program: str) -> Reply:
    rows = [Row(Style.PLAIN, f"{counted(len(clients), 'client')}:" if clients else "No MCP client has access.")]
    rows += [Row(Style.LINE, f"{one.name} {one.in_words}", aside=f" (since {day(one.added_at)})") for one in clients]
    how = "remove NAME” takes access away" if clients else "add NAME read|add” gives it"
    rows += [GAP, Row(Style.HINT, f"“{program} clients {how}.")]
    return Reply(
        Kind.LIST, tuple(rows), counts={"clients": len(clients)}, extra={"clients": list(map(_shown, clients))}
    )


def client_removed(client: Client) -> Reply:
    return Reply.done(f"{client.name} has no access any more. The lines that it saved stay.")


def _shown(client: Client) -> dict[str, object]:
    return {
        "name": client.name,
        "access": client.access,
        "tags": list(client.tags),
        "added_at": utc_text(client.added_at),
    }


def pairing_offered(offer: Offer) -> Reply:
    code = f"{offer.code[:4]}-{offer.code[4:]}"
    rows = (
        Row(Style.PLAIN, "Send this to the bot, in your private chat with it:"),
        GAP,
        Row(Style.SECRET, f"/myfolks pair {code}", "    "),
        GAP,
        Row(Style.PLAIN, f"It works once, for {MINUTES} minutes. Whoever sends it becomes the owner in that app."),
    )
    return Reply(Kind.DONE, rows, extra={"pairing_code": code, "expires_at": utc_text(offer.ends_at)})


def pairing_tried(voice: Voice, *, was_accepted: bool) -> Reply:
    if was_accepted:
        return Reply.done(f"Paired: myfolks now answers you here as its owner. Try {voice.example('help')}.")
    return Reply.error(f"That code is wrong, used or too old. Get a new one with “{voice.program} pair” in a terminal.")


def unpaired(gone: list[Sender], before: Pairing) -> Reply:
    if gone:
        rest = "" if len(before.owners) > len(gone) else " If Hermes lets in only one person, they count as the owner."
        return Reply.done(f"Unpaired {listed(list(map(str, gone)))}.{rest}")
    if before.owners:
        return Reply.error(f"That names nobody who is paired. These are: {listed(list(map(str, before.owners)))}.")
    return Reply.done("Nobody is paired, and no code is open any more.")
