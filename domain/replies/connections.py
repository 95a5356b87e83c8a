"""Replies about what reaches the vault from outside: MCP clients, paired chats, and address books."""

from collections.abc import Sequence

from ..actions.outcome import Kind, Said
from ..admin.admission import MINUTES, Client, Offer, Pairing
from ..imports.accounts import GOOGLE, Account
from ..model.access import Sender
from ..model.voice import Voice
from .present import done, error, row, secret, utc_text
from .reply import GAP, Reply, Row, Style, with_hint
from .wording import worded


def client_added(client: Client, token: str, unused_tags: Sequence[str], voice: Voice, *, replaces: bool) -> Reply:
    notes = [Said("client.new_token")] if replaces else []
    notes += [Said("client.unused_tag", tag=tag) for tag in unused_tags]
    lead = row(voice, [Said("client.added", client=client), *notes])
    ways = row(voice, Said("client.run_here", name=client.name)), row(voice, Said("client.token"))
    rows = lead, GAP, *ways, *secret(token), row(voice, Said("client.what_it_reads"), Style.HINT)
    return Reply(Kind.DONE, rows, extra={"token": token, "clients": [_shown(client)]})


def client_list(clients: Sequence[Client], voice: Voice) -> Reply:
    rows = [row(voice, Said("client.all" if clients else "client.none", count=len(clients)))]
    for client in clients:
        since = worded(voice, Said("client.since", added_at=client.added_at))
        rows.append(Row(Style.LINE, f"{client.name} {client.in_words}", aside=f" {since}"))
    reply = Reply(Kind.LIST, tuple(rows), counts={"clients": len(clients)}, extra={"clients": [*map(_shown, clients)]})
    return with_hint(reply, worded(voice, Said("client.how_to_remove" if clients else "client.how_to_add")))


def _shown(one: Client) -> dict[str, object]:
    return {"name": one.name, "access": one.access, "tags": list(one.tags), "added_at": utc_text(one.added_at)}


def pairing_offered(offer: Offer, voice: Voice) -> Reply:
    code = f"{offer.code[:4]}-{offer.code[4:]}"
    lead, limits = row(voice, Said("pairing.send")), row(voice, Said("pairing.works_once", minutes=MINUTES))
    rows = lead, *secret(f"/myfolks pair {code}"), limits
    return Reply(Kind.DONE, rows, extra={"pairing_code": code, "expires_at": utc_text(offer.ends_at)})


def unpaired(gone: list[Sender], before: Pairing, voice: Voice) -> Reply:
    if gone:
        return done(voice, Said("pairing.ended" if len(before.owners) > len(gone) else "pairing.all_ended", gone=gone))
    if before.owners:
        return error(voice, Said("pairing.no_such", owners=before.owners))
    return done(voice, Said("pairing.none"))


def connected(account: Account, voice: Voice) -> Reply:
    first = [Said("account.sign_in_to_hermes")] if account.kind == GOOGLE and not account.secret else []
    reply = done(voice, Said("account.connected", name=account.name))
    return with_hint(reply, worded(voice, [*first, Said("account.sync_next")]))


def disconnected(account: Account, voice: Voice) -> Reply:
    lead = Said("account.disconnected", name=account.name)
    if account.kind == GOOGLE and not account.secret:
        return with_hint(done(voice, lead), worded(voice, Said("account.sign_out_of_hermes")))
    return done(voice, [lead, Said("account.grant_gone" if account.kind == GOOGLE else "account.password_gone")])


def which_account(accounts: Sequence[Account], voice: Voice) -> Reply:
    ways = [Said("account.way", account=f"{one.kind} {one.address} {one.user}".strip()) for one in accounts]
    return error(voice, Said("account.which" if ways else "account.none", ways=ways))


def synced_unasked(reply: Reply, voice: Voice) -> str:
    changed = reply.counts["added"] + reply.counts["merged"]
    return worded(voice, Said("sync.unasked", count=changed)) if changed else ""
