"""The only state between messages: what was last offered and shown to one sender."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from ..actions import commands as c
from ..actions.outcome import Choice, Kind, Outcome, Said
from ..admin.recovery_code import Setup, if_confirmed
from ..model.access import Right
from ..notebook.turn import Turn
from .respond import respond

LASTS = timedelta(minutes=5)

_LONGEST_ANSWER, _LONGEST_NUMBER = 24, 3
_PICKED: dict[str, tuple[type[c.Command], ...]] = {
    "erase": (c.Erase, c.EraseProposal),
    "save": (c.Save, c.SaveWords, c.SaveProposals),
    "skip": (c.SkipProposals,),
    "merge": (c.Merge, c.MergeAll),
    "keep": (c.KeepApart, c.KeepLines),
    "replace": (c.Replace, c.Fix),
}
"""By the names in the language's `picks`."""
_PICKED_FOR_ALL: dict[str, type[c.Command]] = {"save all": c.SaveProposals, "skip all": c.SkipProposals}


@dataclass(frozen=True, slots=True)
class LastReply:
    outcome: Outcome
    at: datetime

    def is_fresh(self, now: datetime) -> bool:
        return self.at <= now <= self.at + LASTS

    @property
    def people_shown(self) -> tuple[int, ...]:
        """Whom "her" could mean next. An answer that is a link shows the people at both its ends."""
        outcome = self.outcome
        ids = [section.person.id for section in outcome.sections] or ([outcome.about.id] if outcome.about else [])
        if outcome.kind is Kind.ANSWER:
            ids += [r.link.far_end(section.person.id) for section in outcome.sections for r in section.relations]
        return tuple(dict.fromkeys(ids))


def converse(turn: Turn, last: LastReply | None, *, is_first_hand: bool) -> Outcome:
    """A bare “2”, “yes” or “erase” picks one of the last choices, whose command is then carried out as it is."""
    meant = _answer(turn, last.outcome if last else Outcome(Kind.NOTHING))
    if isinstance(meant, Outcome):
        return meant
    turn = replace(turn, just_shown=last.people_shown if last else ())
    return respond(turn, meant.command if meant else None, is_first_hand=is_first_hand)


def greeting(turn: Turn, setup: Setup | None) -> Outcome:
    """For an empty message."""
    if not turn.caller.may(Right.MANAGE):
        return Outcome(Kind.LIST, Said("greeting.how"))
    count = len(turn.view.people())
    lead = [Said("greeting.people" if count else "greeting.nobody", count=count)]
    if if_confirmed(setup):
        lead.append(Said("greeting.set_up", setup=setup))
    return Outcome(Kind.LIST, lead, hint=Said("greeting.how"), counts={"people": count})


def _answer(turn: Turn, last: Outcome) -> Choice | Outcome | None:
    """The choice that the message picks, or the outcome if it picks none. None if it is no answer at all."""
    words, choices = turn.language.commands, last.choices
    answer = turn.message.key(0) if len(turn.message.text) <= _LONGEST_ANSWER else ""
    if answer in words.picks:
        fitting = _doing(words.picks[answer], choices)
        return fitting[0] if len(fitting) == 1 else None
    is_number = answer.isascii() and answer.isdigit() and len(answer) <= _LONGEST_NUMBER
    if not (is_number or answer in words.yes or answer in words.no):
        return None
    if not choices:
        return Outcome(Kind.NOTHING, Said("dialogue.no_question"))
    if answer in words.no:
        return Outcome(Kind.DONE, Said("dialogue.left"))
    if is_number and 1 <= int(answer) <= len(choices):
        return choices[int(answer) - 1]
    if not is_number and (len(choices) == 1 or last.proposes_first):
        return choices[0]
    lead = Said("dialogue.no_such_choice" if is_number else "dialogue.which", number=answer)
    return replace(last, kind=Kind.QUESTION, lead=lead, sections=(), events=(), counts={}, about=None)


def _doing(action: str, choices: Sequence[Choice]) -> list[Choice]:
    commands = [(one, one.command.command if isinstance(one.command, c.ThenTidy) else one.command) for one in choices]
    if action in _PICKED:
        return [choice for choice, command in commands if isinstance(command, _PICKED[action])]
    # The choice for all comes after those for each.
    return [choice for choice, command in commands if type(command) is _PICKED_FOR_ALL[action]][-1:]
