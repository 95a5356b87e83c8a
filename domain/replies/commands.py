"""The words for each command, as a template in which `it` is the command."""

import re
from collections.abc import Callable
from typing import Any

from ..actions import commands as c
from ..model.records import Visibility
from ..model.reminders import Wish
from ..people.who import New
from ..text.words import key_of

_ENDS_LIKE_A_PAGE = re.compile(r" page [0-9]+\.?$", re.IGNORECASE)
_SETTINGS = {Visibility.ORDINARY: "unhide", Visibility.PRIVATE: "private", Visibility.HIDDEN: "hide"}
_PLAIN: dict[type[c.Command], str] = {
    c.Page: "{it.command} page {it.number}",
    c.ShowCard: "{it.who} {it.numbers:,}",
    c.History: "history {it.who}",
    c.AddPerson: "new person {it.name:exact}",
    c.Forget: "forget {it.who} {it.numbers:,}",
    c.ForgetLike: "forget {it.who}{it.words:rest}",
    c.BringBack: "bring back {it.who} {it.numbers:,}",
    c.Erase: "erase {it.who} {it.numbers:,}",
    c.EraseLike: "erase {it.who}{it.words:rest}",
    c.Share: "share {it.who}{it.words:rest}{it.numbers:,}",
    c.Move: "move {it.who} {it.numbers:,} to {it.target}",
    c.Alias: "alias {it.who} as {it.name:exact}",
    c.Unalias: "unalias {it.who} as {it.name:exact}",
    c.Rename: "rename {it.who} to {it.name:exact}",
    c.Tag: "tag {it.people:and} as {it.tags:, exact}",
    c.Untag: "untag {it.people:and} as {it.tags:, exact}",
    c.Redo: "redo",
    c.ListChanges: "changes",
    c.Help: "help {it.word}",
    c.KeepLines: "keep both {it.who} {it.numbers:and}",
    c.Review: "review {it.kind}",
    c.KeepApart: "keep both {it.one} and {it.other}",
    c.Tidy: "tidy {it.kind}",
    c.ThenTidy: "tidy {it.command}",
    c.MergeAll: "tidy merge all {it.count} {it.seal}",
    c.LeaveLines: "tidy leave {it.who} {it.numbers:,}",
}


_VARYING: dict[type[c.Command], Callable[[Any], str]] = {
    c.Ask: lambda it: _privately(it) + ("ask {it.chosen:and}: {it.words}" if it.chosen else "ask{it.words:rest}"),
    c.Search: lambda it: (
        "search for {it.words}" if key_of(it.words).split()[:1] == ["for"] else "search{it.words:rest}"
    ),
    c.SaveWords: lambda it: "remember privately {it.words}" if it.is_private else "remember {it.words}",
    c.ListPeople: lambda it: "people tagged as {it.tag}" if it.tag else "people",
    c.ShowCalendar: lambda it: "{it.words} for {it.who}" if it.who else "{it.words}",
    c.SetReminders: lambda it: _reminders(it.wish),
    c.Fix: lambda it: _privately(it) + "fix {it.who} {it.number}: {it.text}",
    c.FixLike: lambda it: _privately(it) + "fix {it.who}{it.words:rest}",
    c.AddLink: lambda it: (
        "link {it.who} {it.relation:exact} "
        + ("new person {it.other.name:exact}" if isinstance(it.other, New) else "{it.other}")
    ),
    c.Merge: lambda it: "merge {it.other} into {it.kept}" if it.names_other_first else "merge {it.kept} and {it.other}",
    c.Replace: lambda it: "replace {it.who} {it.numbers:,}" + (" with {it.successor}" if it.successor else ""),
    c.SetVisibility: lambda it: _SETTINGS[it.visibility] + " {it.who} {it.numbers:,}",
    c.SetVisibilityLike: lambda it: _SETTINGS[it.visibility] + " {it.who}{it.words:rest}",
    c.EraseProposal: lambda it: "erase proposal {it.number}" + (" for good" if it.is_confirmed else ""),
    c.Unlink: lambda it: (
        "unlink {it.who} from" + (" {it.relation}" if it.relation else "") + (" {it.other}" if it.other else "")
    ),
    c.Undo: lambda it: "undo {it.number}" if it.number else "undo",
    c.Sync: lambda it: "sync" if it.is_on else "sync off",
    c.SaveProposals: lambda it: "save " + _proposals(it.runs),
    c.SkipProposals: lambda it: "skip " + _proposals(it.runs),
    c.LinkLine: lambda it: "tidy link {it.who} {it.number} to " + ("{it.other}" if it.other else "new person"),
}


def template_of(command: c.Command) -> str:
    if isinstance(command, c.Save):
        return _save(command)
    return _PLAIN.get(type(command)) or _VARYING[type(command)](command)


def with_its_page(command: c.Command, words: str) -> str:
    """Where lists come in pages, a question that itself ends in "page 2" must say which page is meant."""
    is_mistakable = isinstance(command, c.Ask | c.Search | c.ListPeople) and _ENDS_LIKE_A_PAGE.search(words)
    return f"{words} page 1" if is_mistakable else words


def _privately(command: c.Ask | c.Save | c.Fix | c.FixLike) -> str:
    return "privately " if command.is_private else ""


def _save(save: c.Save) -> str:
    privately = _privately(save)
    if len(save.parts) == 1 and isinstance(save.parts[0].who, New):
        return privately + "new person {it.parts[0].who.name:exact}: {it.parts[0].text}"
    cards = " and ".join(f"{{it.parts[{index}].who}}" for index in range(len(save.parts)))
    return f"remember {privately}{cards}: {{it.parts[0].text}}"


def _reminders(wish: Wish) -> str:
    switch = {True: " on", False: " off", None: ""}[wish.is_on]
    ahead = "" if wish.days_ahead is None else " {it.wish.days_ahead:#day} ahead"
    return f"reminders{switch}{ahead}" + ("" if wish.hour is None else " at {it.wish.hour}")


def _proposals(runs: tuple[range, ...]) -> str:
    numbers = " ".join(str(run.start) if len(run) == 1 else f"{run.start}-{run.stop - 1}" for run in runs)
    return f"proposal {numbers}" if numbers.isdigit() else f"proposals {numbers}"
