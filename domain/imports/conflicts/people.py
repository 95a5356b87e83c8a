"""Carries over what a conflicted copy did to people."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from ...model.records import Origin, Person
from ...notebook.erasure import Erased
from ...notebook.past import cards_removed_by
from ...notebook.turn import Turn
from ...people.duplicates import Matcher
from ...text.words import key_of
from ..join import doubts_about
from ..lineage import EXPORTS, lines_by_person
from .fork import Fork, Step

_MERGED_THERE = "on another computer, the same card"


class Remark(Enum):
    """What the copy did that is not simply so here now."""

    BOTH_RENAMED = auto()
    BOTH_CHANGED = auto()
    BOTH_MOVED = auto()
    MERGED = auto()
    STILL_KEPT_BACK = auto()
    NOT_FORGOTTEN = auto()
    ON_A_FORGOTTEN_CARD = auto()
    UNDONE_THERE = auto()
    ERASED_THERE = auto()


class People:
    """Our cards as the join leaves them. It also keeps the join's counts and remarks."""

    def __init__(self, turn: Turn, fork: Fork, source: str) -> None:
        self.now, self.erased = dict(fork.ours.people), Erased(turn.notebook)
        self.counts: Counter[str] = Counter()
        self.remarks: dict[Remark, list[tuple[int, int | None]]] = defaultdict(list)
        """Each a card, and perhaps the number of a line on it."""
        self._turn, self._fork, self._source = turn, fork, source
        self._steps, self._matcher = fork.steps(Person), Matcher(turn.notebook)
        self._their_lines = lines_by_person(fork.theirs.archive)
        self._cards = {
            theirs: card
            for theirs, ours in fork.people.items()
            if (card := fork.card(ours)) and not (card != ours and self._was_split_off(theirs))
        }
        self._matched = set(self._cards.values())
        self._left_out = {id_ for id_ in fork.theirs.people_ever if id_ not in self._cards and self._was_erased(id_)}
        # A merge there lent a card's names to its heir. They stay off it if that card is erased, or still apart, here.
        self._lent: dict[int, set[str]] = defaultdict(set)
        for gone in fork.theirs.merged_into:
            heir = fork.theirs.heir_of(gone)
            if gone in self._left_out or self._cards.get(gone) not in (None, self._cards.get(heir)):
                self._lent[heir].update(map(key_of, fork.theirs.people_ever[gone].names))
        self._paired = {frozenset((pair.person_id, pair.other_id)) for pair in fork.ours.archive.pairs}

    def run(self) -> None:
        theirs = self._fork.theirs
        for id_, step in self._steps.items():
            last = theirs.people_ever[id_] if id_ in theirs.merged_into else step.now
            if last and id_ in self._cards:
                self._update(id_, step, last)
        for id_, step in self._steps.items():
            if step.now:
                self.card_for(id_)
                self.counts["skipped"] += id_ in self._left_out
            elif id_ in self._cards and id_ not in theirs.merged_into:
                self.remark(Remark.UNDONE_THERE, self._cards[id_])
        removed = {person.id for change in self._fork.news for person in cards_removed_by(change)}
        for id_ in sorted(removed.intersection(theirs.merged_into)):
            self._ask_about_merge(id_)

    def remark(self, remark: Remark, person_id: int, number: int | None = None) -> None:
        self.remarks[remark].append((person_id, number))

    def known_card(self, their_id: int) -> int | None:
        return self._cards.get(their_id)

    def card_for(self, their_id: int) -> int | None:
        """It is made if there is none, unless they were erased here."""
        theirs = self._fork.theirs
        if their_id in self._cards or their_id in self._left_out:
            return self._cards.get(their_id)
        if (heir := theirs.heir_of(their_id)) != their_id:
            return self.card_for(heir)
        return self._add(theirs.people[their_id]) if their_id in theirs.people else None

    def pair(self, one: int, other: int, reason: str, *, kept: bool = False) -> None:
        ends = frozenset((one, other))
        if len(ends) == 1 or ends in self._paired:
            return
        self._paired.add(ends)
        pair = self._turn.draft.add_pair(one, other, reason)
        self._turn.draft.put(pair, replace(pair, kept=kept))
        self.counts["review"] += not kept

    def _was_split_off(self, their_id: int) -> bool:
        """The copy undid a merge that both had, so what it says about this card is not about the other."""
        step = self._steps.get(their_id)
        return step is not None and step.then is None and self._fork.was_born_once((Person, their_id))

    def _was_erased(self, their_id: int) -> bool:
        person, fork = self._fork.theirs.people_ever[their_id], self._fork
        if fork.was_erased(person, self.erased):
            return True
        texts = [line.text for line in self._their_lines[their_id]] if fork.erased_here else []
        return not fork.erased_here.isdisjoint(self.erased.of_person(person.names, texts, ()))

    def _owner(self) -> Person | None:
        return next((one for one in self.now.values() if one.is_owner and not one.forgotten), None)

    def _add(self, person: Person) -> int:
        owner = self._owner() if person.is_owner and not person.forgotten else None
        if owner and owner.id not in self._matched:  # each computer started a card for the owner
            self._remember(person, owner.id)
            self._update(person.id, self._steps.get(person.id) or Step(None, person, person), person)
            return owner.id
        aliases, former = self._own_names(person, Person(0, person.name))
        ours = replace(person, aliases=aliases, former_names=former, is_owner=person.is_owner and not owner)
        ours = self._turn.draft.adopt(ours)
        self.now[ours.id] = ours
        self._remember(person, ours.id)
        self.counts["added"] += 1
        doubts = {} if person.forgotten else doubts_about(person, self._their_lines[person.id], self._matcher)
        for other_id, reason in doubts.items():
            if other_id not in self._matched:
                self.pair(other_id, ours.id, reason)
        return ours.id

    def _remember(self, person: Person, card: int) -> None:
        self._cards[person.id] = card
        self._turn.draft.add_origin(Origin(0, card, EXPORTS, self._fork.theirs.record_id(person), self._source))

    def _own_names(self, person: Person, then: Person) -> list[tuple[str, ...]]:
        """Its aliases and its former names."""
        lent = self._lent[person.id].difference(map(key_of, then.names))
        return [
            tuple(name for name in names if key_of(name) not in lent) for names in (person.aliases, person.former_names)
        ]

    def _update(self, their_id: int, step: Step[Person], theirs: Person) -> None:
        ours, then = self.now[self._cards[their_id]], step.then or Person(0, step.first.name)
        # On a card that took this one over, the name and the tags may be its own.
        is_the_same_card = self._fork.people.get(their_id, ours.id) == ours.id
        name = theirs.name if is_the_same_card and ours.name == then.name else ours.name

        def joined(here: Sequence[str], old: Sequence[str], new: Sequence[str], *but: str) -> tuple[str, ...]:
            before, after = set(map(key_of, old)), set(map(key_of, new))
            kept = [text for text in here if not is_the_same_card or key_of(text) not in before - after]
            known = before.union(map(key_of, (*kept, *but)))
            return (*kept, *(text for text in new if key_of(text) not in known))

        aliases, former = self._own_names(theirs, then)
        aliases = joined(ours.aliases, then.aliases, aliases, name)
        former = joined(ours.former_names, then.former_names, former, name)
        if theirs.name not in (then.name, name):
            self.remark(Remark.BOTH_RENAMED, ours.id)
            aliases = joined(aliases, (), [theirs.name], name)
        tags, imported = joined(ours.tags, then.tags, theirs.tags), ours.imported or theirs.imported
        after = replace(ours, name=name, aliases=aliases, former_names=former, tags=tags, imported=imported)
        if theirs.forgotten not in (then.forgotten, ours.forgotten):
            if theirs.forgotten and ours.id in self._fork.cards_changed_here:
                self.remark(Remark.NOT_FORGOTTEN, ours.id)
            else:
                is_owner = ours.is_owner and (theirs.forgotten or not self._owner())
                after = replace(after, forgotten=theirs.forgotten, is_owner=is_owner)
        self.now[ours.id] = self._turn.draft.put(ours, after)

    def _ask_about_merge(self, gone: int) -> None:
        """History must show a merge as a change of its own, or `erase` could not follow it."""
        one = self._cards.get(gone)
        if one and (other := self.card_for(self._fork.theirs.heir_of(gone))) != one:
            self.remark(Remark.MERGED, one)
            if other:
                self.pair(other, one, _MERGED_THERE)
