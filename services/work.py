"""The unit of work that every use case shares: plan a change, commit it, and make the reply."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from typing import TYPE_CHECKING, ParamSpec, TypeVar

from ..domain.actions.outcome import Outcome
from ..domain.language.language import Language
from ..domain.model.access import Caller
from ..domain.model.errors import MyfolksError, StaleChangeError
from ..domain.model.value import Value
from ..domain.model.voice import Voice
from ..domain.notebook.notebook import Nearness
from ..domain.notebook.turn import Turn
from ..domain.replies.present import present
from ..domain.replies.reply import Reply

if TYPE_CHECKING:
    from ..ports import Clock, Store, Unit

P = ParamSpec("P")
T = TypeVar("T")

Plan = Callable[[Turn], Outcome]


class Work(Value):
    """Gives a plan its `Turn`, and commits the change that it makes. Start at `settle`."""

    store: Store
    clock: Clock
    language: Language
    nearness: Nearness | None = None

    def run(self, plan: Plan, caller: Caller, voice: Voice) -> tuple[Outcome, Reply]:
        return self.settle(plan, lambda: caller, voice, lambda outcome, turn: (outcome, present(outcome, turn)))

    def run_aside(self, plan: Plan, caller: Caller, voice: Voice) -> Reply:
        """For a long plan, such as an import. Questions are answered meanwhile."""
        with self.store.aside() as store:
            return replace(self, store=store).run(plan, caller, voice)[1]

    def settle(self, plan: Plan, who: Callable[[], Caller], voice: Voice, tell: Callable[[Outcome, Turn], T]) -> T:
        """Plans without the lock, so that nobody waits. If another writer gets in first, plans again under it."""

        def attempt(*, exclusive: bool) -> T:
            with self.store.unit(exclusive=exclusive) as unit:
                turn = self.turn(unit, who(), voice)
                return tell(*_committed(plan(turn), turn, unit))

        try:
            return attempt(exclusive=False)
        except StaleChangeError:
            return attempt(exclusive=True)

    def turn(self, unit: Unit, caller: Caller, voice: Voice) -> Turn:
        return Turn(unit.notebook, caller, self.clock.now(), self.language, voice, nearness=self.nearness)


def _committed(outcome: Outcome, turn: Turn, unit: Unit) -> tuple[Outcome, Turn]:
    """With a turn that sees the notebook as it is afterwards."""
    if outcome.change:
        unit.commit(outcome.change)
    elif not outcome.rewrite:
        return outcome, turn
    elif warning := unit.rewrite(outcome.rewrite.archive, turn.now, purges=outcome.rewrite.purges):
        outcome = replace(outcome, warning=warning)
    return outcome, replace(turn, everything=unit.notebook)


def replying_to_errors(use_case: Callable[P, Reply]) -> Callable[P, Reply]:
    """A refusal or a failure becomes a reply of kind `error`."""

    @wraps(use_case)
    def replying(*arguments: P.args, **options: P.kwargs) -> Reply:
        try:
            return use_case(*arguments, **options)
        except MyfolksError as error:
            return Reply.error(str(error))

    return replying
