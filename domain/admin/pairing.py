"""A code from the terminal, sent in a private chat, shows that the chat is the owner's."""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Self

from ..actions.outcome import Kind
from ..chats.admission import Visit, wrong_place
from ..model.errors import MyfolksError
from ..model.reminders import Reminders
from ..model.senders import Sender
from ..model.voice import Voice
from ..replies.phrases import listed
from ..replies.present import utc_text
from ..replies.reply import GAP, Reply, Row, Style

RANDOM_BYTES = 16

_DIGITS, _MINUTES, _TRIES = 8, 10, 5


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
        return self.made_at + timedelta(minutes=_MINUTES)

    def accepts(self, code: str, now: datetime) -> bool:
        return self.made_at <= now <= self.ends_at and hmac.compare_digest(code, self.code)


@dataclass(frozen=True, slots=True)
class Attempt:
    """A code that came in a chat."""

    visit: Visit
    code: str = field(repr=False)
    is_first_hand: bool

    @property
    def refusal(self) -> MyfolksError | None:
        """Why it pairs nobody, even if the code is right."""
        if (refusal := wrong_place(self.visit)) or self.is_first_hand:
            return refusal
        return MyfolksError("That was forwarded, edited or joined to another message. Type the code by itself.")


@dataclass(frozen=True, slots=True)
class Pairing:
    owners: tuple[Sender, ...] = ()
    offer: Offer | None = None

    def accepts(self, attempt: Attempt, now: datetime) -> bool:
        return self.offer is not None and self.offer.accepts(attempt.code, now)

    def after(self, attempt: Attempt, now: datetime) -> "Pairing":
        """A code that was shown where others can read it is spent. A refused attempt costs no try."""
        if wrong_place(attempt.visit) and self.accepts(attempt, now):
            return Pairing(self.owners)
        if self.offer is None or attempt.refusal:
            return self
        if self.accepts(attempt, now):
            return Pairing(tuple(dict.fromkeys([*self.owners, attempt.visit.chat.sender])))
        tries_left = self.offer.tries_left - 1
        return replace(self, offer=replace(self.offer, tries_left=tries_left) if tries_left > 0 else None)

    def without(self, words: list[str]) -> "Pairing":
        """Any open code goes too, unless the words name none of those who are paired, which is refused."""
        gone = self.named(words)
        return Pairing(tuple(one for one in self.owners if one not in gone)) if gone or not self.owners else self

    def named(self, words: list[str]) -> list[Sender]:
        return [one for one in self.owners if not words or {one.platform, one.id, str(one)} & set(words)]


def offered(offer: Offer) -> Reply:
    code = f"{offer.code[:4]}-{offer.code[4:]}"
    rows = (
        Row(Style.PLAIN, "Send this to the bot, in your private chat with it:"),
        GAP,
        Row(Style.SECRET, f"/myfolks pair {code}", "    "),
        GAP,
        Row(Style.PLAIN, f"It works once, for {_MINUTES} minutes. Whoever sends it becomes the owner in that app."),
    )
    return Reply(Kind.DONE, rows, extra={"pairing_code": code, "expires_at": utc_text(offer.ends_at)})


def attempted(voice: Voice, *, was_accepted: bool) -> Reply:
    if was_accepted:
        return Reply.done(f"Paired: myfolks now answers you here as its owner. Try {voice.example('help')}.")
    return Reply.error(f"That code is wrong, used or too old. Get a new one with “{voice.program} pair” in a terminal.")


def unpaired(gone: list[Sender], before: Pairing) -> Reply:
    if gone:
        rest = "" if len(before.owners) > len(gone) else " If Hermes lets in only one person, they count as the owner."
        return Reply.done(f"Unpaired {listed(list(map(str, gone)))}.{rest}")
    if before.owners:
        return Reply.error(f"That names nobody who is paired. These are: {listed(list(map(str, before.owners)))}.")
    return Reply.done("Nobody is paired, and no code is open any more.")


@dataclass(frozen=True, slots=True)
class Chats:
    """Kept in the vault, but outside the notebook: no undo or restore changes who is let in."""

    pairing: Pairing = field(default_factory=Pairing)
    reminders: Reminders = field(default_factory=Reminders)

    def claiming(self, seen: Reminders, marks: Mapping[str, date], today: date) -> "Chats":
        """Unchanged unless the reminders are still as they were seen: of two who would send one, the first does."""
        return replace(self, reminders=seen.with_sent(marks, today)) if self.reminders == seen else self
