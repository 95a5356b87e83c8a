"""Who is speaking, and what they may do and see. The one policy, applied before anything is searched."""

from dataclasses import field
from enum import StrEnum, auto
from typing import Self

from .records import AGENT, OWNER, Line, State, Visibility
from .value import Value

# These apps vouch for a sender's id. In email, SMS or IRC anyone can claim to be anyone.
TRUSTED_PLATFORMS = ("telegram", "discord", "slack", "whatsapp", "signal")


class Sender(Value):
    platform: str
    id: str

    @classmethod
    def of(cls, platform: str, id_: object) -> Self:
        """WhatsApp writes the number 4477 as +4477 in a list and as 4477@s.whatsapp.net in a message."""
        return cls(platform.lower(), str(id_).strip().removeprefix("+").removesuffix("@s.whatsapp.net"))

    def __str__(self) -> str:
        return f"{self.platform}:{self.id}"


class Chat(Value):
    """Enough to answer there, or to write there unasked."""

    platform: str
    user_id: str
    chat_id: str
    thread_id: str | None = field(default=None, compare=False)
    """Slack gives each message a thread of its own, so it does not tell chats apart."""
    bot: str | None = None
    """Which of the host's bots serves it, where there are several."""

    @property
    def sender(self) -> Sender:
        return Sender.of(self.platform, self.user_id)


class Role(StrEnum):
    OWNER = auto()
    OWNER_ON_PAGE = auto()
    OWNER_IN_CHAT = auto()
    READER = auto()
    ADDER = auto()
    READING_AGENT = auto()
    AGENT = auto()


class Right(StrEnum):
    LOOK_UP = auto()
    """Ask about a person by name."""
    SEARCH = auto()
    """Ask with no name."""
    SEE_REPLACED = auto()
    SAVE = auto()
    UNDO_OWN = auto()
    MANAGE = auto()
    """Lists, card numbers, history, guesses at a name, and every edit."""
    ERASE = auto()
    ERASE_WITHOUT_CODE = auto()
    MAKE_VAULT = auto()


_RIGHTS = {
    Role.OWNER: frozenset(Right),
    Role.OWNER_ON_PAGE: frozenset(Right) - {Right.ERASE_WITHOUT_CODE},
    Role.OWNER_IN_CHAT: frozenset(Right) - {Right.ERASE, Right.ERASE_WITHOUT_CODE, Right.MAKE_VAULT},
    Role.READER: frozenset({Right.LOOK_UP}),
    Role.ADDER: frozenset({Right.LOOK_UP, Right.SAVE, Right.UNDO_OWN}),
    Role.READING_AGENT: frozenset({Right.LOOK_UP, Right.SEARCH, Right.SEE_REPLACED}),
    Role.AGENT: frozenset({Right.LOOK_UP, Right.SEARCH, Right.SEE_REPLACED, Right.SAVE}),
}
_NEEDED_TO_SEE = {State.CURRENT: Right.LOOK_UP, State.REPLACED: Right.SEE_REPLACED, State.FORGOTTEN: Right.MANAGE}
_SEES_UP_TO = {
    Role.OWNER: Visibility.HIDDEN,
    Role.OWNER_ON_PAGE: Visibility.HIDDEN,
    Role.OWNER_IN_CHAT: Visibility.PRIVATE,
}


class Caller(Value):
    """Who is speaking, and from where. The owner is one author on every surface."""

    role: Role
    source: str
    author: str = OWNER
    chat: Chat | None = None
    tags: tuple[str, ...] = ()
    """If there are any, only people with one of them exist for this caller."""
    relays_the_owner: bool = False
    """An agent to which the owner is speaking."""

    @property
    def me_is_the_owner(self) -> bool:
        return self.author == OWNER or (self.relays_the_owner and not self.tags)

    def may(self, right: Right) -> bool:
        return right in _RIGHTS[self.role]

    @property
    def sees_everything(self) -> bool:
        return _SEES_UP_TO.get(self.role) is Visibility.HIDDEN

    def sees(self, line: Line) -> bool:
        return self.sees_lines(line.visibility, line.state)

    def sees_lines(self, visibility: Visibility, state: State) -> bool:
        return visibility <= _SEES_UP_TO.get(self.role, Visibility.ORDINARY) and self.may(_NEEDED_TO_SEE[state])


def agent(name: str, *, may_add: bool, tags: tuple[str, ...] = (), relays_the_owner: bool = False) -> Caller:
    role = Role.AGENT if may_add else Role.READING_AGENT
    return Caller(role, AGENT + name, AGENT + name, tags=tags, relays_the_owner=relays_the_owner)


def hosts_agent() -> Caller:
    """Hermes's own, while it talks to the owner."""
    return agent("hermes", may_add=True, relays_the_owner=True)


ON_THE_PAGE = Caller(Role.OWNER_ON_PAGE, "page")
WITH_THE_CODE = Caller(Role.OWNER, "page")
"""For one message that comes with the recovery code, the owner on the page may do what the owner in a shell may."""
