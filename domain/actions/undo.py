"""`undo`, `redo` and `changes`. What they say of a change tells the caller nothing that they may not see."""

from collections.abc import Iterator, Sequence

from ..model.access import Right
from ..model.changes import Action, Change, Entry
from ..model.records import Line, Link, Pair, Person, Proposal, Visibility
from ..notebook.past import cards_removed_by
from ..notebook.turn import Turn
from ..notebook.undo import ConflictError, latest_steps, next_to_redo, next_to_undo, original_id, reverse
from ..reading.affairs import affair_of
from .commands import ListChanges, Redo, Undo
from .lines import lines_edited
from .outcome import Event, Kind, Outcome, Said, paged, refusal

_MOST_NAMES, _MOST_PEOPLE_QUOTED = 3, 200
_OF_SEVERAL_LINES = (Action.SAVE, Action.FORGET_LINE, Action.VISIBILITY, Action.MOVE)
_OF_LINES = {Action.BRING_BACK: "did.bring back line", Action.KEEP_LINES: "did.keep two lines"}


def undo(turn: Turn, command: Undo) -> Outcome:
    if command.number is None:
        entry = next_to_undo(turn.everything, turn.caller.author)
        return _step(turn, entry) if entry else Outcome(Kind.NOTHING, Said("undo.nothing"))
    if not turn.caller.may(Right.MANAGE):
        raise refusal(Said("undo.only_your_own"))
    if (change := turn.everything.change(command.number)) is None:
        raise refusal(Said("undo.no_such"))
    latest = next(entry for entry in latest_steps(turn.everything) if original_id(entry) == original_id(change.entry))
    if (latest.action is Action.UNDO) != (change.entry.action is Action.UNDO):
        return Outcome(Kind.DONE, Said("undo.already", number=command.number))
    return _step(turn, latest)


def redo(turn: Turn, _command: Redo) -> Outcome:
    entry = next_to_redo(turn.everything, turn.caller.author)
    return _step(turn, entry) if entry else Outcome(Kind.NOTHING, Said("redo.nothing"))


def changes(turn: Turn, command: ListChanges) -> Outcome:
    page, more = paged(turn, command, _entries_with_standing(turn))
    if not page:
        return Outcome(Kind.LIST, Said("changes.none"))
    events = [Event(entry, Said("changes.one", did=_summary(turn, entry)), undone) for entry, undone in page]
    newest = next((entry.id for entry, _ in page if entry.action is not Action.ERASE), None)
    hint = Said("changes.take_back", number=newest) if newest else ()
    return Outcome(Kind.LIST, Said("changes.lead"), choices=more, hint=hint, events=events)


def told_as_a_step(turn: Turn, action: Action, change_id: int) -> Said:
    """An undo or a redo, by what the change first did."""
    return Said(f"{action}.done", did=_summary(turn, _recorded(turn, change_id).entry))


def told(turn: Turn, entry: Entry) -> Said:
    """What any entry did, as a sentence."""
    if entry.target:
        return told_as_a_step(turn, entry.action, entry.target)
    return Said("changes.one", did=_summary(turn, entry))


def quoted_visibility(turn: Turn, entry: Entry) -> Visibility:
    """Of the line that it is told by, as it was then or is now."""
    if entry.action in (Action.ERASE, Action.IMPORT) or turn.everything.people_touched(entry.id) > _MOST_PEOPLE_QUOTED:
        return Visibility.ORDINARY
    change = _recorded(turn, original_id(entry))
    lines = [one for edit in change.edits for one in (edit.before, edit.after) if isinstance(one, Line)]
    now = filter(None, (turn.everything.line(line.id) for line in lines))
    return max((line.visibility for line in (*lines, *now) if _lines_of(change)), default=Visibility.ORDINARY)


def _entries_with_standing(turn: Turn) -> Iterator[tuple[Entry, bool]]:
    is_undone: dict[int, bool] = {}
    for entry in turn.everything.entries():
        undone = is_undone.setdefault(original_id(entry), entry.action is Action.UNDO)
        yield entry, undone and entry.target is None


def _step(turn: Turn, entry: Entry) -> Outcome:
    """Reverses one entry: a redo if that was an undo, and otherwise an undo."""
    if entry.action is Action.ERASE:
        raise refusal(Said("undo.not_an_erase"))
    action, draft = Action.REDO if entry.action is Action.UNDO else Action.UNDO, turn.new_draft()
    try:
        staying = reverse(turn.everything, _recorded(turn, entry.id), draft)
    except ConflictError as conflict:
        lead = [Said(f"{action}.conflict")]
        if conflict.later and turn.caller.may(Right.MANAGE):
            key = "undo.in_the_way_unnumbered" if turn.voice.has_buttons else "undo.in_the_way"
            lead.append(Said(key, number=conflict.later.id, did=_summary(turn, conflict.later)))
        raise refusal(lead) from None
    change = draft.finish(action, original_id(entry))
    lead = [told_as_a_step(turn, action, original_id(entry)), *_let_out(turn, change)]
    if staying:
        lead.append(Said("undo.kept_cards", people=_named_or_counted(staying)))
    return Outcome(Kind.DONE, lead, hint=Said("undo.way_back") if action is Action.UNDO else (), change=change)


