"""Follows links both ways: Ada is Mel's daughter, so Mel is Ada's parent."""

from ..language.language import Language
from ..language.topics import Topic, Trait
from ..model.records import Person, Relation
from ..notebook.turn import Turn
from ..reading.terms import Term
from ..text.words import key_of

_GENDERS = frozenset({Trait.FEMALE, Trait.MALE})


def relations_meeting(turn: Turn, person: Person, wanted: Term) -> list[Relation]:
    """The links whose far end is this person's `wanted`."""

    def fits(relation: Relation) -> bool:
        if relation.person.id != person.id:
            return _fits_backwards(turn, relation, wanted)
        # After "is married to Tom", Tom is the husband that was asked for.
        is_a_spouse = relation.link.relation == Topic.SPOUSE and Topic.SPOUSE in wanted.topics
        is_the_spouse = is_a_spouse and _may_be(turn, relation.other, wanted)
        return is_the_spouse or is_called(relation.link.relation, wanted, turn.language)

    return list(filter(fits, turn.relations(person)))


def is_called(relation: str, wanted: Term, language: Language) -> bool:
    keys = key_of(relation).split()
    if not wanted.names.isdisjoint(language.topics_of(keys)):
        return True
    return bool(wanted.stems) and tuple(map(language.stem, keys)) == wanted.stems


def far_person(relation: Relation, person: Person) -> Person:
    return relation.other if relation.person.id == person.id else relation.person


def _fits_backwards(turn: Turn, relation: Relation, wanted: Term) -> bool:
    """A parent may be the mum that was asked for, unless another link says that they are a dad or a husband."""
    language = turn.language
    opposites = opposites_of(relation.link.relation, language)
    if not wanted.names.isdisjoint(language.topics.closure(opposites)):
        return True
    gendered = (topic for name in wanted.names if _GENDERS & (topic := language.topics[name]).traits)
    is_the_same_tie = not opposites.isdisjoint(parent for topic in gendered for parent in topic.parents)
    return is_the_same_tie and _may_be(turn, relation.person, wanted)


def _may_be(turn: Turn, person: Person, wanted: Term) -> bool:
    language = turn.language
    roles = [other.link.relation for other in turn.relations(person) if other.other.id == person.id]
    names = tuple(name for role in roles for name in language.names_in(key_of(role).split()))
    return _GENDERS & language.topics.closure(frozenset(names)) <= wanted.topics


def opposites_of(relation: str, language: Language) -> frozenset[str]:
    """From the narrowest topic that names an opposite."""
    names = list(language.names_in(key_of(relation).split()))
    while names:
        if found := frozenset(filter(None, (language.topics[name].opposite for name in names))):
            return found
        names = [parent for name in names for parent in language.topics[name].parents]
    return frozenset()
