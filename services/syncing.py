"""Connected address books: `connect`, `disconnect`, `sync`, and the sync that an unknown name sets off."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from ..domain.actions.outcome import Said
from ..domain.imports.accounts import AUTOMATIC, AUTOMATIC_SECONDS, GOOGLE, Account, Connections
from ..domain.model.access import Caller, Role
from ..domain.model.errors import MyfolksError
from ..domain.model.voice import Voice
from ..domain.replies import connections as notices
from ..domain.replies.phrases import listed
from ..domain.replies.present import done, error
from ..domain.replies.reply import Reply, with_hint
from ..domain.replies.wording import worded
from .work import Work, replying_to_errors

if TYPE_CHECKING:
    from ..ports import AddressBooks, Vault


class Syncing:
    """Keeps the accounts of address books, and imports what has changed in them."""

    def __init__(self, work: Work, vault: Vault, books: AddressBooks) -> None:
        self._work, self._vault, self._books = work, vault, books

    @replying_to_errors
    def connect(self, account: Account, show: Callable[[str], None], voice: Voice) -> Reply:
        self._connections()  # a vault that does not open should say so before any sign-in
        signed_in = self._books.sign_in(account, show)
        self._vault.change_connections(lambda now: now.with_account(signed_in))
        return notices.connected(signed_in, voice)

    @replying_to_errors
    def disconnect(self, words: list[str], voice: Voice) -> Reply:
        accounts = self._connections().accounts
        meant = [account for account in accounts if account.answers_to(words)]
        meant = [account for account in meant if account.address in words] or meant
        if len(meant) != 1:
            return notices.which_account(accounts, voice)
        self._vault.change_connections(lambda now: now.without(meant[0]))
        return notices.disconnected(meant[0], voice)

    def sync(self, caller: Caller, voice: Voice) -> Reply:
        """Raises `MyfolksError`, having changed nothing, if any source fails."""
        accounts = self._connections().accounts or ((Account(GOOGLE),) if self._books.has_broker else ())
        if not accounts:
            return error(voice, Said("sync.no_account"))
        with self._work.store.unit() as unit:
            accounts = tuple(replace(a, bookmark=a.bookmark_for_a_sync_by_hand(unit.notebook)) for a in accounts)
        return with_hint(self._read(accounts, caller.author, voice, None), worded(voice, Said("sync.on")))

    def turn_off(self, voice: Voice) -> Reply:
        if self._connections().is_on:
            self._vault.change_connections(lambda now: replace(now, is_on=False))
        return done(voice, Said("sync.off"))

    def is_due(self) -> bool:
        """As of the store's latest unit."""
        return self._vault.connections().is_due(self._work.clock.now())

    def sync_unasked(self, voice: Voice) -> str:
        """Gives what to tell the owner, if anything. The attempt is recorded first, so that a failure counts too."""
        now = self._work.clock.now()
        try:
            before = self._vault.change_connections(
                lambda old: replace(old, last_tried=now) if old.is_due(now) else old
            )
            if before.is_due(now):
                return notices.synced_unasked(self._read(before.accounts, AUTOMATIC, voice, AUTOMATIC_SECONDS), voice)
        except MyfolksError as failure:
            return worded(voice, Said("sync.failed", cause=failure))
        return ""

    def _connections(self) -> Connections:
        with self._work.store.unit():
            return self._vault.connections()

    def _read(self, accounts: Sequence[Account], author: str, voice: Voice, seconds: float | None) -> Reply:
        from ..domain.imports.contacts import import_contacts

        known = self._vault.connections()
        batches = [
            self._books.open(account, seconds and seconds / len(accounts)).read(account.bookmark)
            for account in accounts
        ]
        caller = Caller(Role.OWNER, listed([batch.source for batch in batches]), author)
        reply = self._work.run_aside(lambda turn: import_contacts(turn, batches), caller, voice)
        with self._work.store.unit() as unit:
            change_id = unit.notebook.last_ids().change

        def after(now: Connections) -> Connections:
            for account, batch in zip(accounts, batches, strict=True):
                if now.holds(account) or not known.holds(account):  # unless it was disconnected meanwhile
                    now = now.with_account(replace(account, bookmark=batch.bookmark, read_at_change=change_id))
            return replace(now, is_on=now.is_on or author != AUTOMATIC, last_tried=self._work.clock.now())

        with suppress(MyfolksError):  # the contacts are in, and an old bookmark only makes the next read longer
            self._vault.change_connections(after)
        return reply
