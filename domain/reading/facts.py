"""What the reader makes of a line."""

from typing import NamedTuple

from ..language.topics import NO_TOPICS, Topic
from ..model.records import Person
from ..text.words import fold
from .name_keys import name_words
from .terms import Effect, Term

_AGAINST = frozenset({Topic.ALLERGY, Topic.REFUSAL, Topic.DISLIKE, Topic.FEAR})

Cast = tuple[tuple[str, frozenset[str]], ...]
"""What other names on a card stand for: that Juno is the dog."""


class Holder(NamedTuple):
    """The person on whose card a line is."""

    names: frozenset[str] = frozenset()
    """Every folded word of every name that they have."""
    is_the_owner: bool = False
    cast: Cast = ()
    others: frozenset[str] = frozenset()
    """The words of the line that are known to be other people's names."""

    @classmethod
    def of(cls, person: Person | None) -> "Holder":
        return cls(name_words(person), person.is_owner) if person else cls()

    def as_named_in(self, text: str) -> "Holder":
        """Without the names that play no part, so that the same words on many cards are read once."""
        folded = fold(text)
        return self._replace(names=frozenset([name for name in self.names if name in folded]))


class Clause(NamedTuple):
    first: int
    last: int
    effects: frozenset[Effect]
    """Those of all its marks."""


class Fact(NamedTuple):
    """A term of a line, with what its place there shows. A line has a dozen, and a tuple is the quickest to make."""

    # As in `Term`.
    first: int
    last: int
    stems: tuple[str, ...] = ()
    names: frozenset[str] = NO_TOPICS
    signs: frozenset[str] = NO_TOPICS
    topics: frozenset[str] = NO_TOPICS
    denies: frozenset[str] = NO_TOPICS
    is_idiom: bool = False

    clause: int = 0
    owner: "Fact | None" = None
    """Whose fact it is, if not the holder's: the son in "son is allergic to nuts"."""
    stance: "Fact | None" = None
    """The liking, fear or wish that it is the object of."""
    head: Term | None = None
    """The term that it only describes: the phone in "work phone"."""
    is_denied: bool = False
    is_doubted: bool = False
    is_ended: bool = False
    is_role: bool = False
    """The person is this: "is a dentist", but not "dentist is Dr Patel"."""
    is_named: bool = False
    belongs_to: str = ""
    """The key of the word that makes it someone else's: "my" in "feeds my cat", "mel" in "borrowed Mel's car"."""
    name: str = ""
    """The key of a relation's name, where that follows it directly."""

    # Two facts are two, however alike.
    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__  # type: ignore[misc]

    @property
    def may_be_anothers(self) -> bool:
        """As in "came with her sister, she's vegan"."""
        return self.owner is not None and self.owner.is_doubted and not self.owner.stems

    @property
    def is_refused(self) -> bool:
        """It is denied, or is what someone cannot have, will not have, dislikes or fears."""
        return self.is_denied or (self.stance is not None and not self.stance.topics.isdisjoint(_AGAINST))

    def implying(self, topic: str, topics: frozenset[str], *, is_denied: bool = False) -> "Fact":
        """A fact that no word states, in the same place as this one. `topics` are the topic and all that is broader."""
        return Fact(
            self.first,
            self.last,
            signs=frozenset({topic}),
            topics=topics,
            clause=self.clause,
            owner=self.owner,
            stance=self.stance,
            head=self.head,
            is_denied=self.is_denied or is_denied,
            is_doubted=self.is_doubted,
            is_ended=self.is_ended,
            is_role=self.is_role,
            is_named=self.is_named,
            belongs_to=self.belongs_to,
        )
