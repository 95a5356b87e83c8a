"""The MCP clients that the owner has let in."""

import hashlib
import hmac
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Self

from ..model.access import Caller, agent
from ..model.errors import MyfolksError
from ..text.words import key_of

TOKEN_BYTES = 32

_NAME = re.compile(r"[a-z0-9][a-z0-9._-]{0,39}")


@dataclass(frozen=True, slots=True)
class Client:
    name: str
    may_add: bool
    tags: tuple[str, ...]
    token_hash: str = field(repr=False)
    added_at: datetime

    @property
    def access(self) -> str:
        return "add" if self.may_add else "read"

    @property
    def in_words(self) -> str:
        """Part of the port, and so worded here."""
        tags = [f"“{tag}”" for tag in self.tags]
        either = f"{', '.join(tags[:-1])} or {tags[-1]}" if len(tags) > 1 else "".join(tags)
        about = f"people tagged {either}" if tags else "everyone"
        return f"may {'read and add' if self.may_add else 'read'} ordinary lines about {about}"


@dataclass(frozen=True, slots=True)
class ClientId:
    """A name where the owner's own account starts the server, and a token over a network."""

    name: str = ""
    token_hash: str = field(default="", repr=False)

    @classmethod
    def named(cls, name: str) -> Self:
        return cls(name=name.lower())

    @classmethod
    def bearing(cls, token: str) -> Self:
        return cls(token_hash=hash_of(token))

    def among(self, clients: Sequence[Client]) -> Client | None:
        if self.name:
            return next((client for client in clients if client.name == self.name), None)
        return next((client for client in clients if hmac.compare_digest(client.token_hash, self.token_hash)), None)

    def caller_among(self, clients: Sequence[Client], program: str) -> Caller:
        if client := self.among(clients):
            return agent(client.name, may_add=client.may_add, tags=client.tags, relays_the_owner=bool(self.name))
        name = self.name if _NAME.fullmatch(self.name) else "NAME"
        raise MyfolksError(
            f"This client has no access. The owner can give it with “{program} clients add {name} read” in a terminal."
        )


def hash_of(token: str) -> str:
    """A token is 256 random bits, so it needs neither salt nor stretching."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def token_from(random: bytes) -> str:
    return f"myfolks_{random.hex()}"


def checked_name(name: str) -> str:
    if not _NAME.fullmatch(name.lower()):
        raise MyfolksError(
            "A client’s name is up to 40 letters, digits, dots, dashes or underscores, such as “claude”."
        )
    return name.lower()


def checked_tags(tags: Sequence[str]) -> tuple[str, ...]:
    if not all(key_of(tag) and tag.isprintable() for tag in tags):
        raise MyfolksError("Each --tag needs a tag after it, such as “family”.")
    return tuple({key_of(tag): tag.strip() for tag in tags}.values())
