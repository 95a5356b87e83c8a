"""What a model of meaning adds. It orders and suggests, and never makes an answer or chooses a person."""

from collections.abc import Sequence

from ..model.records import Line, Person, State
from ..notebook.turn import Turn
from ..notebook.view import Hit
from ..people.subject import known_names
from ..reading.name_keys import name_words

_MOST_COMPARED, _MOST_LOOKED_AT, _MOST_SUGGESTED = 100, 200, 5
# Below these, two texts have little to do with each other.
_NEAR_ON_A_CARD, _NEAR_AMONG_ALL = 0.2, 0.25
_FOUND_BY_THE_RULES = 0.1
"""How much nearer a line counts for being the rules' first choice. Their second gets half of that."""


def in_order(turn: Turn, person: Person, closest: Sequence[Line]) -> tuple[list[Line], dict[Line, float]]:
    """The rules' closest lines and at most one more, and how near each of the card's lines is."""
    lines = list(dict.fromkeys([*closest, *turn.view.card(person).current[::-1]]))[:_MOST_COMPARED]
    scores = turn.nearness.of(_without_the_name(turn, person), [x.text for x in lines]) if turn.nearness else ()
    if not scores:
        return list(closest), {}
    near = dict(zip(lines, scores, strict=True))
    for place, line in enumerate(closest[:_MOST_COMPARED], 1):
        near[line] += _FOUND_BY_THE_RULES / place
    best = [line for line in [max(near, key=near.__getitem__)] if near[line] >= _NEAR_ON_A_CARD]
    return sorted(dict.fromkeys([*closest, *best]), key=lambda line: -near.get(line, 0)), near


def suggested(turn: Turn) -> list[Hit]:
    """For a question about everyone. The nearest first."""
    if not turn.nearness or _may_name_someone(turn):
        return []
    found = turn.nearness.nearest(turn.message.text, turn.everything, _MOST_LOOKED_AT)
    near = (line for line, score in found if score >= _NEAR_AMONG_ALL and line.state is State.CURRENT)
    return list(filter(None, map(turn.view.with_its_person, near)))[:_MOST_SUGGESTED]


def _may_name_someone(turn: Turn) -> bool:
    """Then the nearest lines would be other people's, for "who is Sunil married to?" as for "phone of sunil"."""
    message, language = turn.message, turn.language
    wants_someone = not language.asking.stands_for_anyone.isdisjoint(message.keys)
    for at, word in enumerate(message.words):
        before = message[at - 1].key
        if word.key.isalpha() and language.is_name_like(word.key) and before not in language.asking.leads_to_a_place:
            is_a_subject = before in language.asking.makes_who_the_object
            if word.capitalised or word.possessive or is_a_subject or not wants_someone:
                return True
    return any(known_names(turn, 0))


def _without_the_name(turn: Turn, person: Person) -> str:
    """A line seldom holds its own person's name, and one that does is no nearer for it."""
    text, names = turn.message.text, name_words(person)
    names |= {name + ending for name in names for ending in turn.language.grammar.plural_letters}
    for word in reversed(turn.message.words):
        text = text[: word.start] + text[word.end :] if word.key in names else text
    return " ".join(text.split())
