"""Recent changes, and the pairs that wait in `review`."""

from dataclasses import dataclass

from ..changes import Action
from ..records import OWNER, Card
from ..replies.outcome import Event
from ..replies.phrases import stamp
from ..turn import Turn
from ..verbs.pairs import settling, waiting_pairs
from ..verbs.stepping_back import changes, summary_of
from .sides import Side, side

_LINES_OF_EACH = 30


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


@dataclass(frozen=True, slots=True)
class Doubt:
    place: int
    reason: str
    sides: tuple[Side, Side]
    merge: str
    keep: str


@dataclass(frozen=True, slots=True)
class Review:
    total: int
    pair: Doubt | None


def steps(turn: Turn, page: int) -> Steps:
    turn.page = page
    outcome = changes(turn, 0)
    return Steps([_step(turn, event) for event in outcome.events], bool(outcome.choices))


def review_at(turn: Turn, place: int) -> Review:
    """Past the last pair it starts over."""
    if not (waiting := waiting_pairs(turn)):
        return Review(0, None)
    pair, one, other = waiting[place % len(waiting)]
    first, second = turn.view.card(one), turn.view.card(other)
    merge, keep = settling(turn, first, second)
    sides = _side(turn, first, second), _side(turn, second, first)
    return Review(len(waiting), Doubt(place % len(waiting), pair.reason, sides, merge.say, keep.say))


def _step(turn: Turn, event: Event) -> Step:
    entry = event.entry
    when = stamp(entry.at, entry.source) + ("" if entry.author == OWNER else f", by {entry.author}")
    can_be_undone = not event.undone and entry.action not in (Action.ERASE, Action.UNDO, Action.REDO)
    summary = event.summary
    if entry.target:
        first = next(one for one in turn.notebook.entries() if one.id == entry.target)
        summary = f"{'Undone' if entry.action is Action.UNDO else 'Redone'}: {summary_of(turn, first)}"
    return Step(entry.id, summary, when, event.undone, f"undo {entry.id}" if can_be_undone else None)


def _side(turn: Turn, card: Card, other: Card) -> Side:
    return side(turn, card.person, card.current[:_LINES_OF_EACH], other.current)
