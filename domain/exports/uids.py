"""The id that a person has in a vCard or CSV export. Only the notebook that made it can tell that it is its own."""

import re

from ..hashing import keyed_hash

_UID = re.compile(r"myfolks-([0-9]{1,9})-[0-9a-f]{20}")


def uid_of(hash_key: bytes, person_id: int) -> str:
    return f"myfolks-{person_id}-{keyed_hash(hash_key, f'uid {person_id}')}"


def is_uid(record_id: str) -> bool:
    return bool(_UID.fullmatch(record_id))


def person_id_in(record_id: str, hash_key: bytes) -> int | None:
    found = _UID.fullmatch(record_id)
    return int(found[1]) if found and uid_of(hash_key, int(found[1])) == record_id else None
