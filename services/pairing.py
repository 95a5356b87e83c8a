"""`pair` and `unpair` in a terminal, and the code coming back in a chat."""

from collections.abc import Callable
from dataclasses import replace

from ..domain.admin.admission import RANDOM_BYTES, Attempt, Offer, Pairing
from ..domain.model.value import Value
from ..domain.model.voice import Voice
from ..domain.replies.connections import pairing_offered, unpaired
from ..domain.replies.reply import Reply
from ..ports import Clock, Store, Vault
from .prompts import Prompts, require_code
from .work import replying_to_errors


class Pairings(Value):
    """Makes a private chat the owner's by a one-time code, and takes that back."""

    store: Store
    vault: Vault
    clock: Clock
    random_bytes: Callable[[int], bytes]
    voice: Voice

    @replying_to_errors
    def offer(self, prompts: Prompts) -> Reply:
        require_code(self.vault, prompts)
        offer = Offer.new(self.random_bytes(RANDOM_BYTES), self.clock.now())
        self._change(lambda now: replace(now, offer=offer))
        return pairing_offered(offer, self.voice)

    def try_code(self, attempt: Attempt) -> bool:
        """Gives whether the code was right."""
        now = self.clock.now()
        return self._change(lambda before: before.after(attempt, now)).accepts(attempt, now)

    @replying_to_errors
    def unpair(self, words: list[str]) -> Reply:
        before = self._change(lambda now: now.without(words))
        return unpaired(before.named(words), before, self.voice)

    def current(self) -> Pairing:
        with self.store.unit():
            return self.vault.chats().pairing

    def _change(self, change: Callable[[Pairing], Pairing]) -> Pairing:
        """Gives what was there before. It makes no vault, since an empty pairing changes only by `offer`."""
        if change(now := self.current()) == now:
            return now
        return self.vault.change_chats(lambda chats: replace(chats, pairing=change(chats.pairing))).pairing
