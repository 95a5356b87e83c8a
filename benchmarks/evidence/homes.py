"""The homes that trials start from."""

import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

from .owner import Owner, done

HOME, BACKUP, KEY, VAULT = "home", "earlier.mfbk", "home/device.key", "home/vault.db"
TO_ERASE = "quorzibanthex"


def furnish(room: Path) -> str:
    """A home with a snapshot, a log and two versions, beside an earlier backup. Gives the recovery code."""
    with Owner(room / HOME, day=3) as owner:
        owner.do("new person Ada Quill", f"remember Ada hides the key in the {TO_ERASE}", "remember Ada likes tea")
        code = owner.set_up()
        done(owner.back_up(room / BACKUP, code))
    with Owner(room / HOME) as owner:
        owner.do("new person Ben Marsh", "remember Ben plays chess", "remember Ada grows roses")
    return code


def copy(room: Path, to: Path) -> Path:
    """The folder itself stays, since it may be a mount."""
    for old in to.iterdir() if to.exists() else ():
        if old.is_dir():
            shutil.rmtree(old)
        else:
            old.unlink()
    return shutil.copytree(room, to, dirs_exist_ok=True)


def sql(path: Path, statement: str, *values: object) -> list[Any]:
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def write_contacts(path: Path, people: Iterable[tuple[str, str]]) -> Path:
    """Each is a name and a note."""
    cards = (f"BEGIN:VCARD\r\nVERSION:3.0\r\nFN:{name}\r\nNOTE:{note}\r\nEND:VCARD\r\n" for name, note in people)
    path.write_bytes("".join(cards).encode())
    return path
