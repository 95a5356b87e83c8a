"""Imports contacts, among which may be those of a vCard or CSV export: this notebook's own, or another's."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import cast

from ..contacts.contact import FILES, Contact, Contacts, Detail, Field, Skipped
from ..contacts.importing import import_contacts
from ..contacts.updating import marks_of
from ..notebook import Notebook
from ..records import Card, Origin
from ..replies.outcome import Outcome
from ..text.words import key_of
from ..turn import Turn
from .details import detail_of
from .lineage import Lineage
from .notes import parts_of
from .uids import is_uid, person_id_in

_NO_LINKS = "The links in its notes were not made into links. A .json export brings those too."


def import_files(turn: Turn, batches: Sequence[Contacts], *, is_trial: bool) -> Outcome:
    if any(is_uid(contact.record_id) for batch in batches for contact in batch.found):
        notebook = _KnowingItsOwn(turn.notebook)
        batches = [notebook.recognise(batch) for batch in batches]
        turn = replace(turn, notebook=cast("Notebook", notebook))
    return import_contacts(turn, batches, is_trial=is_trial)


class _KnowingItsOwn:
    """The notebook, as if each card that it exported had been fed by that contact, so that import finds it by id."""

    def __init__(self, notebook: Notebook) -> None:
        self._notebook, self._hash_key = notebook, notebook.hash_key()
        self._by_uid: dict[str, Origin] = {}
        self._with_nothing_new: dict[int, Origin] = {}
        self._met: set[int] = set()

    def __getattr__(self, name: str) -> object:
        return getattr(self._notebook, name)

    def origins_with(self, origin: str, record_id: str) -> Sequence[Origin]:
        own = [self._by_uid[record_id]] if origin == FILES and record_id in self._by_uid else []
        return self._notebook.origins_with(origin, record_id) or own

    def origins_of(self, person_id: int) -> Sequence[Origin]:
        own = [self._with_nothing_new[person_id]] if person_id in self._with_nothing_new else []
        return [*self._notebook.origins_of(person_id), *own]

    def recognise(self, batch: Contacts) -> Contacts:
        found, skipped, loses_links = [], list(batch.skipped), False
        for read in batch.found:
            contact, has_links = _taken_apart(read) if is_uid(read.record_id) else (read, False)
            person_id = person_id_in(contact.record_id, self._hash_key)
            card = self._card(person_id) if person_id else None
            if person_id and not card and self._lineage.has_lost(person_id):
                skipped.append(Skipped("a contact", "it was erased from this notebook"))
            elif card and _fits(contact, card):
                found.append(self._placed(contact, card))
            else:
                found.append(contact)
                loses_links |= has_links
        return replace(batch, found=found, skipped=skipped, remarks=[*batch.remarks, *[_NO_LINKS] * loses_links])

    @cached_property
    def _lineage(self) -> Lineage:
        return Lineage(self._notebook.archive())

    def _card(self, person_id: int) -> Card | None:
        return self._notebook.card(person_id) or self._notebook.card(self._lineage.heir_of(person_id))

    def _placed(self, contact: Contact, card: Card) -> Contact:
        person, texts = card.person, {line.text for line in card.lines}
        as_saved = {_bare(text): Detail(Field.NOTE, text) for text in texts}
        details = tuple(one if one.line in texts else as_saved.get(_bare(one.line), one) for one in contact.details)
        contact = replace(contact, details=details)
        origin = Origin(0, person.id, FILES, contact.record_id, "", tuple(marks_of(contact, self._hash_key)))
        self._by_uid[contact.record_id] = origin
        names, known_names = (contact.name, *contact.nicknames, *contact.groups), (*person.names, *person.tags)
        is_known = {one.line for one in details} <= texts and set(map(key_of, names)) <= set(map(key_of, known_names))
        # The stand-in is not stored, so import must never have a reason to bring it up to date.
        if person.id not in self._met and is_known:
            self._with_nothing_new[person.id] = origin
        elif not (is_known and self._says_the_same(origin)):
            self._with_nothing_new.pop(person.id, None)
        self._met.add(person.id)
        return contact

    def _says_the_same(self, origin: Origin) -> bool:
        earlier = self._with_nothing_new.get(origin.person_id)
        return earlier is not None and (earlier.record_id, set(earlier.marks)) == (origin.record_id, set(origin.marks))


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
