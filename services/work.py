"""The unit of work that every use case shares: plan a change, commit it, and make the reply."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..domain.access import Caller
from ..domain.errors import StaleChangeError
from ..domain.lexicon.model import Lexicon
from ..domain.replies.outcome import Outcome
from ..domain.replies.present import present
from ..domain.replies.reply import Reply, with_hint
from ..domain.replies.voice import Voice
from ..domain.turn import Turn
from ..ports import Clock, Store, Unit

Plan = Callable[[Turn], Outcome]


@dataclass(frozen=True)
class Work:
    store: Store
    clock: Clock
    lexicon: Lexicon

    def run(self, plan: Plan, caller: Caller, voice: Voice) -> tuple[Outcome, Reply]:
        """Plans without the lock, so that nobody waits. If another writer gets in first, plans again under it."""
        try:
            return self._attempt(plan, caller, voice, exclusive=False)
        except StaleChangeError:
            return self._attempt(plan, caller, voice, exclusive=True)

    def turn(self, unit: Unit, caller: Caller, voice: Voice) -> Turn:
        return Turn(unit.notebook, caller, self.clock.now(), self.lexicon, voice)

    def _attempt(self, plan: Plan, caller: Caller, voice: Voice, *, exclusive: bool) -> tuple[Outcome, Reply]:
        with self.store.unit(exclusive=exclusive) as unit:
            turn = self.turn(unit, caller, voice)
            outcome, warning = plan(turn), ""
            if outcome.change:
                unit.commit(outcome.change)
            elif outcome.rewrite:
                warning = unit.rewrite(outcome.rewrite.archive, turn.now, purges=outcome.rewrite.purges)
            if outcome.change or outcome.rewrite:
                turn = replace(turn, notebook=unit.notebook)
            return outcome, with_hint(present(outcome, turn), warning)
