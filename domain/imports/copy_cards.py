"""Carries over what a conflicted copy did to people and to their lines."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum

from ..model.records import Line, Person, State, Visibility, grouped
from ..notebook.merge import footing, with_names
from ..notebook.past import cards_removed_by
from ..notebook.turn import Turn
from ..text.words import key_of
from .fork import Fork, Step
from .join import Join

_MERGED_THERE = "on another computer, the same card"
"""Stored as a pair's reason."""


class Remark(Enum):
    """What the copy did that is not simply so here now. Each is the key of its sentence."""

    ERASED_THERE = "copy.erased_there"
    MERGED = "copy.merged"
    BOTH_RENAMED = "copy.both_renamed"
    BOTH_CHANGED = "copy.both_changed"
    BOTH_MOVED = "copy.both_moved"
    STILL_KEPT_BACK = "copy.still_kept_back"
    NOT_FORGOTTEN = "copy.not_forgotten"
    ON_A_FORGOTTEN_CARD = "copy.on_a_forgotten_card"
    UNDONE_THERE = "copy.undone_there"


class CopyJoin(Join):
    """Which card stands for each of the copy's people, which line for each of its lines, and what to remark on."""

    def __init__(self, turn: Turn, fork: Fork, source: str) -> None:
        self._steps, self.line_steps, theirs = fork.steps(Person), fork.steps(Line), fork.theirs
        # Where the copy undid a merge that both had, what it says about the one card is not about the other.
        split_off = {id_ for id_, step in self._steps.items() if not step.then and fork.was_born_once((Person, id_))}
        cards = {
            their_id: card
            for their_id, our_id in fork.people.items()
            if (card := fork.card(our_id)) and (card == our_id or their_id not in split_off)
        }
        super().__init__(turn, source, fork, cards)
        self.remarks: dict[Remark, list[tuple[int, int | None]]] = defaultdict(list)
        """Each a card, and perhaps the number of a line on it."""
        self._erased = {id_ for id_ in theirs.people_ever if id_ not in cards and self._was_erased(id_)}
        # A merge there lent a card's names to its heir. They stay off it if that card is erased, or still apart, here.
        self._lent: dict[int, set[str]] = defaultdict(set)
        for gone in theirs.merged_into:
            heir = theirs.heir_of(gone)
            if gone in self._erased or cards.get(gone) not in (None, cards.get(heir)):
                self._lent[heir].update(map(key_of, theirs.people_ever[gone].names))

    def carry_people(self) -> None:
        theirs = self.theirs
        for id_, step in self._steps.items():
            last = theirs.people_ever[id_] if id_ in theirs.merged_into else step.now
            if last and id_ in self.cards:
                self._update(step, last)
        for id_, step in self._steps.items():
            if step.now and not self.card_for(id_):
                self.people_left_out += 1
            elif not step.now and id_ in self.cards and id_ not in theirs.merged_into:
                self.remark(Remark.UNDONE_THERE, self.cards[id_])
        removed = {person.id for change in self.fork.news for person in cards_removed_by(change)}
        for id_ in sorted(removed.intersection(theirs.merged_into)):
            self._ask_about_merge(id_)

    def remark(self, remark: Remark, about: int | Line) -> None:
        self.remarks[remark].append((about.person_id, about.number) if isinstance(about, Line) else (about, None))

    def card_for(self, their_id: int) -> int | None:
        """It is made if there is none, unless they were erased here."""
        if their_id in self.cards or their_id in self._erased:
            return self.cards.get(their_id)
        if (heir := self.theirs.heir_of(their_id)) != their_id:
            return self.card_for(heir)
        return self._add(person) if (person := self.theirs.people_now.get(their_id)) else None

    def _was_erased(self, their_id: int) -> bool:
        person, texts = self.theirs.people_ever[their_id], (line.text for line in self.theirs.lines_of[their_id])
        return self.fork.was_erased(person) or self.fork.erased_here.has_person(person.names, texts, ())

    def _owner(self) -> Person | None:
        return next((one for one in self.people.values() if one.is_owner and not one.forgotten), None)

    def _add(self, person: Person) -> int:
        owner = self._owner() if person.is_owner and not person.forgotten else None
        if owner and owner.id not in self.matched:  # each computer started a card for the owner
            self.cards[person.id] = owner.id
            self._update(self._steps.get(person.id) or Step(None, person, person), person)
        else:
            own = self._without_lent_names(person, Person(0, person.name))
            self.add_person(replace(own, is_owner=False) if owner else own)
        self.remember(person, self.cards[person.id])
        return self.cards[person.id]

    def _without_lent_names(self, person: Person, then: Person) -> Person:
        lent = self._lent[person.id].difference(map(key_of, then.names))
        return person.without_other_names([name for name in person.names if key_of(name) in lent])

    def _update(self, step: Step[Person], theirs: Person) -> None:
        ours, then = self.people[self.cards[theirs.id]], step.then or Person(0, step.first.name)
        theirs = self._without_lent_names(theirs, then)
        # On a card that took this one over, the name and the tags may be its own.
        is_the_same_card = self.fork.people.get(theirs.id, ours.id) == ours.id
        name = theirs.name if is_the_same_card and ours.name == then.name else ours.name

        def joined(here: Sequence[str], old: Sequence[str], new: Sequence[str], *but: str) -> tuple[str, ...]:
            taken_off = set(map(key_of, old)).difference(map(key_of, new)) if is_the_same_card else set()
            return with_names([text for text in here if key_of(text) not in taken_off], new, but=(*old, *but))

        aliases = joined(ours.aliases, then.aliases, theirs.aliases, name)
        former = joined(ours.former_names, then.former_names, theirs.former_names, name)
        if theirs.name not in (then.name, name):
            self.remark(Remark.BOTH_RENAMED, ours.id)
            aliases = with_names(aliases, [theirs.name], but=[name])
        tags, imported = joined(ours.tags, then.tags, theirs.tags), ours.imported or theirs.imported
        after = replace(ours, name=name, aliases=aliases, former_names=former, tags=tags, imported=imported)
        if theirs.forgotten not in (then.forgotten, ours.forgotten):
            if theirs.forgotten and ours.id in self.fork.cards_changed_here:
                self.remark(Remark.NOT_FORGOTTEN, ours.id)
            else:
                is_owner = ours.is_owner and (theirs.forgotten or not self._owner())
                after = replace(after, forgotten=theirs.forgotten, is_owner=is_owner)
        self.put_person(after)

    def _ask_about_merge(self, gone: int) -> None:
        """History must show a merge as a change of its own, or `erase` could not follow it."""
        one = self.cards.get(gone)
        if one and (other := self.card_for(self.theirs.heir_of(gone))) != one:
            self.remark(Remark.MERGED, one)
            if other:
                self.doubt(other, one, _MERGED_THERE)

    def carry_lines(self) -> None:
        """All the wordings of one number go together."""
        groups = grouped(((x.person_id, x.number), self.as_left(x.id) or x) for x in self.theirs.archive.lines)
        changed = [group for group in groups.values() if any(line.id in self.line_steps for line in group)]
        # New lines come last, so that none is taken for a repeat of one that is about to end or move.
        for group in sorted(changed, key=lambda group: not any(line.id in self.twins for line in group)):
            self._carry_number(group)
        for id_, step in self.line_steps.items():
            if (ours := self.twin(id_)) and step.now:
                self._carry_corrections(ours, step.then.may_replace if step.then else (), step.now)
            elif ours:
                self.remark(Remark.UNDONE_THERE, ours)

    def as_left(self, line_id: int | None) -> Line | None:
        """One of theirs, but for what a merge there did to it."""
        step = self.line_steps.get(line_id or 0)
        return (step and step.now) or self.theirs.lines_ever.get(line_id or 0)

    def _carry_number(self, group: Sequence[Line]) -> None:
        known, new = [line for line in group if line.id in self.twins], self._wanted(group)
        if known:
            self._carry_move(known[-1])
            for line in sorted(known, key=lambda line: line.state is State.CURRENT):
                self._carry_standing(line)
        if new and known:
            self._add_wordings(new, self._twin(known[-1]))
        elif new and (card := self.card_for(new[0].person_id)):
            self._add_line(new, card)
        elif new:
            self.lines_left_out += 1
        for line in group:
            if line.id in self.twins and line.id in self.line_steps:
                self._carry_visibility(line)

    def _wanted(self, group: Sequence[Line]) -> list[Line]:
        """An erased line takes its other wordings with it, and one that was undone here stays undone."""
        missing = [line for line in group if line.id not in self.twins]
        if any(map(self.fork.was_erased, missing)):
            self.lines_left_out += 1
            return []
        steps = (step for line in missing if (step := self.line_steps.get(line.id)))
        return [step.now for step in steps if step.now and not (step.then and step.now.id in self.fork.lines)]

    def _carry_move(self, theirs: Line) -> None:
        step, ours = self.line_steps.get(theirs.id), self._twin(theirs)
        if step is None or step.first.person_id == theirs.person_id:
            return
        if (card := self.card_for(theirs.person_id)) == ours.person_id:
            return
        if card is None or self.cards.get(step.first.person_id) != ours.person_id:
            self.remark(Remark.BOTH_MOVED, ours)
            return
        number = self.draft.next_number(card)
        for line in self._wordings(ours):
            self.put_line(replace(line, person_id=card, number=number))
        self._note_if_forgotten(card)

    def _carry_standing(self, theirs: Line) -> None:
        """Replaced, forgotten or brought back."""
        step, ours = self.line_steps.get(theirs.id), self._twin(theirs)
        if step is None or _standing(theirs) in (_standing(step.first), _standing(ours)):
            return
        is_latest = ours == self._wordings(ours)[-1]
        if _standing(ours) == _standing(step.first) and (theirs.state is State.REPLACED or is_latest):
            ours = replace(ours, valid_from=theirs.valid_from, valid_until=theirs.valid_until)
            self.put_line(replace(ours, state=theirs.state, ended_at=theirs.ended_at))
        else:
            self.remark(Remark.BOTH_CHANGED, ours)

    def _add_wordings(self, new: Sequence[Line], ours: Line) -> None:
        """They take over the number, unless the line was fixed or forgotten here too."""
        latest = self._wordings(ours)[-1]
        new = [replace(line, visibility=max(line.visibility, latest.visibility)) for line in new]
        if latest == ours and ours.state is State.REPLACED:
            self._add_lines(new, ours.person_id, ours.number)
            return
        if new[-1].text != latest.text:
            self.remark(Remark.BOTH_CHANGED, ours)
        self._add_line(new, ours.person_id)

    def _add_line(self, new: Sequence[Line], card: int) -> None:
        same = (line for line in self.lines_on(card) if line.state is State.CURRENT and _gist(line) == _gist(new[0]))
        if len(new) == 1 and (twin := next(same, None)):
            self.twins[new[0].id] = twin.id
            self.keep_back(twin, new[0].visibility)
        else:
            self._add_lines(new, card, self.draft.next_number(card))

    def _add_lines(self, new: Sequence[Line], card: int, number: int) -> None:
        for line in new:
            ours = self.add_line(line, card, number)
            self.keep_back(ours, max(one.visibility for one in self.lines_on(card) if one.text == line.text))
        self._note_if_forgotten(card)

    def _carry_visibility(self, theirs: Line) -> None:
        step, ours = self.line_steps[theirs.id], self._twin(theirs)
        if step.then is None or theirs.visibility != step.then.visibility:
            self.keep_back(ours, theirs.visibility)
        if theirs.visibility < min(step.first.visibility, ours.visibility):
            self.remark(Remark.STILL_KEPT_BACK, ours)

    def _carry_corrections(self, ours: Line, before: tuple[int, ...], theirs: Line) -> None:
        """The lines that it waits in `review` to replace."""
        old, new = (set(self.twin_ids(ids)) for ids in (before, theirs.may_replace))
        if old != new:
            waiting = set(ours.may_replace).difference(old - new).union(new - old) - {ours.id}
            self.put_line(replace(ours, may_replace=tuple(sorted(waiting))))

    def _twin(self, theirs: Line) -> Line:
        return self.lines[self.twins[theirs.id]]

    def _wordings(self, ours: Line) -> list[Line]:
        return [line for line in self.lines_on(ours.person_id) if line.number == ours.number]

    def _note_if_forgotten(self, card: int) -> None:
        if (before := self.ours.people_now.get(card)) and before.forgotten and self.people[card].forgotten:
            self.remark(Remark.ON_A_FORGOTTEN_CARD, card)


def _standing(line: Line) -> object:
    return line.state, line.valid_from, line.valid_until


def _gist(line: Line) -> object:
    return line.text, line.state, footing(replace(line, visibility=Visibility.ORDINARY))
