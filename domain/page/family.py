"""Where each linked person stands on a card's small map."""

from dataclasses import dataclass

from ..records import Person
from ..replies.outcome import Relation
from ..text.words import key_of
from ..turn import Turn

_MOST = 60
_ELDERS = frozenset({"parent", "grandparent", "parents sibling", "owner"})
_JUNIORS = frozenset({"child", "grandchild", "siblings child", "pet"})


@dataclass(frozen=True, slots=True)
class Relative:
    id: int
    name: str
    relation: str
    place: str
    """`above`, `beside` or `below`, or `apart` for someone who is neither family nor a pet."""
    unlink: str


def family_of(turn: Turn, person: Person) -> list[Relative]:
    return [_relative(turn, person, relation) for relation in turn.relations(person)[:_MOST]]


def _relative(turn: Turn, person: Person, relation: Relation) -> Relative:
    lexicon, word, is_theirs = turn.lexicon, relation.link.relation, relation.person.id == person.id
    topics = lexicon.closure(lexicon.names_in(key_of(word).split()))
    generation = bool(topics & _ELDERS) - bool(topics & _JUNIORS)
    place = {1: "above", -1: "below"}.get(generation if is_theirs else -generation)
    far = relation.other if is_theirs else relation.person
    return Relative(
        far.id,
        far.name,
        word if is_theirs else f"as {'your' if far.is_owner else 'their'} {word}",
        place or ("beside" if "family" in topics else "apart"),
        f"unlink {turn.reference(person)} from {word} {turn.reference(far)}",
    )
