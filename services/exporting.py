"""`export`."""

from ..domain.actions.outcome import Said
from ..domain.language.language import Language
from ..domain.model.access import WITH_THE_CODE
from ..domain.model.archive import Format, format_of
from ..domain.model.value import Value
from ..domain.model.voice import Voice
from ..domain.notebook.turn import Turn
from ..domain.replies.reply import Reply
from ..domain.replies.vault import archive_exported, calendar_exported, selection_exported
from ..domain.replies.wording import worded
from ..ports import Calendars, Clock, Exports, Store, Vault
from .prompts import Prompts, require_code, require_word
from .work import replying_to_errors

_WARNINGS = {Format.JSON: "exported.will_hold_everything", Format.CALENDAR: "exported.will_hold_the_agenda"}


class Exporting(Value):
    """Writes the notebook to a plain file, once the owner has given the recovery code and the word."""

    store: Store
    vault: Vault
    exports: Exports
    clock: Clock
    language: Language
    calendars: Calendars

    @replying_to_errors
    def export(self, wanted: str, prompts: Prompts, voice: Voice) -> Reply:
        from ..domain.exports.profiles import Selection

        chosen, place = format_of(wanted), self.exports.place_for(wanted)
        require_code(self.vault, prompts)
        warning = _WARNINGS.get(chosen, "exported.will_hold_what_is_current")
        require_word(prompts, "EXPORT", worded(voice, Said(warning, place=place)))
        if chosen is Format.JSON:
            with self.store.unit() as unit:
                archive = unit.notebook.archive()
            return archive_exported(place, archive, self.exports.write_archive(wanted, archive), voice)
        if chosen is Format.CALENDAR:
            return self._calendar(wanted, place, voice)
        with self.store.unit() as unit:
            selection = Selection(unit.notebook, self.language)
        self.exports.write_profiles(wanted, chosen, selection.profiles(self.clock.now().date()))
        return selection_exported(place, selection, voice)

    def _calendar(self, wanted: str, place: str, voice: Voice) -> Reply:
        from ..domain.exports.calendar import events

        with self.store.unit() as unit:
            found, kept_back = events(Turn(unit.notebook, WITH_THE_CODE, self.clock.now(), self.language, voice))
        self.calendars.write_events(wanted, found, self.clock.now())
        return calendar_exported(place, len(found), kept_back, voice)
