"""The plan of an erase, and the notebook without it. The question shows the plan, and the answer carries it out."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import field, replace

from ..model.archive import Archive, keyed_hash
from ..model.changes import Action, Change, Edit, Entry
from ..model.contacts import is_unique_id
from ..model.records import Line, Link, Origin, Person, Proposal, Record, Visibility, people_named_by, people_of
from ..model.value import Value
from ..text.shapes import Reach
from ..text.words import key_of
from .notebook import Notebook
from .past import Past, by_id
from .undo import original_id
from .view import is_named_outright, starts_a_bare_card

_Records = Iterable[tuple[str, str]]
"""The origin and the record id of each contact that fed a card."""


class Erased:
    """A hash covers a name too, so the same words about someone else, or a namesake with another phone, come in."""

    def __init__(self, notebook: Notebook, hashes: frozenset[str] | None = None) -> None:
        self._key, self._hashes = notebook.hash_key(), notebook.erased() if hashes is None else hashes

    def has_line(self, names: Iterable[str], text: str) -> bool:
        return self._has_any(self.of_line(names, text))

    def has_person(self, names: Iterable[str], texts: Iterable[str], records: _Records) -> bool:
        return self._has_any(self.of_person(names, texts, records))

    def has_record(self, past: Past, record: Person | Line) -> bool:
        """For one of another copy of the notebook, whose past is given."""
        if (
            self._hashes
            and isinstance(record, Line)
            and self.has_line(past.names(past.holders(record.id)), record.text)
        ):
            return True
        return self._has_any(self.tombstones(past, record))

    def tombstones(self, past: Past, record: Person | Line) -> Iterator[str]:
        """A missing id alone cannot tell what was erased from what a copy has saved under that id."""
        if isinstance(record, Person):
            yield from (self._hash(f"gone person {mark}") for mark in past.marks(record.id))
        else:
            for mark in (mark for holder in past.holders(record.id) for mark in past.marks(holder)):
                yield self._hash(f"gone line {mark} {int(record.saved_at.timestamp())} {record.text}")

    def of_line(self, names: Iterable[str], text: str) -> Iterator[str]:
        """A phone or an email is known however it is written."""
        things = [text, *Reach.of([text], [text]).terms]
        yield from (self._hash("line", key_of(name), thing) for name in names for thing in things)

    def of_person(self, names: Iterable[str], texts: Iterable[str], records: _Records) -> Iterator[str]:
        """`texts` are what is said about them."""
        keys, texts = [key_of(name) for name in names], list(texts)
        for origin, record_id in records:
            for key in [""] if is_unique_id(origin, record_id) else keys:
                yield self._hash("record", key, origin, record_id)
        for term in Reach.of(texts, texts).terms:
            yield from (self._hash("person", key, term) for key in keys)

    def _has_any(self, hashes: Iterator[str]) -> bool:
        """They are not even worked out if nothing was erased."""
        return bool(self._hashes) and not self._hashes.isdisjoint(hashes)

    def _hash(self, *parts: str) -> str:
        return keyed_hash(self._key, "\n".join(parts))


class Erasure(Value):
    """Each record by its id, as it last stood. Some are left only in history."""

    people: Mapping[int, Person] = field(default_factory=dict)
    lines: Mapping[int, Line] = field(default_factory=dict)
    links: Mapping[int, Link] = field(default_factory=dict)
    proposals: Mapping[int, Proposal] = field(default_factory=dict)
    only_named: Collection[int] = ()
    """Those of the people who go because only the private lines that go named them."""

    def covers(self, record: Record | None) -> bool:
        match record:
            case None:
                return False
            case Line():
                return record.id in self.lines or record.person_id in self.people
        own: Mapping[type, Collection[int]] = {Link: self.links, Proposal: self.proposals}
        return record.id in own.get(type(record), ()) or any(end in self.people for end in people_named_by(record))

    def has_changed_since(self, change_id: int, archive: Archive) -> bool:
        later = (edit for change in archive.changes if change.entry.id > change_id for edit in change.edits)
        return any(self.covers(edit.before) or self.covers(edit.after) for edit in later) or any(
            tally.revision > change_id for tally in archive.tallies if tally.person_id in self.people
        )


def erasing_lines(past: Past, chosen: Collection[Line]) -> Erasure:
    """With their other wordings, and with the same words wherever else that card has or had them."""
    cards = {id_ for line in chosen for id_ in (line.person_id, *past.undone_namesakes(line.person_id))}
    wordings = set(map(wording, chosen))
    copies = [line for line in past.lines_ever.values() if line.person_id in cards and wording(line) in wordings]
    # An earlier wording of another line goes by itself: that line says something else now.
    latest = [line for line in copies if past.is_latest_wording(line)]
    lines = [*copies, *past.wordings_of(latest)]
    proposals = [one for one in past.proposals_ever.values() if any(_tells(past, one, line) for line in lines)]
    return _with_what_hangs_on_it(past, set(), lines, proposals)


def erasing_person(past: Past, person: Person) -> Erasure:
    """With the cards that were merged into theirs, and undone cards of the same name."""
    ids = {person.id, *past.undone_namesakes(person.id)}
    ids |= {gone for gone in past.merged_into if past.heir_of(gone) in ids}
    held = [line for line in past.lines_ever.values() if line.person_id in ids]
    # An undone wording stays behind when its line moves, and belongs to wherever the line is now.
    lines = [*held, *past.wordings_of([line for line in held if past.is_latest_wording(line)])]
    proposals = [one for one in past.proposals_ever.values() if one.person_id in ids]
    return _with_what_hangs_on_it(past, ids, lines, proposals)


def wording(line: Line) -> str:
    """The same for lines that differ only in capitals and a closing full stop."""
    return line.text.casefold().removesuffix(".")


def _tells(past: Past, proposal: Proposal, line: Line) -> bool:
    """A proposal is a whole sentence, so it may hold the line after a name."""
    is_one_card = past.heir_of(proposal.person_id) == past.heir_of(line.person_id)
    return is_one_card and f" {key_of(line.text)} " in f" {key_of(proposal.text)} "


def _with_what_hangs_on_it(past: Past, people: set[int], lines: list[Line], proposals: list[Proposal]) -> Erasure:
    going = by_id(sorted(lines, key=lambda line: line.id))
    links = (one for one in past.links_ever.values() if one.line_id in going or people.intersection(people_of(one)))
    plan = Erasure({id_: past.people_ever[id_] for id_ in sorted(people)}, going, by_id(links), by_id(proposals))
    only_named = {id_: past.people_ever[id_] for id_ in sorted(_only_named(past, plan))}
    return replace(plan, people={**plan.people, **only_named}, only_named=only_named.keys())


def _only_named(past: Past, plan: Erasure) -> set[int]:
    """The cards that a private line started, and that would be left with nothing but the name."""
    named_by: dict[int, list[Line | None]] = defaultdict(list)
    for line in plan.lines.values():
        for id_ in (line.person_id, *past.started_with(line)):
            named_by[id_].append(line)
    for link in plan.links.values():
        for id_ in people_of(link):
            named_by[id_].append(plan.lines.get(link.line_id or 0))
    found = {
        id_
        for id_, lines in named_by.items()
        if all(line and line.visibility is not Visibility.ORDINARY for line in lines)
        and id_ not in plan.people
        and not is_named_outright(past.people_ever[id_])
        and not ((start := past.starts.get((Person, id_))) and starts_a_bare_card(start))
    }
    for table in (past.lines_ever, past.links_ever, past.proposals_ever) if found else ():
        found.difference_update(id_ for one in table.values() if not plan.covers(one) for id_ in people_named_by(one))
    return found.difference(past.merged_into, past.merged_into.values())


def without(past: Past, erasure: Erasure, erased: Erased, entry: Entry) -> Archive:
    """`entry` records that something was erased, and no more."""
    archive, covers = past.archive, erasure.covers
    touched = {person_id for record in archive.records if covers(record) for person_id in people_of(record)}
    tallies = (tally for tally in archive.tallies if tally.person_id not in erasure.people)
    left = replace(
        archive,
        people=[person for person in archive.people if not covers(person)],
        lines=[line for line in archive.lines if not covers(line)],
        links=[link for link in archive.links if not covers(link)],
        origins=[one for one in archive.origins if not covers(one)],
        pairs=[pair for pair in archive.pairs if not covers(pair)],
        proposals=[one for one in archive.proposals if not covers(one)],
        tallies=[tally._replace(revision=entry.id) if tally.person_id in touched else tally for tally in tallies],
        changes=[*_history_without(past, erasure), Change(entry, ())],
        last_ids=archive.last_ids._replace(change=entry.id),
    )
    afterwards = Past(left)
    ever: list[Person | Line] = [*past.people_ever.values(), *past.lines_ever.values()]
    tombstones = (erased.tombstones(past, record) for record in ever if not afterwards.knows(record))
    return replace(left, erased=archive.erased.union(_hashes(past, erasure, erased), *tombstones))


def _hashes(past: Past, erasure: Erasure, erased: Erased) -> Iterator[str]:
    said: list[Line | Proposal] = [*erasure.lines.values(), *erasure.proposals.values()]
    names = {id_: past.names({id_}) for id_ in {one.person_id for one in said}.union(erasure.people)}
    origins = by_id(past.states(Origin)).values() if erasure.people else ()
    for one in said:
        yield from erased.of_line(names[one.person_id], one.text)
    for id_ in erasure.people:
        texts = (line.text for line in erasure.lines.values() if line.person_id == id_)
        fed_it = (one for one in origins if one.person_id == id_)
        yield from erased.of_person(names[id_], texts, ((one.origin, one.record_id) for one in fed_it))


def _history_without(past: Past, erasure: Erasure) -> Iterator[Change]:
    """A change goes whole when nothing of it is left, or when the rest could not be undone or redone by itself."""
    erased_names, dropped = past.names(erasure.people), set[int]()
    undone = {original_id(change.entry): change.entry.action is Action.UNDO for change in past.archive.changes}

    def scrubbed(state: Record | None) -> Record | None:
        if isinstance(state, Link) and state.line_id in erasure.lines:
            return None  # it has since moved to a wording that stays
        # A merge that was undone left the erased person's names in the other card's past.
        if not isinstance(state, Person) or not (lent := erased_names.intersection(state.names[1:])):
            return state
        now = past.people_now.get(state.id)
        return state.without_other_names(lent.difference(now.names if now else ()))

    def cannot_stand_in_part(change: Change) -> bool:
        action, is_undone = change.entry.action, undone.get(change.entry.id)
        if action is Action.FIX and is_undone:
            return any(edit.key[0] is Line and edit.record.id in erasure.lines for edit in change.edits)
        # While a merge of many stands, it loses only whole groups, and must go on telling of the others.
        if action is Action.MERGE or (action is Action.TIDY and is_undone):
            return any(id_ in erasure.people for id_ in past.parties_to(change))
        return False

    for change in past.archive.changes:
        spared = (edit for edit in change.edits if not erasure.covers(edit.before) and not erasure.covers(edit.after))
        edits = [Edit(scrubbed(edit.before), scrubbed(edit.after)) for edit in spared]
        edits = [edit for edit in edits if edit.before != edit.after]
        has_nothing_left = change.edits and not edits and not change.entry.target
        if original_id(change.entry) in dropped or has_nothing_left or cannot_stand_in_part(change):
            dropped.add(original_id(change.entry))
        else:
            yield Change(change.entry, tuple(edits))
