"""What is left of an erased text, for someone who holds the key."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from myfolks.adapters.vault import contents
from myfolks.adapters.vault.file import VaultFile
from myfolks.adapters.vault.keys import Opener

from .owner import Owner
from .searching import files_in, found_in
from .trial import require

_PIECE_BYTES, _PIECE_EVERY = 24, 2000


def sealed_pieces_holding(owner: Owner, word: str) -> set[bytes]:
    """Samples of each sealed part that holds the word. They would show one left in a free page or a journal."""
    return {
        sealed[start : start + _PIECE_BYTES]
        for sealed, plain in _parts(owner)
        if found_in(plain, [word])
        for start in range(0, len(sealed) - _PIECE_BYTES, _PIECE_EVERY)
    }


def require_gone(owner: Owner, word: str, old_pieces: set[bytes]) -> None:
    plain = b"".join(plain for _, plain in _parts(owner))
    require(not found_in(plain, [word]), "the erased text is in the decrypted vault or a version")
    owner.store.close()
    for data in files_in(owner.home).values():
        require(not any(piece in data for piece in old_pieces), "sealed bytes that held the erased text remain")


def _parts(owner: Owner) -> Iterator[tuple[bytes, bytes]]:
    shelf = owner.store.shelf
    for path in (owner.store.file.path, *map(shelf.path, shelf.versions())):
        yield from _parts_of(path, Opener(owner.store.keystore))


def _parts_of(path: Path, opener: Opener) -> Iterator[tuple[bytes, bytes]]:
    with closing(VaultFile(path)) as file, file.transaction(write=False):
        found = contents.read(file, opener)
        sealer, generation = found.header.sealer, found.head.generation
        for position, sealed in enumerate(file.snapshot()):
            yield sealed, sealer.open(sealed, "snapshot", generation, position)
        for position, sealed in enumerate(file.log(0), 1):
            yield sealed, sealer.open(sealed, "log", generation, position)
