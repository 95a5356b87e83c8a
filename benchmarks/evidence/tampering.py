"""Makes damaged copies of a file. Each is built only when it is tried."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from myfolks.adapters.vault.backup_file import _CHUNK_BYTES
from myfolks.adapters.vault.sealing import SEAL_BYTES

from .homes import sql
from .trial import Plan

FLIPPED, CUT, MOVED = "bytes flipped", "cuts", "parts dropped, repeated, swapped or foreign"

_CELLS = (("header", "body"), ("header", "checksum"), ("head", "sealed"), ("snapshot", "sealed"), ("log", "sealed"))


class Damage(NamedTuple):
    kind: str
    name: str
    make: Callable[[], bytes]


def flips(plan: Plan, good: bytes) -> list[Damage]:
    rng = plan.random("bits")

    def flipped(place: int, bit: int) -> bytes:
        return good[:place] + bytes([good[place] ^ 1 << bit]) + good[place + 1 :]

    bits = [(place, rng.randrange(8)) for place in plan.some(range(len(good)), "flips")]
    return [Damage(FLIPPED, f"bit {bit} of byte {place}", partial(flipped, place, bit)) for place, bit in bits]


def cuts(plan: Plan, good: bytes, every: int) -> list[Damage]:
    edges = (page + offset for page in range(0, len(good) + 1, 4096) for offset in (-1, 0, 1))
    lengths = sorted(length for length in {*range(0, len(good), every), *edges} if 0 <= length < len(good))
    chosen = {0, len(good) - 1, *plan.some(lengths, "cuts")}
    return [Damage(CUT, f"cut to {length}", partial(bytes, memoryview(good)[:length])) for length in sorted(chosen)]


def rows_moved(vault: Path, others: Mapping[str, Path], scratch: Path) -> list[Damage]:
    """The file stays sound SQLite, so only the seals can tell."""
    found = []
    for name, statements in _statements(vault, others):
        scratch.write_bytes(vault.read_bytes())
        for statement in statements:
            sql(scratch, *statement)
        found.append(Damage(MOVED, name, partial(bytes, scratch.read_bytes())))
    return found


_Statement = tuple[str, *tuple[object, ...]]


def _statements(vault: Path, others: Mapping[str, Path]) -> Iterator[tuple[str, list[_Statement]]]:
    own = _cells(vault)
    for table, row in dict.fromkeys((table, row) for table, _, row in own):
        yield f"{table} {row} dropped", [(f"delete from {table} where rowid = ?", row)]
    for table in ("snapshot", "log"):
        yield f"{table} emptied", [(f"delete from {table}",)]
        yield f"{table} repeated", [(f"insert into {table} select max(position) + 1, sealed from {table}",)]
    for one, other in itertools.combinations(own, 2):
        yield f"{one} swapped with {other}", [_put(one, own[other]), _put(other, own[one])]
    for whose, path in others.items():
        theirs = {cell: value for cell, value in _cells(path).items() if cell in own and value != own[cell]}
        for cell, value in theirs.items():
            yield f"{cell} from {whose}", [_put(cell, value)]
        for table in dict.fromkeys(table for table, _, _ in theirs):
            yield f"all of {table} from {whose}", [_put(cell, theirs[cell]) for cell in theirs if cell[0] == table]


def _cells(path: Path) -> dict[tuple[str, str, int], bytes]:
    return {
        (table, column, row): value
        for table, column in _CELLS
        for row, value in sql(path, f"select rowid, {column} from {table}")
    }


def _put(cell: tuple[str, str, int], value: bytes) -> _Statement:
    table, column, row = cell
    return f"update {table} set {column} = ? where rowid = ?", value, row


def chunks_moved(backup: bytes, others: Mapping[str, bytes]) -> list[Damage]:
    own = _parts(backup)
    found: dict[str, Sequence[bytes]] = {}
    for place, part in enumerate(own):
        found[f"part {place} dropped"] = [*own[:place], *own[place + 1 :]]
        found[f"part {place} repeated"] = [*own[:place], part, *own[place:]]
        for whose, other in others.items():
            found[f"part {place} from {whose}"] = [*own[:place], _parts(other)[place], *own[place + 1 :]]
    for first, second in itertools.combinations(range(len(own)), 2):
        found[f"parts {first} and {second} swapped"] = swapped = list(own)
        swapped[first], swapped[second] = own[second], own[first]
    return [Damage(MOVED, name, partial(b"".join, parts)) for name, parts in found.items()]


def _parts(backup: bytes) -> list[bytes]:
    first, second, rest = backup.split(b"\n", 2)
    size = _CHUNK_BYTES + SEAL_BYTES
    chunks = [rest[start : start + size] for start in range(SEAL_BYTES, len(rest), size)]
    return [first + b"\n", second + b"\n", rest[:SEAL_BYTES], *chunks]
