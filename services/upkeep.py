"""Looking after the vault: `setup` and `status`."""

from contextlib import suppress

from ..domain import overview
from ..domain.access import Caller
from ..domain.errors import MyfolksError
from ..domain.replies.reply import Reply
from ..domain.replies.voice import Voice
from ..ports import Clock, Store, Vault


class Upkeep:
    def __init__(self, store: Store, vault: Vault, clock: Clock) -> None:
        self._store, self._vault, self._clock = store, vault, clock

    def setup(self, caller: Caller) -> Reply:
        try:
            code = self._vault.issue_recovery_code(self._clock.now(), caller.source)
        except MyfolksError as error:
            return Reply.error(str(error))
        return overview.setup_done(code, self._vault.place) if code else overview.setup_refused(self._vault.setup())

    def take_back_setup(self) -> None:
        with suppress(MyfolksError):
            self._vault.withdraw_recovery_code()

    def needs_setup(self) -> bool:
        """As of the last message."""
        return self._vault.exists() and self._vault.setup() is None

    def status(self, caller: Caller, voice: Voice) -> Reply:
        vault = self._vault
        try:
            with self._store.unit() as unit:
                key_place = vault.key_place if vault.exists() else None
                reply = overview.status(unit.notebook, vault.place, key_place, vault.setup(), vault.connections())
        except MyfolksError as error:
            return Reply.error(str(error))
        return overview.with_reminder(reply, caller, voice) if key_place and not vault.setup() else reply
