"""All that a verb works with while it handles one message."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cached_property

from ..language.language import Language
from ..model.access import Caller, Right
from ..model.records import Line, Person, Relation
from ..model.voice import Voice
from ..reading.facts import Holder
from ..reading.name_keys import name_key
from ..reading.reader import Reading
from ..reading.timing import Validity
from ..text.message import Message
from ..text.words import key_of
from .draft import Draft
from .notebook import Notebook
from .view import Lens, View

_MOST_JUST_SHOWN = 5
_NO_MESSAGE = Message("")


@dataclass
class Turn:
    notebook: Notebook
    caller: Caller
    now: datetime
    language: Language
    voice: Voice
    message: Message = _NO_MESSAGE
    page: int = 1
    just_shown: tuple[int, ...] = ()
    """The ids of the people in the last reply to this caller."""
    met_a_stranger: bool = False
    """The message holds a name that nobody has, which an address book may know."""
    most_lines_read: int | None = None
    """By one search of everyone, which is then cut short."""
    lens: Lens | None = None
    view: View = field(init=False)
    today: date = field(init=False)

    def __post_init__(self) -> None:
        self.view, self.today = View(self.notebook, self.caller, self.lens), self.now.date()

    @cached_property
    def draft(self) -> Draft:
        return Draft(self.notebook, self.caller, self.now)

    @property
    def everything(self) -> Notebook:
        """Unfiltered. Only for work that must take in what the caller may not see, and never for showing."""
        return self.notebook

    @property
    def page_size(self) -> int | None:
        return self.voice.page_size

    @property
    def is_whole(self) -> bool:
        return self.voice.is_whole

    def new_draft(self) -> Draft:
        return Draft(self.notebook, self.caller, self.now)

    def saying(self, words: str) -> "Turn":
        return replace(self, message=Message(words))

    def read(self, line: Line) -> Reading:
        person = self.everything.person(line.person_id)
        return self.view.read(line.text, Holder.of(person) if person else Holder(), line.day)

    def validity(self, line: Line) -> Validity:
        return Validity.of(line, self.read(line).timing)

    def people_just_shown(self) -> list[Person]:
        """Nobody after a long list, where "her" means no one in particular."""
        ids = self.just_shown
        return list(filter(None, map(self.view.person, ids))) if len(ids) <= _MOST_JUST_SHOWN else []

    def example(self, words: str) -> str:
        return self.voice.example(words)

    def reference(self, person: Person) -> str:
        """Words that mean exactly this person, for a choice."""
        return f"#{person.id}" if self.caller.may(Right.MANAGE) else f'"{person.name}"'

    def friendly_reference(self, person: Person) -> str:
        """The friendliest words that mean this person, for a hint."""
        namesakes = self.view.people_with(name_key(key_of(person.name)), 2)
        is_plain = person.name.replace(" ", "").isalpha() and all(other.id == person.id for other in namesakes)
        return person.name if is_plain else self.reference(person)

    def relations(self, person: Person) -> list[Relation]:
        relations = []
        for link in self.view.card(person).links:
            if far := self.view.person(link.far_end(person.id)):
                ends = (person, far) if link.person_id == person.id else (far, person)
                relations.append(Relation(link, *ends))
        return relations
