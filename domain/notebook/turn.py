"""All that a handler is given for one message."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import TypeVar, TypeVarTuple, cast

from ..language.language import Language
from ..model.access import Caller
from ..model.records import OWNER, SENDER, Line, Person, Relation, State
from ..model.value import Value
from ..model.voice import Voice
from ..reading.dates import Order
from ..reading.ellipsis import as_said_of
from ..reading.facts import Cast, Holder
from ..reading.name_keys import Key, name_key
from ..reading.reader import Reading
from ..reading.timing import Validity
from ..text.message import Message
from .draft import Draft
from .indexing import TWO_WAYS
from .notebook import Nearness, Notebook
from .view import Lens, View

LASTS = timedelta(minutes=5)
"""How long a choice can be picked, and "she" or "no, I meant Mike" can be understood."""

_MOST_JUST_SHOWN = 5
_NO_MESSAGE = Message("")

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Turn(Value):
    everything: Notebook
    """Unfiltered. Only for work that must take in what the caller may not see. All else goes through `view`."""
    caller: Caller
    now: datetime
    language: Language
    voice: Voice
    message: Message = _NO_MESSAGE
    page: int = 1
    just_shown: tuple[int, ...] = ()
    """The ids of the people in the last reply to this caller."""
    has_moved_on: bool = False
    """The last reply to this caller changed nothing, so "no, I meant Sam" is about a question."""
    most_lines_read: int | None = None
    """By one search of everyone, which is then cut short."""
    is_one_of_several: bool = False
    """The answer is for one of a group, whose reply has no room for the lines that only come close."""
    left_out: frozenset[int] = frozenset()
    """The ids of those whom the question is not about, and so the view does not have."""
    lens: Lens | None = None
    nearness: Nearness | None = None

    @cached_property
    def view(self) -> View:
        return View(self.everything, self.caller, self.lens, self.left_out)

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def page_size(self) -> int | None:
        return self.voice.page_size

    @property
    def is_whole(self) -> bool:
        return self.voice.is_whole

    @cached_property
    def _found(self) -> dict[object, object]:
        return {}

    def once(self, find: Callable[["Turn", *Ts], T], *arguments: *Ts) -> T:
        """Several parsers look at the same words in turn, so what is found in this message is kept."""
        if (key := (find, arguments)) not in self._found:
            self._found[key] = find(self, *arguments)
        return cast(T, self._found[key])

    def new_draft(self) -> Draft:
        return Draft(self.everything, self.caller, self.now)

    def saying(self, words: str) -> "Turn":
        return self if words == self.message.text else replace(self, message=self.words_of(words))

    def with_nobody_left_out(self) -> "Turn":
        """Someone who is left out of a circle may still be the way to its members, or have their facts on a card."""
        return replace(self, left_out=frozenset()) if self.left_out else self

    def words_of(self, text: str) -> Message:
        return self.language.message(text, self._is_a_name)

    def _is_a_name(self, key: str) -> bool:
        return any(self.view.people_with(one, 1) for one in (name_key(key), Key.SURNAME + key))

    def read(self, line: Line, text: str = "", cast: Cast = (), others: frozenset[str] = frozenset()) -> Reading:
        """The line, or other words in its place. `cast` and `others` are what the notebook knows of the names in it."""
        person = self.everything.person(line.person_id)
        if person and line.author.startswith(SENDER):
            person = replace(person, is_owner=True)  # in their own words, "I" and "my" are theirs
        reading = self.language.remembered(_read, text or line.text, self.language, person, line.day)
        order = self.date_order if reading.two_ways and line.author == OWNER else None
        if order is None and not (cast or others):
            return reading
        holder = reading.holder._replace(cast=cast, others=others)
        return self.language.remembered(Reading, reading.text, self.language, holder, line.day, order)

    @cached_property
    def date_order(self) -> Order | None:
        """How the owner means 1/5. It follows from the last such date that they settled, and is undone with it."""
        for old in reversed(self.everything.lines_with([{TWO_WAYS}])):
            card = self.everything.card(old.person_id) if old.state is State.REPLACED and old.author == OWNER else None
            new = card and card.numbered(old.number)
            settled = {one.certain for one in Reading(new.text, self.language).dates} if new else set()
            for written in Reading(old.text, self.language).two_ways if settled else ():
                if meant := [order for order in Order if written.readings[order] in settled]:
                    return meant[0]
        return None

    def validity(self, line: Line) -> Validity:
        return Validity.of(line, self.read(line).timing)

    def people_just_shown(self) -> list[Person]:
        """Nobody after a long list, where "her" means no one in particular."""
        ids = self.just_shown
        return list(filter(None, map(self.view.person, ids))) if len(ids) <= _MOST_JUST_SHOWN else []

    def just_saved(self) -> list[tuple[Person, Line]]:
        """What this caller saved last, if that was a moment ago."""
        return self.view.just_saved(self.now - LASTS)

    def relations(self, person: Person) -> list[Relation]:
        relations = []
        for link in self.view.card(person).links:
            if far := self.view.person(link.far_end(person.id)):
                ends = (person, far) if link.person_id == person.id else (far, person)
                relations.append(Relation(link, *ends))
        return relations


def _read(text: str, language: Language, person: Person | None, day: date) -> Reading:
    """The same words on another card have the same reading, unless they hold a name."""
    holder = language.remembered(Holder.of, person).as_named_in(text)
    return language.remembered(Reading, as_said_of(holder.names, text, language), language, holder, day)
