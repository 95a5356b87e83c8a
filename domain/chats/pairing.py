"""A code from the terminal, sent in a private chat, shows that the chat is the owner's."""

import hmac
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Self

from ..replies.outcome import Kind
from ..replies.phrases import listed
from ..replies.present import utc_text
from ..replies.reply import GAP, Reply, Row, Style
from ..replies.voice import Voice
from .senders import Sender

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
class Pairing:
    owners: tuple[Sender, ...] = ()
    offer: Offer | None = None

    def after_attempt(self, sender: Sender | None, code: str, now: datetime) -> "Pairing":
        """With no sender, the code was shown where others can read it, and is only spent."""
        offer = self.offer
        if offer and offer.accepts(code, now):
            return Pairing(tuple(dict.fromkeys([*self.owners, *([sender] if sender else [])])))
        if offer is None or sender is None:
            return self
        return replace(self, offer=replace(offer, tries_left=offer.tries_left - 1) if offer.tries_left > 1 else None)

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
