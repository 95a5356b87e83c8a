"""Conflicted copies of the vault: telling the owner of them, and joining one."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from ..domain.actions.outcome import Outcome, Said
from ..domain.imports.copies import ConflictedCopy, was_joined
from ..domain.model.access import Caller, Right, Role
from ..domain.model.errors import MyfolksError
from ..domain.model.voice import Voice
from ..domain.replies.reply import Reply, with_hint
from ..domain.replies.status import Standing, with_what_keeps_it
from ..domain.replies.wording import worded
from .work import Work, replying_to_errors

if TYPE_CHECKING:
    from ..ports import ConflictedCopies


class Conflicts:
    def __init__(self, work: Work, copies: ConflictedCopies) -> None:
        self.work, self.copies = work, copies

    def noted(self, reply: Reply, outcome: Outcome, caller: Caller, voice: Voice) -> Reply:
        """Only the owner is told, and not in words that they are about to forward."""
        if not caller.may(Right.MANAGE) or outcome.is_for_forwarding:
            return reply
        if outcome.is_about_erasing:
            return with_what_keeps_it(reply, self.copies.beside(), self.copies.of_versions(), voice)
        return with_hint(reply, self.notice(voice))

    def notice(self, voice: Voice) -> str:
        """Empty unless a copy waits to be joined."""
        if not (found := self.copies.beside()):
            return ""
        # The reply may be of a change that was made, which an error here would hide.
        with suppress(MyfolksError), self.work.store.unit() as unit:
            found = [copy for copy in found if not was_joined(unit.notebook, copy)]
        return worded(voice, Said("conflict.notice", count=len(found))) if found else ""

    def standings(self) -> list[Standing]:
        return [self._standing(copy) for copy in self.copies.beside()]

    def _standing(self, copy: ConflictedCopy) -> Standing:
        from ..domain.imports.fork import Fork

        try:
            opened = self.copies.open(copy.place)
            with self.work.store.unit() as unit:
                return Standing(copy.place, bool(Fork.of_copy(unit.notebook, opened).news))
        except MyfolksError as error:
            return Standing(copy.place, waits=True, problem=str(error))

    @replying_to_errors
    def join(self, place: str, voice: Voice, *, is_trial: bool = False) -> Reply:
        from ..domain.imports.copy_join import import_copy

        copy = self.copies.open(place)
        owner = Caller(Role.OWNER, copy.source)
        return self.work.run_aside(lambda turn: import_copy(turn, copy, is_trial=is_trial), owner, voice)
