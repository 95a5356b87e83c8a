"""Looking after the vault: `setup` and `status`."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from ..domain.actions.outcome import Said
from ..domain.admin.recovery import Holdings, RecoveryCode, if_confirmed
from ..domain.model.access import Caller
from ..domain.model.errors import MyfolksError, WrongCodeError
from ..domain.model.voice import Voice
from ..domain.replies import vault as custody
from ..domain.replies.present import done, error
from ..domain.replies.reply import Reply, with_hint
from ..domain.replies.status import (
    Status,
    status_of,
    status_without_a_vault,
    with_facts,
    with_stand_ins,
    with_standings,
    with_verdict,
)
from ..domain.replies.vault import with_setup_notice
from ..domain.replies.wording import worded
from .conflicts import Conflicts
from .work import replying_to_errors

if TYPE_CHECKING:
    from ..ports import Clock, Copies, Meaning, Store, Vault

HostFacts = Callable[[], Mapping[str, Sequence[str]]]
"""What the program that myfolks runs in adds to `status`, by heading."""


class _Offer:
    """The code that awaits confirmation, so that a reload or a second tab shows the same one. Only in memory."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.reply: Reply | None = None


class Upkeep:
    """Issues the first recovery code, has each new code confirmed, and reports on the vault."""

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        store: Store,
        vault: Vault,
        copies: Callable[[], Copies],
        clock: Clock,
        host_facts: HostFacts,
        conflicts: Conflicts,
        meaning: Meaning,
    ) -> None:
        self.store, self.vault, self.clock, self.host_facts = store, vault, clock, host_facts
        self.copies, self.conflicts, self.meaning, self._offer = copies, conflicts, meaning, _Offer()

    @replying_to_errors
    def setup(self, caller: Caller, voice: Voice) -> Reply:
        """The code works at once, but counts as issued only after `confirm` or `hand_over`."""
        with self._offer.lock:
            with self.store.unit():
                earlier = self.vault.setup()
            if earlier and not if_confirmed(earlier) and (again := self._offer_that_stands()):
                return again
            self._offer.reply = None
            if (code := self.vault.issue_recovery_code(self.clock.now(), caller.source)) is None:
                setup = self.vault.setup()
                return error(voice, Said("setup.refused_since" if setup else "setup.refused", setup=setup))
            self._offer.reply = reply = custody.setup_done(code, self.vault.place, voice, replaces=earlier is not None)
            return reply

    @replying_to_errors
    def confirm(self, code: str, voice: Voice) -> Reply:
        """The owner says that they have written this code down."""
        try:
            with self._confirming(code):
                return done(voice, Said("code.confirmed"))
        except WrongCodeError:
            return custody.code_is_dead(Said("code.dead"), self.vault.setup(), voice)

    def hand_over(self, reply: Reply, show: Callable[[Reply], object], voice: Voice) -> Reply:
        """Shows a reply to a program, which confirms any code in it by taking it. Gives what was shown."""
        if code := custody.code_in(reply):
            was_shown = False
            try:
                with self._confirming(code):
                    show(reply)
                    was_shown = True
            except WrongCodeError:
                reply = custody.code_is_dead(Said("code.withheld"), self.vault.setup(), voice)
            except MyfolksError:  # the code works all the same, and `setup` can still replace it
                reply = reply if was_shown else with_hint(reply, worded(voice, Said("code.not_noted")))
            if was_shown:
                return reply
        show(reply)
        return reply

    def remind_of_setup(self, caller: Caller, voice: Voice) -> Reply | None:
        """For an owner who is there to read it. Unasked, it never replaces a code that they may be writing down."""
        if not self.vault.needs_setup():
            return None
        return custody.code_unconfirmed(voice) if self.vault.setup() else self.setup(caller, voice)

    @contextmanager
    def _confirming(self, code: str) -> Iterator[None]:
        """Under the write lock, so that no other code is issued between the check and the confirmation."""
        self.vault.require_setup()
        with self.store.unit(exclusive=True):
            self.vault.check_code(RecoveryCode.read(code))
            yield
            self.vault.confirm_recovery_code()
        self._offer.reply = None

    def _offer_that_stands(self) -> Reply | None:
        if (reply := self._offer.reply) and (code := custody.code_in(reply)):
            with suppress(WrongCodeError):
                self.vault.check_code(RecoveryCode.read(code))
                return reply
        return None

    def status(self, caller: Caller, voice: Voice, *, verifies: bool = False) -> Reply:
        try:
            return self._status(caller, voice, verifies=verifies)
        except MyfolksError as failure:
            return with_stand_ins(Reply.error(str(failure)), self.conflicts.copies.beside(), voice)

    def _status(self, caller: Caller, voice: Voice, *, verifies: bool) -> Reply:
        vault, copies = self.vault, self.copies()
        parts = copies.verify() if verifies else 0
        with self.store.unit() as unit:
            held = Holdings.of(unit.notebook)
            is_on, problem, unread = self.meaning.standing(unit.notebook)
        said = Said(
            "meaning.broken" if problem else "meaning.behind" if unread else "meaning.works", why=problem, count=unread
        )
        of_meaning = {voice.phrase("meaning.heading"): [worded(voice, said)]} if is_on else {}
        if not vault.exists():
            reply = with_facts(status_without_a_vault(vault.place, voice), self.host_facts())
            return with_stand_ins(reply, self.conflicts.copies.beside(), voice)
        times = copies.last_backup(), copies.newest_version()
        settings = vault.setup(), vault.connections(), vault.chats(), vault.clients()
        reply = with_facts(
            status_of(Status(vault.place, vault.key_place, held, *settings, *times), voice),
            {**of_meaning, **self.host_facts()},
        )
        standings = self.conflicts.standings()
        reply = with_standings(reply, standings, voice)
        if verifies:
            reply = with_verdict(reply, parts, copies.versions(), voice, sum(one.waits for one in standings))
        return reply if vault.setup() else with_setup_notice(reply, caller, voice)
