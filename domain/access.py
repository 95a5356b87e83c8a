"""Who may do and see what. The one policy, applied before anything is searched."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from .chats.senders import Chat
from .notebook import Notebook
from .records import OWNER, Card, Line, Link, Person, State, Visibility


class Role(Enum):
    OWNER = auto()
    OWNER_ON_PAGE = auto()
    OWNER_IN_CHAT = auto()
    READER = auto()
    ADDER = auto()
    AGENT = auto()


class Right(Enum):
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
    Role.AGENT: frozenset({Right.LOOK_UP, Right.SEARCH, Right.SEE_REPLACED, Right.SAVE}),
}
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

    def may(self, right: Right) -> bool:
        return right in _RIGHTS[self.role]

    @property
    def sees_everything(self) -> bool:
        return _SEES_UP_TO.get(self.role) is Visibility.HIDDEN

    def sees(self, line: Line) -> bool:
        if line.state is State.FORGOTTEN and not self.may(Right.MANAGE):
            return False
        if line.state is State.REPLACED and not self.may(Right.SEE_REPLACED):
            return False
        return line.visibility <= _SEES_UP_TO.get(self.role, Visibility.ORDINARY)


class View:
    """The notebook as one caller may see it."""

    def __init__(self, notebook: Notebook, caller: Caller) -> None:
        self._notebook, self._caller = notebook, caller
        self._cards: dict[int, Card] = {}

    def card(self, person: Person) -> Card:
        if person.id not in self._cards:
            whole = self._notebook.card(person.id) or Card(person)
            lines = tuple(filter(self._caller.sees, whole.lines))
            links = tuple(link for link in whole.links if self._stands(link, person.id))
            self._cards[person.id] = replace(whole, lines=lines, links=links)
        return self._cards[person.id]

    def person(self, person_id: int) -> Person | None:
        person = self._notebook.person(person_id)
        return person if person and not person.forgotten else None

    def people(self) -> list[Person]:
        return [person for person in self._notebook.people() if not person.forgotten]

    def links(self) -> list[Link]:
        return [
            link
            for link in self._notebook.links()
            if self.person(link.person_id) and self._stands(link, link.person_id)
        ]

    def lines_with(self, groups: Sequence[Collection[str]]) -> list[tuple[Person, Line]]:
        """Lines that are not forgotten, each with its person."""
        return [hit for line in self._notebook.lines_with(groups) if (hit := self.with_its_person(line))]

    def with_its_person(self, line: Line | None) -> tuple[Person, Line] | None:
        """None unless it may be found."""
        if line is None or line.state is State.FORGOTTEN or not self._caller.sees(line):
            return None
        return (person, line) if (person := self.person(line.person_id)) else None

    def _stands(self, link: Link, near_end: int) -> bool:
        if self.person(link.far_end(near_end)) is None:
            return False
        if link.line_id is None:
            return True
        line = self._notebook.line(link.line_id)
        return line is not None and line.state is State.CURRENT and self._caller.sees(line)
