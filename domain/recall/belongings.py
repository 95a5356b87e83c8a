"""What a line mentions that is someone else's: "walks Mel's dog" gives no dog, and "forgot my birthday" no birthday."""

from collections.abc import Sequence

from ..lexicon.model import Lexicon
from ..text.grammar import SMALL_WORDS
from ..text.words import Word
from .terms import Term

_BELONGINGS = frozenset({"relation", "birthday", "anniversary", "car", "dwelling"})
_WAYS_TO_REACH = frozenset({"phone", "mobile", "number", "email", "address"})


def mark_belongings(words: Sequence[Word], terms: Sequence[Term], theirs: frozenset[str], lexicon: Lexicon) -> None:
    """`theirs` are the words for the card's own person. In "is my neighbour", the neighbour is that person too."""
    for index, term in enumerate(terms):
        if term.owner or term.is_role or (_BELONGINGS.isdisjoint(term.topics) and not _is_a_way_to_reach(term)):
            continue
        whose = _possessor(words, term, lexicon)
        if whose and whose not in theirs:
            for part in (term, *_its_value(terms[index:])):
                part.belongs_to = whose


def _is_a_way_to_reach(term: Term) -> bool:
    return not _WAYS_TO_REACH.isdisjoint(term.names)


def _its_value(onwards: Sequence[Term]) -> list[Term]:
    label = onwards[0]
    return [term for term in onwards if term.clause == label.clause] if _is_a_way_to_reach(label) else []


def _possessor(words: Sequence[Word], term: Term, lexicon: Lexicon) -> str:
    """A line that opens "my friend" is about that friend, so its first word does not count."""
    index = term.first - 1
    if index > 0 and lexicon.in_class("describes a relation", words[index].key):
        index -= 1
    if index < 1:
        return ""
    word = words[index]
    is_a_name = word.possessive and word.capitalised and word.key not in SMALL_WORDS and lexicon.is_name_like(word.key)
    return word.key if is_a_name or word.key == "my" else ""
