"""A wrong key, code or passphrase is refused for what it is, and no file changes."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from myfolks.domain.admin.recovery import RecoveryCode
from myfolks.domain.replies.reply import Reply

from . import homes
from .homes import BACKUP, HOME, KEY
from .owner import PASSPHRASE, Owner, done
from .searching import files_in
from .trial import Finding, Plan, Tally, require

_SLIP, _WRONG_CODE = "typing slip", "not this vault"
_PASSPHRASES = (PASSPHRASE.lower(), f"{PASSPHRASE} ", PASSPHRASE[:-1], PASSPHRASE * 2, "Ｆ" + PASSPHRASE[1:], "x", "")
_KINDS = ("tries with a wrong key", "with a wrong code", "with a typing slip", "with a wrong passphrase")


def run(plan: Plan) -> Finding:
    room, tally = plan.folder / "own", Tally()
    replaced = homes.furnish(room)
    with Owner(room / HOME) as owner:
        code = done(owner.new_code(replaced)).extra["recovery_code"]
    keyless, empty = homes.copy(room, plan.folder / "keyless"), homes.copy(room, plan.folder / "empty")
    (keyless / KEY).unlink()
    shutil.rmtree(empty / HOME)

    _try_keys(plan, homes.copy(room, plan.folder / "rekeyed"), tally)
    rng = plan.random("codes")
    for wrong in (replaced, *(RecoveryCode.new(rng.randbytes(32)).shown for _ in range(plan.size(20)))):
        _try_code(wrong, room, keyless, partial(_refused, tally, _KINDS[1], _WRONG_CODE))
    for slip in plan.some(_slips(code), "slips", least=3):
        _try_code(slip, room, keyless, partial(_refused, tally, _KINDS[2], _SLIP))
    for passphrase in plan.some(_PASSPHRASES, "passphrases"):
        for place in (room, empty):
            restore = partial(Owner.restore, path=place / BACKUP, code=code, passphrase=passphrase)
            _refused(tally, _KINDS[3], "passphrase", place, restore)

    # Refusing everything would pass all of the above.
    with tally.case("the right ones"), Owner(keyless / HOME) as owner:
        done(owner.recover(code))
        done(owner.restore(keyless / BACKUP, code))
    return Finding(tally.listed(*_KINDS), "each refused for its own cause, with every file untouched", tally)


def _try_keys(plan: Plan, room: Path, tally: Tally) -> None:
    right = int((room / KEY).read_text(), 16)
    near = [f"{right ^ 1 << bit:064x}" for bit in plan.some(range(256), "keys")]
    for key in (*near, plan.random("key").randbytes(32).hex(), f"{right:064x}"[:40], "not a key", "", None):
        if key is None:
            (room / KEY).unlink()
        else:
            (room / KEY).write_text(key)
        for words in ("Ada", "new person Zora"):
            _refused(tally, _KINDS[0], "key", room, partial(Owner.say, words=words))


def _try_code(code: str, room: Path, keyless: Path, refused: Callable[[Path, Callable[[Owner], Reply]], None]) -> None:
    refused(room, lambda owner: owner.back_up(room / "new.mfbk", code))
    refused(room, lambda owner: owner.restore(room / BACKUP, code))
    refused(room, lambda owner: owner.restore_version(owner.store.shelf.versions()[0].number, code))
    refused(room, lambda owner: owner.new_code(code))
    refused(keyless, lambda owner: owner.recover(code))


def _slips(shown: str) -> list[str]:
    """At each place: a character changed, left out, doubled, or swapped with the next."""
    code, slips = shown.replace("-", ""), []
    for place, character in enumerate(code):
        start, rest = code[:place], code[place + 1 :]
        slips += [start + ("X" if character == "7" else "7") + rest, start + rest, start + character * 2 + rest]
        slips.append(start + rest[:1] + character + rest[1:])
    return [slip for slip in slips if slip != code]


def _refused(tally: Tally, kind: str, cause: str, room: Path, command: Callable[[Owner], Reply]) -> None:
    tally.count(kind)
    before = files_in(room)
    with tally.case(f"{kind}, number {tally.counts[kind]}"):
        with Owner(room / HOME) as owner:
            reply = command(owner)
        text = reply.text.replace(str(room), "")
        require(reply.kind == "error" and not reply.lines, "a wrong secret was accepted")
        require(cause in text and (cause == _SLIP or _SLIP not in text), f"refused for another cause: {text}")
        require(files_in(room) == before, "a refusal changed a file")
