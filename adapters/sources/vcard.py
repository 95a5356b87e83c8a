"""Reads vCard 2.1, 3.0 and 4.0, one card at a time so that a bad one costs only itself."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from ...domain import limits
from ...domain.contacts.contact import Contact, Skipped
from .file_details import distinct
from .file_reading import RECORDS_PER_REPORT, Progress, Reading, check_people, check_size, finished, over_the_limit
from .file_text import narrowed
from .vcard_card import Card, uid_key
from .vcard_lines import CardParser, card_starts


def read_vcards(data: bytes) -> Iterator[Contact | Skipped]:
    """Each card in these bytes, in order."""
    data = narrowed(data)
    return iter(_read(data, list(pairwise([*card_starts(data), len(data)])), None).records)


def read_vcard_file(data: bytes, progress: Progress | None) -> Reading:
    """The limits are checked before any card is parsed."""
    spans = list(pairwise([*islice(card_starts(data), limits.IMPORT_PEOPLE + 1), len(data)]))
    check_people(len(spans))
    for number, (start, end) in enumerate(spans, 1):
        check_size(f"contact {number}", end - start)
    reading = _read(data, spans, progress)
    if spans and b"END:VCARD" not in data[spans[-1][0] :].upper().replace(b": ", b":"):
        reading.remarks.append("The file stops in the middle of its last contact, so some of it may be missing.")
    return reading


def _read(data: bytes, spans: Sequence[tuple[int, int]], progress: Progress | None) -> Reading:
    parser = CardParser(data)
    records: list[Contact | Skipped] = []
    groups_by_member: defaultdict[str, list[str]] = defaultdict(list)
    for number, (start, end) in enumerate(spans, 1):
        which = f"contact {number}"
        if end - start > limits.CONTACT_BYTES:
            records.append(Skipped(which, f"it {over_the_limit()}"))
        elif (card := Card(parser.properties(data[start:end]))).is_group:
            records.append(Skipped(which, "it is a group, not a person"))
            name = card.gathered.display_name or " ".join(card.gathered.name_parts)
            for member in filter(None, card.members):
                groups_by_member[member].append(name)
        else:
            records.append(card.gathered.finish(which))
        if progress and (number % RECORDS_PER_REPORT == 0 or number == len(spans)):
            progress(number, len(spans))
    for index, record in enumerate(records):
        if isinstance(record, Contact) and (groups := groups_by_member.get(uid_key(record.record_id))):
            records[index] = replace(record, groups=distinct([*record.groups, *groups]))
    return finished(records)
