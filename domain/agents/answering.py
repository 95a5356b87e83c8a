"""Runs one tool call."""

from dataclasses import replace

from ..replies.outcome import Interrupt, Kind, Outcome
from ..turn import Turn
from . import reading
from .arguments import Call
from .remembering import remember

_HANDLERS = {
    "recall": reading.recall,
    "search": reading.search,
    "facts_about": reading.facts_about,
    "upcoming": reading.upcoming,
    "remember": remember,
}


def answer(turn: Turn, call: Call) -> Outcome:
    try:
        outcome = _HANDLERS[call.tool.name](turn, call)
    except Interrupt as interrupt:
        outcome = interrupt.outcome
    return _for_the_user(outcome) if outcome.kind is Kind.QUESTION else outcome


def _for_the_user(question: Outcome) -> Outcome:
    names = [choice.label for choice in question.choices]
    how = "Ask the user, then call again with that whole name in double quotes."
    if len(set(names)) < len(names):
        how += " Where two have the same whole name, the owner must give one an alias, and you must call with that."
    return replace(question, lead=f"{question.lead} {how}", sections=())
