"""Whether an archive from outside is one that a notebook could have become. All the other rules take that on trust."""

from collections.abc import Iterable, Iterator, Sequence

from ..model.archive import Archive
from ..model.changes import Action, Change
from ..model.records import Line, Link, Origin, Pair, Person, Proposal, Record, State, people_named_by
from ..notebook.past import cards_removed_by
from ..notebook.undo import RecordKey


class UnsoundError(Exception):
    """Names the place by ids and field names, and never quotes what is there."""


def check(archive: Archive) -> None:
    """Each list must be in order of id already."""
    for problem in _problems(archive):
        raise UnsoundError(problem)


def _problems(archive: Archive) -> Iterator[str]:
    records = archive.records
    yield from _repeats(map(_named, records))
    yield from _repeats(f"the card of person {tally.person_id}" for tally in archive.tallies)
    yield from _repeats(f"change {change.entry.id}" for change in archive.changes)
    past = [state for change in archive.changes for e in change.edits for state in (e.before, e.after) if state]
    yield from _of_references(archive, past)
    yield from _of_counters(archive, [*records, *past])
    yield from _repeats(
        f"current number {line.number} of person {line.person_id}"
        for line in archive.lines
        if line.state is State.CURRENT
    )
    yield from _repeats("the owner’s card" for person in archive.people if person.is_owner and not person.forgotten)
    firsts = {c.entry.id for c in archive.changes if c.entry.target is None and c.entry.action is not Action.ERASE}
    for change in archive.changes:
        yield from (f"change {change.entry.id} {problem}" for problem in _of_change(change, firsts))
    if archive.changes:
        yield from _of_history(records, archive.changes)


def _named(record: Record) -> str:
    return f"{_kind(record)} {record.id}"


def _kind(record: Record) -> str:
    return type(record).__name__.lower()


def _repeats(names: Iterable[str]) -> Iterator[str]:
    seen: set[str] = set()
    for name in names:
        if name in seen:
            yield f"{name} is there twice"
        seen.add(name)


def _of_references(archive: Archive, past: Sequence[Record]) -> Iterator[str]:
    here, ever = {person.id for person in archive.people}, {tally.person_id for tally in archive.tallies}
    yield from (f"person {id_} has no entry in “cards”" for id_ in sorted(here - ever))
    lines = {None, *(state.id for state in (*archive.lines, *past) if isinstance(state, Line))}
    for record in archive.records:
        # An origin, a pair or a proposal outlasts a card that was undone.
        people = ever if isinstance(record, Origin | Pair | Proposal) else here
        yield from (
            f"{_named(record)} names person {id_}, who is missing"
            for id_ in people_named_by(record)
            if id_ not in people
        )
        if isinstance(record, Link) and record.line_id not in lines:
            yield f"{_named(record)} names line {record.line_id}, which is missing"
        if isinstance(record, Pair) and record.person_id == record.other_id:
            yield f"{_named(record)} names one person twice"
    for state in past:
        if not ever.issuperset(people_named_by(state)):
            yield f"{_named(state)}, in “changes”, names a person who has no entry in “cards”"


def _of_counters(archive: Archive, states: Sequence[Record]) -> Iterator[str]:
    """One that is too low would hand out an id or a number again."""
    last = archive.last_ids
    numbers = {tally.person_id: tally.last_number for tally in archive.tallies}
    for state in states:
        if state.id > getattr(last, _kind(state)):
            yield f"{_named(state)} is past the id in “last_ids”"
        if isinstance(state, Line) and state.number > numbers[state.person_id]:
            yield f"{_named(state)} has a number past its card’s “last_number”"
    for tally in archive.tallies:
        if tally.person_id > last.person or tally.revision > last.change:
            yield f"the card of person {tally.person_id} is past the ids in “last_ids”"
    if archive.changes and archive.changes[-1].entry.id != last.change:
        yield "the last change is not the one in “last_ids”"


def _of_change(change: Change, firsts: set[int]) -> Iterator[str]:
    entry, edits = change.entry, change.edits
    if entry.action in (Action.UNDO, Action.REDO):
        if entry.target is None or entry.target not in firsts or entry.target >= entry.id:
            yield "has no earlier change that can be undone as its “target”"
    elif entry.target is not None:
        yield "has a “target”, which only an undo or a redo has"
    elif bool(edits) == (entry.action is Action.ERASE):
        yield "is an erase with edits" if edits else "has no edits"
    if entry.action is Action.MERGE and not cards_removed_by(change):
        yield "is a merge that removes no card"
    if len({edit.key for edit in edits}) < len(edits):
        yield "edits one record twice"
    yield from (f"gives {_named(e.before)} another id" for e in edits if e.before and e.before.id != e.record.id)
    for states in ([edit.before for edit in edits], [edit.after for edit in edits]):
        absent = {e.record.id for e, state in zip(edits, states, strict=True) if not state and e.key[0] is Person}
        held = (state for state in states if isinstance(state, Line | Link))
        yield from (
            f"leaves {_named(state)} with no card" for state in held if not absent.isdisjoint(people_named_by(state))
        )


def _of_history(records: Sequence[Record], changes: Sequence[Change]) -> Iterator[str]:
    """Plays it backwards. An erase cuts pieces out of all that came before it, so the check ends at the last one."""
    states: dict[RecordKey, Record | None] = {(type(record), record.id): record for record in records}
    for change in reversed(changes):
        if change.entry.action is Action.ERASE:
            return
        for edit in change.edits:
            if states.get(edit.key) != edit.after:
                yield f"{_named(edit.record)} is not as change {change.entry.id} left it"
            states[edit.key] = edit.before
    yield from (f"no change made {_named(state)}" for state in states.values() if state)
