"""Someone's links, and the kin that follow from them, each on its row of the map."""

from collections.abc import Iterator

from ..actions.commands import Unlink
from ..actions.outcome import Said
from ..language.topics import Topic
from ..model.records import Person, Relation
from ..notebook.turn import Turn
from ..people.kin import Kin, far_person, opposites_of
from ..people.who import found
from ..reading.terms import Term
from ..replies.wording import Wording
from ..text.words import key_of
from . import shown

_MOST_RELATIVES = 60
_ELDERS = frozenset({Topic.PARENT, Topic.GRANDPARENT, Topic.PARENTS_SIBLING, Topic.OWNER})
_JUNIORS = frozenset({Topic.CHILD, Topic.GRANDCHILD, Topic.SIBLINGS_CHILD, Topic.PET})
_INFERRED = (
    *(Topic.PARENT, Topic.CHILD, Topic.SIBLING, Topic.GRANDPARENT, Topic.GRANDCHILD),
    *(Topic.PARENTS_SIBLING, Topic.SIBLINGS_CHILD, Topic.COUSIN),
)


def linked_family(turn: Turn, person: Person) -> list[shown.Relative]:
    return [_linked(turn, person, relation) for relation in turn.relations(person)[:_MOST_RELATIVES]]


def inferred_family(turn: Turn, person: Person) -> list[shown.Relative]:
    seen = {far_person(one, person).id for one in turn.relations(person)}
    return list(_inferred(turn, person, seen))[:_MOST_RELATIVES] if len(seen) <= _MOST_RELATIVES else []


def _inferred(turn: Turn, person: Person, seen: set[int]) -> Iterator[shown.Relative]:
    words, kin = Wording(turn), Kin(turn)
    for topic in _INFERRED if kin.ties_of(person) else ():
        for one in kin.relatives(
            person, Term(0, 0, names=frozenset({topic}), topics=turn.language.topics.broader(topic))
        ):
            if one.person.id not in seen:
                seen.add(one.person.id)
                through = far_person(one.path[0], person)
                way = Said("kin.as_written") if through == one.person else Said("kin.through", person=through)
                relation, place = words(Said(f"kin.{topic}")), _place(frozenset({topic, Topic.FAMILY}))
                yield {
                    "id": one.person.id,
                    "name": one.person.name,
                    "relation": relation,
                    "way": words(way),
                    "place": place,
                }


def _linked(turn: Turn, person: Person, relation: Relation) -> shown.Relative:
    """From its far end a link is told by its opposite: on her daughter's card, Mel is a parent."""
    words, word, is_theirs = Wording(turn), relation.link.relation, relation.person.id == person.id
    far, opposites = far_person(relation, person), sorted(opposites_of(word, turn.language))
    known = (Said(key) for one in opposites if (key := f"kin.{one}") in turn.voice.sentences)
    from_afar = next(known, Said("kin.yours" if far.is_owner else "kin.theirs", relation=word))
    return {
        "id": far.id,
        "name": far.name,
        "relation": word if is_theirs else words(from_afar),
        "linked_as": word,
        "place": _place(turn.language.topics_of(key_of(word).split()), is_reversed=not is_theirs),
        "unlink": words.say(Unlink(found(person), found(far), word)),
    }


def _place(topics: frozenset[str], *, is_reversed: bool = False) -> str:
    """Someone who is neither family nor a pet stands apart."""
    generation = bool(topics & _ELDERS) - bool(topics & _JUNIORS)
    place = {1: "above", -1: "below"}.get(-generation if is_reversed else generation)
    return place or ("beside" if Topic.FAMILY in topics else "apart")
