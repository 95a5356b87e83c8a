"""Replies about the notebook as a whole: the empty message, and what is said before `setup`."""

from ..actions.outcome import Kind, Outcome
from ..admin.recovery_code import Setup, if_confirmed
from ..model.access import Caller, Right
from ..model.errors import MyfolksError
from ..model.voice import Voice
from ..notebook.turn import Turn
from ..replies.phrases import counted, stamp
from ..replies.reply import Reply, with_hint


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
    if setup := if_confirmed(setup):
        lead += f"\nSet up {stamp(setup.at, setup.source)}."
    return Outcome(Kind.LIST, lead, hint=how, counts={"people": count})


def no_vault_yet(voice: Voice) -> Reply:
    return Reply.error(str(not_set_up(voice.program)))


def not_set_up(program: str) -> MyfolksError:
    return MyfolksError(f"myfolks is not set up yet. Run “{program} setup” in a terminal, then send that again.")


def with_setup_notice(reply: Reply, caller: Caller, voice: Voice) -> Reply:
    """For a vault with no confirmed recovery code."""
    if reply.kind is Kind.ERROR or not caller.may(Right.MANAGE) or not voice.reminds_of_setup:
        return reply
    return with_hint(reply, f"You have no recovery code yet. Get it with “{voice.program} setup” in a terminal.")
