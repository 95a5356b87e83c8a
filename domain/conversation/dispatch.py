"""Hands a command to its handler, if the caller may use it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..actions import calendar, cards, forget, save, search
from ..actions import commands as c
from ..actions.outcome import Interrupt, Kind, Outcome, Said
from ..notebook.turn import Turn
from .statements import answer_or_offer, read_save

HANDLERS: dict[type[c.Command], Callable[[Turn, Any], Outcome]] = {
    # Asking
    c.Page: lambda turn, page: carry_out(replace(turn, page=page.number), page.command),
    c.Ask: answer_or_offer,
    c.SaveWords: lambda turn, words: carry_out(turn, read_save(turn, words)),
    c.ShowCard: cards.show_card,
    c.Search: search.search,
    c.ListPeople: cards.list_people,
    c.History: cards.history,
    c.ShowCalendar: calendar.show_calendar,
    c.SetReminders: calendar.set_reminders,
    # Saving
    c.Save: save.save,
    c.AddPerson: save.add_person,
    # Changing
    c.Forget: forget.forget,
    c.ForgetLike: forget.forget_like,
    # Reviewing
    # Tidying
}


def carry_out(turn: Turn, command: c.Command) -> Outcome:
    if not turn.caller.may(command.right):
        return Outcome(Kind.ERROR, Said("verb.not_allowed"))
    try:
        return HANDLERS[type(command)](turn, command)
    except Interrupt as interrupt:
        return interrupt.outcome
