"""Parses the verbs that change a line or a card. Each is given the index of the word after the verb."""

from ..actions.commands import Command, Forget, ForgetLike
from ..actions.lines import numbers_at
from ..actions.outcome import Said, refusal
from ..notebook.turn import Turn
from ..people.mention import mention_at
from ..people.who import who_is
from .names import needed_name_at


def forget(turn: Turn, at: int) -> Command:
    message, words = turn.message, turn.language.commands
    at = message.past(at, words.before_whom_to_forget)
    if (at == len(message) or message[at].key in words.nobody_in_particular) and not mention_at(turn, at, leading=True):
        raise refusal(Said("forget.usage"))
    name = needed_name_at(turn, at, "forget NAME 2")
    if numbers := numbers_at(turn, name.last):
        return Forget(who_is(name), tuple(numbers))
    text = message.after(name.end).strip(".!?")
    return ForgetLike(who_is(name), text) if text else Forget(who_is(name))
