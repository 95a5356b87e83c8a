"""Brings in a JSON export: whole into a notebook that has never had a change, and otherwise as one change.

That change adds what the export has and the notebook lacks. A line that is here already can only become less visible.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from ..actions.outcome import Outcome, Rewrite, Said
from ..model.archive import Archive, Exported, keyed_hash
from ..model.contacts import FILES
from ..model.records import EXPORTS, Line, Link, Person, State, grouped
from ..notebook.erasure import Erased
from ..notebook.merge import ends_of, with_names, with_tags
from ..notebook.notebook import Notebook
from ..notebook.turn import Turn
from ..text.words import key_of
from .fork import Fork
from .join import Join
from .report import Counts, Report, unless_none
from .update import NO_ID

_BOTH_OWNERS = "the other notebook’s owner, so perhaps the same person"
"""Stored as a pair's reason."""


def import_export(turn: Turn, exported: Exported, *, is_trial: bool) -> Outcome:
    if exported.archive.changes and not turn.view.last_change:
        return _whole(turn, exported, is_trial=is_trial)
    join = _ExportJoin(turn, exported)
    join.run()
    kept_back = join.count_kept_back()
    report, counts, lead = join.finish(is_trial=is_trial)
    lead += unless_none(Said("export.kept_back", count=kept_back), Said("export.doubts", count=counts.review))
    lead += [Said("export.left_out", amount=amount) for amount in join.left_out()]
    lead += unless_none(Said("export.history_stayed", count=len(exported.archive.changes)))
    return report.outcome(lead, counts)


def _whole(turn: Turn, exported: Exported, *, is_trial: bool) -> Outcome:
    archive, report = exported.archive, Report(turn, turn.new_draft(), is_trial=is_trial)
    people, lines, links = len(archive.people), len(archive.lines), len(archive.links)
    lead = [
        Said("export.whole", source=exported.source, people=people, lines=lines, links=links),
        *report.new_people(archive.people),
        Said("export.history_came", count=len(archive.changes)),
    ]
    outcome = report.outcome(lead, Counts(read=people, added=people))
    return outcome if is_trial else replace(outcome, hint=Said("who.see_everyone"), rewrite=Rewrite(archive))


class _ExportFork(Fork):
    """An export may be another notebook's, may have had its history emptied, and is not asked what it erased."""

    def __init__(self, notebook: Notebook, theirs: Archive) -> None:
        super().__init__(notebook, theirs)
        self.erased_here = Erased(notebook)
        differing = (one.entry.id for one, other in self._pairs if one.entry != other.entry)
        self._first_unshared = next(differing, self.ours.archive.last_ids.change + 1)

    @cached_property
    def people(self) -> dict[int, int]:
        fed = {one.record_id: one.person_id for one in self.ours.archive.origins if one.origin == EXPORTS}
        people = self.theirs.archive.people
        ids = ((person.id, self._by_id(person) or fed.get(self.theirs.record_id(person), 0)) for person in people)
        found = {theirs: ours for theirs, ours in ids if ours in self.ours.people_now}
        return found | self._by_lines([person for person in people if person.id not in found], set(found.values()))

    def was_erased_without_trace(self, record: Person | Line) -> bool:
        """It was made in this notebook before an erase, and not even history has it now. 1.0 left no tombstone."""
        erase, last = self.ours.last_erase, self.ours.archive.last_ids
        was_used = record.id <= (last.person if isinstance(record, Person) else last.line)
        if not (self.is_one_notebook and erase and was_used) or self.ours.knows(record):
            return False
        birth = self.theirs.births.get((type(record), record.id))
        return birth is None or (birth.entry.id < min(erase.id, self._first_unshared) and birth.entry.at <= erase.at)

    def _by_id(self, person: Person) -> int | None:
        """Copies of one notebook may have gone their own ways, and then reused each other's ids."""
        if not self.is_one_notebook or not (heir := self.card(person.id)):
            return None
        ours, theirs = (side.births.get((Person, person.id)) for side in (self.ours, self.theirs))
        if ours and theirs and isinstance(ours.record, Person) and isinstance(theirs.record, Person):
            return heir if (ours.entry, ours.record.name) == (theirs.entry, theirs.record.name) else None
        return heir if key_of(person.name) in map(key_of, self.ours.people_now[heir].names) else None

    def _by_lines(self, people: Sequence[Person], taken: set[int]) -> dict[int, int]:
        """One import gives many lines the same time, so only a match that has no rival on either side counts."""
        holders = defaultdict(set)
        for ours in self.ours.archive.people if people else ():
            for name in set(map(key_of, ours.names)) if ours.id not in taken else ():
                for line in self.ours.lines_of[ours.id]:
                    holders[name, line.text, line.saved_at].add(ours.id)
        found = {}
        for person in people if holders else ():
            name = key_of(person.name)
            sharing = [holders.get((name, x.text, x.saved_at), set()) for x in self.theirs.lines_of[person.id]]
            if len(alone := {id_ for ids in sharing if len(ids) == 1 for id_ in ids}) == 1:
                found[person.id] = alone.pop()
        claims = Counter(found.values())
        return {theirs: ours for theirs, ours in found.items() if claims[ours] == 1}


