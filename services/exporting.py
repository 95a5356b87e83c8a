"""`export`."""

from dataclasses import dataclass

from ..domain.actions.outcome import Said
from ..domain.language.language import Language
from ..domain.model.archive import Format, format_of
from ..domain.model.voice import Voice
from ..domain.replies.reply import Reply
from ..domain.replies.vault import archive_exported, selection_exported
from ..domain.replies.wording import worded
from ..ports import Clock, Exports, Store, Vault
from .prompts import Prompts, require_code, require_word
from .refusals import replying_to_errors


@dataclass(frozen=True)
class Exporting:
    """Writes the notebook to a plain file, once the owner has given the recovery code and the word."""

    store: Store
    vault: Vault
    exports: Exports
    clock: Clock
    language: Language

    @replying_to_errors
    def export(self, wanted: str, prompts: Prompts, voice: Voice) -> Reply:
        from ..domain.exports.profiles import Selection

        chosen, place = format_of(wanted), self.exports.place_for(wanted)
        require_code(self.vault, prompts)
        warning = "exported.will_hold_everything" if chosen is Format.JSON else "exported.will_hold_what_is_current"
        require_word(prompts, "EXPORT", worded(voice, Said(warning, place=place)))
        if chosen is Format.JSON:
            with self.store.unit() as unit:
                archive = unit.notebook.archive()
            return archive_exported(place, archive, self.exports.write_archive(wanted, archive), voice)
        with self.store.unit() as unit:
            selection = Selection(unit.notebook, self.language)
        self.exports.write_profiles(wanted, chosen, selection.profiles(self.clock.now().date()))
        return selection_exported(place, selection, voice)
