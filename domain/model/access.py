"""Who may do and see what. The one policy, applied before anything is searched."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from itertools import product

from ..text.words import key_of
from .records import AGENT, OWNER, Line, Person, State, Visibility
from .senders import Chat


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


@dataclass(frozen=True, slots=True)
class Caller:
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

    def knows(self, person: Person) -> bool:
        return not person.forgotten and (
            not self.tags or not set(map(key_of, self.tags)).isdisjoint(map(key_of, person.tags))
        )

    def sees(self, line: Line) -> bool:
        return (line.visibility, line.state) in _seen_by(self.role)

    def sees_lines(self, visibility: Visibility, state: State) -> bool:
        return (visibility, state) in _seen_by(self.role)


@cache
def _seen_by(role: Role) -> frozenset[tuple[Visibility, State]]:
    states = [state for state, right in _NEEDED_TO_SEE.items() if right in _RIGHTS[role]]
    visibilities = [one for one in Visibility if one <= _SEES_UP_TO.get(role, Visibility.ORDINARY)]
    return frozenset(product(visibilities, states))


def agent(name: str, *, may_add: bool, tags: tuple[str, ...] = (), relays_the_owner: bool = False) -> Caller:
    role = Role.AGENT if may_add else Role.READING_AGENT
    return Caller(role, AGENT + name, AGENT + name, tags=tags, relays_the_owner=relays_the_owner)


def hosts_agent() -> Caller:
    """Hermes's own, while it talks to the owner."""
    return agent("hermes", may_add=True, relays_the_owner=True)


ON_THE_PAGE = Caller(Role.OWNER_ON_PAGE, "page")
WITH_THE_CODE = Caller(Role.OWNER, "page")
"""For one message that comes with the recovery code, the owner on the page may do what the owner in a shell may."""
