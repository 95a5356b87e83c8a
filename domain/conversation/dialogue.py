"""The only state between messages: what was last offered and shown to one sender."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from ..actions.outcome import Choice, Kind, Outcome
from ..replies.phrases import excerpt
from ..replies.reply import ShownChoice
from ..text.words import key_of

LASTS = timedelta(minutes=5)

_YES = frozenset({"yes", "y", "yep", "yeah", "yes please", "ok", "okay", "sure"})
_NO = frozenset({"no", "n", "nope", "no thanks", "cancel", "neither", "none", "never mind", "nevermind"})
# By itself, none of these is a whole message.
_ACTIONS = frozenset({"erase", "save", "skip", "merge", "keep", "keep both", "replace", "save all", "skip all"})
_LONGEST_ANSWER = 24
_LONGEST_NUMBER = 3


@dataclass(frozen=True, slots=True)
class LastReply:
    outcome: Outcome
    at: datetime
    shown: Sequence[ShownChoice] = ()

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


def interpret(text: str, last: LastReply | None) -> str | Outcome:
    """The message to carry out: the text, or the choice that it picks. Or the outcome, if that settles it."""
    if len(text) > _LONGEST_ANSWER:
        return text
    answer = key_of(text)
    if last and answer in _ACTIONS and (choice := _labelled(answer, last.shown)):
        return choice.say
    is_number = answer.isascii() and answer.isdigit() and len(answer) <= _LONGEST_NUMBER
    if not is_number and answer not in _YES and answer not in _NO:
        return text
    if last is None or not last.outcome.choices:
        return Outcome(Kind.NOTHING, "There is no open question to answer. Say the whole message again.")
    if answer in _NO:
        return Outcome(Kind.DONE, "Left as it is.")
    choices = last.shown
    if is_number and 1 <= int(answer) <= len(choices):
        return choices[int(answer) - 1].say
    if not is_number and (len(choices) == 1 or last.outcome.proposes_first):
        return choices[0].say
    lead = f"There is no choice {answer}. Which do you mean?" if is_number else "Which do you mean?"
    return replace(last.outcome, kind=Kind.QUESTION, lead=lead, sections=(), events=(), counts={}, about=None)


def _labelled(action: str, choices: Sequence[ShownChoice]) -> ShownChoice | None:
    fitting = [choice for choice in choices if f"{choice.label.lower()} ".startswith(f"{action} ")]
    return fitting[0] if len(fitting) == 1 else None


def held_back(outcome: Outcome, words: str) -> Outcome:
    """Words that the sender may not have typed just now change nothing, until they say so."""
    if not (outcome.change or outcome.rewrite or outcome.errand):
        return outcome
    lead = "That was forwarded, edited or joined to another message, so nothing was changed. Carry it out?"
    return Outcome(Kind.QUESTION, lead, choices=[Choice(f"Do “{excerpt(words)}”", words)])
