"""One message in, one reply out."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ..domain.actions.commands import Command
from ..domain.actions.outcome import Errand, Kind, Outcome
from ..domain.conversation.dialogue import LastReply, converse, greeting, respond
from ..domain.model.access import Caller, Right
from ..domain.model.errors import MyfolksError
from ..domain.model.limits import check_message
from ..domain.model.reminders import Wish
from ..domain.model.voice import Voice
from ..domain.notebook.turn import Turn
from ..domain.replies.reply import Reply, with_hint
from ..domain.replies.vault import no_vault_yet, with_setup_notice
from .conflicts import Conflicts
from .work import Plan, Work

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..ports import Vault
    from .reminding import Reminding
    from .syncing import Syncing


class Conversation:
    """Carries out a message from any surface. It keeps each caller's last choices, so that a bare “2” picks one."""

    def __init__(
        self,
        work: Work,
        vault: Vault,
        syncing: Callable[[], Syncing],
        reminding: Callable[[], Reminding],
        conflicts: Conflicts,
    ) -> None:
        """Few messages need a sync or the settings of reminders, so those two are made on demand."""
        self._work, self._vault, self._syncing, self._reminding = work, vault, syncing, reminding
        self._conflicts = conflicts
        self._last_replies: dict[tuple[Caller, str], LastReply] = {}

    def say(self, words: str, caller: Caller, voice: Voice, *, is_first_hand: bool = True, thread: str = "") -> Reply:
        """Each `thread` of a caller, such as a tab of the page, has its own last choices."""
        last = self._last_replies.pop((caller, thread), None)
        last = last if last and last.is_fresh(self._work.clock.now()) else None
        plan = partial(self._plan, words, last, is_first_hand=is_first_hand)
        return self._reply(plan, (caller, thread), voice, words, is_first_hand=is_first_hand)

    def do(self, command: Command, caller: Caller, voice: Voice, *, thread: str = "") -> Reply:
        """Its choices are for buttons, so no typed word picks one."""
        self._last_replies.pop((caller, thread), None)
        return self._reply(lambda turn: respond(turn, command), (caller, thread), voice, None, is_first_hand=True)

    def _reply(
        self, plan: Plan, sender: tuple[Caller, str], voice: Voice, words: str | None, *, is_first_hand: bool
    ) -> Reply:
        caller = sender[0]
        try:
            check_message(words or "")
            if not caller.may(Right.MAKE_VAULT) and not self._vault.exists():
                return no_vault_yet(voice)
            outcome, reply = (self._carry_out if is_first_hand else self._work.run)(plan, caller, voice)
            if outcome.change or outcome.rewrite:  # they may be huge, and the outcome is kept
                outcome = replace(outcome, change=None, rewrite=None)
            last = replace(outcome, choices=()) if words is None else outcome
            self._last_replies[sender] = LastReply(last, self._work.clock.now())
            needs_setup = self._vault.needs_setup()
            reply = self._conflicts.noted(reply, outcome, caller, voice)
        except MyfolksError as error:
            return Reply.error(str(error))
        return with_setup_notice(reply, caller, voice) if needs_setup else reply

    def _carry_out(self, plan: Plan, caller: Caller, voice: Voice) -> tuple[Outcome, Reply]:
        outcome, reply = self._work.run(partial(self._unless_a_sync_is_due, plan), caller, voice)
        match outcome.errand:
            case Errand.SYNC:
                return outcome, self._syncing().sync(caller, voice)
            case Wish() as wish:
                return outcome, self._reminding().grant(wish, caller, voice)
            case Errand.SAY_IF_REMINDERS_ARE_OFF:
                return outcome, self._reminding().noted(reply, voice)
            case Errand.SYNC_OFF:
                return outcome, self._syncing().turn_off(voice)
            case Errand.SYNC_THEN_RETRY:
                notice = self._syncing().sync_unasked(voice)
                outcome, reply = self._work.run(plan, caller, voice)
                return outcome, with_hint(reply, notice)
        return outcome, reply

    def _unless_a_sync_is_due(self, plan: Plan, turn: Turn) -> Outcome:
        outcome = plan(turn)
        if outcome.meets_a_stranger and turn.caller.may(Right.MANAGE) and self._syncing().is_due():
            return Outcome(Kind.NOTHING, errand=Errand.SYNC_THEN_RETRY)
        return outcome

    def _plan(self, words: str, last: LastReply | None, turn: Turn, *, is_first_hand: bool) -> Outcome:
        shown, has_moved_on = (last.just_shown, last.has_moved_on) if last else ((), False)
        turn = replace(turn, message=turn.words_of(words), just_shown=shown, has_moved_on=has_moved_on)
        if not turn.message.words:
            return greeting(turn, self._vault.setup())
        return converse(turn, last, is_first_hand=is_first_hand)
