"""One message in, one reply out."""

from dataclasses import replace

from ..domain.access import Caller, Right
from ..domain.dialogue import LastReply, interpret
from ..domain.errors import MyfolksError
from ..domain.limits import check_message
from ..domain.overview import greeting, no_vault_yet, with_reminder
from ..domain.replies.outcome import Outcome
from ..domain.replies.reply import Reply
from ..domain.replies.voice import Voice
from ..domain.respond import respond
from ..domain.text.message import Message
from ..domain.turn import Turn
from ..ports import Vault
from .work import Work


class Conversation:
    def __init__(self, work: Work, vault: Vault) -> None:
        self._work, self._vault = work, vault
        self._last_replies: dict[Caller, LastReply] = {}

    def say(self, words: str, caller: Caller, voice: Voice) -> Reply:
        now, last = self._work.clock.now(), self._last_replies.pop(caller, None)
        last = last if last and last.is_fresh(now) else None
        try:
            check_message(words)
            if not caller.may(Right.MAKE_VAULT) and not self._vault.exists():
                return no_vault_yet(voice)
            meant = interpret(words, last)
            outcome, reply = self._work.run(lambda turn: self._plan(turn, meant, last), caller, voice)
            self._last_replies[caller] = LastReply(replace(outcome, change=None), now)
            needs_setup = self._vault.setup() is None and self._vault.exists()
        except MyfolksError as error:
            return Reply.error(str(error))
        return with_reminder(reply, caller, voice) if needs_setup else reply

    def _plan(self, turn: Turn, meant: str | Outcome, last: LastReply | None) -> Outcome:
        if isinstance(meant, Outcome):
            return meant
        turn.message, turn.just_shown = Message(meant), last.people_shown if last else ()
        return respond(turn) if turn.message.words else greeting(turn, self._vault.setup())
