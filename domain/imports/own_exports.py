"""Imports contacts, among which may be those of a vCard or CSV export: this notebook's own, or another's."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from ..actions.outcome import Outcome
from ..model.contacts import Contact, Contacts, Detail, Field, Skipped
from ..model.exported import is_uid, parts_of, person_id_in
from ..model.records import Card, Person
from ..notebook.notebook import Notebook
from ..notebook.turn import Turn
from ..reading.details import detail_of
from ..text.words import key_of
from .contacts import import_contacts
from .lineage import Lineage

_NO_LINKS = "The links in its notes were not made into links. A .json export brings those too."


def import_files(turn: Turn, batches: Sequence[Contacts], *, is_trial: bool) -> Outcome:
    returning = _Returning(turn.notebook)
    batches = [returning.recognised(batch) for batch in batches]
    return import_contacts(turn, batches, is_trial=is_trial, exported_from=returning.card_ids)


class _Returning:
    def __init__(self, notebook: Notebook) -> None:
        self._notebook, self._hash_key = notebook, notebook.hash_key()
        self.card_ids: dict[str, int] = {}
        """For each record that this notebook exported, the card that it came from."""

    def recognised(self, batch: Contacts) -> Contacts:
        found, skipped, loses_links = [], list(batch.skipped), False
        for read in batch.found:
            contact, has_links = _taken_apart(read) if is_uid(read.record_id) else (read, False)
            person_id = person_id_in(contact.record_id, self._hash_key)
            card = self._card(person_id) if person_id else None
            if person_id and not card and self._lineage.has_lost(person_id):
                skipped.append(Skipped("a contact", "it was erased from this notebook"))
            elif card and _fits(contact, card):
                self.card_ids[contact.record_id] = card.person.id
                found.append(self._without_what_was_taken_off(_as_saved(contact, card), card.person))
            else:
                found.append(contact)
                loses_links |= has_links
        remarks = [*batch.remarks, _NO_LINKS] if loses_links else batch.remarks
        return replace(batch, found=found, skipped=skipped, remarks=remarks)

    def _without_what_was_taken_off(self, contact: Contact, person: Person) -> Contact:
        """History is read only for a nickname or a group that the card lacks."""
        has = set(map(key_of, (*person.names, *person.tags)))

        def wanted(names: Sequence[str]) -> tuple[str, ...]:
            return tuple(
                one for one in names if key_of(one) in has or key_of(one) not in self._lineage.taken_off[person.id]
            )

        return replace(contact, nicknames=wanted(contact.nicknames), groups=wanted(contact.groups))

    @cached_property
    def _lineage(self) -> Lineage:
        return Lineage(self._notebook.archive())

    def _card(self, person_id: int) -> Card | None:
        return self._notebook.card(person_id) or self._notebook.card(self._lineage.heir_of(person_id))


def _as_saved(contact: Contact, card: Card) -> Contact:
    """With the card's own words for each line that the file has changed only in its spacing."""
    texts = {line.text for line in card.lines}
    saved = {_bare(text): Detail(Field.NOTE, text) for text in texts}
    details = (one if one.line in texts else saved.get(_bare(one.line), one) for one in contact.details)
    return replace(contact, details=tuple(details))


def _taken_apart(contact: Contact) -> tuple[Contact, bool]:
    """Its note becomes lines again, and a field that only repeats them goes. Also, whether the note held links."""
    lines, links = parts_of("\n".join(contact.values(Field.NOTE)))
    read = [(text, detail_of(text)) for text in lines]
    repeated = {(detail.field, detail.value) for _, detail in read if detail}
    fields = [
        detail
        for detail in contact.details
        if detail.field is not Field.NOTE and (detail.field, detail.value) not in repeated
    ]
    noted = [detail if detail and detail.line == text else Detail(Field.NOTE, text) for text, detail in read]
    return replace(contact, details=(*fields, *noted)), bool(links)


def _fits(contact: Contact, card: Card) -> bool:
    """Two copies of one notebook may each have given this id to someone else."""
    has_the_name = key_of(contact.name) in map(key_of, card.person.names)
    return has_the_name or (bool(card.current) and {x.text for x in card.current} <= {x.line for x in contact.details})


def _bare(text: str) -> str:
    """Without what a file cannot carry or its reader tidies away."""
    return "".join(filter(str.isprintable, "".join(text.split())))
