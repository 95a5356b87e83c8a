"""Where two notebooks parted, what the other has done since, and which of its records are ours."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Generic, NamedTuple

from ..model.archive import Archive, keyed_hash
from ..model.changes import Action, Change, Edit, changed_fields
from ..model.errors import SourceError
from ..model.records import RECEIPTS, Line, Link, Person, Record, grouped
from ..notebook.draft import R
from ..notebook.erasure import Erased
from ..notebook.notebook import Notebook
from ..notebook.past import Past
from ..notebook.undo import RecordKey, original_id
from .copies import BY_WAY_OF_AN_EXPORT, OpenedCopy


class Step(NamedTuple, Generic[R]):
    """All that the copy did to one record."""

    then: R | None
    """None if the copy made it."""
    first: R
    now: R | None
    was_undone: bool = False


class Fork:
    def __init__(self, notebook: Notebook, theirs: Archive) -> None:
        ours = notebook.archive()
        self.ours, self.theirs, self.is_one_notebook = Past(ours), Past(theirs), ours.hash_key == theirs.hash_key
        # Words that were saved again after both had erased them count as erased on neither side.
        self.erased_here = Erased(notebook, ours.erased - theirs.erased)
        self._erased_there = Erased(notebook, theirs.erased - ours.erased)
        mine = {change.entry.id: change for change in ours.changes}
        self._pairs = [(mine[one.entry.id], one) for one in theirs.changes if one.entry.id in mine]
        cut = max((side.last_erase.id for side in (self.ours, self.theirs) if side.last_erase), default=0)
        differing = (one.entry.id for one, other in self._pairs if _differ(one, other, is_cut=one.entry.id < cut))
        after_both = min(ours.last_ids.change, theirs.last_ids.change) + 1
        self._parting = next(differing, after_both) if self.is_one_notebook else 0
        # Up to here the two were one notebook beyond doubt.
        shared = (one for one, other in self._pairs if one.entry.id < self._parting and one.edits and one == other)
        self._last_shared = max((one.entry.id for one in shared), default=0)

    @classmethod
    def of_copy(cls, notebook: Notebook, copy: OpenedCopy) -> "Fork":
        if copy.archive.hash_key != notebook.hash_key():
            raise SourceError(
                f"{copy.source} is another notebook’s vault, and not a copy of this one. {BY_WAY_OF_AN_EXPORT}"
            )
        return cls(notebook, copy.archive)

    @cached_property
    def progress(self) -> dict[str, int]:
        """A digest of the copy's history up to each of its changes. A receipt holds the last."""
        found, digest = {}, ""
        for change in self.theirs.archive.changes:
            outline = f"{digest} {change.entry} {len(change.edits)} {change.edits[:1]} {change.edits[-1:]}"
            digest = "c" + keyed_hash(self.ours.archive.hash_key, outline)
            found[digest] = change.entry.id
        return found

    @cached_property
    def news(self) -> list[Change]:
        """What the copy did, and no earlier join has brought."""
        receipts = (mark for one in self.ours.archive.origins if one.origin == RECEIPTS for mark in one.marks)
        joined = max((self.progress.get(mark, 0) for mark in receipts), default=0)
        return [change for change in self._only_in(self.theirs, self.ours) if change.entry.id > joined]

    @cached_property
    def cards_changed_here(self) -> set[int]:
        changes = self._only_in(self.ours, self.theirs)
        return {self.ours.heir_of(id_) for change in changes for id_ in change.person_ids}

    def _only_in(self, side: Past, other: Past) -> Iterator[Change]:
        shared = {one.entry.id: one for one in other.archive.changes if one.entry.id < self._parting}
        for change in side.archive.changes:
            if (same := shared.get(change.entry.id)) is None:
                yield change
            elif same != change:
                known = {edit.key for edit in same.edits}
                if edits := tuple(edit for edit in change.edits if edit.key not in known):
                    yield Change(change.entry, edits)

    def steps(self, kind: type[R]) -> dict[int, Step[R]]:
        """By the copy's id. A merge is put to the owner again, so what it did to lines and links is left out."""
        merges = {one.entry.id for one in self.news if one.entry.action in (Action.MERGE, Action.TIDY)}
        found: dict[int, Step[R]] = {}
        for change in self.news:
            is_left_out = kind in (Line, Link) and original_id(change.entry) in merges
            for edit in () if is_left_out else change.edits:
                if isinstance(record := edit.before or edit.after, kind):
                    step = found.get(record.id) or Step(record if edit.before else None, record, record)
                    is_an_undo = change.entry.action is Action.UNDO
                    found[record.id] = Step(step.then, step.first, _after(edit, step.now), is_an_undo)
        return {id_: step for id_, step in sorted(found.items()) if step.then != step.now}

    @cached_property
    def people(self) -> dict[int, int]:
        """Our id for each of theirs that has one. Either card may have been merged away or undone since."""
        given = grouped((mark, id_) for id_, marks in self.ours.given_marks.items() for mark in marks)
        born = {self.ours.record_id(one): id_ for id_, one in self.ours.people_ever.items() if self.theirs.given_marks}
        found = {}
        for id_ in self.theirs.people_ever:
            same = [id_] if self.was_born_once((Person, id_)) else []
            if id_ not in self.ours.people_now or not same:
                # A card that an earlier join made for it comes first: a merge here may have been undone there.
                marks = sorted(self.theirs.marks(id_))
                made = [other for mark in marks for other in given[mark] if other in self.ours.people_ever]
                same = [*made, *same, *(born[mark] for mark in sorted(self.theirs.given_marks[id_]) if mark in born)]
            if same:
                found[id_] = max(same, key=lambda one: (one in self.ours.people_now, self.card(one) is not None))
        return found

    def card(self, our_id: int) -> int | None:
        """The card that stands for it now."""
        heir = self.ours.heir_of(our_id)
        return heir if heir in self.ours.people_now else None

    def was_born_once(self, key: RecordKey) -> bool:
        ours, theirs = self.ours.births.get(key), self.theirs.births.get(key)
        return bool(ours and theirs and ours.entry == theirs.entry and ours.entry.id < self._parting)

    @cached_property
    def lines(self) -> dict[int, int]:
        """The same for lines: the same words, saved at the same time, and at some time about the same person."""
        alike = grouped(
            ((card, line.saved_at, line.text), line.id)
            for line in self.ours.lines_ever.values()
            for card in set(map(self.ours.heir_of, self.ours.holders(line.id)))
        )
        candidates = [
            (ours not in self.ours.lines_now, ours != line.id, line.id not in self.theirs.lines_now, line.id, ours)
            for line in self.theirs.lines_ever.values()
            for ours in self._same_lines(line, alike)
        ]
        found, taken = {}, set()
        for *_, theirs, ours in sorted(candidates):
            if theirs not in found and ours not in taken:
                found[theirs] = ours
                taken.add(ours)
        return found

    def _same_lines(self, line: Line, alike: Mapping[tuple[int, datetime, str], list[int]]) -> list[int]:
        twin = self.ours.lines_ever.get(line.id)
        has_its_id = twin is not None and (twin.saved_at, twin.text) == (line.saved_at, line.text)
        if has_its_id and line.id in self.ours.lines_now and self.was_born_once((Line, line.id)):
            return [line.id]
        cards = {self.ours.heir_of(self.people[id_]) for id_ in self.theirs.holders(line.id) if id_ in self.people}
        found = [id_ for card in cards for id_ in alike.get((card, line.saved_at, line.text), ())]
        return [*found, line.id] if has_its_id and self._lost_its_birth(line.id) else found

    def _lost_its_birth(self, line_id: int) -> bool:
        """Erasing the card that it was first on leaves no word of where it came from."""
        births = (side.births.get((Line, line_id)) for side in (self.ours, self.theirs))
        ours, theirs = (birth and birth.entry for birth in births)
        return ours != theirs and min(one.id if one else self._parting for one in (ours, theirs)) < self._parting

    def was_erased(self, record: Person | Line, *, there: bool = False) -> bool:
        """For a record that only one side has."""
        side, eraser = (self.ours, self.theirs) if there else (self.theirs, self.ours)
        birth = side.births.get((type(record), record.id))
        if birth and birth.entry.id <= self._last_shared and not eraser.knows(record):
            return True
        return (self._erased_there if there else self.erased_here).has_record(side, record)


def _differ(one: Change, other: Change, *, is_cut: bool) -> bool:
    """Two computers can make changes of one kind in one second. An erase cuts edits and names out of earlier ones."""
    if one.entry != other.entry or not is_cut:
        return one != other
    gists = {edit.key: _gist(edit.record) for edit in one.edits}
    return any(gists.get(edit.key) not in (None, _gist(edit.record)) for edit in other.edits)


def _gist(record: Record) -> Record:
    return replace(record, aliases=(), former_names=()) if isinstance(record, Person) else record


def _after(edit: Edit, state: R | None) -> R | None:
    """Only the fields that this edit changed."""
    if edit.before and edit.after and state:
        return replace(state, **changed_fields(edit.before, edit.after))
    return edit.after  # type: ignore[return-value]
