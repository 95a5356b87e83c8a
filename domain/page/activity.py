"""Recent changes."""

from dataclasses import dataclass, replace

from ..actions.commands import ListChanges, Undo
from ..actions.outcome import Event
from ..actions.undo import changes, told_as_a_step
from ..model.changes import Action
from ..notebook.turn import Turn
from ..replies.phrases import stamp
from ..replies.wording import Wording


@dataclass(frozen=True, slots=True)
class Step:
    id: int
    summary: str
    when: str
    is_undone: bool
    undo: str | None


@dataclass(frozen=True, slots=True)
class Steps:
    changes: list[Step]
    has_more: bool


def steps(turn: Turn, page: int) -> Steps:
    outcome = changes(replace(turn, page=page), ListChanges())
    return Steps([_step(turn, event) for event in outcome.events], bool(outcome.choices))


def _step(turn: Turn, event: Event) -> Step:
    entry = event.entry
    when = stamp(entry.at, entry.source, entry.author)
    can_be_undone = not event.undone and entry.action not in (Action.ERASE, Action.UNDO, Action.REDO)
    words = Wording(turn, turn.voice)
    summary = words(told_as_a_step(turn, entry.action, entry.target) if entry.target else event.summary)
    return Step(entry.id, summary, when, event.undone, words.say(Undo(entry.id)) if can_be_undone else None)
