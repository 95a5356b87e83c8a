"""Recent changes."""

from dataclasses import dataclass

from ..actions.commands import ListChanges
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
    turn.page = page
    outcome = changes(turn, ListChanges())
    return Steps([_step(turn, event) for event in outcome.events], bool(outcome.choices))


def _step(turn: Turn, event: Event) -> Step:
    entry = event.entry
    when = stamp(entry.at, entry.source, entry.author)
    can_be_undone = not event.undone and entry.action not in (Action.ERASE, Action.UNDO, Action.REDO)
    summary = event.summary
    if entry.target:
        summary = told_as_a_step(turn, entry.action, entry.target)
    return Step(
        entry.id, Wording(turn, turn.voice)(summary), when, event.undone, f"undo {entry.id}" if can_be_undone else None
    )
