"""Turns what sources gave into one change."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..actions.outcome import Outcome
from ..model.archive import keyed_hash
from ..model.changes import Action
from ..model.contacts import Contact, Contacts, Detail, Field, Skipped, is_unique_id
from ..model.errors import SourceError
from ..model.limits import IMPORT_PEOPLE, MESSAGE_CHARACTERS, NAME_CHARACTERS, NOTE_CHARACTERS
from ..model.records import Origin
from ..notebook.erasure import Erased
from ..notebook.turn import Turn
from ..notebook.visibility import keep_the_stricter
from ..people.duplicates import Identity, Matcher
from ..reading.name_keys import given_name, is_whole_name, name_words
from ..replies.phrases import counted, listed, some_of
from ..text.words import key_of
from .news import News, as_a_trial, imported, results_of
from .update import Update, WorkingCard, marks_of

_NO_ID = "="
_MOST_NAMED = 10


def import_contacts(
    turn: Turn, batches: Sequence[Contacts], *, is_trial: bool = False, exported_from: Mapping[str, int] | None = None
) -> Outcome:
    """`exported_from` gives the card of each record id that this notebook itself gave out."""
    if sum(len(batch.found) for batch in batches) > IMPORT_PEOPLE:
        raise SourceError(f"That is more than the limit of {IMPORT_PEOPLE:,} people. Import it in parts.")
    run = _Import(turn, exported_from or {})
    for batch in batches:
        run.take(batch)
    kept_back = keep_the_stricter(turn.notebook, turn.draft)
    change = turn.draft.finish(Action.IMPORT)
    news = News(change, run.cards, run.joined, kept_back, is_trial=is_trial)
    run.counts["differences"] = len(news.differences)
    lead = "\n".join([run.summary(batches), *news.rows(), *run.reasons(), *_remarks(batches)])
    outcome = imported(turn, lead, run.counts, change)
    return as_a_trial(outcome) if is_trial else outcome


def _remarks(batches: Sequence[Contacts]) -> list[str]:
    return [
        f"{batch.source}: {remark}" if len(batches) > 1 else remark for batch in batches for remark in batch.remarks
    ]


def _is_someone_else(contact: Contact, card: WorkingCard, earlier: Origin, marks: Mapping[str, object]) -> bool:
    """A short id in a file may be a coincidence, and a mere count most likely is."""
    if is_unique_id(earlier.origin, earlier.record_id):
        return False
    name, says_the_same = key_of(contact.name), not marks.keys().isdisjoint(earlier.marks)
    if not earlier.record_id.isdigit():
        return not says_the_same and name_words(card.person).isdisjoint(name.split())
    has_the_given_name = given_name(name) in (given_name(key_of(other)) for other in card.person.names)
    return not (is_whole_name(card.person, name) or (says_the_same and has_the_given_name))


class _Import:
    def __init__(self, turn: Turn, exported_from: Mapping[str, int]) -> None:
        self._exported_from = exported_from
        self._notebook, self._draft, self._matcher = turn.notebook, turn.draft, Matcher(turn.notebook)
        self._hash_key, self._erased = turn.notebook.hash_key(), Erased(turn.notebook)
        self.cards: dict[int, WorkingCard] = {}
        self.joined: dict[int, str] = {}
        """For each card that a contact joined, the contact's own name."""
        self._placed: dict[tuple[str, str], int] = {}
        self._ids_taken: set[str] = set()
        self._skipped: dict[str, list[str]] = defaultdict(list)
        self._too_long: list[str] = []
        self.counts: Counter[str] = Counter()

    def take(self, batch: Contacts) -> None:
        skipped, ids_here = list(batch.skipped), {contact.record_id for contact in batch.found}
        self._ids_taken.clear()
        for contact in batch.found:
            if not contact.name:
                skipped.append(Skipped("a contact", "it has no name, company or email"))
            elif len(contact.name) > NAME_CHARACTERS:
                skipped.append(Skipped("a contact", f"its name is over the limit of {NAME_CHARACTERS} characters"))
            else:
                self.counts[self._take_one(self._in_lines(contact), batch, ids_here)] += 1
        self.counts.update(read=len(batch.found) + len(batch.skipped), skipped=len(skipped))
        for one in skipped:
            self._skipped[f" of {batch.source}: {one.why}"].append(one.which)

    def summary(self, batches: Sequence[Contacts]) -> str:
        sources = list(dict.fromkeys(batch.source for batch in batches))
        where = listed(sources) if len(sources) <= 3 else f"{len(sources)} files"
        if not self.counts["read"]:
            return f"Nothing new from {where}."
        doubts = f" {self.counts['review']:,} of those added may be here already." if self.counts["review"] else ""
        if erased := self.counts["erased"]:
            doubts += f" Left out {counted(erased, 'person')} that you erased."
        return f"Read {counted(self.counts['read'], 'contact')} from {where}: {results_of(self.counts)}.{doubts}"

    def reasons(self) -> list[str]:
        def named(which: list[str]) -> str:
            if which[0] == "a contact":
                return counted(len(which), "contact")
            return some_of(which, _MOST_NAMED)

        rows = [f"Skipped {named(which)}{why}." for why, which in list(self._skipped.items())[: 2 * _MOST_NAMED]]
        if self._too_long:
            rows.append(
                f"Skipped a text of {some_of(self._too_long, _MOST_NAMED)} that is too long: a note may have "
                f"{NOTE_CHARACTERS:,} characters, and any other field {MESSAGE_CHARACTERS:,}. It stays in the source."
            )
        return rows

    def _in_lines(self, contact: Contact) -> Contact:
        """No line is longer than a message, or one would slow every question about that card."""
        if contact.record_id in self._exported_from or all(len(x.line) <= MESSAGE_CHARACTERS for x in contact.details):
            return contact
        pieces = [detail.in_pieces() for detail in contact.details]
        if not all(pieces):
            self._too_long.append(contact.name)
        return replace(contact, details=tuple(piece for some in pieces for piece in some))

    def _take_one(self, contact: Contact, batch: Contacts, ids_here: set[str]) -> str:
        marks = marks_of(contact, self._hash_key)
        # With no id of its own, a contact is known again by all that it says.
        record_id = contact.record_id or _NO_ID + keyed_hash(self._hash_key, " ".join(sorted(marks)))
        card, earlier = self._by_id(batch.origin, (record_id, *contact.former_ids))
        if card and not earlier and record_id in self._exported_from and card.has_all_of(contact):
            self._ids_taken.add(record_id)
            return "unchanged"
        says_the_same = earlier is not None and marks.keys() == set(earlier.marks)
        is_a_coincidence = card and earlier and _is_someone_else(contact, card, earlier, marks)
        if is_a_coincidence or (contact.record_id in self._ids_taken and not says_the_same):
            # Two files both count from 1, or a faulty export has one id on two records.
            return self._take_one(replace(contact, record_id="", former_ids=()), batch, ids_here)
        if contact.record_id:
            self._ids_taken.add(contact.record_id)
        if card and earlier and (card.person.forgotten or (says_the_same and earlier.record_id == record_id)):
            self._placed[batch.origin, record_id] = card.person.id
            return "unchanged"
        identity, is_new = Identity.of(contact), False
        card = card or self._by_details(identity, batch, ids_here if contact.record_id else set())
        if card.person.forgotten if card else self._was_erased(contact, batch.origin, record_id):
            self.counts["erased"] += card is None
            return "unchanged"
        if card is None:
            card, is_new = self._new_card(contact, identity), True
        self._bring_up_to_date(card, marks, earlier, batch, record_id)
        self._matcher.note(card.person, identity, is_new=is_new)
        if not is_new:
            self.joined[card.person.id] = contact.name
        return "added" if is_new else "merged"

    def _was_erased(self, contact: Contact, origin: str, record_id: str) -> bool:
        ways_to_reach = (value for field in (Field.PHONE, Field.EMAIL) for value in contact.values(field))
        records = ((origin, known_by) for known_by in (record_id, *contact.former_ids))
        return self._erased.has_person([contact.name], ways_to_reach, records)

    def _bring_up_to_date(
        self, card: WorkingCard, marks: dict[str, Detail | str], earlier: Origin | None, batch: Contacts, record_id: str
    ) -> None:
        # A record with no id may follow on from an earlier one. What the owner removed since is not brought back.
        is_by_id = earlier or not record_id.startswith(_NO_ID)
        before = [earlier] if is_by_id else [one for one in card.origins if one.record_id.startswith(_NO_ID)]
        heard = {mark for origin in before if origin for mark in origin.marks}
        update = Update(self._draft, card, earlier, heard, batch.source, self._hash_key, self._erased)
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
        own_id = self._exported_from.get(record_ids[0])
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
        self.counts["review"] += bool(doubts)
        self.cards[person.id] = WorkingCard(person)
        return self.cards[person.id]

    def _card(self, person_id: int) -> WorkingCard | None:
        if person_id not in self.cards and (card := self._notebook.card(person_id)):
            self.cards[person_id] = WorkingCard(
                card.person, list(card.lines), list(self._notebook.origins_of(person_id))
            )
        return self.cards.get(person_id)
