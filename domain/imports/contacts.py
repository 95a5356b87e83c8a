"""Turns what sources gave into one change: which card each contact belongs to, if any."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from ..actions.outcome import Outcome, Said
from ..language.language import Language
from ..model.archive import keyed_hash
from ..model.contacts import Contact, Contacts, Detail, Field, is_uid, is_unique_id, parts_of, person_id_in
from ..model.errors import SourceError
from ..model.limits import IMPORT_PEOPLE, MESSAGE_CHARACTERS, NAME_CHARACTERS, NOTE_CHARACTERS
from ..model.records import Card, Line, Origin, Person
from ..notebook.erasure import Erased
from ..notebook.notebook import Notebook
from ..notebook.past import Past
from ..notebook.turn import Turn
from ..people.duplicates import Identity, Matcher
from ..reading.details import detail_of
from ..reading.full_names import with_every_name
from ..reading.name_keys import Key, given_name, is_whole_name, name_words
from ..text.shapes import telling_digits
from ..text.words import key_of
from .relatives import handle_of, link_relatives, with_relatives_named
from .report import Counts, Report, unless_none
from .update import NO_ID, Marks, Updater, WorkingCard, marks_of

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


class _Import:
    def __init__(self, turn: Turn, *, from_files: bool) -> None:
        self._turn, self._notebook, self._draft = turn, turn.everything, turn.new_draft()
        self._matcher, self._erased = Matcher(self._notebook, turn.language), Erased(self._notebook)
        self._exports, self._from_files = _OwnExports(self._notebook, turn.language), from_files
        self._language, self._updater = turn.language, Updater(turn, self._draft, self._erased)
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
        cards: dict[str, Person] = {}
        self._ids_taken.clear()
        self._counts.read += len(batch.found) + len(batch.skipped)
        for one in batch.skipped:
            self._skipped[batch.source, one.why].append(one.which)
        for read in with_relatives_named(batch.found):
            contact, loses_links = self._exports.recognised(read) if self._from_files else (read, False)
            if loses_links:
                self._losing_links.add(batch.source)
            if contact is None:
                self._refused[batch.source, "contacts.was_erased"] += 1
            elif not contact.name or len(contact.name) > NAME_CHARACTERS:
                self._refused[batch.source, "contacts.long_name" if contact.name else "contacts.no_name"] += 1
            else:
                contact = with_every_name(_with_each_number_once(contact), self._language)
                if card := self._take_one(self._in_lines(contact), batch, ids_here):
                    cards[handle_of(read)] = card.person
        link_relatives(self._turn, self._draft, self._updater.naming, cards)
        self._updater.naming.clear()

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
            Said(key, count=counts.read, sources=where, results=counts.to_come if is_trial else counts.results),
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
        is_short = all(len(x.label) + len(x.value) < MESSAGE_CHARACTERS // 2 for x in contact.details)
        if is_short or contact.record_id in self._exports.card_ids:
            return contact
        pieces = [detail.in_pieces() for detail in contact.details]
        if not all(pieces):
            self._too_long.append(contact.name)
        return replace(contact, details=tuple(piece for some in pieces for piece in some))

    def _take_one(self, contact: Contact, batch: Contacts, ids_here: set[str]) -> WorkingCard | None:
        marks = marks_of(contact, self._hash_key)
        # With no id of its own, a contact is known again by all that it says.
        record_id = contact.record_id or NO_ID + keyed_hash(self._hash_key, " ".join(sorted(marks)))
        card, earlier = self._by_id(batch.origin, (record_id, *contact.former_ids))
        if card and not earlier and record_id in self._exports.card_ids and card.has_all_of(contact):
            self._ids_taken.add(record_id)
            return card
        says_the_same = earlier is not None and marks.keys() == set(earlier.marks)
        is_a_coincidence = card and earlier and self._is_someone_else(contact, card.person, earlier, marks)
        if is_a_coincidence or (contact.record_id in self._ids_taken and not says_the_same):
            # Two files both count from 1, or a faulty export has one id on two records.
            return self._take_one(replace(contact, record_id="", former_ids=()), batch, ids_here)
        if contact.record_id:
            self._ids_taken.add(contact.record_id)
        if card and earlier and (card.person.forgotten or (says_the_same and earlier.record_id == record_id)):
            self._placed[batch.origin, record_id] = card.person.id
            return card
        identity, is_new = Identity.of(contact, self._language), False
        card = card or self._owners(contact)
        card = card or self._by_details(identity, batch.origin, ids_here if contact.record_id else set())
        if card and card.person.forgotten:
            return None
        if card is None and self._was_erased(contact, batch.origin, record_id):
            self._people_erased += 1
            return None
        if card is None:
            card, is_new = self._new_card(contact, identity), True
        self._updater.apply(card, marks, earlier, Origin(0, card.person.id, batch.origin, record_id, batch.source))
        self._placed[batch.origin, record_id] = card.person.id
        self._matcher.note(card.person, identity, is_new=is_new)
        if not is_new:
            self._joined[card.person.id] = contact.name
            self._counts.merged += 1
        return card

    def _owners(self, contact: Contact) -> WorkingCard | None:
        if not contact.is_owner:
            return None
        drafted = (card.person for card in self._cards.values() if card.person.is_owner)
        owner = next(drafted, None) or next(iter(self._notebook.people_with(Key.OWNER, 1)), None)
        return self._card(owner.id) if owner else None

    def _is_someone_else(self, contact: Contact, person: Person, earlier: Origin, marks: Marks) -> bool:
        """A short id in a file may be a coincidence, and a mere count most likely is."""
        if is_unique_id(earlier.origin, earlier.record_id):
            return False
        name, says_the_same = key_of(contact.name), not marks.keys().isdisjoint(earlier.marks)
        if not earlier.record_id.isdigit():
            return not says_the_same and name_words(person).isdisjoint(name.split())
        given_names = (given_name(key_of(other), self._language) for other in person.names)
        return not (is_whole_name(person, name) or (says_the_same and given_name(name, self._language) in given_names))

    def _was_erased(self, contact: Contact, origin: str, record_id: str) -> bool:
        ways_to_reach = (value for field in (Field.PHONE, Field.EMAIL) for value in contact.values(field))
        records = ((origin, known_by) for known_by in (record_id, *contact.former_ids))
        return self._erased.has_person([contact.name], ways_to_reach, records)

    def _by_id(self, origin: str, record_ids: Sequence[str]) -> tuple[WorkingCard | None, Origin | None]:
        for record_id in record_ids:
            placed = self._placed.get((origin, record_id))
            ids = [placed] if placed else [found.person_id for found in self._notebook.origins_with(origin, record_id)]
            for card in filter(None, map(self._card, ids)):
                return card, next((o for o in card.origins if (o.origin, o.record_id) == (origin, record_id)), None)
        own_id = self._exports.card_ids.get(record_ids[0])
        return self._card(own_id) if own_id else None, None

    def _by_details(self, identity: Identity, origin: str, ids_here: set[str]) -> WorkingCard | None:
        """Two records that one address book keeps apart stay apart, and so does one that fits two cards."""
        cards = [card for person in self._matcher.same_people(identity) if (card := self._card(person.id))]
        cards = [one for one in cards if not any(x.origin == origin and x.record_id in ids_here for x in one.origins)]
        cards = [card for card in cards if not card.person.forgotten] or cards[:1]
        return cards[0] if len(cards) == 1 else None

    def _new_card(self, contact: Contact, identity: Identity) -> WorkingCard:
        doubts = self._matcher.doubts(identity)
        person = self._draft.add_person(contact.name, is_owner=contact.is_owner, imported=True)
        for other, reason in doubts:
            self._draft.add_pair(other.id, person.id, reason)
        self._counts.added += 1
        self._counts.review += bool(doubts)
        self._cards[person.id] = WorkingCard(person)
        return self._cards[person.id]

    def _card(self, person_id: int) -> WorkingCard | None:
        if person_id not in self._cards and (card := self._notebook.card(person_id)):
            self._cards[person_id] = WorkingCard(card.person, [*card.lines], [*self._notebook.origins_of(person_id)])
        return self._cards.get(person_id)


class _OwnExports:
    """Knows the contacts of a vCard or CSV export again: this notebook's own, or another's."""

    def __init__(self, notebook: Notebook, language: Language) -> None:
        self._notebook, self._hash_key, self._language = notebook, notebook.hash_key(), language
        self.card_ids: dict[str, int] = {}
        """For each record that this notebook exported, the card that it came from."""

    def recognised(self, read: Contact) -> tuple[Contact | None, bool]:
        """None for someone who was erased. Also, whether it held links that are lost."""
        if not is_uid(read.record_id):
            return read, False
        contact, has_links = _taken_apart(read, self._language)
        person_id = person_id_in(read.record_id, self._hash_key)
        card = self._card(person_id) if person_id else None
        if person_id and not card and self._was_erased(person_id):
            return None, False
        if not (card and _fits(contact, card)):
            return contact, has_links
        self.card_ids[contact.record_id] = card.person.id
        return self._without_what_was_taken_off(_as_saved(contact, card), card.person), False

    def _was_erased(self, person_id: int) -> bool:
        """Only `erase` leaves no trace of an id that was used."""
        was_used = person_id <= self._past.archive.last_ids.person
        return was_used and self._past.last_erase is not None and person_id not in self._past.people_ever

    def _without_what_was_taken_off(self, contact: Contact, person: Person) -> Contact:
        """History is read only for a nickname or a group that the card lacks."""
        has = set(map(key_of, (*person.names, *person.tags)))

        def wanted(names: Sequence[str]) -> tuple[str, ...]:
            had = set() if has.issuperset(map(key_of, names)) else set(map(key_of, self._past.taken_off[person.id]))
            return tuple(one for one in names if key_of(one) not in had - has)

        return replace(contact, nicknames=wanted(contact.nicknames), groups=wanted(contact.groups))

    @cached_property
    def _past(self) -> Past:
        return Past(self._notebook.archive())

    def _card(self, person_id: int) -> Card | None:
        return self._notebook.card(person_id) or self._notebook.card(self._past.heir_of(person_id))


def _with_each_number_once(contact: Contact) -> Contact:
    """Of one number in two layouts, the longer stays."""
    phones = contact.values(Field.PHONE)
    longest = (
        {telling_digits(one) or one: one for one in sorted(phones, key=len, reverse=True)[::-1]}
        if len(phones) > 1
        else {}
    )
    if not longest or not (spare := set(phones).difference(longest.values())):
        return contact
    kept = (one for one in contact.details if one.field is not Field.PHONE or one.value not in spare)
    return replace(contact, details=tuple(kept))


def _as_saved(contact: Contact, card: Card) -> Contact:
    """With the card's own words for each line that the file has changed only in its spacing."""
    texts = {line.text for line in card.lines}
    saved = {_bare(text): Detail(Field.NOTE, text) for text in texts}
    details = (one if one.line in texts else saved.get(_bare(one.line), one) for one in contact.details)
    return replace(contact, details=tuple(details))


def _taken_apart(contact: Contact, language: Language) -> tuple[Contact, bool]:
    """Its note becomes lines again, and a field that only repeats them goes. Also, whether the note held links."""
    lines, links = parts_of("\n".join(contact.values(Field.NOTE)))
    read = [(text, detail_of(text, language)) for text in lines]
    repeated = {(detail.field, detail.value) for _, detail in read if detail}
    fields = [one for one in contact.details if one.field is not Field.NOTE and (one.field, one.value) not in repeated]
    fields = [one for one in fields if one.line not in lines]
    noted = [detail if detail and detail.line == text else Detail(Field.NOTE, text) for text, detail in read]
    return replace(contact, details=(*fields, *noted)), bool(links)


def _fits(contact: Contact, card: Card) -> bool:
    """Two copies of one notebook may each have given this id to someone else."""
    has_the_name = key_of(contact.name) in map(key_of, card.person.names)
    return has_the_name or (bool(card.current) and {x.text for x in card.current} <= {x.line for x in contact.details})


def _bare(text: str) -> str:
    """Without what a file cannot carry or its reader tidies away."""
    return "".join(filter(str.isprintable, "".join(text.split())))
