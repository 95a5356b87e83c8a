"""One message in, one reply out."""

from dataclasses import replace
from functools import partial

from ..domain.actions.outcome import Errand, Kind, Outcome
from ..domain.conversation.dialogue import LastReply, converse, greeting
from ..domain.model.access import Caller, Right
from ..domain.model.errors import MyfolksError
from ..domain.model.limits import check_message
from ..domain.model.reminders import Wish
from ..domain.model.voice import Voice
from ..domain.notebook.turn import Turn
from ..domain.replies.reply import Reply, with_hint
from ..domain.replies.vault import no_vault_yet, with_setup_notice
from ..ports import Vault
from .conflicts import Conflicts
from .reminding import Reminding
from .syncing import Syncing
from .work import Plan, Work


class Conversation:
    """Carries out a message from any surface. It keeps each caller's last choices, so that a bare “2” picks one."""

    def __init__(self, work: Work, vault: Vault, syncing: Syncing, reminding: Reminding, conflicts: Conflicts) -> None:
        self._work, self._vault, self._syncing, self._reminding = work, vault, syncing, reminding
        self._conflicts = conflicts
        self._last_replies: dict[Caller, LastReply] = {}

    def say(self, words: str, caller: Caller, voice: Voice, *, is_first_hand: bool = True) -> Reply:
        now, last = self._work.clock.now(), self._last_replies.pop(caller, None)
        last = last if last and last.is_fresh(now) else None
        try:
            check_message(words)
            if not caller.may(Right.MAKE_VAULT) and not self._vault.exists():
                return no_vault_yet(voice)
            plan = partial(self._plan, words, last, is_first_hand=is_first_hand)
            outcome, reply = (self._carry_out if is_first_hand else self._work.run)(plan, caller, voice)
            outcome = replace(outcome, change=None, rewrite=None)
            self._last_replies[caller] = LastReply(outcome, now)
            needs_setup = self._vault.needs_setup()
            reply = self._conflicts.noted(reply, outcome, caller, voice)
        except MyfolksError as error:
            return Reply.error(str(error))
        return with_setup_notice(reply, caller, voice) if needs_setup else reply

    def _carry_out(self, plan: Plan, caller: Caller, voice: Voice) -> tuple[Outcome, Reply]:
        outcome, reply = self._work.run(partial(self._unless_a_sync_is_due, plan), caller, voice)
        match outcome.errand:
            case Errand.SYNC:
                return outcome, self._syncing.sync(caller, voice)
            case Wish() as wish:
                return outcome, self._reminding.grant(wish, caller, voice)
            case Errand.SAY_IF_REMINDERS_ARE_OFF:
                return outcome, self._reminding.noted(reply, voice)
            case Errand.SYNC_OFF:
                return outcome, self._syncing.turn_off(voice)
            case Errand.SYNC_THEN_RETRY:
                notice = self._syncing.sync_unasked(voice)
                outcome, reply = self._work.run(plan, caller, voice)
                return outcome, with_hint(reply, notice)
        return outcome, reply

    def _unless_a_sync_is_due(self, plan: Plan, turn: Turn) -> Outcome:
        outcome = plan(turn)
        if outcome.meets_a_stranger and turn.caller.may(Right.MANAGE) and self._syncing.is_due():
            return Outcome(Kind.NOTHING, errand=Errand.SYNC_THEN_RETRY)
        return outcome

    def _plan(self, words: str, last: LastReply | None, turn: Turn, *, is_first_hand: bool) -> Outcome:
        turn = turn.saying(words)
        if not turn.message.words:
            return greeting(turn, self._vault.setup())
        return converse(turn, last, is_first_hand=is_first_hand)
