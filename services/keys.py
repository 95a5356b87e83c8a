"""`recover`, `new-code` and `move-key`."""

from dataclasses import dataclass

from ..domain.model.access import Caller
from ..domain.model.errors import NoVaultError
from ..domain.replies import vault as custody
from ..domain.replies.reply import Reply
from ..ports import Clock, MovableKeyStore, Vault
from .prompts import Prompts, ask_for_code, require_code
from .refusals import replying_to_errors


@dataclass(frozen=True)
class Keys:
    """Opens a vault whose key is gone, replaces the recovery code, and moves the device key."""

    vault: Vault
    keystore: MovableKeyStore
    clock: Clock

    @replying_to_errors
    def recover(self, prompts: Prompts) -> Reply:
        if not self.vault.exists():
            raise NoVaultError(self.vault.place)
        was_locked = self.vault.recover(ask_for_code(prompts))
        return custody.recovered(self.keystore.place, was_locked=was_locked)

    @replying_to_errors
    def new_code(self, prompts: Prompts, caller: Caller) -> Reply:
        old = require_code(self.vault, prompts)
        return custody.code_replaced(self.vault.replace_recovery_code(old, self.clock.now(), caller.source))

    @replying_to_errors
    def move(self, place: str, prompts: Prompts) -> Reply:
        self.keystore.check_place(place)
        require_code(self.vault, prompts)
        has_moved = self.keystore.move_to(place)
        return custody.key_moved(self.keystore.place, has_moved=has_moved)
