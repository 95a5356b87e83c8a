"""Who is whose relative. A link is read from both ends, and kin follow from links: a parent's sister is an aunt.

Nothing that is inferred is stored, and it is always given with its path.
"""

from collections.abc import Iterator, Sequence

from ..language.language import Language
from ..language.topics import SEXES, Topic
from ..model.records import Person, Relation
from ..model.value import Value
from ..notebook.turn import Turn
from ..reading.facts import Fact
from ..reading.name_keys import given_name, name_words
from ..reading.terms import Term
from ..text.words import key_of
from .written_ties import written_ties


class Relative(Value):
    person: Person
    path: tuple[Relation, ...]
    """The links that lead to them."""


class Kin:
    """It reads each person's links once, however many paths pass through them."""

    def __init__(self, turn: Turn) -> None:
        self._turn, self._language = turn, turn.language
        self._ties: dict[int, list[Relation]] = {}

    def relatives(self, person: Person, wanted: Term) -> list[Relative]:
        """Each once, by the shortest path."""
        direct = [Relative(far_person(x, person), (x,)) for x in self.ties_of(person) if self._fits(person, x, wanted)]
        found: dict[int, Relative] = {}
        for way in _ways_to(wanted.names, self._language):
            for one in self._along(Relative(person, ()), way):
                if one.person != person and self._may_be(one.person, wanted):
                    found.setdefault(one.person.id, one)
        linked = {one.person.id for one in direct}
        return [*direct, *(one for one in found.values() if one.person.id not in linked)]

    def meant_by(self, holder: Person, word: Fact) -> list[Person]:
        """Those who are linked, and whom a word such as "dad" may stand for, in one of the holder's lines."""
        if not word.names or Topic.RELATION not in word.topics or word.is_role or word.owner or word.belongs_to:
            return []
        wanted = Term(word.first, word.last, word.stems, word.names, topics=word.topics)
        ties = (
            x
            for x in self._turn.relations(holder)
            if self._fits(holder, x, wanted) or self._is_broader(holder, x, word)
        )
        people = dict.fromkeys(far_person(one, holder) for one in ties)
        named = (person for person in people if not word.name or word.name in name_words(person))
        return [person for person in named if SEXES.isdisjoint(word.topics) or self.likely_sex(person) <= word.topics]

    def _is_broader(self, holder: Person, relation: Relation, word: Fact) -> bool:
        """As the link of "parents are Bill and Sue" is than "dad"."""
        names = self._language.names_in(key_of(relation.link.relation).split())
        return relation.person == holder and not names.isdisjoint(word.topics)

    def likely_sex(self, person: Person) -> frozenset[str]:
        """By their links, or else their given name. Empty if neither shows it."""
        by_name = self._language.sex_by_name(given_name(key_of(person.name), self._language))
        return self.gender_of(person) or frozenset(filter(None, [by_name]))

    def are_partners(self, one: Person, other: Person) -> bool:
        between = (x.link.relation for x in self._turn.relations(one) if far_person(x, one) == other)
        return any(Topic.PARTNER in self._language.topics_of(key_of(relation).split()) for relation in between)

    def through_children(self, person: Person) -> list[Relative]:
        """The partners and children of their children, who come to a family's table too."""
        ways = ((Topic.CHILD, Topic.PARTNER), (Topic.CHILD, Topic.CHILD))
        return [one for way in ways for one in self._along(Relative(person, ()), way)]

    def household_of(self, person: Person) -> list[Relative]:
        return [*self._along(Relative(person, ()), [Topic.PARTNER]), *self.children_at_home(person)]

    def children_at_home(self, person: Person) -> list[Relative]:
        """With a partner's children and a child's brothers and sisters, who may be theirs too."""
        ways = ((Topic.CHILD,), (Topic.PARTNER, Topic.CHILD), (Topic.CHILD, Topic.SIBLING))
        return [one for way in ways for one in self._along(Relative(person, ()), way)]

    def _along(self, start: Relative, way: Sequence[str]) -> Iterator[Relative]:
        """A step to a sibling may itself go by way of a parent. No path comes back to anyone on it."""
        reached = [start]
        for step in way:
            wanted = Term(0, 0, names=frozenset({step}), topics=self._language.topics.broader(step))
            onward: dict[int, Relative] = {}
            for near in reached:
                passed = {end.id for link in near.path for end in (link.person, link.other)}
                for far in self.relatives(near.person, wanted):
                    if far.person.id not in passed:
                        onward.setdefault(far.person.id, Relative(far.person, (*near.path, *far.path)))
            reached = list(onward.values())
        return iter(reached)

    def ties_of(self, person: Person) -> list[Relation]:
        """Their links, and those that a line states."""
        if person.id not in self._ties:
            links = self._turn.relations(person)
            linked = {far_person(one, person).id for one in links}
            written = (one for one in written_ties(self._turn, person) if far_person(one, person).id not in linked)
            self._ties[person.id] = [*links, *written]
        return self._ties[person.id]

    def _fits(self, person: Person, relation: Relation, wanted: Term) -> bool:
        """Whether the link's far end is this person's `wanted`."""
        if relation.person.id != person.id:
            return self._fits_backwards(relation, wanted)
        # After "is married to Tom", Tom is the husband that was asked for.
        is_a_spouse = relation.link.relation == Topic.SPOUSE and Topic.SPOUSE in wanted.topics
        is_the_spouse = is_a_spouse and self._may_be(relation.other, wanted)
        return is_the_spouse or is_called(relation.link.relation, wanted, self._language)

    def _fits_backwards(self, relation: Relation, wanted: Term) -> bool:
        """A parent may be the mum that was asked for, unless another link says that they are a dad or a husband."""
        topics, opposites = self._language.topics, opposites_of(relation.link.relation, self._language)
        if not wanted.names.isdisjoint(topics.closure(opposites)):
            return True
        gendered = (topic for name in wanted.names if SEXES & (topic := topics[name]).traits)
        is_the_same_tie = not opposites.isdisjoint(parent for topic in gendered for parent in topic.parents)
        return is_the_same_tie and self._may_be(relation.person, wanted)

    def _may_be(self, person: Person, wanted: Term) -> bool:
        return SEXES.isdisjoint(wanted.topics) or self.gender_of(person) <= wanted.topics

    def is_only_guessed(self, person: Person, wanted: Term) -> bool:
        """As a parent is for "dad", where no link says which parent they are."""
        return not SEXES.isdisjoint(wanted.topics) and not self.gender_of(person)

    def gender_of(self, person: Person) -> frozenset[str]:
        roles = {one.link.relation for one in self.ties_of(person) if one.other.id == person.id}
        names = frozenset(name for role in roles for name in self._language.names_in(key_of(role).split()))
        return SEXES & self._language.topics.closure(names)


def is_called(relation: str, wanted: Term, language: Language) -> bool:
    keys = key_of(relation).split()
    if not wanted.names.isdisjoint(language.topics_of(keys)):
        return True
    return bool(wanted.stems) and tuple(map(language.stem, keys)) == wanted.stems


def far_person(relation: Relation, person: Person) -> Person:
    return relation.other if relation.person.id == person.id else relation.person


def opposites_of(relation: str, language: Language) -> frozenset[str]:
    """From the narrowest topic that names an opposite."""
    names = list(language.names_in(key_of(relation).split()))
    while names:
        if found := frozenset(filter(None, (language.topics[name].opposite for name in names))):
            return found
        names = [parent for name in names for parent in language.topics[name].parents]
    return frozenset()


def _ways_to(names: frozenset[str], language: Language) -> list[tuple[str, ...]]:
    """An aunt is found as a parent's sibling is. A kind, such as a great aunt, is no such topic."""
    places = [language.topics[name] for name in names if "/" not in name]
    places += [language.topics[parent] for place in places if SEXES & place.traits for parent in place.parents]
    return [way for place in places for way in place.through]
