"""`undo`, `redo` and `changes`."""

from collections.abc import Iterator

from ..access import Right
from ..changes import Action, Change, Entry
from ..records import Line, Link, Pair, Person, Proposal
from ..replies.outcome import Event, Kind, Outcome, refusal
from ..replies.paging import paged
from ..replies.phrases import counted, excerpt, listed
from ..turn import Turn
from ..undo import ConflictError, latest_steps, next_to_redo, next_to_undo, origin, reverse

_DID = {
    Action.SAVE: "saved a line about {people}",
    Action.ADD_PERSON: "started a card for {people}",
    Action.FIX: "fixed a line about {people}",
    Action.FORGET_LINE: "forgot a line about {people}",
    Action.FORGET_PERSON: "forgot {people}",
    Action.BRING_BACK: "brought back {people}",
    Action.LINK: "linked {people}",
    Action.UNLINK: "unlinked {people}",
    Action.REPLACE: "replaced a line about {people}",
    Action.ALIAS: "changed the aliases of {people}",
    Action.RENAME: "renamed {people}",
    Action.MERGE: "merged {people}",
    Action.TIDY: "merged the duplicate cards of {people}",
    Action.MOVE: "moved a line to {people}",
    Action.TAG: "changed the tags of {people}",
    Action.VISIBILITY: "changed who may see a line about {people}",
    Action.KEEP_BOTH: "kept {people} as two people",
    Action.KEEP_LINES: "kept two lines about {people}",
    Action.PROPOSE: "made {proposals} about {people}",
    Action.SAVE_PROPOSALS: "saved {proposals} about {people}",
    Action.SKIP_PROPOSALS: "skipped {proposals} about {people}",
    Action.IMPORT: "imported {people} from {source}",
}
_MOST_NAMES = 3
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
    latest = next(entry for entry in latest_steps(turn.notebook) if origin(entry) == origin(change.entry))
    if (latest.action is Action.UNDO) != (change.entry.action is Action.UNDO):
        return Outcome(Kind.DONE, f"Change {number} is already undone.")
    return _step(turn, latest)


def redo(turn: Turn, at: int) -> Outcome:
    if not _FILLER.issuperset(turn.message.keys[at:]):
        raise refusal(f"Say just {turn.example('redo')}. It repeats the last change that you undid.")
    entry = next_to_redo(turn.notebook, turn.caller.author)
    return _step(turn, entry) if entry else Outcome(Kind.NOTHING, "There is nothing to redo.")


def changes(turn: Turn, _at: int) -> Outcome:
    page, more = paged(turn, _entries_with_standing(turn))
    if not page:
        return Outcome(Kind.LIST, "There are no changes to show.")
    events = [Event(entry, _capitalised(summary_of(turn, entry)), undone) for entry, undone in page]
    newest = next((entry.id for entry, _ in page if entry.action is not Action.ERASE), None)
    hint = f"Take one back by its number, as in {turn.example(f'undo {newest}')}." if newest else ""
    return Outcome(Kind.LIST, "Changes, newest first:", choices=more, hint=hint, events=events)


def _entries_with_standing(turn: Turn) -> Iterator[tuple[Entry, bool]]:
    is_undone: dict[int, bool] = {}
    for entry in turn.notebook.entries():
        undone = is_undone.setdefault(origin(entry), entry.action is Action.UNDO)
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
        staying = reverse(turn.notebook, _change(turn, entry.id), turn.draft)
    except ConflictError as conflict:
        raise refusal(_conflict_text(turn, action, conflict.later)) from None
    summary = summary_of(turn, _change(turn, origin(entry)).entry)
    lead = f"{'Redone' if action is Action.REDO else 'Undone'}: {summary}"
    if staying:
        cards = (
            listed([person.name for person in staying])
            if len(staying) <= _MOST_NAMES
            else counted(len(staying), "person")
        )
        lead += f"\nKept the card of {cards}, since it has changed in other ways too."
    hint = f"Repeat it with {turn.example('redo')}." if action is Action.UNDO else ""
    return Outcome(Kind.DONE, lead, hint=hint, change=turn.draft.finish(action, origin(entry)))