class _ExportJoin(Join):
    def __init__(self, turn: Turn, exported: Exported) -> None:
        fork = _ExportFork(turn.everything, exported.archive)
        super().__init__(turn, exported.source, fork, fork.people)
        self._erased, self._is_gone = fork.erased_here, fork.was_erased_without_trace
        self._owner = next((person for person in self.people.values() if person.is_owner), None)
        self._their_origins = grouped((origin.person_id, origin) for origin in exported.archive.origins)

    def run(self) -> None:
        for person in self.theirs.archive.people:
            if person.id in self.cards:
                self._update(person, self.people[self.cards[person.id]])
            else:
                self._add(person)
        self._keep_back_twins()
        self._add_links()
        for pair in self.theirs.archive.pairs:
            one, other = self.cards.get(pair.person_id), self.cards.get(pair.other_id)
            if one and other and not self.matched.issuperset((one, other)):
                self.our_pair(pair, one, other)
        # Those that were skipped come too, and so stay skipped.
        for proposal in self.theirs.archive.proposals:
            self.our_proposal(proposal, self.cards.get)

    def _add(self, person: Person) -> None:
        lines, origins, owner = self.theirs.lines_of[person.id], self._their_origins[person.id], self._owner
        records = [(EXPORTS, self.theirs.record_id(person)), *((one.origin, one.record_id) for one in origins)]
        if self._is_gone(person) or self._erased.has_person(person.names, (x.text for x in lines), records):
            self.people_left_out += 1
            return
        card = self.add_person(replace(person, is_owner=False) if owner else person)
        if person.is_owner and owner and not (person.forgotten or owner.forgotten or owner.id in self.matched):
            self.doubt(owner.id, card, _BOTH_OWNERS)
        for line in self._wanted(lines, person.names):
            self.add_line(line, card, line.number)
        self._remember_lines(person, card)
        for origin in origins:
            # Hashes made with another key would mean nothing here.
            if self.fork.is_one_notebook:
                self.our_origin(origin, card)
            elif not (origin.origin == FILES and origin.record_id.startswith(NO_ID)):
                self.our_origin(replace(origin, marks=()), card)

    def _update(self, person: Person, ours: Person) -> None:
        missing = self._find_twins(person, ours)
        if ours.forgotten:
            return  # its twins are still kept back, for when the card is brought back
        missing = self._wanted(missing, (*person.names, *ours.names))
        numbers = {number: self.draft.next_number(ours.id) for number in sorted({line.number for line in missing})}
        for line in missing:
            self.add_line(line, ours.id, numbers[line.number])
        had = self.ours.taken_off[ours.id]
        aliases = with_names(ours.aliases, (person.name, *person.aliases), but=(*had, *ours.names))
        named = replace(ours, aliases=aliases, tags=with_tags(ours.tags, person.tags, but=had))
        if missing or named != ours:
            self.put_person(named)
            self._remember_lines(person, ours.id)

    def _find_twins(self, person: Person, ours: Person) -> list[Line]:
        """The same words count too, whenever they were saved. Gives the lines that have none, and never had."""
        said = {line.text: line.id for line in self.ours.lines_of[ours.id] if line.state is not State.REPLACED}
        for line in (lines := self.theirs.lines_of[person.id]):
            if line.state is State.CURRENT and line.text in said:
                self.twins.setdefault(line.id, said[line.text])
        earlier = self.origins.get((EXPORTS, self.theirs.record_id(person)))
        taken_before = set(earlier.marks if earlier else ())
        return [line for line in lines if line.id not in self.twins and self._mark(line) not in taken_before]

    def _wanted(self, lines: Sequence[Line], names: Sequence[str]) -> list[Line]:
        """An erased line takes its other wordings with it, as it did here."""
        erased = {x.number for x in lines if self._is_gone(x) or self._erased.has_line(names, x.text)}
        self.lines_left_out += len(erased)
        return [line for line in lines if line.number not in erased]

    def _keep_back_twins(self) -> None:
        """Where a line is on both sides, the stricter setting wins, for all its wordings."""
        wordings = grouped(
            ((line.person_id, line.number), (line, self.lines[id_]))
            for line in self.theirs.archive.lines
            for id_ in (self.twins.get(line.id), self.fork.lines.get(line.id))  # two, if it moved to a new card there
            if id_ in self.lines
        )
        for pairs in wordings.values():
            strictest = max(line.visibility for pair in pairs for line in pair)
            for _, twin in pairs:
                if twin.visibility < strictest:
                    self.keep_back(twin, strictest)

    def _remember_lines(self, person: Person, card: int) -> None:
        """So that the next import leaves a line where the owner has moved it."""
        marks = tuple(self._mark(line) for line in self.theirs.lines_of[person.id] if line.id in self.twins)
        if earlier := self.origins.get((EXPORTS, self.theirs.record_id(person))):
            self.draft.put(earlier, replace(earlier, person_id=card, marks=tuple(dict.fromkeys(earlier.marks + marks))))
        else:
            self.remember(person, card, marks)

    def _mark(self, line: Line) -> str:
        return "l" + keyed_hash(self.ours.archive.hash_key, f"{int(line.saved_at.timestamp())} {line.text}", 10)

    def _add_links(self) -> None:
        """One that was taken off here stays off."""
        known = set(map(ends_of, (*self.ours.archive.links, *self.ours.superseded(Link))))
        for theirs in self.theirs.archive.links:
            link = self.our_link(theirs, self.theirs.lines_now.get(theirs.line_id or 0), self.cards.get)
            if link and ((link.line_id or 0) > self.ours.archive.last_ids.line or ends_of(link) not in known):
                self.draft.adopt(link)
