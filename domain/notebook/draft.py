"""Collects the edits of one change, handing out ids and line numbers."""

from dataclasses import replace
from datetime import datetime
from typing import TypeVar, cast

from ..model.access import Caller
from ..model.changes import Action, Change, Edit, Entry
from ..model.limits import check_name
from ..model.records import Line, Link, Origin, Pair, Person, Proposal, Record, State, Visibility
from .notebook import Notebook

R = TypeVar("R", Person, Line, Link, Origin, Pair, Proposal)


class Draft:
    def __init__(self, notebook: Notebook, caller: Caller, now: datetime) -> None:
        self._notebook, self._caller, self._now = notebook, caller, now.replace(microsecond=0)
        self._last: dict[str, int] = notebook.last_ids()._asdict()
        self._last_numbers: dict[int, int] = {}
        self._edits: dict[tuple[type, int], Edit] = {}

    @property
    def change_id(self) -> int:
        return self._last["change"] + 1

    @property
    def edits(self) -> list[Edit]:
        return list(self._edits.values())

    def as_drafted(self, record: R) -> R | None:
        """The record as it will be once this is committed."""
        edit = self._edits.get((type(record), record.id))
        return cast("R | None", edit.after) if edit else record

    def add_person(self, name: str, *, is_owner: bool = False, imported: bool = False) -> Person:
        check_name(name)
        person = Person(self._next("person"), name, is_owner=is_owner, imported=imported)
        self._last_numbers[person.id] = 0
        return self._add(person)

    def owner_card(self, name: str) -> Person:
        """A new card for the owner, made once however often it is asked for."""
        made = (edit.after for edit in self._edits.values() if isinstance(edit.after, Person) and edit.after.is_owner)
        return next(made, None) or self.add_person(name, is_owner=True)

    def person_called(self, name: str) -> Person | None:
        """Among those whose cards this change starts."""
        started = (edit.after for edit in self._edits.values() if edit.before is None)
        return next((one for one in started if isinstance(one, Person) and one.name == name), None)

    def add_line(
        self, person_id: int, text: str, visibility: Visibility = Visibility.ORDINARY, source: str = ""
    ) -> Line:
        return self._new_line(person_id, self.next_number(person_id), text, visibility, source)

    def rewrite(self, line: Line, text: str, source: str = "") -> Line:
        """New words take over the line's number, and the old ones go to history."""
        self.end(line, State.REPLACED)
        return self._new_line(line.person_id, line.number, text, line.visibility, source)

    def end(self, line: Line, state: State) -> Line:
        return self.put(line, replace(line, state=state, ended_at=self._now))

    def add_link(self, person_id: int, relation: str, other_id: int, line_id: int | None = None) -> Link:
        return self._add(
            Link(self._next("link"), person_id, relation, other_id, self._now, self._caller.source, line_id)
        )

    def add_origin(self, origin: Origin) -> Origin:
        return self._add(replace(origin, id=self._next("origin")))

    def add_pair(self, person_id: int, other_id: int, reason: str) -> Pair:
        return self._add(Pair(self._next("pair"), person_id, other_id, reason))

    def adopt(self, record: R) -> R:
        """A record that was made elsewhere, as it is but for a new id."""
        return self._add(replace(record, id=self._next(type(record).__name__.lower())))

    def put(self, before: R, after: R) -> R:
        self.edit(before, after)
        return after

    def edit(self, before: Record | None, after: Record | None) -> None:
        """Several edits of one record become one, from its first state to its last."""
        edit = Edit(before, after)
        if earlier := self._edits.get(edit.key):
            before = earlier.before
        if before == after:
            self._edits.pop(edit.key, None)
        else:
            self._edits[edit.key] = Edit(before, after) if earlier else edit

    def next_number(self, person_id: int) -> int:
        if person_id not in self._last_numbers:
            card = self._notebook.card(person_id)
            self._last_numbers[person_id] = card.last_number if card else 0
        self._last_numbers[person_id] += 1
        return self._last_numbers[person_id]

    def finish(self, action: Action, target: int | None = None) -> Change | None:
        """The change, or None if nothing was edited. An undo or a redo is always recorded, so that it counts."""
        if not self._edits and target is None:
            return None
        return Change(self.entry(action, target), tuple(self._edits.values()))

    def entry(self, action: Action, target: int | None = None) -> Entry:
        return Entry(self.change_id, action, self._now, self._caller.source, self._caller.author, target)

    def _new_line(self, person_id: int, number: int, text: str, visibility: Visibility, source: str) -> Line:
        source, author = source or self._caller.source, self._caller.author
        return self._add(Line(self._next("line"), person_id, number, text, self._now, source, author, visibility))

    def _next(self, kind: str) -> int:
        self._last[kind] += 1
        return self._last[kind]

    def _add(self, record: R) -> R:
        self._edits[type(record), record.id] = Edit(None, record)
        return record
