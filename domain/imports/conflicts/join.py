"""Joins a conflicted copy as one change: what it did since the two parted is done here too, or else remarked on."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from ...model.changes import Action, Change
from ...model.errors import SourceError
from ...model.records import Line, Link, Origin, Pair, Person, Proposal, State
from ...notebook.merge import ends_of
from ...notebook.turn import Turn
from ...notebook.visibility import keep_the_stricter
from .copies import BY_WAY_OF_AN_EXPORT, RECEIPTS, OpenedCopy, receipt_id
from .fork import Fork
from .lines import Lines
from .people import People, Remark


class Joined(NamedTuple):
    change: Change | None
    counts: Counter[str]
    remarks: dict[Remark, list[str]]
    """Each with the cards and lines that it is about."""


def fork_of(turn: Turn, copy: OpenedCopy) -> Fork:
    if copy.archive.hash_key != turn.notebook.hash_key():
        raise SourceError(
            f"{copy.source} is another notebook’s vault, and not a copy of this one. {BY_WAY_OF_AN_EXPORT}"
        )
    return Fork(turn.notebook.archive(), copy.archive)


class Rejoin:
    def __init__(self, turn: Turn, copy: OpenedCopy) -> None:
        self._draft, self._copy, self._fork = turn.draft, copy, fork_of(turn, copy)
        self._notebook = turn.notebook
        self._people = People(turn, self._fork, copy.source)
        self._lines, self._counts = Lines(turn, self._fork, self._people), self._people.counts

    def run(self) -> Joined:
        self._people.run()
        self._lines.run()
        self._carry_links()
        self._carry_pairs()
        self._carry_proposals()
        self._carry_origins()
        keep_the_stricter(self._notebook, self._draft)
        self._look_for_erasures()
        self._count()
        self._leave_a_receipt()
        names = {id_: person.name for id_, person in self._people.now.items()}
        remarks = {
            remark: list(dict.fromkeys(f"{names[id_]} {number or ''}".rstrip() for id_, number in places))
            for remark, places in self._people.remarks.items()
        }
        return Joined(self._draft.finish(Action.IMPORT), self._counts, remarks)

    def _carry_links(self) -> None:
        links: dict[object, Link] = {}
        for link in self._fork.ours.archive.links:
            was, line = self._fork.ours.lines_now.get(link.line_id or 0), self._lines.now.get(link.line_id or 0)
            moved = _moved(link, was.person_id, line.person_id) if was and line else link
            self._draft.edit(link, moved if moved.person_id != moved.other_id else None)
            if moved.person_id != moved.other_id:
                links[ends_of(moved), moved.line_id] = moved
        for step in self._fork.steps(Link).values():
            then = step.then and self._our_link(step.then, is_as_it_was=True)
            now = step.now and self._our_link(step.now, is_as_it_was=False)
            old, new = ((ends_of(one), one.line_id) if one else None for one in (then, now))
            if old != new and old in links:
                if step.was_undone and not now:
                    self._people.remark(Remark.UNDONE_THERE, links[old].person_id)
                elif now or not step.now:
                    self._draft.edit(links.pop(old), None)
            if now and old != new and new not in links:
                links[new] = self._draft.adopt(now)
                self._counts["links"] += step.then is None

    def _our_link(self, link: Link, *, is_as_it_was: bool) -> Link | None:
        """One made from a line goes where that line is here. Without the line it would be more visible than that."""
        card_of = self._people.known_card if is_as_it_was else self._people.card_for
        line, near = self._lines.now.get(self._lines.ids.get(link.line_id or 0, 0)), None
        if link.line_id and not line:
            return None
        if line and link.line_id:
            step = self._lines.steps.get(link.line_id)
            theirs = step and (step.first if is_as_it_was else step.now)
            near = (theirs or self._fork.theirs.lines_ever[link.line_id]).person_id
        one, other = (
            line.person_id if line and end == near else card_of(end) for end in (link.person_id, link.other_id)
        )
        if not one or not other or one == other:
            self._counts["lost links"] += not is_as_it_was
            return None
        return replace(link, person_id=one, other_id=other, line_id=line.id if line else None)

    def _carry_pairs(self) -> None:
        ours = {frozenset((pair.person_id, pair.other_id)): pair for pair in self._fork.ours.archive.pairs}
        for pair in (step.now for step in self._fork.steps(Pair).values() if step.now):
            one, other = map(self._people.known_card, (pair.person_id, pair.other_id))
            if one and other and (same := ours.get(frozenset((one, other)))):
                self._draft.put(same, replace(same, kept=same.kept or pair.kept))
            elif one and other:
                self._people.pair(one, other, pair.reason, kept=pair.kept)

    def _carry_proposals(self) -> None:
        ours = {(one.person_id, one.text): one for one in self._fork.ours.archive.proposals}
        for theirs in (step.now for step in self._fork.steps(Proposal).values() if step.now):
            signs = self._people.erased.of_line(self._fork.theirs.names_ever[theirs.person_id], theirs.text)
            card = self._fork.erased_here.isdisjoint(signs) and self._people.card_for(theirs.person_id)
            if card and (same := ours.get((card, theirs.text))):
                self._draft.put(same, replace(same, settled=same.settled or theirs.settled))
            elif card:
                self._draft.adopt(replace(theirs, person_id=card))

    def _carry_origins(self) -> None:
        """So that the next import or sync here knows what the other computer has read."""
        ours = {(one.origin, one.record_id): one for one in self._fork.ours.archive.origins}
        for step in self._fork.steps(Origin).values():
            if not (theirs := step.now) or not (card := self._people.known_card(theirs.person_id)):
                continue
            line_ids = tuple(self._lines.ids[id_] for id_ in theirs.line_ids if id_ in self._lines.ids)
            if (same := ours.get((theirs.origin, theirs.record_id))) is None:
                self._draft.add_origin(replace(theirs, person_id=card, line_ids=line_ids))
            elif same.marks == step.first.marks != theirs.marks:
                self._draft.put(same, replace(same, marks=theirs.marks, line_ids=line_ids))

    def _look_for_erasures(self) -> None:
        """A change that can be undone cannot erase, so the owner is told what to erase here."""
        fork, erased = self._fork, self._people.erased
        if not any(change.entry.action is Action.ERASE for change in fork.news):
            return
        people, lines = set(fork.people.values()), set(fork.lines.values())
        gone = [
            one.id
            for one in fork.ours.archive.people
            if one.id not in people and fork.was_erased(one, erased, there=True)
        ]
        for id_ in gone:
            self._people.remark(Remark.ERASED_THERE, id_)
        for line in fork.ours.archive.lines:
            if line.id not in lines and line.person_id not in gone and fork.was_erased(line, erased, there=True):
                now = self._lines.now[line.id]
                self._people.remark(Remark.ERASED_THERE, now.person_id, now.number)

    def _count(self) -> None:
        change, ours, counts = self._draft.finish(Action.IMPORT), self._fork.ours, self._counts
        edits = [edit for edit in change.edits if isinstance(edit.record, Person | Line | Link)] if change else []
        counts["merged"] = len({id_ for edit in edits for id_ in edit.person_ids if id_ in ours.people})
        counts["read"] = len(self._fork.theirs.people)
        counts["unchanged"] = max(0, counts["read"] - counts["added"] - counts["merged"] - counts["skipped"])
        for before, after in ((edit.before, edit.after) for edit in edits):
            if isinstance(before, Line) and isinstance(after, Line):
                counts["moved"] += before.person_id != after.person_id and after.state is State.CURRENT
                counts["kept back"] += before.visibility < after.visibility and after.state is State.CURRENT
                counts[after.state.name.lower()] += before.state is not after.state
            elif isinstance(before, Person) and isinstance(after, Person):
                counts["forgotten people"] += after.forgotten and not before.forgotten
            counts["unlinked"] += isinstance(before, Link) and after is None

    def _leave_a_receipt(self) -> None:
        """An origin needs a card. The oldest is the least likely to be undone."""
        if self._fork.news and self._people.now:
            record_id = receipt_id(self._copy.archive.hash_key, self._copy.stamp)
            reached = (next(reversed(self._fork.progress)),)
            self._draft.add_origin(Origin(0, min(self._people.now), RECEIPTS, record_id, self._copy.source, reached))


def _moved(link: Link, old: int, new: int) -> Link:
    one, other = (new if end == old else end for end in (link.person_id, link.other_id))
    return replace(link, person_id=one, other_id=other)
