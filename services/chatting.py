"""A message from a chat app: who is speaking, then what they said or sent."""

from collections.abc import Sequence

from ..domain.actions.outcome import Said
from ..domain.admin.admission import Attempt
from ..domain.chats.admission import Visit, caller_for, check_import, check_the_place, unreadable, wrong_place
from ..domain.model.access import Caller
from ..domain.model.errors import VaultError
from ..domain.model.value import Value
from ..domain.model.voice import Voice
from ..domain.replies.present import done, error
from ..domain.replies.reply import Reply
from ..domain.replies.vault import no_vault_yet
from ..ports import ContactSource, Vault
from .importing import Importing
from .pairing import Pairings


class Chatting(Value):
    """Admits a chat's sender as a caller, and takes a pairing code or a file. Words go on to `Conversation`.

    Each method raises `MyfolksError` with what that sender may be told.
    """

    vault: Vault
    pairings: Pairings
    importing: Importing

    def admit(self, visit: Visit, voice: Voice) -> Caller:
        check_the_place(visit)
        try:
            paired = self.pairings.current().owners
        except VaultError:
            if visit.may_be_taken_for_the_owner:
                raise
            raise unreadable(voice.program) from None
        return caller_for(visit, paired, voice.program)

    def pair(self, visit: Visit, code: str, voice: Voice, *, is_first_hand: bool) -> Reply:
        attempt = Attempt(visit.chat.sender, code, is_first_hand, wrong_place(visit))
        try:
            was_accepted = self.pairings.try_code(attempt)
        except VaultError:
            raise attempt.refusal or unreadable(voice.program) from None
        if refusal := attempt.refusal:
            raise refusal
        return done(voice, Said("pairing.done")) if was_accepted else error(voice, Said("pairing.refused"))

    def bring_in(self, files: Sequence[ContactSource], caller: Caller, voice: Voice, *, is_first_hand: bool) -> Reply:
        check_import(caller, is_first_hand=is_first_hand)
        return self.importing.run(files, voice) if self.vault.exists() else no_vault_yet(voice)
