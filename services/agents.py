"""What every route for agents calls: Hermes's tools, its memory provider, and MCP."""

from collections.abc import Callable

from ..domain.admin.admission import Client, ClientId
from ..domain.admin.recovery import if_confirmed
from ..domain.agents import background
from ..domain.agents.calls import Call, Result, budget_in, read_call, refused, result_of, stats_of
from ..domain.agents.handlers import answer
from ..domain.chats.admission import unreadable
from ..domain.model.access import Caller
from ..domain.model.errors import MyfolksError, VaultError
from ..domain.model.value import Value
from ..domain.model.voice import Sentences, Voice
from ..domain.notebook.turn import Turn
from ..domain.replies.vault import not_set_up
from ..ports import Copies, Vault
from .work import Work

_MOST_BESIDE = 1_000_000
"""A tool has no pages, so its budget alone decides."""


class Agents(Value):
    """Answers an agent's tool calls, and gives the memory provider its lines, as far as the caller's grant goes."""

    work: Work
    vault: Vault
    copies: Copies
    program: str
    sentences: Sentences

    @property
    def _voice(self) -> Voice:
        return Voice(self.sentences, is_whole=True, most_beside=_MOST_BESIDE)

    def call(self, tool_name: str, arguments: object, caller: Caller) -> Result:
        """A refusal or a failure is a result of kind `error`."""
        return self._call(tool_name, arguments, lambda: caller)

    def call_as(self, client: ClientId, tool_name: str, arguments: object) -> Result:
        """The grant is read in the same unit of work as the lines, so taking it away holds at once."""
        return self._call(tool_name, arguments, lambda: client.caller_among(self.vault.clients(), self.program))

    def client(self, client: ClientId) -> Client | None:
        with self.work.store.unit():
            return client.among(self.vault.clients())

    def background(self, message: str, caller: Caller) -> str:
        with self.work.store.unit() as unit:
            return background.lines_for(self.work.turn(unit, caller, self._voice), message)

    def index(self, caller: Caller) -> str:
        with self.work.store.unit() as unit:
            return background.index_of(self.work.turn(unit, caller, self._voice))

    def _call(self, tool_name: str, arguments: object, who: Callable[[], Caller]) -> Result:
        def caller() -> Caller:
            if not (self.vault.setup() or self.vault.exists()):
                raise not_set_up(self.program)
            return who()

        try:
            call = read_call(tool_name, arguments)
            if call.tool.name == "stats":
                with self.work.store.unit() as unit:
                    return self._stats(self.work.turn(unit, caller(), self._voice))
            return self._answer(call, caller)
        except VaultError:
            return refused(str(unreadable(self.program)), budget_in(arguments))
        except MyfolksError as error:
            return refused(str(error), budget_in(arguments))

    def _answer(self, call: Call, who: Callable[[], Caller]) -> Result:
        return self.work.settle(
            lambda turn: answer(turn, call),
            who,
            self._voice,
            lambda outcome, turn: result_of(outcome, turn, call.char_budget),
        )

    def _stats(self, turn: Turn) -> Result:
        has_code = if_confirmed(self.vault.setup()) is not None
        return stats_of(turn, has_recovery_code=has_code, last_backup=self.copies.last_backup())
