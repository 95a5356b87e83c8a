"""Replies about the notebook as a whole: the empty message, `status` and `setup`."""

from .access import Caller, Right
from .contacts.accounts import Connections
from .notebook import Notebook
from .replies.layout import GAP, with_hint
from .replies.outcome import Kind, Outcome
from .replies.phrases import counted, stamp
from .replies.present import utc_text
from .replies.reply import Reply, Row, Style
from .replies.voice import Voice
from .setup import Setup
from .turn import Turn


def greeting(turn: Turn, setup: Setup | None) -> Outcome:
    how = (
        f"Ask with a name or a question, as in {turn.example('NAME birthday')}. {turn.example('help')} lists the rest."
    )
    if not turn.caller.may(Right.MANAGE):
        return Outcome(Kind.LIST, how)
    count = len(turn.view.people())
    lead = f"{counted(count, 'person')} in your notebook."
    if not count:
        lead = f"Nobody is here yet. Start with {turn.example('remember NAME …')}."
    if setup:
        lead += f"\nSet up {stamp(setup.at, setup.source)}."
    return Outcome(Kind.LIST, lead, hint=how, counts={"people": count})


def no_vault_yet(voice: Voice) -> Reply:
    return Reply.error(f"myfolks is not set up yet. Run “{voice.program} setup” in a terminal, then send that again.")


def with_reminder(reply: Reply, caller: Caller, voice: Voice) -> Reply:
    """For a vault whose `setup` has not run."""
    if reply.kind is Kind.ERROR or not caller.may(Right.MANAGE) or not voice.reminds_of_setup:
        return reply
    return with_hint(reply, f"You have no recovery code yet. Get it with “{voice.program} setup” in a terminal.")


def setup_done(code: str, place: str) -> Reply:
    rows = (
        Row(Style.PLAIN, f"Your vault is {place}. This is its recovery code:"),
        GAP,
        Row(Style.SECRET, code, "    "),
        GAP,
        Row(Style.PLAIN, "Write it down and keep it away from this computer. It is shown only this once."),
    )
    return Reply(Kind.DONE, rows, extra={"recovery_code": code})


def setup_refused(setup: Setup | None) -> Reply:
    when = f" {stamp(setup.at, setup.source)}" if setup else ""
    return Reply.error(f"This vault was set up already{when}. Its recovery code was shown then, and is not kept.")


def status(
    notebook: Notebook, place: str, key_place: str | None, setup: Setup | None, connections: Connections
) -> Reply:
    """`key_place` is None while there is no vault."""
    counts = {
        "people": sum(not person.forgotten for person in notebook.people()),
        "changes": notebook.last_ids().change,
    }
    facts = {"Vault": f"none yet; the first save makes {place}"}
    if key_place:
        facts = {
            "Vault": f"{place}, encrypted",
            "Key": key_place,
            "Holds": f"{counted(counts['people'], 'person')}, after {counted(counts['changes'], 'change')}",
            "Recovery code": f"issued {stamp(setup.at, setup.source)}" if setup else "none yet",
        }
    if connections.accounts:
        facts["Connected"] = "; ".join(account.name for account in connections.accounts)
        facts["Sync"] = "on" if connections.is_on else "off"
    rows = tuple(Row(Style.PLAIN, fact, f"{name + ':':15}") for name, fact in facts.items())
    extra = {"vault": place if key_place else None, "set_up_at": utc_text(setup.at) if setup else None}
    return Reply(Kind.LIST, rows, counts=counts, extra=extra)
