"""A `.mfbk` file: two lines that say how the passphrase becomes a key, then the notebook, sealed in chunks."""

import errno
import hashlib
import json
import zlib
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import BinaryIO

from ...domain.model.errors import VaultError
from .failures import newer_format
from .header import FORMAT, NewerFormatError, fields_of, malformed_as_broken
from .sealing import SEAL_BYTES, BrokenSealError, Sealer
from .stretching import PASSPHRASE_COST, Stretch

_OPENING = b"myfolks backup "
_CHUNK_BYTES, _LONGEST_LINE = 1 << 20, 4096


def write_backup(file: BinaryIO, image: bytes, passphrase: str, at: datetime) -> None:
    stretch, packed = Stretch.new(PASSPHRASE_COST), memoryview(zlib.compress(image, 1))
    starts = range(0, len(packed), _CHUNK_BYTES)
    fields = {"format": FORMAT, "made_at": at.isoformat("T", "seconds"), "scrypt": stretch.to_json()}
    line = json.dumps(fields | {"chunks": len(starts)}).encode() + b"\n"
    sealer = Sealer(stretch.key_from(passphrase), _checksum(line))
    file.write(_first_line(line) + line + sealer.seal(b"", "passphrase"))
    file.writelines(
        sealer.seal(packed[start : start + _CHUNK_BYTES], "backup", 0, position)
        for position, start in enumerate(starts)
    )


def check_backup(path: Path) -> None:
    """As far as that can be done without the passphrase."""
    _read(path, None)


def read_backup(path: Path, passphrase: str) -> tuple[bytes, datetime]:
    return _read(path, passphrase)


def _read(path: Path, passphrase: str | None) -> tuple[bytes, datetime]:
    try:
        with path.open("rb") as file, malformed_as_broken():
            first, line = file.readline(_LONGEST_LINE), file.readline(_LONGEST_LINE)
            if not first.startswith(_OPENING):
                raise VaultError(
                    f"{path} is not a myfolks backup, or its start is damaged. Name a .mfbk file. "
                    "A version is restored by its number, which “versions” shows; a vault.db opens with “recover”; "
                    "and contacts or an export come in with “import”."
                )
            fields = fields_of(line, is_intact=first == _first_line(line))
            stretch, made_at = Stretch.from_json(fields["scrypt"]), datetime.fromisoformat(fields["made_at"])
            if passphrase is None:
                return b"", made_at
            sealer = Sealer(stretch.key_from(passphrase), _checksum(line))
            return zlib.decompress(b"".join(_chunks(file, sealer, fields["chunks"]))), made_at
    except NewerFormatError as newer:
        raise VaultError(newer_format(f"The backup {path}", newer.number)) from None
    except (BrokenSealError, zlib.error):
        raise VaultError(f"The backup {path} is damaged or cut short. Use another copy of it.") from None
    except OSError as error:
        other_way = (
            ""
            if path.suffix or error.errno != errno.ENOENT
            else " For a forgotten person or line, the words are “bring back”."
        )
        raise VaultError(f"The backup {path} cannot be read: {error.strerror}. Check the path.{other_way}") from None


def _chunks(file: BinaryIO, sealer: Sealer, count: int) -> Iterator[bytes]:
    """If either the proof or a chunk opens, the passphrase is right, and so the other is damaged."""
    proof, chunks = file.read(SEAL_BYTES), list(iter(partial(file.read, _CHUNK_BYTES + SEAL_BYTES), b""))
    if len(chunks) != count or not chunks:
        raise BrokenSealError
    if not sealer.opens(proof, "passphrase") and not sealer.opens(chunks[0], "backup"):
        raise VaultError("That is not this backup’s passphrase. Capitals and spaces count. Try again.")
    sealer.open(proof, "passphrase")
    for position, chunk in enumerate(chunks):
        yield sealer.open(chunk, "backup", 0, position)


def _first_line(line: bytes) -> bytes:
    return _OPENING + _checksum(line).encode() + b"\n"


def _checksum(line: bytes) -> str:
    return hashlib.sha256(line).hexdigest()
