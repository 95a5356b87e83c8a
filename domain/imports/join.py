"""Joins another notebook's records to this one's. An export and a conflicted copy differ only in what they bring."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from ..actions.outcome import Said
from ..model.records import EXPORTS, Line, Link, Origin, Pair, Person, Proposal, State, Visibility, grouped
from ..notebook.turn import Turn
from ..people.duplicates import Identity, Matcher
from ..reading.name_keys import given_name
from ..text.shapes import Reach
from ..text.words import key_of
from .fork import Fork
from .report import Counts, Report, unless_none


class Join:
    """Our records as the join leaves them. A record that is passed in is theirs, and one that is given is ours."""

    def __init__(self, turn: Turn, source: str, fork: Fork, cards: Mapping[int, int]) -> None:
        self.turn, self.source, self.fork, self.draft = turn, source, fork, turn.new_draft()
        ours = self.ours = fork.ours
        self.theirs, self.people, self.lines = fork.theirs, dict(ours.people_now), dict(ours.lines_now)
        self.cards, self.twins = dict(cards), {theirs: id_ for theirs, id_ in fork.lines.items() if id_ in self.lines}
        """Our id for each of their people, and for each of their lines."""
        self.matched = set(cards.values())
        self.origins = {(one.origin, one.record_id): one for one in ours.archive.origins}
        self.people_left_out = self.lines_left_out = 0
        """For having been erased here."""
        self._pairs = {frozenset((one.person_id, one.other_id)): one for one in ours.archive.pairs}
        self._proposals = {(one.person_id, one.text): one for one in ours.archive.proposals}
        self._matcher, self._doubted = Matcher(turn.everything, turn.language), set[int]()
        self._on_card = grouped((line.person_id, line.id) for line in self.lines.values())

    def add_person(self, person: Person) -> int:
        """With a doubt for each card that they may be, unless the other side holds that as someone else."""
        ours = self.draft.adopt(person)
        self.people[ours.id], self.cards[person.id] = ours, ours.id
        if self.ours.people_now and not person.forgotten:
            name = key_of(person.name)
            texts = [line.text for line in self.theirs.lines_of[person.id] if line.state is State.CURRENT]
            identity = Identity(name, given_name(name, self.turn.language), Reach.of(texts, texts))
            for other, reason in self._matcher.doubts(identity):
                if other.id not in self.matched:
                    self.doubt(other.id, ours.id, reason)
        return ours.id

    def put_person(self, ours: Person) -> None:
        self.people[ours.id] = self.draft.put(self.people[ours.id], ours)

    def remember(self, person: Person, card: int, marks: tuple[str, ...] = ()) -> None:
        """So that the next join knows the card, whatever is on it."""
        self.draft.add_origin(Origin(0, card, EXPORTS, self.theirs.record_id(person), self.source, marks))

    def twin(self, their_id: int | None) -> Line | None:
        return self.lines.get(self.twins.get(their_id or 0, 0))

    def twin_ids(self, their_ids: Iterable[int]) -> tuple[int, ...]:
        return tuple(self.twins[id_] for id_ in their_ids if id_ in self.twins)

    def lines_on(self, card: int) -> list[Line]:
        return [self.lines[id_] for id_ in sorted(self._on_card[card])]

    def add_line(self, line: Line, card: int, number: int) -> Line:
        rivals = self.twin_ids(line.may_replace)
        ours = self.draft.adopt(replace(line, person_id=card, number=number, may_replace=rivals))
        self.lines[ours.id], self.twins[line.id] = ours, ours.id
        self._on_card[card].append(ours.id)
        return ours

    def put_line(self, ours: Line) -> None:
        before = self.lines[ours.id]
        self._on_card[before.person_id].remove(ours.id)
        self._on_card[ours.person_id].append(ours.id)
        self.lines[ours.id] = self.draft.put(before, ours)

    def keep_back(self, ours: Line, visibility: Visibility) -> None:
        """With all that would give the line away: its wordings, and the same words again."""
        card = self.lines_on(ours.person_id) if visibility else []
        texts = {line.text for line in card if line.number == ours.number}
        numbers = {line.number for line in card if line.text in texts}
        for line in card:
            if line.number in numbers and line.visibility < visibility:
                self.put_line(replace(line, visibility=visibility))

    def our_link(self, link: Link, its_line: Line | None, card_of: Callable[[int], int | None]) -> Link | None:
        """One made from a line goes where that line is here. Without the line it would be more visible than that."""
        twin = self.twin(link.line_id)
        if link.line_id and not twin:
            return None
        beside_it = {its_line.person_id: twin.person_id} if its_line and twin else {}
        one, other = (beside_it.get(end) or card_of(end) for end in (link.person_id, link.other_id))
        if not one or not other or one == other:
            return None
        return replace(link, person_id=one, other_id=other, line_id=twin.id if twin else None)

    def our_pair(self, pair: Pair, one: int, other: int) -> Pair:
        """It is added if there is none, as a proposal and an origin are."""
        if (ends := frozenset((one, other))) not in self._pairs:
            self._pairs[ends] = self.draft.adopt(replace(pair, person_id=one, other_id=other))
        return self._pairs[ends]

    def doubt(self, card: int, newer: int, reason: str) -> None:
        if self.our_pair(Pair(0, card, newer, reason), card, newer).id > self.ours.archive.last_ids.pair:
            self._doubted.add(newer)

    def our_proposal(self, proposal: Proposal, card_of: Callable[[int], int | None]) -> Proposal | None:
        was_erased = self.fork.erased_here.has_line(self.theirs.names([proposal.person_id]), proposal.text)
        if was_erased or not (card := card_of(proposal.person_id)):
            return None
        return self._proposals.get((card, proposal.text)) or self.draft.adopt(replace(proposal, person_id=card))

    def our_origin(self, origin: Origin, card: int) -> Origin:
        """So that the next import or sync here knows what the other side has read."""
        known = self.origins.get((origin.origin, origin.record_id))
        return known or self.draft.add_origin(replace(origin, person_id=card, line_ids=self.twin_ids(origin.line_ids)))

    def changed_lines(self) -> list[tuple[Line, Line]]:
        """Each of ours, before and after."""
        return [(old, self.lines[id_]) for id_, old in self.ours.lines_now.items() if self.lines[id_] is not old]

    def count_kept_back(self) -> int:
        return sum(old.visibility < new.visibility for old, new in self.changed_lines() if new.state is State.CURRENT)

    def left_out(self) -> list[Said]:
        people, lines = Said("join.people", count=self.people_left_out), Said("join.lines", count=self.lines_left_out)
        return unless_none(people, lines)

    def finish(self, *, is_trial: bool) -> tuple[Report, Counts, list[Said]]:
        """With the sentences that open the reply."""
        kept_back = self.twin_ids(line.id for line in self.theirs.archive.lines if line.visibility)
        report = Report(self.turn, self.draft, set(kept_back), is_trial=is_trial)
        names = {self.cards[id_]: person.name for id_, person in self.theirs.people_now.items() if id_ in self.cards}
        states = (state for edit in self.draft.edits for state in (edit.before, edit.after))
        ids = {x.id if isinstance(x, Person) else x.person_id for x in states if isinstance(x, Person | Line | Link)}
        joined = [(self.people[id_], names.get(id_, "")) for id_ in sorted(ids.intersection(self.ours.people_now))]
        read, added = len(self.theirs.people_now), len(self.people) - len(self.ours.people_now)
        unchanged = max(0, read - added - len(joined) - self.people_left_out)
        counts = Counts(read, added, len(joined), unchanged, len(self._doubted), self.people_left_out)
        key = "join.read" if read else "join.read_nobody"
        lead = [Said(key, count=read, source=self.source, results=counts.results)]
        lines = len(self.lines) - len(self.ours.lines_now)
        links = sum(isinstance(edit.after, Link) for edit in self.draft.edits if edit.before is None)
        if lines or links:
            lead.append(Said("join.added", lines=lines, links=links))
        return report, counts, [*lead, *report.people(joined), *report.kept_private()]
