"""Hands a command to its handler, if the caller may use it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..actions import calendar, cards, erase, fix, forget, links, merge, names, review, save, search, undo, visibility
from ..actions import commands as c
from ..actions.outcome import Errand, Interrupt, Kind, Outcome
from ..notebook.turn import Turn
from ..tidy import handlers as tidying
from .statements import answer_or_offer, read_save
from .verbs import require, show_help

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
    c.Fix: fix.fix,
    c.FixLike: fix.fix_like,
    c.Replace: fix.replace_lines,
    c.Forget: forget.forget,
    c.ForgetLike: forget.forget_like,
    c.BringBack: forget.bring_back,
    c.Erase: erase.erase,
    c.EraseLike: erase.erase_like,
    c.EraseProposal: erase.erase_proposal,
    c.SetVisibility: visibility.set_visibility,
    c.SetVisibilityLike: visibility.set_visibility_like,
    c.Share: visibility.share,
    c.AddLink: links.link,
    c.Unlink: links.unlink,
    c.Merge: merge.merge,
    c.Move: merge.move,
    c.Alias: names.alias,
    c.Unalias: names.unalias,
    c.Rename: names.rename,
    c.Tag: names.tag,
    c.Untag: names.untag,
    c.Undo: undo.undo,
    c.Redo: undo.redo,
    c.ListChanges: undo.changes,
    c.Sync: lambda _turn, sync: Outcome(Kind.DONE, errand=Errand.SYNC if sync.is_on else Errand.SYNC_OFF),
    c.Help: show_help,
    # Reviewing
    c.Review: review.review,
    c.KeepApart: review.keep_apart,
    c.KeepLines: review.keep_lines,
    c.SaveProposals: review.save_proposals,
    c.SkipProposals: review.skip_proposals,
    # Tidying
    c.Tidy: tidying.tidy,
    c.ThenTidy: lambda turn, wrapped: tidying.after_fix(wrapped, carry_out(turn, wrapped.command)),
    c.MergeAll: tidying.merge_all,
    c.LinkLine: tidying.link_line,
    c.LeaveLines: tidying.leave_lines,
}


def carry_out(turn: Turn, command: c.Command) -> Outcome:
    try:
        require(turn, command.right)
        return HANDLERS[type(command)](turn, command)
    except Interrupt as interrupt:
        return interrupt.outcome
