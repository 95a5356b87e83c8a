"""A damaged vault or backup must be refused and left alone, or else give exactly what the sound one gives."""

import io
import os
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from myfolks.adapters.vault.backup_file import read_backup, write_backup
from myfolks.domain.model.errors import VaultError

from . import homes, tampering
from .homes import BACKUP, HOME, VAULT
from .owner import PASSPHRASE, Owner
from .processes import shared_out
from .tampering import CUT, FLIPPED, MOVED, Damage
from .trial import Finding, Plan, Tally, require

_THREE_CHUNKS = 2_200_000


def run(plan: Plan) -> Finding:
    room, fork, stranger = (plan.folder / name for name in ("own", "fork", "stranger"))
    homes.furnish(room)
    homes.furnish(stranger)
    homes.copy(room, fork)
    for place, word in ((room, "cats"), (fork, "dogs"), (stranger, "hens")):
        with Owner(place / HOME) as owner:
            owner.do(f"remember Ben keeps {word}", f"remember Ada paints {word}")
    vault, backup = (room / VAULT).read_bytes(), (room / BACKUP).read_bytes()
    others = {"a fork": fork / VAULT, "another vault": stranger / VAULT}

    moved = tampering.rows_moved(room / VAULT, others, plan.folder / "scratch")
    cases = [*tampering.flips(plan, vault), *tampering.cuts(plan, vault, 61), *moved]
    of_vault = shared_out(partial(_try_on_vault, room), cases)

    moved = tampering.chunks_moved(backup, {"another vault's": (stranger / BACKUP).read_bytes()})
    cases = [*tampering.flips(plan, backup), *tampering.cuts(plan, backup, 1), *moved]
    # A small notebook fills one chunk, and it takes several to swap any.
    large, sibling = (_backup_of(plan.random(name).randbytes(_THREE_CHUNKS)) for name in ("large", "sibling"))
    moved = tampering.chunks_moved(large, {"a later backup": sibling})
    of_backup = Tally.of([_try_on_backup(plan.folder, backup, cases), _try_on_backup(plan.folder, large, moved)])

    tally = Tally.of([of_vault, of_backup])
    size = (
        f"vault of {len(vault):,} bytes: {of_vault.listed(FLIPPED, CUT, MOVED)}; "
        f"backup of {len(backup):,} bytes: {of_backup.listed(FLIPPED, CUT, MOVED)}"
    )
    return Finding(size, f"{tally.listed('refused and untouched', 'identical')}, none different", tally)


def _try_on_vault(room: Path, cases: Sequence[Damage]) -> Tally:
    tally, own = Tally(), homes.copy(room, room.with_name(str(os.getpid())))
    owner, file = Owner(own / HOME), own / VAULT
    with owner:
        sound = owner.notebook()
    require(sound, "the sound vault does not open")
    for count, damage in enumerate(cases):
        tally.count(damage.kind)
        _overwrite(file, bad := damage.make())
        with tally.case(f"vault, {damage.name}"):
            with owner:
                found = owner.notebook()
                require(found in (None, sound), "a damaged vault gave a different notebook")
                if found is None and (damage.kind != FLIPPED or count % 16 == 0):
                    require(owner.say("new person Zora").kind == "error", "a refused vault took a save")
            require(file.read_bytes() == bad, "a damaged vault was changed by opening it")
            tally.count("identical" if found else "refused and untouched")
    return tally


def _try_on_backup(folder: Path, good: bytes, cases: Sequence[Damage]) -> Tally:
    tally, file = Tally(), folder / "damaged.mfbk"
    file.write_bytes(good)
    sound = read_backup(file, PASSPHRASE)
    for damage in cases:
        tally.count(damage.kind)
        _overwrite(file, bad := damage.make())
        with tally.case(f"backup, {damage.name}"):
            try:
                require(read_backup(file, PASSPHRASE) == sound, "a damaged backup gave a different notebook")
                tally.count("identical")
            except VaultError:
                tally.count("refused and untouched")
            require(file.read_bytes() == bad, "a damaged backup was changed by opening it")
    return tally


def _overwrite(path: Path, data: bytes) -> None:
    """Emptying the file first would make ext4 flush it each time."""
    with path.open("r+b") as file:
        file.write(data)
        file.truncate()


def _backup_of(content: bytes) -> bytes:
    file = io.BytesIO()
    write_backup(file, content, PASSPHRASE, datetime.now(UTC))
    return file.getvalue()
