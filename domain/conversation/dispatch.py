"""From a command to its handler. A question has no verb, so the table of verbs is loaded only for what needs it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..actions import commands as c
from ..actions.outcome import Interrupt, Outcome, Said, refusal
from ..model.access import Right
from ..notebook.turn import Turn
from . import asking
from .statements import answer_or_offer


class Verb(NamedTuple):
    name: str
    parse: Callable[[Turn, int], c.Command]
    """Given the index of the word after the verb."""
    handlers: dict[type[c.Command], Callable[[Turn, Any], Outcome]]
    """For the commands that it makes, the chief one first. What several verbs make need only be listed once."""
    fits: Callable[[Turn, int], bool] = lambda _turn, _at: True
    """Where the rest of the message does not fit, these words are no verb."""
    is_paged: bool = False
    only_reads: bool = False

    @property
    def right(self) -> Right:
        """That of its chief command. A verb that lists none is the owner's."""
        return next(iter(self.handlers), c.Command).right


def carry_out(turn: Turn, command: c.Command) -> Outcome:
    try:
        require(turn, command.right)
        if handler := ASK.handlers.get(type(command)):
            return handler(turn, command)
        from .verbs import HANDLERS

        if type(command) not in HANDLERS:
            raise refusal(Said("verb.not_allowed", command=""))
        return HANDLERS[type(command)](turn, command)
    except Interrupt as interrupt:
        return interrupt.outcome


def require(turn: Turn, right: Right, verb: str = "") -> None:
    """What the owner may not do here, they may do in a terminal."""
    if not turn.caller.may(right):
        is_for_a_terminal = verb and turn.caller.may(Right.MANAGE)
        raise refusal(Said("verb.for_a_terminal" if is_for_a_terminal else "verb.not_allowed", command=verb))


def verb_named(name: str) -> Verb:
    from .verbs import VERBS

    return VERBS[name]


ASK = Verb("ask", asking.question, {c.Ask: answer_or_offer}, is_paged=True, only_reads=True)
