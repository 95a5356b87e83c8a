"""A relative who is in the same source is linked. The link stands on the line that names them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..model.contacts import Contact, Detail, Field
from ..model.records import Line, Person, grouped
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..reading.name_keys import is_whole_name
from ..reading.reader import Reading
from ..reading.ties import tie_in
from ..text.words import key_of

_AS_A_URI = "urn:uuid:"


def handle_of(contact: Contact) -> str:
    """What another contact's detail refers to it by."""
    return _plain(contact.record_id) or contact.name


def with_relatives_named(contacts: Sequence[Contact]) -> Iterator[Contact]:
    """A source gives a relative's id or their name. Here they get both, where just one other contact fits."""
    naming = [any(one.refers_to or one.field is Field.RELATIVE for one in contact.details) for contact in contacts]
    if not any(naming):
        return iter(contacts)
    by_id = {_plain(contact.record_id): contact for contact in contacts if contact.record_id}
    by_name = grouped((key_of(contact.name), contact) for contact in contacts)

    def named(detail: Detail) -> Detail:
        others = [by_id[id_] for id_ in map(_plain, detail.refers_to) if id_ in by_id]
        if detail.field is not Field.RELATIVE:
            return replace(detail, refers_to=tuple(map(handle_of, others))) if detail.refers_to else detail
        others = others or by_name.get(key_of(detail.value) or " ", [])
        if len(others) != 1:
            return replace(detail, refers_to=())
        return replace(detail, value=detail.value or others[0].name, refers_to=(handle_of(others[0]),))

    return (
        replace(contact, details=tuple(one for one in map(named, contact.details) if one.value)) if does else contact
        for contact, does in zip(contacts, naming, strict=True)
    )


def link_relatives(
    turn: Turn, draft: Draft, naming: Sequence[tuple[Line, Detail]], cards: Mapping[str, Person]
) -> None:
    """`cards` is by `handle_of`. Many sources give a tie from both ends, so two people are linked once."""
    linked: set[frozenset[int]] = set()
    for line, detail in naming:
        for other in filter(None, map(cards.get, detail.refers_to)):
            ends, card = frozenset({line.person_id, other.id}), turn.everything.card(line.person_id)
            was_linked = card and any(link.far_end(line.person_id) == other.id for link in card.links)
            is_new = len(ends) == 2 and ends not in linked and not was_linked and not other.forgotten
            if is_new and (relation := _relation(turn, detail, other)):
                draft.add_link(line.person_id, relation, other.id, line.id)
                linked.add(ends)


def _relation(turn: Turn, detail: Detail, other: Person) -> str:
    if detail.field is Field.RELATIVE:
        return replace(detail, value="").line
    tie = tie_in(Reading(detail.line, turn.language))
    is_theirs = tie and (
        is_whole_name(other, key_of(tie.name)) or key_of(tie.name) == key_of(other.name).partition(" ")[0]
    )
    return tie.relation if tie and is_theirs else ""


def _plain(record_id: str) -> str:
    return record_id.lower().removeprefix(_AS_A_URI)
