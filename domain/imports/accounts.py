"""The address books that are connected, and when they are read."""

from dataclasses import field, replace
from datetime import datetime, timedelta
from itertools import takewhile

from ..model.changes import Action
from ..model.value import Value
from ..notebook.notebook import Notebook

GOOGLE = "google"
CARDDAV = "carddav"
AUTOMATIC = "sync"
"""The author of a sync that nobody asked for, which a bare `undo` therefore passes over."""

AUTOMATIC_SECONDS = 5.0
_AUTOMATIC_APART = timedelta(minutes=10)


class Account(Value):
    kind: str
    address: str = ""
    user: str = ""
    secret: str = field(default="", repr=False)
    """A password or a grant. Empty where Hermes holds the grant."""
    bookmark: str = field(default="", repr=False)
    read_at_change: int = 0

    @property
    def name(self) -> str:
        return "Google" if self.kind == GOOGLE else f"{self.user} at {self.address}"

    def answers_to(self, words: list[str]) -> bool:
        return all(word.lower() == self.kind or word == self.user or word.rstrip("/") in self.address for word in words)

    def bookmark_for_a_sync_by_hand(self, notebook: Notebook) -> str:
        """After an import was undone, what changed at the source is no longer all that is missing here."""
        since = takewhile(lambda entry: entry.id > self.read_at_change, notebook.entries())
        undone = (notebook.change(entry.target or 0) for entry in since if entry.action is Action.UNDO)
        return "" if any(change and change.entry.action is Action.IMPORT for change in undone) else self.bookmark


class Connections(Value):
    """Kept in the vault, but outside the notebook: no change, history or undo ever holds a password."""

    accounts: tuple[Account, ...] = ()
    is_on: bool = False
    last_tried: datetime | None = None

    def is_due(self, now: datetime) -> bool:
        is_recent = self.last_tried is not None and abs(now - self.last_tried) < _AUTOMATIC_APART
        return self.is_on and bool(self.accounts) and not is_recent

    def holds(self, account: Account) -> bool:
        return any(other.name == account.name for other in self.accounts)

    def with_account(self, account: Account) -> "Connections":
        if not self.holds(account):
            return replace(self, accounts=(*self.accounts, account))
        return replace(
            self, accounts=tuple(account if other.name == account.name else other for other in self.accounts)
        )

    def unread(self) -> "Connections":
        """For a notebook that was put back, and so lacks what has been read since."""
        return replace(self, accounts=tuple(replace(one, bookmark="", read_at_change=0) for one in self.accounts))

    def without(self, account: Account) -> "Connections":
        accounts = tuple(other for other in self.accounts if other.name != account.name)
        return replace(self, accounts=accounts, is_on=self.is_on and bool(accounts))
