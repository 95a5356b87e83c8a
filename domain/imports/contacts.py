"""Turns what sources gave into one change."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..actions.outcome import Outcome, Said
from ..language.language import Language
from ..model.archive import keyed_hash
from ..model.contacts import Contact, Contacts, Detail, Field, is_unique_id
from ..model.errors import SourceError
from ..model.limits import IMPORT_PEOPLE, MESSAGE_CHARACTERS, NAME_CHARACTERS, NOTE_CHARACTERS
from ..model.records import Line, Origin
from ..notebook.erasure import Erased
from ..notebook.turn import Turn
from ..people.duplicates import Identity, Matcher
from ..reading.name_keys import given_name, is_whole_name, name_words
from ..text.words import key_of
from .own_exports import OwnExports
from .report import Counts, Report, unless_none
from .update import NO_ID, Update, WorkingCard, marks_of

_MOST_NAMED, _MOST_REASONS, _MOST_SOURCES = 10, 20, 3


def import_contacts(
    turn: Turn, batches: Sequence[Contacts], *, is_trial: bool = False, from_files: bool = False
) -> Outcome:
    """Only a file can be an export of a notebook."""
    if sum(len(batch.found) for batch in batches) > IMPORT_PEOPLE:
        raise SourceError(f"That is more than the limit of {IMPORT_PEOPLE:,} people. Import it in parts.")
    run = _Import(turn, from_files=from_files)
    for batch in batches:
        run.take(batch)
    return run.finish(batches, is_trial=is_trial)


def _is_someone_else(
    contact: Contact, card: WorkingCard, earlier: Origin, marks: Mapping[str, object], language: Language
) -> bool:
    """A short id in a file may be a coincidence, and a mere count most likely is."""
    if is_unique_id(earlier.origin, earlier.record_id):
        return False
    name, says_the_same = key_of(contact.name), not marks.keys().isdisjoint(earlier.marks)
    if not earlier.record_id.isdigit():
        return not says_the_same and name_words(card.person).isdisjoint(name.split())
    has_the_given_name = given_name(name, language) in (
        given_name(key_of(other), language) for other in card.person.names
    )
    return not (is_whole_name(card.person, name) or (says_the_same and has_the_given_name))


class _Import:
    def __init__(self, turn: Turn, *, from_files: bool) -> None:
        self._turn, self._notebook, self._draft = turn, turn.everything, turn.new_draft()
        self._language = turn.language
        self._matcher, self._erased = Matcher(self._notebook, turn.language), Erased(self._notebook)
        self._exports, self._from_files = OwnExports(self._notebook, turn.language), from_files
        self._hash_key, self._counts, self._people_erased = self._notebook.hash_key(), Counts(), 0
        self._cards: dict[int, WorkingCard] = {}
        self._joined: dict[int, str] = {}
        """For each card that a contact joined, the contact's own name."""
        self._placed: dict[tuple[str, str], int] = {}
        self._ids_taken: set[str] = set()
        self._skipped: dict[tuple[str, str], list[str]] = defaultdict(list)
        """By their source, and its reason."""
        self._refused: Counter[tuple[str, str]] = Counter()
        """By their source, and the key of the sentence that says why."""
        self._too_long: list[str] = []
        self._losing_links: set[str] = set()

    def take(self, batch: Contacts) -> None:
        ids_here = {contact.record_id for contact in batch.found}
        self._ids_taken.clear()
        self._counts.read += len(batch.found) + len(batch.skipped)
        for one in batch.skipped:
            self._skipped[batch.source, one.why].append(one.which)
        for read in batch.found:
            contact, loses_links = self._exports.recognised(read) if self._from_files else (read, False)
            if loses_links:
                self._losing_links.add(batch.source)
            if contact is None:
                self._refused[batch.source, "contacts.was_erased"] += 1
            elif not contact.name or len(contact.name) > NAME_CHARACTERS:
                self._refused[batch.source, "contacts.long_name" if contact.name else "contacts.no_name"] += 1
            else:
                self._take_one(self._in_lines(contact), batch, ids_here)

    def finish(self, batches: Sequence[Contacts], *, is_trial: bool) -> Outcome:
        report, counts = Report(self._turn, self._draft, is_trial=is_trial), self._counts
        new = (edit.after for edit in self._draft.edits if edit.before is None)
        added = [line for line in new if isinstance(line, Line) and line.person_id in self._joined]
        counts.differences = len([line for line in added if line.may_replace])
        counts.skipped = sum(map(len, self._skipped.values())) + self._refused.total()
        counts.unchanged = counts.read - counts.added - counts.merged - counts.skipped
        sources = list(dict.fromkeys(batch.source for batch in batches))
        where = sources if len(sources) <= _MOST_SOURCES else [Said("contacts.files", count=len(sources))]
        key = "contacts.read" if counts.read else "contacts.nothing_new"
        lead = [
            Said(key, count=counts.read, sources=where, results=counts.results),
            *unless_none(Said("contacts.doubts", count=counts.review)),
            *unless_none(Said("contacts.left_out", count=self._people_erased)),
            *report.people([(self._cards[id_].person, name) for id_, name in self._joined.items()]),
            *report.lines(self._cards, added),
            *report.kept_private(),
            *self._remarks(batches),
        ]
        return report.outcome(lead, counts)

    def _remarks(self, batches: Sequence[Contacts]) -> Iterator[Said]:
        reasons = [
            Said("contacts.skipped", source=source, why=why, which=which, most=_MOST_NAMED)
            for (source, why), which in self._skipped.items()
        ]
        reasons += [Said(key, source=x, count=n, limit=NAME_CHARACTERS) for (x, key), n in self._refused.items()]
        yield from reasons[:_MOST_REASONS]
        if names := self._too_long:
            yield Said(
                "contacts.too_long", names=names, most=_MOST_NAMED, note=NOTE_CHARACTERS, field=MESSAGE_CHARACTERS
            )
        key = "contacts.remark_on" if len(batches) > 1 else "contacts.remark"
        for batch in batches:
            yield from (Said(key, source=batch.source, remark=remark) for remark in batch.remarks)
            if batch.source in self._losing_links:
                yield Said(key, source=batch.source, remark=Said("contacts.no_links"))

    def _in_lines(self, contact: Contact) -> Contact:
        """No line is longer than a message, or one would slow every question about that card."""
        if contact.record_id in self._exports.card_ids or all(
            len(x.line) <= MESSAGE_CHARACTERS for x in contact.details
        ):
            return contact
        pieces = [detail.in_pieces() for detail in contact.details]
        if not all(pieces):
            self._too_long.append(contact.name)
        return replace(contact, details=tuple(piece for some in pieces for piece in some))

    def _take_one(self, contact: Contact, batch: Contacts, ids_here: set[str]) -> None:
        marks = marks_of(contact, self._hash_key)
        # With no id of its own, a contact is known again by all that it says.
        record_id = contact.record_id or NO_ID + keyed_hash(self._hash_key, " ".join(sorted(marks)))
        card, earlier = self._by_id(batch.origin, (record_id, *contact.former_ids))
        if card and not earlier and record_id in self._exports.card_ids and card.has_all_of(contact):
            self._ids_taken.add(record_id)
            return
        says_the_same = earlier is not None and marks.keys() == set(earlier.marks)
        is_a_coincidence = card and earlier and _is_someone_else(contact, card, earlier, marks, self._language)
        if is_a_coincidence or (contact.record_id in self._ids_taken and not says_the_same):
            # Two files both count from 1, or a faulty export has one id on two records.
            self._take_one(replace(contact, record_id="", former_ids=()), batch, ids_here)
            return
        if contact.record_id:
            self._ids_taken.add(contact.record_id)
        if card and earlier and (card.person.forgotten or (says_the_same and earlier.record_id == record_id)):
            self._placed[batch.origin, record_id] = card.person.id
            return
        identity, is_new = Identity.of(contact, self._language), False
        card = card or self._by_details(identity, batch, ids_here if contact.record_id else set())
        if card and card.person.forgotten:
            return
        if card is None and self._was_erased(contact, batch.origin, record_id):
            self._people_erased += 1
            return
        if card is None:
            card, is_new = self._new_card(contact, identity), True
        self._bring_up_to_date(card, marks, earlier, batch, record_id)
        self._matcher.note(card.person, identity, is_new=is_new)
        if not is_new:
            self._joined[card.person.id] = contact.name
            self._counts.merged += 1

    def _was_erased(self, contact: Contact, origin: str, record_id: str) -> bool:
        ways_to_reach = (value for field in (Field.PHONE, Field.EMAIL) for value in contact.values(field))
        records = ((origin, known_by) for known_by in (record_id, *contact.former_ids))
        return self._erased.has_person([contact.name], ways_to_reach, records)

    def _bring_up_to_date(
        self, card: WorkingCard, marks: dict[str, Detail | str], earlier: Origin | None, batch: Contacts, record_id: str
    ) -> None:
        # A record with no id may follow on from an earlier one. What the owner removed since is not brought back.
        is_by_id = earlier or not record_id.startswith(NO_ID)
        before = [earlier] if is_by_id else [one for one in card.origins if one.record_id.startswith(NO_ID)]
        heard = {mark for origin in before if origin for mark in origin.marks}
        update = Update(self._draft, card, earlier, heard, batch.source, self._hash_key, self._erased, self._language)
        line_ids = tuple(update.apply(marks))
        if earlier:
            origin = replace(earlier, record_id=record_id, marks=tuple(marks), line_ids=line_ids)
            card.origins[card.origins.index(earlier)] = self._draft.put(earlier, origin)
        else:
            origin = Origin(0, card.person.id, batch.origin, record_id, batch.source, tuple(marks), line_ids)
            card.origins.append(self._draft.add_origin(origin))
        self._placed[batch.origin, record_id] = card.person.id

    def _by_id(self, origin: str, record_ids: Sequence[str]) -> tuple[WorkingCard | None, Origin | None]:
        for record_id in record_ids:
            placed = self._placed.get((origin, record_id))
            person_ids = (
                [placed] if placed else [found.person_id for found in self._notebook.origins_with(origin, record_id)]
            )
            for card in filter(None, map(self._card, person_ids)):
                return card, next((o for o in card.origins if (o.origin, o.record_id) == (origin, record_id)), None)
        own_id = self._exports.card_ids.get(record_ids[0])
        return self._card(own_id) if own_id else None, None

    def _by_details(self, identity: Identity, batch: Contacts, ids_here: set[str]) -> WorkingCard | None:
        """Two records that one address book keeps apart stay apart, and so does one that fits two cards."""

        def is_another_record(origin: Origin) -> bool:
            return origin.origin == batch.origin and origin.record_id in ids_here

        cards = [card for person in self._matcher.same_people(identity) if (card := self._card(person.id))]
        cards = [card for card in cards if not any(map(is_another_record, card.origins))]
        cards = [card for card in cards if not card.person.forgotten] or cards[:1]
        return cards[0] if len(cards) == 1 else None

    def _new_card(self, contact: Contact, identity: Identity) -> WorkingCard:
        doubts = self._matcher.doubts(identity)
        person = self._draft.add_person(contact.name, imported=True)
        for other, reason in doubts:
            self._draft.add_pair(other.id, person.id, reason)
        self._counts.added += 1
        self._counts.review += bool(doubts)
        self._cards[person.id] = WorkingCard(person)
        return self._cards[person.id]

    def _card(self, person_id: int) -> WorkingCard | None:
        if person_id not in self._cards and (card := self._notebook.card(person_id)):
            self._cards[person_id] = WorkingCard(
                card.person, list(card.lines), list(self._notebook.origins_of(person_id))
            )
        return self._cards.get(person_id)
