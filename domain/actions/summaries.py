"""What a change did, in a few words that tell the caller nothing that they may not see."""

from collections.abc import Sequence

from ..model.changes import Action, Change, Entry
from ..model.records import Line, Link, Pair, Person, Proposal
from ..notebook.past import cards_removed_by
from ..notebook.turn import Turn
from ..replies.phrases import counted, excerpt, listed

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
    Action.KEEP_LINES: "left lines about {people} as they are",
    Action.PROPOSE: "made {proposals} about {people}",
    Action.SAVE_PROPOSALS: "saved {proposals} about {people}",
    Action.SKIP_PROPOSALS: "skipped {proposals} about {people}",
    Action.IMPORT: "imported {people} from {source}",
}
_DID_TO_LINES = {
    Action.BRING_BACK: "brought back a line about {people}",
    Action.KEEP_LINES: "kept two lines about {people}",
}
_MOST_NAMES = 3


def summary_of(turn: Turn, entry: Entry) -> str:
    if entry.target:
        return f"{'undid' if entry.action is Action.UNDO else 'redid'} change {entry.target}"
    if entry.action is Action.ERASE:
        return "erased something for good"
    # An import may be huge, so it is not read just to be counted.
    if entry.action is Action.IMPORT and (count := turn.notebook.people_touched(entry.id)) > _MOST_NAMES:
        return _DID[entry.action].format(people=counted(count, "person"), source=entry.source)
    change = recorded(turn, entry.id)
    lines, proposals = _lines_of(change), sum(isinstance(edit.record, Proposal) for edit in change.edits)
    did = (lines and _DID_TO_LINES.get(entry.action)) or _DID[entry.action]
    summary = did.format(people=_people(turn, change), source=entry.source, proposals=counted(proposals, "proposal"))
    if lines and proposals < 2 and _may_quote(turn, change, lines[-1]):
        summary += f": “{excerpt(lines[-1].text)}”"
    return summary


def recorded(turn: Turn, change_id: int) -> Change:
    change = turn.notebook.change(change_id)
    if change is None:
        raise LookupError("a store keeps every change that it lists")
    return change


def named_or_counted(names: Sequence[str]) -> str:
    return listed(names) if 0 < len(names) <= _MOST_NAMES else counted(len(names), "person")


def _lines_of(change: Change) -> list[Line]:
    """Those that it is about. An import or a merge is about people, whatever lines it holds."""
    if change.entry.action in (Action.IMPORT, Action.MERGE, Action.TIDY):
        return []
    return [edit.record for edit in change.edits if isinstance(edit.record, Line)]


def _people(turn: Turn, change: Change) -> str:
    action = change.entry.action
    if action is Action.TIDY:
        return named_or_counted(list(dict.fromkeys(person.name for person in cards_removed_by(change))))
    ids = list(dict.fromkeys(_person_ids(change)))
    if len(ids) > _MOST_NAMES or (action is Action.UNLINK and _tells_of_a_link_kept_back(turn, change)):
        return counted(len(ids), "person")
    return listed([_name(turn, change, person_id) for person_id in ids])


def _person_ids(change: Change) -> Sequence[int]:
    records = [edit.record for edit in change.edits]
    if change.entry.action is Action.MERGE:
        return [record.id for record in records if isinstance(record, Person)]
    if change.entry.action is Action.KEEP_BOTH and isinstance(pair := records[0], Pair):
        return pair.person_id, pair.other_id
    if lines := _lines_of(change):
        return [line.person_id for line in lines]
    return change.person_ids or [record.person_id for record in records if isinstance(record, Proposal)]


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
