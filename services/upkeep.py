"""Looking after the vault: `setup` and `status`."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from ..domain import custody
from ..domain.access import Caller
from ..domain.errors import MyfolksError
from ..domain.overview import with_setup_notice
from ..domain.replies.reply import Reply
from ..domain.replies.voice import Voice
from ..domain.status import Status, status_of, status_without_a_vault, with_facts, with_verdict
from ..domain.versions import Holdings
from ..ports import Clock, Copies, Store, Vault
from .refusals import replying_to_errors

HostFacts = Callable[[], Mapping[str, Sequence[str]]]
"""What the program that myfolks runs in adds to `status`, by heading."""


@dataclass(frozen=True)
class Upkeep:
    """Issues the first recovery code, and reports on the vault."""

    store: Store
    vault: Vault
    copies: Copies
    clock: Clock
    host_facts: HostFacts

    @replying_to_errors
    def setup(self, caller: Caller, voice: Voice) -> Reply:
        code = self.vault.issue_recovery_code(self.clock.now(), caller.source)
        return custody.setup_done(code, self.vault.place) if code else custody.setup_refused(self.vault.setup(), voice)

    def note_delivery(self, reply: Reply) -> None:
        """For each reply that has been shown. If this fails, the code works, and `setup` can still replace it."""
        if "recovery_code" in reply.extra:
            with suppress(MyfolksError):
                self.vault.confirm_recovery_code()

    def needs_setup(self) -> bool:
        """As of the last message."""
        return self.vault.needs_setup()

    @replying_to_errors
    def status(self, caller: Caller, voice: Voice, *, verifies: bool = False) -> Reply:
        vault, copies = self.vault, self.copies
        parts = copies.verify() if verifies else 0
        with self.store.unit() as unit:
            held = Holdings.of(unit.notebook)
        if not vault.exists():
            return with_facts(status_without_a_vault(vault.place), self.host_facts())
        times = copies.last_backup(), copies.newest_version()
        settings = vault.setup(), vault.connections(), vault.chats(), vault.clients()
        reply = with_facts(
            status_of(Status(vault.place, vault.key_place, held, *settings, *times), voice), self.host_facts()
        )
        if verifies:
            reply = with_verdict(reply, parts, copies.versions(), voice)
        return reply if vault.setup() else with_setup_notice(reply, caller, voice)
