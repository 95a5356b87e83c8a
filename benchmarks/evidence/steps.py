"""The writes that get interrupted. Each is rehearsed once, to learn the only two notebooks that it may leave."""

import functools
import itertools
import shutil
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from myfolks.domain.admin.recovery import Holdings
from myfolks.domain.model.archive import Archive
from myfolks.domain.replies.reply import Reply

from . import homes, remains, shim
from .homes import BACKUP, HOME, KEY, TO_ERASE, VAULT
from .owner import Owner, done
from .trial import Plan, require

NEW_BACKUP = "new.mfbk"

_FIRST_SAVES = ("remember Ben keeps bees", "remember Ben rows on the canal")
_SYLLABLES = ("bal", "cor", "dun", "fen", "gri", "hol", "jas")


@dataclass(frozen=True)
class Step:
    name: str
    act: Callable[[Owner], Reply]
    arrange: Callable[[Path], object] = lambda _: None
    first_saves: Sequence[str] = _FIRST_SAVES
    """Made by the same process, so that it has something in memory and something just acknowledged."""


@dataclass(frozen=True)
class Rehearsed:
    step: Step
    room: Path
    code: str
    before: Archive | None
    after: Archive | None
    calls: int
    seconds: float
    pieces_to_erase: set[bytes]

    def require_sound(self, owner: Owner, *, took_effect: bool) -> None:
        """All that must hold besides the notebook itself."""
        owner.copies.verify()
        shelf = [(version, found) for version, found in owner.copies.versions() if version.reason != "damaged"]
        require(all(isinstance(found, Holdings) for _, found in shelf), "a kept version no longer opens")
        if took_effect and self.step.name == "erase":
            remains.require_gone(owner, TO_ERASE, self.pieces_to_erase)
        if took_effect and self.step.name == "restore":
            kept = (owner.copies.open_version(version.number, None).holdings.changes for version, _ in shelf)
            require(self.before and self.before.last_ids.change in kept, "the replaced notebook is in no version")
        owner.do("new person Zora Afterwards")


def rehearse(plan: Plan, names: Sequence[str]) -> list[Rehearsed]:
    """Trials of one run share their rehearsals."""
    return [_rehearsed(name, plan.folder.with_name("steps")) for name in names]


@functools.cache
def _furnished(folder: Path) -> str:
    return homes.furnish(folder / "furnished")


def _steps(folder: Path, code: str) -> list[Step]:
    # Enough people that the import is written as a snapshot, with a version of its own.
    names = (f"Cleo {''.join(parts).title()}" for parts in itertools.product(_SYLLABLES, repeat=3))
    contacts = homes.write_contacts(folder / "contacts.vcf", ((name, "sings") for name in itertools.islice(names, 180)))

    def save(owner: Owner) -> Reply:
        return owner.say("remember Ada speaks Welsh")

    def restore(owner: Owner) -> Reply:
        return owner.restore(owner.home.with_name(BACKUP), code)

    return [
        Step("save", save),
        Step("snapshot", lambda owner: save(owner.without_a_log())),
        Step("import", lambda owner: owner.import_file(contacts)),
        Step("erase", lambda owner: owner.say(owner.say("erase Ada 1").choices[0].say)),
        Step("restore", restore),
        Step("restore into an empty home", restore, lambda room: shutil.rmtree(room / HOME), ()),
        Step("restore over damage", restore, lambda room: homes.sql(room / VAULT, "delete from log"), ()),
        Step("backup", lambda owner: owner.back_up(owner.home.with_name(NEW_BACKUP), code)),
        Step("new-code", lambda owner: owner.new_code(code)),
        Step("recover", lambda owner: owner.recover(code), lambda room: (room / KEY).unlink(), ()),
    ]


def _records_in(room: Path) -> int:
    return len(homes.sql(room / VAULT, "select position from log"))


@functools.cache
def _rehearsed(name: str, folder: Path) -> Rehearsed:
    code = _furnished(folder)
    step = next(step for step in _steps(folder, code) if step.name == name)
    room = homes.copy(folder / "furnished", folder / step.name)
    step.arrange(room)
    stage = homes.copy(room, folder / "rehearsal")
    with Owner(stage / HOME) as owner:
        pieces = remains.sealed_pieces_holding(owner, TO_ERASE) if step.name == "erase" else set()
        owner.do(*step.first_saves)
        before, started = owner.notebook(), time.monotonic()
        shim.start_counting()
        done(step.act(owner))
        calls, seconds, after = shim.stop(), time.monotonic() - started, owner.notebook()
    require(pieces or step.name != "erase", "the search does not find the text even before it is erased")
    require(step.name not in ("snapshot", "import") or not _records_in(stage), f"{step.name} made no snapshot")
    return Rehearsed(step, room, code, before, after, calls, seconds, pieces)
