"""Reads vCard 2.1, 3.0 and 4.0, one card at a time so that a bad one costs only itself."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from ...domain.model import limits
from ...domain.model.contacts import Contact, Skipped
from ..incoming_files import Progress
from ..incoming_text import Encoding
from .file_details import distinct
from .file_reading import NO_PHOTOS, Reading, check_people, check_size, counted, finished, over_the_limit
from .vcard_card import VCard, uid_key
from .vcard_lines import CardParser, card_starts

Group = tuple[str, Sequence[str]]


def read_vcards(data: bytes, groups: list[Group] | None = None) -> Iterator[Contact | Skipped]:
    """Each card in this UTF-8, in order. Group cards are added to `groups`, for members that are read apart."""
    found: list[Group] = []
    records = _read(data, Encoding("utf-8"), list(pairwise([*card_starts(data), len(data)])), None, found).records
    if groups is not None:
        groups += found
    return iter(records)


def read_vcard_file(data: bytes, encoding: Encoding, progress: Progress | None) -> Reading:
    """The limits are checked before any card is parsed."""
    spans = list(pairwise([*islice(card_starts(data), limits.IMPORT_PEOPLE + 1), len(data)]))
    check_people(len(spans))
    for number, (start, end) in enumerate(spans, 1):
        check_size(f"contact {number}", end - start)
    reading = _read(data, encoding, spans, progress, [])
    if spans and b"END:VCARD" not in data[spans[-1][0] :].upper().replace(b": ", b":"):
        reading.remarks.append("The file stops in the middle of its last contact, so some of it may be missing.")
    return reading


def with_groups(contacts: Iterable[Contact], groups: Iterable[Group]) -> Iterator[Contact]:
    """Apple keeps a group as a card of its own, which lists its members by id."""
    names_by_member: defaultdict[str, list[str]] = defaultdict(list)
    for name, members in groups:
        for member in filter(None, members):
            names_by_member[member].append(name)
    for contact in contacts:
        names = names_by_member.get(uid_key(contact.record_id))
        yield replace(contact, groups=distinct([*contact.groups, *names])) if names else contact


def _read(
    data: bytes, encoding: Encoding, spans: Sequence[tuple[int, int]], progress: Progress | None, groups: list[Group]
) -> Reading:
    parser = CardParser(encoding)
    records: list[Contact | Skipped] = []
    for number, (start, end) in enumerate(counted(spans, progress), 1):
        which = f"contact {number}"
        if end - start > limits.CONTACT_BYTES:
            records.append(Skipped(which, f"it {over_the_limit()}"))
        elif (card := VCard(parser.properties(data[start:end]))).is_group:
            records.append(Skipped(which, "it is a group, not a person"))
            groups.append((card.gathered.display_name or card.gathered.name.spoken, card.members))
        else:
            records.append(card.gathered.finish(which))
    contacts = with_groups((record for record in records if isinstance(record, Contact)), groups)
    reading = finished([next(contacts) if isinstance(record, Contact) else record for record in records])
    reading.remarks.extend([NO_PHOTOS] if parser.has_met_a_photo else [])
    return reading
