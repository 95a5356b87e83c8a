"""The words for each command, as a template in which `it` is the command."""

from ..actions import commands as c
from ..model.records import Visibility
from ..people.who import New

_SETTINGS = {Visibility.ORDINARY: "unhide", Visibility.PRIVATE: "private", Visibility.HIDDEN: "hide"}
_PLAIN: dict[type[c.Command], str] = {
    c.ShowCard: "{it.who}",
    c.Search: "search {it.words}",
    c.AddPerson: "new person {it.name}",
    c.Fix: "fix {it.who} {it.number}: {it.text}",
    c.Forget: "forget {it.who} {it.numbers:,}",
    c.ForgetLike: "forget {it.who} {it.words}",
    c.BringBack: "bring back {it.who} {it.numbers:,}",
    c.AddLink: "link {it.who} {it.relation} {it.other}",
    c.Merge: "merge {it.kept} and {it.other}",
    c.Review: "review {it.kind}",
    c.KeepApart: "keep both {it.one} and {it.other}",
}


def template_of(command: c.Command) -> str:
    match command:
        case c.Save():
            return _save(command)
        case c.Replace(successor=successor):
            return "replace {it.who} {it.numbers:,}" + (" with {it.successor}" if successor else "")
        case c.SetVisibility(visibility=visibility):
            return _SETTINGS[visibility] + " {it.who} {it.numbers:,}"
    return _PLAIN[type(command)]


def _save(save: c.Save) -> str:
    privately = "privately " if save.is_private else ""
    if len(save.parts) == 1 and isinstance(save.parts[0].who, New):
        return privately + "new person {it.parts[0].who.name}: {it.parts[0].text}"
    cards = " and ".join(f"{{it.parts[{index}].who}}" for index in range(len(save.parts)))
    return f"remember {privately}{cards}: {{it.parts[0].text}}"
