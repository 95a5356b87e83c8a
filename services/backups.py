"""`backup`, `versions` and `restore`."""

from collections.abc import Callable

from ..domain.actions.outcome import Said
from ..domain.admin.recovery import SHORTEST_PASSPHRASE, Copy, RecoveryCode, Setup, check_passphrase
from ..domain.model.access import Caller
from ..domain.model.errors import MyfolksError
from ..domain.model.value import Value
from ..domain.model.voice import Voice
from ..domain.replies import vault as custody
from ..domain.replies.reply import Reply
from ..domain.replies.wording import worded
from ..ports import Clock, Copies, Vault
from .prompts import Prompts, ask_for_code, require_code, require_word
from .work import replying_to_errors


class Backups(Value):
    """Makes backups, lists the kept versions, and restores either, once the owner has given what each asks for."""

    vault: Vault
    copies: Copies
    clock: Clock

    @replying_to_errors
    def back_up(self, wanted: str | None, prompts: Prompts, voice: Voice) -> Reply:
        place = self.copies.place_for_backup(wanted, self.clock.now())
        require_code(self.vault, prompts)
        passphrase = prompts.new_secret(voice.phrase("backup.choose_a_passphrase", shortest=SHORTEST_PASSPHRASE) + " ")
        check_passphrase(passphrase)
        return custody.backed_up(place, self.copies.back_up(place, passphrase, self.clock.now()), voice)

    @replying_to_errors
    def versions(self, voice: Voice) -> Reply:
        return custody.versions_listed(self.copies.versions(), voice)

    @replying_to_errors
    def restore_backup(self, place: str, prompts: Prompts, caller: Caller, voice: Voice) -> Reply:
        self.copies.check_backup(place)
        self.copies.restore_needs_code()  # a vault that cannot be replaced should say so before anything is typed
        if not (passphrase := prompts.secret(voice.phrase("backup.passphrase") + " ")):
            raise MyfolksError("No passphrase was given. Type it at the prompt, or send it as one line of UTF-8.")
        copy = self.copies.open_backup(place, passphrase)
        return self._restore(lambda _: copy, prompts, caller, voice)

    @replying_to_errors
    def restore_version(self, number: int, prompts: Prompts, caller: Caller, voice: Voice) -> Reply:
        if all(version.number != number for version, _ in self.copies.versions()):
            raise MyfolksError(f"There is no version {number}. {voice.example('versions')} lists those that are kept.")
        return self._restore(lambda code: self.copies.open_version(number, code), prompts, caller, voice)

    def _restore(
        self, open_copy: Callable[[RecoveryCode | None], Copy], prompts: Prompts, caller: Caller, voice: Voice
    ) -> Reply:
        replaces, code = self.vault.exists(), None
        if replaces and self.copies.restore_needs_code():
            code = ask_for_code(prompts)
            self.copies.check_restore_code(code)
        copy = open_copy(code)
        if replaces:
            warning = Said("restore.warning", at=copy.at, held=custody.holdings(copy.holdings), place=self.vault.place)
            require_word(prompts, "REPLACE", worded(voice, warning))
        result = self.copies.restore(copy, code, Setup(self.clock.now(), caller.source), replaces=replaces)
        return custody.restored(copy, result, voice)
