"""All that a verb works with while it handles one message."""

import math
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property

from .access import Caller, Right
from .dialogue import LastReply
from .draft import Draft
from .lexicon.model import Lexicon
from .names.keys import name_key
from .notebook import Notebook
from .records import Card, Person
from .replies.outcome import Relation
from .replies.voice import Voice
from .text.message import Message
from .text.words import key_of
from .view import Lens, View

_MOST_JUST_SHOWN = 5
_NO_MESSAGE = Message("")


@dataclass
class Turn:
    notebook: Notebook
    caller: Caller
    now: datetime
    lexicon: Lexicon
    voice: Voice = field(default_factory=Voice)
    message: Message = _NO_MESSAGE
    page: int = 1
    last_reply: LastReply | None = None
    met_a_stranger: bool = False
    """The message holds a name that nobody has, which an address book may know."""
    known_dead: dict[int, bool] = field(default_factory=dict)
    lines_left: float = math.inf
    """How many more lines a search of everyone may read. Below zero, one was cut short."""
    lens: Lens | None = None
    view: View = field(init=False)
    today: date = field(init=False)

    def __post_init__(self) -> None:
        self.view, self.today = View(self.notebook, self.caller, self.lens), self.now.date()

    @cached_property
    def draft(self) -> Draft:
        return Draft(self.notebook, self.caller, self.now)

    def people_just_shown(self) -> list[Person]:
        """Nobody after a long list, where "her" means no one in particular."""
        ids = self.last_reply.people_shown if self.last_reply else ()
        return list(filter(None, map(self.view.person, ids))) if len(ids) <= _MOST_JUST_SHOWN else []

    def example(self, words: str) -> str:
        return self.voice.example(words)

    def reference(self, person: Person) -> str:
        """Words that mean exactly this person, for a choice."""
        return f"#{person.id}" if self.caller.may(Right.MANAGE) else f'"{person.name}"'

    def reference_as_it_stands(self, card: Card) -> str:
        """The same, but refused once the card has changed. For a choice that takes something away."""
        return f"#{card.person.id}@{card.revision}"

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
