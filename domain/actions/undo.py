"""`undo`, `redo` and `changes`."""

from collections.abc import Iterator

from ..model.access import Right
from ..model.changes import Action, Entry
from ..notebook.turn import Turn
from ..notebook.undo import ConflictError, latest_steps, next_to_redo, next_to_undo, original_id, reverse
from .outcome import Event, Kind, Outcome, refusal
from .paging import paged
from .summaries import named_or_counted, recorded, summary_of

_DONE = {Action.UNDO: "undone", Action.REDO: "redone"}
_FILLER = frozenset({"that", "it", "this", "last", "the", "my", "change", "please", "one"})


def undo(turn: Turn, at: int) -> Outcome:
    words = [word for word in turn.message.words[at:] if word.key not in _FILLER]
    if not words:
        entry = next_to_undo(turn.notebook, turn.caller.author)
        return _step(turn, entry) if entry else Outcome(Kind.NOTHING, "There is nothing to undo.")
    if not turn.caller.may(Right.MANAGE):
        raise refusal(f"You can take back only your own last change, with {turn.example('undo')}.")
    number = words[0].number if len(words) == 1 else None
    change = turn.notebook.change(number) if number else None
    if change is None:
        raise refusal(
            f"That is not the number of a change. See them with {turn.example('changes')}, "
            f"or take back the last one with {turn.example('undo')}."
        )
    latest = next(entry for entry in latest_steps(turn.notebook) if original_id(entry) == original_id(change.entry))
    if (latest.action is Action.UNDO) != (change.entry.action is Action.UNDO):
        return Outcome(Kind.DONE, f"Change {number} is already undone.")
    return _step(turn, latest)


def redo(turn: Turn, at: int) -> Outcome:
    if not _FILLER.issuperset(turn.message.keys[at:]):
        raise refusal(f"Say just {turn.example('redo')}. It repeats the last change that you undid.")
    entry = next_to_redo(turn.notebook, turn.caller.author)
    return _step(turn, entry) if entry else Outcome(Kind.NOTHING, "There is nothing to redo.")


def changes(turn: Turn, _at: int) -> Outcome:
    page, more = paged(turn, turn.message.text.strip(), _entries_with_standing(turn))
    if not page:
        return Outcome(Kind.LIST, "There are no changes to show.")
    events = [Event(entry, _capitalised(summary_of(turn, entry)), undone) for entry, undone in page]
    newest = next((entry.id for entry, _ in page if entry.action is not Action.ERASE), None)
    hint = f"Take one back by its number, as in {turn.example(f'undo {newest}')}." if newest else ""
    return Outcome(Kind.LIST, "Changes, newest first:", choices=more, hint=hint, events=events)


def _entries_with_standing(turn: Turn) -> Iterator[tuple[Entry, bool]]:
    is_undone: dict[int, bool] = {}
    for entry in turn.notebook.entries():
        undone = is_undone.setdefault(original_id(entry), entry.action is Action.UNDO)
        yield entry, undone and entry.target is None


def _step(turn: Turn, entry: Entry) -> Outcome:
    """Reverses one entry: a redo if that was an undo, and otherwise an undo."""
    if entry.action is Action.ERASE:
        raise refusal(
            f"An erase cannot be undone. To take back a change from before it, find its number with "
            f"{turn.example('changes')}."
        )
    action = Action.REDO if entry.action is Action.UNDO else Action.UNDO
    try:
        staying = reverse(turn.notebook, recorded(turn, entry.id), turn.draft)
    except ConflictError as conflict:
        raise refusal(_conflict_text(turn, action, conflict.later)) from None
    lead = told_as_a_step(turn, action, recorded(turn, original_id(entry)).entry)
    if staying:
        cards = named_or_counted([person.name for person in staying])
        lead += f"\nKept the card of {cards}, since it has changed in other ways too."
    hint = f"Repeat it with {turn.example('redo')}." if action is Action.UNDO else ""
    return Outcome(Kind.DONE, lead, hint=hint, change=turn.draft.finish(action, original_id(entry)))


def told_as_a_step(turn: Turn, action: Action, original: Entry) -> str:
    return f"{_DONE[action].capitalize()}: {summary_of(turn, original)}"


def _conflict_text(turn: Turn, action: Action, later: Entry | None) -> str:
    refused = f"That cannot be {_DONE[action]}, because a later change touched the same thing"
    if later is None or not turn.caller.may(Right.MANAGE):
        return f"{refused}."
    way_out = f"Take that back first with {turn.example(f'undo {later.id}')}."
    return f"{refused}. Change {later.id} {summary_of(turn, later)}\n{way_out}"


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