def _let_out(turn: Turn, change: Change | None) -> Iterator[Said]:
    """Stepping back over a merge or an import may let out a line that it kept back, which nobody would expect."""
    lowered = [after for before, after in lines_edited(change) if after.visibility < before.visibility]
    for visibility in (Visibility.ORDINARY, Visibility.PRIVATE):
        places = {(x.person_id, x.number) for x in lowered if x.visibility is visibility and turn.caller.sees(x)}
        if change and places:
            lines = [Said("undo.line", person=_person(turn, change, id_), number=n) for id_, n in sorted(places)]
            yield Said(f"undo.now_{visibility.name.lower()}", lines=lines, count=len(lines))


def _recorded(turn: Turn, change_id: int) -> Change:
    if (change := turn.everything.change(change_id)) is None:
        raise LookupError("a store keeps every change that it lists")
    return change


def _summary(turn: Turn, entry: Entry) -> Said:
    key = f"did.{entry.action}"
    if entry.target or entry.action is Action.ERASE:
        return Said(key, number=entry.target)
    # An import may be huge, so it is not read just to be counted.
    if entry.action is Action.IMPORT and (count := turn.everything.people_touched(entry.id)) > _MOST_NAMES:
        return Said(key, people=_counted(count), source=entry.source)
    change = _recorded(turn, entry.id)
    lines, proposals = _lines_of(change), sum(isinstance(edit.record, Proposal) for edit in change.edits)
    key = _OF_LINES.get(entry.action, key) if lines else key
    people = _people(turn, change)
    did = _what_became_what(turn, change, people) or Said(key, people=people, source=entry.source, proposals=proposals)
    is_quoted = lines and proposals < 2 and _may_quote(turn, change, lines[-1])
    did = Said("did.quoting", did=did, line=lines[-1]) if is_quoted else did
    others = len({line.number for line in lines if line.person_id == lines[-1].person_id}) - 1 if is_quoted else 0
    return Said("did.and_others", did=did, count=others) if others and entry.action in _OF_SEVERAL_LINES else did


def _what_became_what(turn: Turn, change: Change, people: Sequence[Person | Said]) -> Said | None:
    action, first = change.entry.action, change.edits[0] if change.edits else None
    if first is None or not turn.caller.may(Right.MANAGE):
        return None
    before, after = first.before, first.after
    if action is Action.VISIBILITY and isinstance(after, Line):
        return Said(f"did.made_{after.visibility.name.lower()}", people=people)
    if action is Action.REPLACE and isinstance(after, Line) and affair_of(turn.read(after)):
        return Said("did.ticked_off", people=people)
    if (
        action in (Action.LINK, Action.UNLINK)
        and isinstance(link := change.edits[-1].record, Link)
        and not link.line_id
    ):
        person, other = (_person(turn, change, id_) for id_ in (link.person_id, link.other_id))
        return Said(f"did.{action}_as", person=person, other=other, relation=link.relation)
    if not (isinstance(before, Person) and isinstance(after, Person)):
        return None
    if action is Action.RENAME:
        return Said("did.renamed", old=before, new=after)
    old, new = (one.tags if action is Action.TAG else one.names for one in (before, after))
    gained, lost = (
        [Said("did.quoted", words=x) for x in some if x not in others] for some, others in ((new, old), (old, new))
    )
    is_told = action in (Action.TAG, Action.ALIAS) and (gained or lost)
    return Said(f"did.{action}_{'on' if gained else 'off'}", people=people, names=gained or lost) if is_told else None


def _counted(count: int) -> list[Said]:
    return [Said("did.people", count=count)]


def _named_or_counted(people: Sequence[Person]) -> Sequence[Person | Said]:
    return people if 0 < len(people) <= _MOST_NAMES else _counted(len(people))


def _lines_of(change: Change) -> list[Line]:
    """Those that it is about. An import or a merge is about people, whatever lines it holds."""
    if change.entry.action in (Action.IMPORT, Action.MERGE, Action.TIDY):
        return []
    return [edit.record for edit in change.edits if isinstance(edit.record, Line)]


def _people(turn: Turn, change: Change) -> Sequence[Person | Said]:
    action = change.entry.action
    if action is Action.TIDY:
        return _named_or_counted(list({person.name: person for person in cards_removed_by(change)}.values()))
    ids = list(dict.fromkeys(_person_ids(change)))
    if len(ids) > _MOST_NAMES or (action is Action.UNLINK and _tells_of_a_link_kept_back(turn, change)):
        return _counted(len(ids))
    return [_person(turn, change, person_id) for person_id in ids]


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
    now = turn.everything.line(line.id)
    versions = [line, *(edit.before for edit in change.edits if isinstance(edit.before, Line))]
    return turn.caller.sees_everything or (now is not None and all(map(turn.caller.sees, [now, *versions])))


def _tells_of_a_link_kept_back(turn: Turn, change: Change) -> bool:
    link = change.edits[0].record
    if not isinstance(link, Link) or link.line_id is None or turn.caller.sees_everything:
        return False
    line = turn.everything.line(link.line_id)
    return line is None or not turn.caller.sees(line)


def _person(turn: Turn, change: Change, person_id: int) -> Person | Said:
    edited = (edit.record for edit in change.edits if edit.key == (Person, person_id))
    person = next(edited, None) or turn.everything.person(person_id)
    return person if isinstance(person, Person) else Said("did.someone_undone")
