"""What the vault keeps outside the notebook. No change, backup or export ever holds it."""

import json
import zlib
from dataclasses import asdict, field, replace
from datetime import date, datetime
from typing import Any, Self

from ...domain.admin.admission import Chats, Client, Offer, Pairing
from ...domain.admin.recovery import Setup
from ...domain.imports.accounts import Account, Connections
from ...domain.model.access import Chat, Sender
from ...domain.model.reminders import Reminders
from ...domain.model.value import Value


class Settings(Value):
    setup: Setup | None = None
    last_backup: datetime | None = None
    first_version: int = 0
    """Versions with a lower number are from before an erase, and must go."""
    connections: Connections = field(default_factory=Connections)
    chats: Chats = field(default_factory=Chats)
    clients: tuple[Client, ...] = ()

    def for_a_version(self) -> "Settings":
        """A password, a pairing or a grant that the owner has withdrawn must not live on in a version."""
        return Settings(self.setup, self.last_backup, self.first_version)

    def with_the_code_confirmed(self) -> "Settings":
        return replace(self, setup=self.setup and replace(self.setup, was_shown=True))

    def pack(self) -> bytes:
        return zlib.compress(json.dumps(asdict(self), default=lambda time: time.isoformat()).encode())

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        fields = json.loads(zlib.decompress(packed))
        setup, connected = fields["setup"], fields["connections"]
        accounts = tuple(Account(**account) for account in connected["accounts"])
        return cls(
            setup and Setup(datetime.fromisoformat(setup["at"]), setup["source"], setup["was_shown"]),
            _time(fields["last_backup"]),
            fields["first_version"],
            Connections(accounts, connected["is_on"], _time(connected["last_tried"])),
            Chats(_pairing(**fields["chats"]["pairing"]), _reminders(fields["chats"]["reminders"])),
            tuple(_client(**client) for client in fields["clients"]),
        )


def _client(*, name: str, may_add: bool, tags: list[str], token_hash: str, added_at: str) -> Client:
    return Client(name, may_add, tuple(tags), token_hash, datetime.fromisoformat(added_at))


def _pairing(owners: list[dict[str, str]], offer: dict[str, Any] | None) -> Pairing:
    opened = Offer(offer["code"], datetime.fromisoformat(offer["made_at"]), offer["tries_left"]) if offer else None
    return Pairing(tuple(Sender(**owner) for owner in owners), opened)


def _reminders(fields: dict[str, Any]) -> Reminders:
    sent = {mark: date.fromisoformat(day) for mark, day in fields["sent"].items()}
    return Reminders(fields["chat"] and Chat(**fields["chat"]), fields["days_ahead"], fields["hour"], sent)


def _time(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None
