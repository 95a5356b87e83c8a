"""Adds what an export has and the notebook lacks. A line that is here already can only become less visible."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from ..model.archive import keyed_hash
from ..model.contacts import FILES
from ..model.exported import Exported
from ..model.records import Line, Origin, Person, State, Visibility
from ..notebook.erasure import Erased
from ..notebook.merge import ends_of
from ..notebook.turn import Turn
from ..people.duplicates import Identity, Matcher
from ..reading.name_keys import given_name
from ..text.shapes import Reach
from ..text.words import key_of
from .lineage import EXPORTS, Kinship

_BOTH_OWNERS = "the other notebook’s owner, so perhaps the same person"


class Join:
    def __init__(self, turn: Turn, exported: Exported) -> None:
        self._draft, self._source = turn.draft, exported.source
        self._ours, self._theirs = turn.notebook.archive(), exported.archive
        self._kin, self._erased = Kinship(self._ours, self._theirs), Erased(turn.notebook)
        self._matcher, self._matches = Matcher(turn.notebook), self._kin.matches()
        self._matched = {person.id for person in self._matches.values()}
        self._owner = next((person for person in self._ours.people if person.is_owner), None)
        self._our_origins = {(origin.origin, origin.record_id): origin for origin in self._ours.origins}
        self._our_lines = {line.id: line for line in self._ours.lines} if self._kin.is_one_notebook else {}
        self._their_origins: dict[int, list[Origin]] = defaultdict(list)
        for origin in self._theirs.origins:
            self._their_origins[origin.person_id].append(origin)
        # Both lead from their ids to ours.
        self._people: dict[int, int] = {}
        self._lines: dict[int, int] = {}
        self._strayed: dict[int, int] = {}  # lines that an earlier import brought, and the owner has moved since
        self._added: list[Line] = []
        self._results: dict[int, str] = {}
        self._counts: Counter[str] = Counter()

    def run(self) -> Counter[str]:
        for person in self._theirs.people:
            same = self._matches.get(person.id)
            self._results[person.id] = self._update(person, same) if same else self._add(person)
        self._keep_back()
        self._add_links()
        self._add_pairs()
        self._add_proposals()
        return self._counts + Counter(self._results.values()) + Counter(read=len(self._theirs.people))

    def _add(self, person: Person) -> str:
        lines, origins = self._kin.their_lines[person.id], self._their_origins[person.id]
        records = [(EXPORTS, self._kin.theirs.record_id(person)), *((one.origin, one.record_id) for one in origins)]
        if self._kin.was_erased(person) or self._erased.has_person(person.names, (x.text for x in lines), records):
            return "skipped"
        ours = self._draft.adopt(replace(person, is_owner=person.is_owner and not self._owner))
        self._people[person.id] = ours.id
        for line in self._wanted(lines, person.names):
            self._add_line(line, ours.id, line.number)
        self._remember(person, ours.id)
        for origin in origins:
            self._carry(origin, ours.id)
        doubts = {} if person.forgotten else self._doubts(person, lines)
        for other_id, reason in doubts.items():
            self._draft.add_pair(other_id, ours.id, reason)
        self._counts["review"] += bool(doubts)
        return "added"

    def _update(self, person: Person, ours: Person) -> str:
        self._people[person.id] = ours.id
        if ours.forgotten:
            self._missing(person, ours)  # its twins are kept back too, for when the card is brought back
            return "unchanged"
        ours = self._kin.our_people[ours.id]
        missing = self._wanted(self._missing(person, ours), (*person.names, *ours.names))
        numbers = {number: self._draft.next_number(ours.id) for number in sorted({line.number for line in missing})}
        for line in missing:
            self._add_line(line, ours.id, numbers[line.number])
        had = self._kin.ours.taken_off[ours.id]
        aliases = _with(ours.aliases, (person.name, *person.aliases), had.union(map(key_of, ours.names)))
        named = replace(ours, aliases=aliases, tags=_with(ours.tags, person.tags, had))
        if not missing and named == ours:
            return "unchanged"
        self._kin.our_people[ours.id] = self._draft.put(ours, named)
        self._remember(person, ours.id)
        return "merged"

    def _missing(self, person: Person, ours: Person) -> list[Line]:
        card = self._kin.our_lines[ours.id]
        same = {(line.text, line.saved_at): line for line in card}
        said = {line.text: line for line in card if line.state is not State.REPLACED}
        earlier = self._our_origins.get((EXPORTS, self._kin.theirs.record_id(person)))
        taken_before, missing = set(earlier.marks if earlier else ()), []
        for line in self._kin.their_lines[person.id]:
            twin = same.get((line.text, line.saved_at)) or self._moved(line)
            if twin := twin or (said.get(line.text) if line.state is State.CURRENT else None):
                self._lines[line.id] = twin.id
            elif self._mark(line) not in taken_before:
                missing.append(line)
            else:
                self._strayed[line.id] = self._once_on.get((ours.id, line.text, line.saved_at), 0)
        return missing

    @cached_property
    def _once_on(self) -> dict[object, int]:
        return {(line.person_id, line.text, line.saved_at): line.id for line in self._kin.ours.states(Line)}

    def _moved(self, line: Line) -> Line | None:
        ours = self._our_lines.get(line.id)
        return ours if ours and (ours.text, ours.saved_at) == (line.text, line.saved_at) else None

    def _wanted(self, lines: Sequence[Line], names: Sequence[str]) -> list[Line]:
        """An erased line takes its other wordings with it, as it did here."""
        erased = {x.number for x in lines if self._kin.was_erased(x) or self._erased.has_line(names, x.text)}
        self._counts["erased lines"] += len(erased)
        return [line for line in lines if line.number not in erased]

    def _add_line(self, line: Line, person_id: int, number: int) -> None:
        older = tuple(self._lines[id_] for id_ in line.may_replace if id_ in self._lines)
        ours = self._draft.adopt(replace(line, person_id=person_id, number=number, may_replace=older))
        self._lines[line.id] = ours.id
        self._added.append(ours)
        self._counts["lines"] += 1

    def _keep_back(self) -> None:
        """Where a line is on both sides, the stricter setting wins, for all its wordings."""
        now = {line.id: line for line in (*self._ours.lines, *self._added)}
        cards, wordings = defaultdict(list), defaultdict(list)
        for line in now.values():
            cards[line.person_id].append(line.id)
        for line in self._theirs.lines:
            if twin := now.get(self._lines.get(line.id) or self._strayed.get(line.id, 0)) or self._moved(line):
                wordings[line.person_id, line.number].append((line, twin))
        for (person_id, _), pairs in wordings.items():
            strictest = max(max(line.visibility, twin.visibility) for line, twin in pairs)
            for twin in (twin for _, twin in pairs if now[twin.id].visibility < strictest):
                for line in kept_back_with(twin, [now[id_] for id_ in cards[twin.person_id]], strictest):
                    now[line.id] = self._draft.put(now[line.id], line)
                    self._counts["kept back"] += line.id <= self._ours.last_ids.line and line.state is State.CURRENT
                    if self._results[person_id] == "unchanged":
                        self._results[person_id] = "merged"

    def _remember(self, person: Person, person_id: int) -> None:
        """So that the next import knows a card with no lines, and leaves a line where the owner has moved it."""
        record_id = self._kin.theirs.record_id(person)
        marks = tuple(self._mark(line) for line in self._kin.their_lines[person.id] if line.id in self._lines)
        if earlier := self._our_origins.get((EXPORTS, record_id)):
            marks = tuple(dict.fromkeys((*earlier.marks, *marks)))
            self._draft.put(earlier, replace(earlier, person_id=person_id, marks=marks))
        else:
            self._draft.add_origin(Origin(0, person_id, EXPORTS, record_id, self._source, marks))

    def _mark(self, line: Line) -> str:
        return "l" + keyed_hash(self._ours.hash_key, f"{int(line.saved_at.timestamp())} {line.text}", 10)

    def _carry(self, origin: Origin, person_id: int) -> None:
        """So that its address book finds the card again. Hashes made with another key would mean nothing here."""
        is_a_hash = origin.origin == FILES and origin.record_id.startswith("=")
        if (origin.origin, origin.record_id) in self._our_origins or (is_a_hash and not self._kin.is_one_notebook):
            return
        marks = origin.marks if self._kin.is_one_notebook else ()
        line_ids = tuple(self._lines[id_] for id_ in origin.line_ids if id_ in self._lines)
        self._draft.add_origin(replace(origin, person_id=person_id, marks=marks, line_ids=line_ids))

    def _doubts(self, person: Person, lines: Sequence[Line]) -> dict[int, str]:
        """Not about someone whom the export itself holds as another person."""
        if not self._ours.people:
            return {}
        found = doubts_about(person, lines, self._matcher)
        if person.is_owner and self._owner and not self._owner.forgotten:
            found.setdefault(self._owner.id, _BOTH_OWNERS)
        return {other_id: reason for other_id, reason in found.items() if other_id not in self._matched}

    def _add_links(self) -> None:
        known = self._kin.ours.unlinked.union(map(ends_of, self._ours.links))
        for theirs in self._theirs.links:
            one, other = self._people.get(theirs.person_id), self._people.get(theirs.other_id)
            line_id = self._lines.get(theirs.line_id or 0)
            # Without its line, a link would be more visible than the line was.
            if not one or not other or one == other or (theirs.line_id and not line_id):
                continue
            link = replace(theirs, person_id=one, other_id=other, line_id=line_id)
            if (line_id or 0) > self._ours.last_ids.line or ends_of(link) not in known:
                self._draft.adopt(link)
                self._counts["links"] += 1
                if self._results[theirs.person_id] == "unchanged":
                    self._results[theirs.person_id] = "merged"

    def _add_pairs(self) -> None:
        for pair in self._theirs.pairs:
            one, other = self._people.get(pair.person_id), self._people.get(pair.other_id)
            if one and other and max(one, other) > self._ours.last_ids.person:
                self._draft.adopt(replace(pair, person_id=one, other_id=other))

    def _add_proposals(self) -> None:
        """Those that were skipped come too, and so stay skipped."""
        known = {(one.person_id, one.text) for one in self._ours.proposals}
        names = {person.id: person.names for person in self._theirs.people}
        for theirs in self._theirs.proposals:
            person_id = self._people.get(theirs.person_id)
            is_new = (person_id, theirs.text) not in known
            if person_id and is_new and not self._erased.has_line(names[theirs.person_id], theirs.text):
                self._draft.adopt(replace(theirs, person_id=person_id))


def doubts_about(person: Person, lines: Sequence[Line], matcher: Matcher) -> dict[int, str]:
    """Who here a newcomer may be, and why."""
    name, texts = key_of(person.name), [line.text for line in lines if line.state is State.CURRENT]
    doubts = matcher.doubts(Identity(name, given_name(name), Reach.of(texts, texts)))
    return {other.id: reason for other, reason in doubts}


def kept_back_with(line: Line, card: Sequence[Line], visibility: Visibility) -> list[Line]:
    """What must become that strict, or it would give the line away: its wordings, and the same words again."""
    texts = {other.text for other in card if other.number == line.number}
    numbers = {other.number for other in card if other.text in texts}
    return [
        replace(one, visibility=visibility) for one in card if one.number in numbers and one.visibility < visibility
    ]


def _with(ours: tuple[str, ...], theirs: Sequence[str], unwanted: set[str]) -> tuple[str, ...]:
    known = unwanted.union(map(key_of, ours))
    return (*ours, *{key: text for text in theirs if (key := key_of(text)) not in known}.values())
