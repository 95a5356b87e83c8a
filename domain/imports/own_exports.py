"""Knows the contacts of a vCard or CSV export again: this notebook's own, or another's."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from ..language.language import Language
from ..model.contacts import Contact, Detail, Field, is_uid, parts_of, person_id_in
from ..model.records import Card, Person
from ..notebook.notebook import Notebook
from ..notebook.past import Past
from ..reading.details import detail_of
from ..text.words import key_of


class OwnExports:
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
        return was_used and self._past.last_erase is not None and (Person, person_id) not in self._past.known

    def _without_what_was_taken_off(self, contact: Contact, person: Person) -> Contact:
        """History is read only for a nickname or a group that the card lacks."""
        has = set(map(key_of, (*person.names, *person.tags)))

        def wanted(names: Sequence[str]) -> tuple[str, ...]:
            return tuple(
                one for one in names if key_of(one) in has or key_of(one) not in self._past.taken_off[person.id]
            )

        return replace(contact, nicknames=wanted(contact.nicknames), groups=wanted(contact.groups))

    @cached_property
    def _past(self) -> Past:
        return Past(self._notebook.archive())

    def _card(self, person_id: int) -> Card | None:
        return self._notebook.card(person_id) or self._notebook.card(self._past.heir_of(person_id))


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
