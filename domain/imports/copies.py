"""A conflicted copy, and the receipt by which the notebook knows that it has been joined."""

from dataclasses import field

from ..model.archive import Archive, keyed_hash
from ..model.records import RECEIPTS
from ..model.value import Value
from ..notebook.notebook import Notebook

BY_WAY_OF_AN_EXPORT = (
    "To bring its people in, move it into an empty folder as vault.db. With --home naming that folder, use the "
    "commands “recover”, with its own recovery code, and “export all.json”. Then import that file here."
)


class ConflictedCopy(Value):
    place: str
    stamp: str
    """It differs whenever the content does. Empty if the file cannot be read."""


class OpenedCopy(Value):
    source: str
    stamp: str
    archive: Archive = field(repr=False)
    has_other_settings: bool = False
    """Its recovery code, accounts, pairing, reminders or clients are not the vault's."""


def receipt_id(hash_key: bytes, stamp: str) -> str:
    return keyed_hash(hash_key, f"{RECEIPTS} {stamp}")


def was_joined(notebook: Notebook, copy: ConflictedCopy) -> bool:
    return bool(copy.stamp and notebook.origins_with(RECEIPTS, receipt_id(notebook.hash_key(), copy.stamp)))
