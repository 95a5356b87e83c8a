"""The ways in which a line opens by tying its person to someone: "dog is", "has a dog called", "is married to"."""

from dataclasses import dataclass

from ..language.grammar import POSSESSIVE_PRONOUNS
from ..language.language import Language
from ..text.message import Message

_NAMING = ("name is", "names", "name", "is called", "is named", "called", "named")
_HAVING = ("has got", "has", "got", "just got", "owns", "adopted")
_COUPLES = {"married to": "spouse", "engaged to": "fiance", "going out with": "partner", "dating": "partner"}
_OPENINGS = frozenset(words.split()[0] for words in ("is", *_HAVING, *_COUPLES))
_WHICH_ONE = frozenset("big little older younger elder eldest oldest youngest baby new rescue".split())


@dataclass(frozen=True, slots=True)
class Tie:
    relation: str
    at_name: int
    naming: str = ""
    """The words that announce the name, if any do."""


def tie_in(line: Message, language: Language) -> Tie | None:
    opening = line[0].key
    if opening in _OPENINGS:
        if (at_article := line.skip(0, *_HAVING)) and line[at_article].key in ("a", "an", "one"):
            return _had(line, at_article + 1, language)
        if (at_name := line.skip(first := int(opening == "is"), *_COUPLES)) > first:
            return Tie(_COUPLES[line.key(first, at_name)], at_name)
    start, end = _relation(line, int(opening in POSSESSIVE_PRONOUNS), language)
    if end is None:
        return None
    tie = _after_its_word(line, start, end)
    is_called = tie is not None and tie.naming == "called"
    if is_called and language.topics_of(line.keys[start:end]).isdisjoint({"pet", "child"}):
        return None  # "dad called Sam" was a phone call
    return tie


def professional_in(line: Message, language: Language) -> Tie | None:
    """For "dentist is Dr Patel"."""
    end = language.occupation_at(line.keys, 0)
    return _after_its_word(line, 0, end) if end and line[end].key == "is" else None


def _relation(line: Message, start: int, language: Language) -> tuple[int, int | None]:
    """A little sister is linked as a sister. An old boss is no boss."""
    end = language.relation_at(line.keys, start)
    is_described = line[start].key in _WHICH_ONE and end in (None, start + 1) and not line[start].possessive
    if is_described and (later := language.relation_at(line.keys, start + 1)):
        return start + 1, later
    return start, end


def _after_its_word(line: Message, start: int, end: int) -> Tie | None:
    relation, at_name = line.typed(start, end).lower(), line.skip(end, *_NAMING)
    if at_name > end:
        return Tie(relation, at_name, line.key(end, at_name))
    return None if line[end - 1].possessive else Tie(relation, line.skip(end, "is"))


def _had(line: Message, first: int, language: Language) -> Tie | None:
    start, end = _relation(line, first, language)
    if end is None or line[end - 1].possessive:
        return None
    relation = line.typed(start, end).lower()
    if line[end].key in ("called", "named"):
        return Tie(relation, end + 1, "is called")
    return Tie(relation, end) if line[end].gap in (", ", ": ") else None
