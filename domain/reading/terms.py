"""A term is a word or phrase with its meaning. Lines and questions are both read as terms."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..language.grammar import PREPOSITIONS, SMALL_WORDS
from ..language.language import Language, Phrase
from ..language.stems import stem
from ..language.topics import NO_TOPICS
from ..text.words import Word


@dataclass(slots=True, eq=False)
class Term:
    first: int
    last: int
    stems: tuple[str, ...] = ()
    """Empty for what a line only implies."""
    names: frozenset[str] = NO_TOPICS
    """The topics that it is a word for."""
    signs: frozenset[str] = NO_TOPICS
    topics: frozenset[str] = NO_TOPICS
    """All that it names or is a sign of, and everything broader."""

    # What its place in a line shows.
    clause: int = 0
    owner: "Term | None" = None
    """Whom it is about, if not the card's person: the son in "son is allergic to nuts"."""
    stance: "Term | None" = None
    """The liking, fear or wish that it is the object of."""
    negated: bool = False
    head: "Term | None" = None
    """The term that it only describes: the phone in "work phone"."""
    is_role: bool = False
    """The person is this: "is a dentist", but not "dentist is Dr Patel"."""
    is_named: bool = False
    is_supposed: bool = False
    """It is only wished or weighed: the home in "might move to Derby"."""
    belongs_to: str = ""
    """The key of the word that makes it someone else's: "my" in "feeds my cat", "mel" in "borrowed Mel's car"."""
    name: str = ""
    """The key of a relation's name, where that follows it directly."""
    denies: frozenset[str] = NO_TOPICS

    # What its place in a question shows, beside `head` and `is_role`.
    follows_a_preposition: bool = False
    is_capitalised: bool = False
    is_idiom: bool = False
    """Its words mean nothing one by one: "do for a living"."""

    def drop_meaning(self) -> None:
        self.names = self.signs = self.topics = self.denies = NO_TOPICS


def terms_in(words: Sequence[Word], keys: Sequence[str], language: Language, *, asking: bool) -> list[Term]:
    """`keys` are the words' keys, perhaps with a slip corrected. Small words count only inside a phrase."""
    terms, first = [], 0
    while first < len(keys):
        last, phrase = language.phrase_at(keys, first, asking=asking)
        while last > first + 1 and any(_is_break(word.gap) for word in words[first + 1 : last]):
            last, phrase = language.phrase_at(keys[: last - 1], first, asking=asking)
        stems = tuple(stem(key) for key in keys[first:last] if key not in SMALL_WORDS)
        if phrase:
            names = _names(phrase, words[first], language, asking=asking)
            signs = NO_TOPICS if asking else frozenset(phrase.signs)
            if signs and not names and last > first + 1 and len(stems) == 1 and keys[last - 1] in PREPOSITIONS:
                signs |= language.names_in(keys[first : first + 1])  # "moving to" is still about moving
            is_idiom = asking and bool(phrase.asks) and last > first + 1
            terms.append(
                Term(first, last, stems, names, signs, language.topics.closure(names | signs), is_idiom=is_idiom)
            )
            if not asking and (denied := frozenset(phrase.denies)):
                terms[-1].denies = denied
        elif stems:
            terms.append(Term(first, last, stems))
        first = last
    return terms


def _names(phrase: Phrase, word: Word, language: Language, *, asking: bool) -> frozenset[str]:
    if asking and phrase.asks:
        return frozenset(phrase.asks)
    is_proper = phrase.proper_names and (word.capitalised or not language.knows(word.key))
    return frozenset(phrase.proper_names if is_proper else phrase.names)


def _is_break(gap: str) -> bool:
    return len(gap) > 1 and any(mark in gap for mark in ",;:\n(")
