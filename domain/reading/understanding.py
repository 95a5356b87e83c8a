"""Whether a line is understood. No list of words knows all that may hurt, so what is not understood is shown."""

from collections.abc import Iterator, Sequence

from ..language.topics import CONTACT_SHAPES, Shape, Topic, Trait
from .reader import Reading
from .terms import Effect, Term

_LONGEST_VALUE = 2
_TO_EAT = frozenset({Topic.FOOD, Topic.DRINK, Topic.MEAL_TIME})
_SIGNS = (".", "=", "+")


def is_understood(reading: Reading) -> bool:
    """Something is recognised, and each other word is accounted for, or is a short value: "supports st mirren"."""
    unread = {word.start for word in reading.unread}
    is_recognised = any(term.topics for term in reading.terms) or any(x.shape in CONTACT_SHAPES for x in reading.values)
    return is_recognised and (not unread or all(_is_read(reading, part, unread) for part in _parts(reading)))


def is_bodily(reading: Reading) -> bool:
    """It has a word or a value that could bear on what someone may eat, take or suffer from. A liking does not."""
    if any(value.shape in (Shape.DOSE, Shape.DRUG, Shape.EFFECT) for value in reading.values):
        return True
    if not any(Trait.BODILY in term.topics for term in reading.terms):
        return False
    return _denies(reading) or not all(map(_is_harmless, _parts(reading)))


def is_plainly_not_health(reading: Reading) -> bool:
    """Known from its words alone, so that the index can hold it."""
    is_mundane = any(Trait.MUNDANE in term.topics for term in reading.terms)
    is_mundane = is_mundane or any(value.shape in CONTACT_SHAPES for value in reading.values)
    return is_mundane and not _denies(reading) and not is_bodily(reading) and is_understood(reading)


def is_someone_elses_health(reading: Reading) -> bool:
    """True of "husband is allergic to cats". In "son carries her epipen" the pen may well be hers."""
    bodily = [fact for fact in reading.written if Trait.BODILY in fact.topics]
    if not bodily or not all(fact.owner and Topic.RELATION in fact.owner.topics for fact in bodily):
        return False
    pointing = reading.language.grammar.third_person | reading.holder.names
    is_of_the_holder = not pointing.isdisjoint(reading.message.keys[1:]) or reading.has(Effect.ADDITION)
    return not is_of_the_holder and len(reading.clauses) == 1 and is_understood(reading)


def _denies(reading: Reading) -> bool:
    """To have moved from somewhere is no refusal."""
    return any(Effect.DENIAL in mark.effects and Effect.CHANGE not in mark.effects for mark in reading.marks.values())


def _parts(reading: Reading) -> Iterator[list[Term]]:
    """Its terms, parted wherever another statement could start. That is more often than a clause does."""
    text, joiners, part = reading.message, reading.language.statements.joiners, list[Term]()
    for term in reading.terms:
        between = text.words[part[-1].last : term.first + 1] if part else ()
        if any(word.key in joiners or word.follows_a_break or word.gap.strip()[:1] in _SIGNS for word in between):
            yield part
            part = []
        part.append(term)
    yield part


def _is_read(reading: Reading, part: Sequence[Term], unread: set[int]) -> bool:
    left = [index for index, term in enumerate(part) if reading.words[term.first].start in unread]
    if not left:
        return True
    is_one_run = left[-1] - left[0] < _LONGEST_VALUE
    return is_one_run and left[0] > 0 and not part[left[0] - 1].topics.isdisjoint({Trait.MUNDANE, Trait.STANCE})


def _is_harmless(part: Sequence[Term]) -> bool:
    bodily = [term for term in part if Trait.BODILY in term.topics]
    is_liked = any(Topic.LIKE in term.topics for term in part)
    return not bodily or (is_liked and all(not term.topics.isdisjoint(_TO_EAT) for term in bodily))
