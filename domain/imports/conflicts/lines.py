"""Carries over what a conflicted copy did to lines. All the wordings of one number go together."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from ...model.records import Line, State, Visibility
from ...notebook.merge import footing
from ...notebook.turn import Turn
from ..join import kept_back_with
from .fork import Fork
from .people import People, Remark

_STANDING = ("state", "ended_at", "valid_from", "valid_until")


class Lines:
    """Our lines as the join leaves them."""

    def __init__(self, turn: Turn, fork: Fork, people: People) -> None:
        self.now = dict(fork.ours.lines_now)
        self.ids = {theirs: ours for theirs, ours in fork.lines.items() if ours in self.now}
        """From their ids to ours."""
        self.steps = fork.steps(Line)
        self._draft, self._fork, self._people = turn.draft, fork, people
        self._on_card: dict[int, set[int]] = defaultdict(set)
        for line in self.now.values():
            self._on_card[line.person_id].add(line.id)

    def run(self) -> None:
        groups = defaultdict(list)
        for line in self._fork.theirs.archive.lines:
            step = self.steps.get(line.id)
            groups[line.person_id, line.number].append((step and step.now) or line)
        changed = [group for group in groups.values() if any(line.id in self.steps for line in group)]
        # New lines come last, so that none is taken for a repeat of one that is about to end or move.
        for group in sorted(changed, key=lambda group: not any(line.id in self.ids for line in group)):
            self._carry(group)
        for id_, step in self.steps.items():
            if step.now and id_ in self.ids:
                self._carry_corrections(self.now[self.ids[id_]], step.then.may_replace if step.then else (), step.now)
            elif id_ in self.ids:
                self._remark(Remark.UNDONE_THERE, self.now[self.ids[id_]])

    def _carry(self, group: Sequence[Line]) -> None:
        known, new = [line for line in group if line.id in self.ids], self._wanted(group)
        if known:
            self._carry_move(known[-1])
            for line in sorted(known, key=lambda line: line.state is State.CURRENT):
                self._carry_standing(line)
        if new and known:
            self._add_wordings(new, known[-1])
        elif new and (card := self._people.card_for(new[0].person_id)):
            self._add_line(new, card)
        elif new:
            self._people.counts["erased lines"] += 1
        for line in group:
            if line.id in self.ids and line.id in self.steps:
                self._carry_visibility(line)

    def _wanted(self, group: Sequence[Line]) -> list[Line]:
        """An erased line takes its other wordings with it, and one that was undone here stays undone."""
        missing = [line for line in group if line.id not in self.ids]
        if any(self._fork.was_erased(line, self._people.erased) for line in missing):
            self._people.counts["erased lines"] += 1
            return []
        steps = (step for line in missing if (step := self.steps.get(line.id)))
        return [step.now for step in steps if step.now and not (step.then and step.now.id in self._fork.lines)]

    def _carry_move(self, theirs: Line) -> None:
        step, ours = self.steps.get(theirs.id), self.now[self.ids[theirs.id]]
        if step is None or step.first.person_id == theirs.person_id:
            return
        if (card := self._people.card_for(theirs.person_id)) == ours.person_id:
            return
        if card is None or not self._is_where_it_was(theirs, ours):
            self._remark(Remark.BOTH_MOVED, ours)
            return
        number = self._draft.next_number(card)
        for line in self._wordings(ours):
            self._put(replace(line, person_id=card, number=number))
        self._note_if_forgotten(card)

    def _is_where_it_was(self, theirs: Line, ours: Line) -> bool:
        return self._people.known_card(self.steps[theirs.id].first.person_id) == ours.person_id

    def _carry_standing(self, theirs: Line) -> None:
        """Replaced, forgotten or brought back."""
        step, ours = self.steps.get(theirs.id), self.now[self.ids[theirs.id]]
        if step is None or _standing(theirs) in (_standing(step.first), _standing(ours)):
            return
        wordings = self._wordings(ours)
        if _standing(ours) == _standing(step.first) and (theirs.state is State.REPLACED or ours == wordings[-1]):
            self._put(replace(ours, **{name: getattr(theirs, name) for name in _STANDING}))
        else:
            self._remark(Remark.BOTH_CHANGED, ours)

    def _add_wordings(self, new: Sequence[Line], old: Line) -> None:
        """They take over the number, unless the line was fixed or forgotten here too."""
        ours = self.now[self.ids[old.id]]
        latest = self._wordings(ours)[-1]
        new = [replace(line, visibility=max(line.visibility, latest.visibility)) for line in new]
        if latest == ours and ours.state is State.REPLACED:
            self._add(new, ours.person_id, ours.number)
            return
        if new[-1].text != latest.text:
            self._remark(Remark.BOTH_CHANGED, ours)
        self._add_line(new, ours.person_id)

    def _add_line(self, new: Sequence[Line], card: int) -> None:
        def gist(line: Line) -> object:
            return line.text, line.state, footing(replace(line, visibility=Visibility.ORDINARY))

        same = (line for line in self._card(card) if line.state is State.CURRENT and gist(line) == gist(new[0]))
        if len(new) == 1 and (twin := next(same, None)):
            self.ids[new[0].id] = twin.id
            self._keep_back(twin, new[0].visibility)
        else:
            self._add(new, card, self._draft.next_number(card))

    def _add(self, new: Sequence[Line], card: int, number: int) -> None:
        for line in new:
            ours = self._draft.adopt(replace(line, person_id=card, number=number, may_replace=()))
            self.now[ours.id], self.ids[line.id] = ours, ours.id
            self._on_card[card].add(ours.id)
            self._keep_back(ours, max(one.visibility for one in self._card(card) if one.text == line.text))
        self._people.counts["lines"] += 1
        self._note_if_forgotten(card)

    def _carry_visibility(self, theirs: Line) -> None:
        step, ours = self.steps[theirs.id], self.now[self.ids[theirs.id]]
        if step.then is None or theirs.visibility != step.then.visibility:
            self._keep_back(ours, theirs.visibility)
        if theirs.visibility < min(step.first.visibility, ours.visibility):
            self._remark(Remark.STILL_KEPT_BACK, ours)

    def _keep_back(self, line: Line, visibility: Visibility) -> None:
        for stricter in kept_back_with(line, self._card(line.person_id), visibility) if visibility else ():
            self._put(stricter)

    def _carry_corrections(self, ours: Line, before: Sequence[int], theirs: Line) -> None:
        """The lines that it waits in `review` to replace."""
        old, new = ({self.ids[id_] for id_ in ids if id_ in self.ids} for ids in (before, theirs.may_replace))
        if old != new:
            waiting = set(ours.may_replace).difference(old - new).union(new - old) - {ours.id}
            self._put(replace(ours, may_replace=tuple(sorted(waiting))))

    def _card(self, person_id: int) -> list[Line]:
        return [self.now[id_] for id_ in sorted(self._on_card[person_id])]

    def _wordings(self, line: Line) -> list[Line]:
        return [other for other in self._card(line.person_id) if other.number == line.number]

    def _put(self, line: Line) -> None:
        before = self.now[line.id]
        self._on_card[before.person_id].discard(line.id)
        self._on_card[line.person_id].add(line.id)
        self.now[line.id] = self._draft.put(before, line)

    def _note_if_forgotten(self, card: int) -> None:
        if (person := self._fork.ours.people.get(card)) and person.forgotten and self._people.now[card].forgotten:
            self._people.remark(Remark.ON_A_FORGOTTEN_CARD, card)

    def _remark(self, remark: Remark, line: Line) -> None:
        self._people.remark(remark, line.person_id, line.number)


def _standing(line: Line) -> object:
    return line.state, line.valid_from, line.valid_until
