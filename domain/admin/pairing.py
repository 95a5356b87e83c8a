"""A code from the terminal, sent in a private chat, shows that the chat is the owner's."""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Self

from ..model.access import Sender
from ..model.errors import MyfolksError
from ..model.reminders import Reminders

RANDOM_BYTES, MINUTES = 16, 10

_DIGITS, _TRIES = 8, 5


@dataclass(frozen=True, slots=True)
class Offer:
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


@dataclass(frozen=True, slots=True)
class Attempt:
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


@dataclass(frozen=True, slots=True)
class Pairing:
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


@dataclass(frozen=True, slots=True)
class Chats:
    """Kept in the vault, but outside the notebook: no undo or restore changes who is let in."""

    pairing: Pairing = field(default_factory=Pairing)
    reminders: Reminders = field(default_factory=Reminders)

    def claiming(self, seen: Reminders, marks: Mapping[str, date], today: date) -> "Chats":
        """Unchanged unless the reminders are still as they were seen: of two who would send one, the first does."""
        return replace(self, reminders=seen.with_sent(marks, today)) if self.reminders == seen else self
