"""`clients`: which MCP clients are let in."""

from collections.abc import Callable, Sequence

from ..domain.actions.outcome import Said
from ..domain.admin import admission
from ..domain.admin.admission import Client, ClientId
from ..domain.model.errors import MyfolksError
from ..domain.model.value import Value
from ..domain.model.voice import Voice
from ..domain.reading.name_keys import Key
from ..domain.replies.connections import client_added, client_list
from ..domain.replies.present import done
from ..domain.replies.reply import Reply
from ..domain.text.words import key_of
from ..ports import Clock, Store, Vault
from .prompts import Prompts, require_code
from .work import replying_to_errors


class Clients(Value):
    """Grants, lists and ends the access of MCP clients."""

    store: Store
    vault: Vault
    clock: Clock
    random_bytes: Callable[[int], bytes]
    voice: Voice

    @replying_to_errors
    def show(self) -> Reply:
        with self.store.unit():
            return client_list(self.vault.clients(), self.voice)

    @replying_to_errors
    def add(self, name: str, tags: Sequence[str], prompts: Prompts, *, may_add: bool) -> Reply:
        """In place of any client of that name."""
        name, tags = admission.checked_name(name), admission.checked_tags(tags)
        require_code(self.vault, prompts)
        token, now = admission.token_from(self.random_bytes(admission.TOKEN_BYTES)), self.clock.now()
        client = Client(name, may_add, tags, admission.hash_of(token), now.replace(microsecond=0))
        before = self.vault.change_clients(lambda known: (*_without(known, name), client))
        with self.store.unit() as unit:
            unused = [tag for tag in tags if not unit.notebook.people_with(Key.TAG + key_of(tag), 1)]
        return client_added(client, token, unused, self.voice, replaces=_without(before, name) != before)

    @replying_to_errors
    def remove(self, name: str) -> Reply:
        with self.store.unit():
            client = ClientId.named(name).among(self.vault.clients())
        if client is None:
            raise MyfolksError(f"No client has that name. “{self.voice.program} clients” lists them.")
        self.vault.change_clients(lambda known: _without(known, client.name))
        return done(self.voice, Said("client.removed", name=client.name))


def _without(known: tuple[Client, ...], name: str) -> tuple[Client, ...]:
    return tuple(client for client in known if client.name != name)
