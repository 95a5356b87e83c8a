"""Replies about connected address books."""

from collections.abc import Sequence

from ..imports.accounts import GOOGLE, Account
from ..model.voice import Voice
from .phrases import counted, listed
from .reply import Reply, with_hint


def connected(account: Account, voice: Voice) -> Reply:
    hint = f"Bring the contacts in with {voice.example('sync')}."
    if account.kind == GOOGLE and not account.secret:
        hint = f"Hermes holds the sign-in: run “hermes auth add myfolks:google” if you have not. {hint}"
    return with_hint(Reply.done(f"Connected {account.name}. myfolks only ever reads it."), hint)


def disconnected(account: Account) -> Reply:
    text = f"Disconnected {account.name}. Its people stay."
    if account.kind == GOOGLE and not account.secret:
        return with_hint(Reply.done(text), "Sign out of Google with “hermes auth logout myfolks:google”.")
    return Reply.done(f"{text} myfolks no longer has its {'grant' if account.kind == GOOGLE else 'password'}.")


def which_account(accounts: Sequence[Account], voice: Voice) -> Reply:
    if not accounts:
        return Reply.error("No address book is connected, so there is none to disconnect.")
    ways = [f"{voice.program} disconnect {a.kind} {a.address} {a.user}".strip() for a in accounts]
    return Reply.error(f"Say which one to disconnect: {listed([f'“{way}”' for way in ways], 'or')}.")


def nothing_connected(voice: Voice) -> Reply:
    return Reply.error(
        f"No address book is connected. In a terminal, run “{voice.program} connect google” or "
        f"“{voice.program} connect carddav URL --user NAME”."
    )


def with_sync_on(reply: Reply, voice: Voice) -> Reply:
    return with_hint(reply, f"Until {voice.example('sync off')}, a name that nobody has sets off a sync.")


def sync_is_off(voice: Voice) -> Reply:
    return Reply.done(f"myfolks will connect to nothing until you say {voice.example('sync')}.")


def synced_unasked(reply: Reply) -> str:
    changed = reply.counts["added"] + reply.counts["merged"]
    return f"A sync just brought in {counted(changed, 'new or changed contact')}." if changed else ""


def sync_failed(cause: str) -> str:
    return f"The name was not looked for in your address books. {cause}"
