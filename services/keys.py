"""`recover`, `new-code` and `move-key`."""

from ..domain.actions.outcome import Said
from ..domain.model.access import Caller
from ..domain.model.errors import NoVaultError
from ..domain.model.value import Value
from ..domain.model.voice import Voice
from ..domain.replies.present import done
from ..domain.replies.reply import Reply
from ..domain.replies.vault import code_issued
from ..ports import Clock, MovableKeyStore, Vault
from .prompts import Prompts, ask_for_code, require_code
from .work import replying_to_errors


class Keys(Value):
    """Opens a vault whose key is gone, replaces the recovery code, and moves the device key."""

    vault: Vault
    keystore: MovableKeyStore
    clock: Clock
    voice: Voice

    @replying_to_errors
    def recover(self, prompts: Prompts) -> Reply:
        if not self.vault.exists():
            raise NoVaultError(self.vault.place)
        was_locked = self.vault.recover(ask_for_code(prompts))
        return done(self.voice, Said("key.recovered" if was_locked else "key.not_lost", place=self.keystore.place))

    @replying_to_errors
    def new_code(self, prompts: Prompts, caller: Caller) -> Reply:
        old = require_code(self.vault, prompts)
        code = self.vault.replace_recovery_code(old, self.clock.now(), caller.source)
        return code_issued(Said("code.replaced"), code, self.voice)

    @replying_to_errors
    def move(self, place: str, prompts: Prompts) -> Reply:
        self.keystore.check_place(place)
        require_code(self.vault, prompts)
        has_moved = self.keystore.move_to(place)
        return done(self.voice, Said("key.moved" if has_moved else "key.not_moved", place=self.keystore.place))
