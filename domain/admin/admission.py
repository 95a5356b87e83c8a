"""Who is let in: MCP clients by a name or a token, and a chat by a code from the terminal that is sent in it."""

import hashlib
import hmac
import re
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from datetime import date, datetime, timedelta
from typing import Self

from ..model.access import Caller, Sender, agent
from ..model.errors import MyfolksError
from ..model.reminders import Reminders
from ..model.value import Value
from ..text.words import key_of, tag_key

TOKEN_BYTES = 32

_NAME = re.compile(r"[a-z0-9][a-z0-9._-]{0,39}")
RANDOM_BYTES, MINUTES = 16, 10

_DIGITS, _TRIES = 8, 5


class Client(Value):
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


class ClientId(Value):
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
    return tuple({tag_key(tag): tag.strip() for tag in tags}.values())


class Offer(Value):
    code: str = field(repr=False)
    made_at: datetime
    tries_left: int = _TRIES

    @classmethod
    def new(cls, random_bytes: bytes, now: datetime) -> Self:
        return cls(f"{int.from_bytes(random_bytes) % 10**_DIGITS:0{_DIGITS}}", now)

    @property
    def ends_at(self) -> datetime:
        return self.made_at + timedelta(minutes=MINUTES)

    def accepts(self, code: str, now: datetime) -> bool:
        return self.made_at <= now <= self.ends_at and hmac.compare_digest(code, self.code)


class Attempt(Value):
    """A code that came in a chat."""

    sender: Sender
    code: str = field(repr=False)
    is_first_hand: bool
    wrong_place: MyfolksError | None
    """Why nobody is answered in that chat."""

    @property
    def refusal(self) -> MyfolksError | None:
        """Why it pairs nobody, even if the code is right."""
        if self.wrong_place or self.is_first_hand:
            return self.wrong_place
        return MyfolksError("That was forwarded, edited or joined to another message. Type the code by itself.")


class Pairing(Value):
    owners: tuple[Sender, ...] = ()
    offer: Offer | None = None

    def accepts(self, attempt: Attempt, now: datetime) -> bool:
        return self.offer is not None and self.offer.accepts(attempt.code, now)

    def after(self, attempt: Attempt, now: datetime) -> "Pairing":
        """A code that was shown where others can read it is spent. A refused attempt costs no try."""
        if attempt.wrong_place and self.accepts(attempt, now):
            return Pairing(self.owners)
        if self.offer is None or attempt.refusal:
            return self
        if self.accepts(attempt, now):
            return Pairing(tuple(dict.fromkeys([*self.owners, attempt.sender])))
        tries_left = self.offer.tries_left - 1
        return replace(self, offer=replace(self.offer, tries_left=tries_left) if tries_left > 0 else None)

    def without(self, words: list[str]) -> "Pairing":
        """Any open code goes too, unless the words name none of those who are paired, which is refused."""
        gone = self.named(words)
        return Pairing(tuple(one for one in self.owners if one not in gone)) if gone or not self.owners else self

    def named(self, words: list[str]) -> list[Sender]:
        return [one for one in self.owners if not words or {one.platform, one.id, str(one)} & set(words)]


class Chats(Value):
    """Kept in the vault, but outside the notebook: no undo or restore changes who is let in."""

    pairing: Pairing = field(default_factory=Pairing)
    reminders: Reminders = field(default_factory=Reminders)

    def claiming(self, seen: Reminders, marks: Mapping[str, date], today: date) -> "Chats":
        """Unchanged unless the reminders are still as they were seen: of two who would send one, the first does."""
        return replace(self, reminders=seen.with_sent(marks, today)) if self.reminders == seen else self
