"""Takes lines or people out of the notebook and out of its history, as if they had never been saved."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from .archive import Archive
from .changes import Action, Change, Edit, Entry
from .contacts.erased import Erased
from .past import Past
from .records import Line, Link, Origin, Person, Proposal, Record, people_named_by, people_of
from .text.words import key_of
from .undo import original_id


@dataclass(frozen=True)
class Erasure:
    people: Collection[int] = frozenset()
    lines: Collection[int] = frozenset()
    names: Collection[str] = frozenset()
    hashes: Collection[str] = field(default=frozenset(), repr=False)
    proposals: Collection[int] = frozenset()

    def covers(self, record: Record | None) -> bool:
        if isinstance(record, Line) and record.id in self.lines:
            return True
        if isinstance(record, Link) and record.line_id in self.lines:
            return True
        if isinstance(record, Proposal) and record.id in self.proposals:
            return True
        return record is not None and any(end in self.people for end in people_named_by(record))


def erasing_lines(past: Past, chosen: Collection[Line], erased: Erased) -> Erasure:
    """With their other wordings, and the same words saved at another time on the same card."""
    ids, size = {line.id for line in chosen}, 0
    cards = {one.id: line.person_id for line in chosen for one in past.undone_namesakes(line.person_id)}

    def traits(line: Line) -> set[tuple[int, int | str]]:
        return {(line.person_id, line.number), (cards.get(line.person_id, line.person_id), wording(line))}

    while len(ids) > size:
        size, known = len(ids), {trait for line in past.lines if line.id in ids for trait in traits(line)}
        ids |= {line.id for line in past.lines if traits(line) & known}
    gone = [line for line in past.lines if line.id in ids]
    proposals = [one for one in past.proposals if any(_tells(past, one, line) for line in gone)]
    said = {(one.person_id, one.text) for one in gone} | {(one.person_id, one.text) for one in proposals}
    hashes = {hash_ for person_id, text in said for hash_ in erased.of_line(past.names({person_id}), text)}
    return Erasure(lines=ids, hashes=hashes, proposals={one.id for one in proposals})


def erasing_person(past: Past, person: Person, erased: Erased) -> Erasure:
    """With the cards that were merged into theirs, and undone cards of the same name."""
    ids = {person.id, *(one.id for one in past.undone_namesakes(person.id))}
    while more := {gone for gone, kept in past.merged_into.items() if kept in ids} - ids:
        ids |= more
    last_holders = {line.id: line.person_id for line in past.lines}
    lines = [line for line in past.lines if last_holders[line.id] in ids]
    origins = [state for state in past.states if isinstance(state, Origin)]
    last_fed = {one.id: one.person_id for one in origins}
    records = {(one.origin, one.record_id) for one in origins if one.person_id in ids and last_fed[one.id] in ids}
    texts = {line.text for line in lines}
    hashes = set(erased.of_person(person.names, texts, records))
    hashes.update(hash_ for text in texts for hash_ in erased.of_line(person.names, text))
    return Erasure(ids, {line.id for line in lines}, past.names(ids), hashes)


def erasing_proposal(past: Past, proposal: Proposal, erased: Erased) -> Erasure:
    hashes = set(erased.of_line(past.names({proposal.person_id}), proposal.text))
    return Erasure(hashes=hashes, proposals={proposal.id})


def _tells(past: Past, proposal: Proposal, line: Line) -> bool:
    """A proposal is a whole sentence, so it may hold the line after a name."""
    holders = {past.merged_into.get(one.person_id, one.person_id) for one in (proposal, line)}
    return len(holders) == 1 and f" {key_of(line.text)} " in f" {key_of(proposal.text)} "


def wording(line: Line) -> str:
    """The same for lines that differ only in capitals and a closing full stop."""
    return line.text.casefold().removesuffix(".")


def without(archive: Archive, erasure: Erasure, entry: Entry) -> Archive:
    """`entry` records that something was erased, and no more."""
    covers = erasure.covers
    touched = {person_id for record in archive.records if covers(record) for person_id in people_of(record)}
    tallies = (tally for tally in archive.tallies if tally.person_id not in erasure.people)
    return replace(
        archive,
        people=[person for person in archive.people if not covers(person)],
        lines=[line for line in archive.lines if not covers(line)],
        links=[link for link in archive.links if not covers(link)],
        origins=[one for one in archive.origins if not covers(one)],
        pairs=[pair for pair in archive.pairs if not covers(pair)],
        proposals=[one for one in archive.proposals if not covers(one)],
        tallies=[tally._replace(revision=entry.id) if tally.person_id in touched else tally for tally in tallies],
        changes=[*_history_without(archive, erasure), Change(entry, ())],
        last_ids=archive.last_ids._replace(change=entry.id),
        erased=archive.erased.union(erasure.hashes),
    )


def _history_without(archive: Archive, erasure: Erasure) -> Iterator[Change]:
    """A change with nothing left goes whole, and so does a merge, which cannot be undone by halves."""
    names_now = {person.id: person.names for person in archive.people}
    dropped: set[int] = set()
    last_steps = {original_id(change.entry): change.entry.action for change in archive.changes}

    def scrubbed(state: Record | None) -> Record | None:
        """A merge that was undone left the erased person's names in the other card's past."""
        if not isinstance(state, Person) or not (lent := set(state.names[1:]).intersection(erasure.names)):
            return state
        lent.difference_update(names_now.get(state.id, ()))
        aliases, former = (tuple(n for n in names if n not in lent) for names in (state.aliases, state.former_names))
        return replace(state, aliases=aliases, former_names=former)

    for change in archive.changes:
        spared = (edit for edit in change.edits if not erasure.covers(edit.before) and not erasure.covers(edit.after))
        edits = [Edit(scrubbed(edit.before), scrubbed(edit.after)) for edit in spared]
        edits = [edit for edit in edits if edit.before != edit.after]
        # While a merge of many stands, it loses only whole groups, and must go on telling of the others.
        is_one_piece = change.entry.action is Action.MERGE or (
            change.entry.action is Action.TIDY and last_steps[change.entry.id] is Action.UNDO
        )
        is_their_merge = is_one_piece and any(id_ in erasure.people for id_ in change.person_ids)
        has_nothing_left = change.edits and not edits and not change.entry.target
        if original_id(change.entry) in dropped or is_their_merge or has_nothing_left:
            dropped.add(original_id(change.entry))
        else:
            yield Change(change.entry, tuple(edits))
