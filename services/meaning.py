"""`meaning on` and `meaning off`."""

from collections.abc import Callable

from ..domain.actions.outcome import Said
from ..domain.model.value import Value
from ..domain.model.voice import Voice
from ..domain.replies.present import done
from ..domain.replies.reply import Reply
from ..domain.replies.wording import worded
from ..ports import Meaning, Store
from .work import replying_to_errors


class MeaningSwitch(Value):
    meaning: Meaning
    store: Store

    @replying_to_errors
    def turn_on(
        self, model: str, voice: Voice, tell: Callable[[str], None], progress: Callable[[int, int], None] | None
    ) -> Reply:
        """It reads every line now, so that no question has to."""
        self.meaning.turn_on(
            model, lambda what, host: tell(worded(voice, Said("meaning.fetching", what=what, host=host)))
        )
        with self.store.unit() as unit:
            self.meaning.catch_up(unit.notebook, progress)
        return done(voice, Said("meaning.on"))

    def turn_off(self, voice: Voice) -> Reply:
        self.meaning.turn_off()
        return done(voice, Said("meaning.off"))