def _conflict_text(turn: Turn, action: Action, later: Entry | None) -> str:
    refused = f"That cannot be {action}ne, because a later change touched the same thing"
    if later is None or not turn.caller.may(Right.MANAGE):
        return f"{refused}."
    way_out = f"Take that back first with {turn.example(f'undo {later.id}')}."
    return f"{refused}. Change {later.id} {summary_of(turn, later)}\n{way_out}"


def _change(turn: Turn, change_id: int) -> Change:
    change = turn.notebook.change(change_id)
    if change is None:
        raise LookupError("a store keeps every change that it lists")
    return change


def summary_of(turn: Turn, entry: Entry) -> str:
    if entry.target:
        return f"{'undid' if entry.action is Action.UNDO else 'redid'} change {entry.target}"
    if entry.action is Action.ERASE:
        return "erased something for good"
    if entry.action is Action.IMPORT and (count := turn.notebook.people_touched(entry.id)) > _MOST_NAMES:
        return _DID[entry.action].format(people=counted(count, "person"), source=entry.source)
    change = _change(turn, entry.id)
    if entry.action is Action.TIDY:
        return _DID[entry.action].format(people=_merged_in(change))
    lines = [edit.record for edit in change.edits if isinstance(edit.record, Line)]
    is_about_lines = bool(lines) and entry.action not in (Action.IMPORT, Action.MERGE)
    person_ids = list(dict.fromkeys(line.person_id for line in lines)) if is_about_lines else change.person_ids
    if entry.action is Action.MERGE:
        person_ids = [edit.record.id for edit in change.edits if isinstance(edit.record, Person)]
    if isinstance(pair := change.edits[0].record, Pair) and entry.action is Action.KEEP_BOTH:
        person_ids = [pair.person_id, pair.other_id]
    proposals = [edit.record for edit in change.edits if isinstance(edit.record, Proposal)]
    person_ids = person_ids or list(dict.fromkeys(proposal.person_id for proposal in proposals))
    if len(person_ids) > _MOST_NAMES or (entry.action is Action.UNLINK and _tells_of_a_link_kept_back(turn, change)):
        people = counted(len(person_ids), "person")
    else:
        people = listed([_name(turn, change, person_id) for person_id in person_ids])
    summary = _DID[entry.action].format(
        people=people, source=entry.source, proposals=counted(len(proposals), "proposal")
    )
    if entry.action is Action.BRING_BACK and lines:
        summary = f"brought back a line about {people}"
    if is_about_lines and len(proposals) < 2 and _may_quote(turn, change, lines[-1]):
        summary += f": “{excerpt(lines[-1].text)}”"
    return summary


def _merged_in(change: Change) -> str:
    gone = (edit.before for edit in change.edits if isinstance(edit.before, Person) and edit.after is None)
    names = list(dict.fromkeys(person.name for person in gone))
    return listed(names) if 0 < len(names) <= _MOST_NAMES else counted(len(names), "person")


def _may_quote(turn: Turn, change: Change, line: Line) -> bool:
    """A line that was undone cannot be hidden any more, so it is quoted only to one who sees everything."""
    now = turn.notebook.line(line.id)
    versions = [line, *(edit.before for edit in change.edits if isinstance(edit.before, Line))]
    return turn.caller.sees_everything or (now is not None and all(map(turn.caller.sees, [now, *versions])))


def _tells_of_a_link_kept_back(turn: Turn, change: Change) -> bool:
    link = change.edits[0].record
    if not isinstance(link, Link) or link.line_id is None or turn.caller.sees_everything:
        return False
    line = turn.notebook.line(link.line_id)
    return line is None or not turn.caller.sees(line)


def _name(turn: Turn, change: Change, person_id: int) -> str:
    edited = (edit.record for edit in change.edits if edit.key == (Person, person_id))
    person = next(edited, None) or turn.notebook.person(person_id)
    return person.name if isinstance(person, Person) else "someone whose card was undone"


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
