"""Reads a question: whose fact, which topics, what kind of value, and when."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from ..dates.periods import Period, period_asked
from ..lexicon.model import Lexicon
from ..text.grammar import ARTICLES, AUXILIARIES, BE, HAVE, NEGATIONS, POSSESSIVE_PRONOUNS, PREPOSITIONS, QUESTION_WORDS
from ..text.words import Word
from .terms import Term, terms_in

_HELPERS = BE | HAVE | {"do", "does", "did"}
_VALUE_ASKED = {"when": "@when", "whens": "@when", "where": "@where", "wheres": "@where", "who": "@who", "whos": "@who"}
_HOW_MUCH = frozenset("many much long often far big".split())
_NAMING = frozenset("name names called named".split())
_EARLIER = frozenset("previous previously former formerly old earlier past".split())
_OPENERS = frozenset("and what how about tell me show remind give do you i we know remember recall can could please".split())


@dataclass(frozen=True, slots=True)
class Question:
    needs: Sequence[Term] = ()
    """Every one must be accounted for."""
    extras: Sequence[Term] = ()
    """Light words: they help to order lines, but a line need not have them."""
    about: Sequence[Term] = ()
    """The chain of relations whose fact it is: the sister, then the dog, in "Mel's sister's dog"."""
    value: str = ""
    wants_name: bool = False
    is_polar: bool = False
    """It can be answered with yes or no."""
    is_negated: bool = False
    is_past_tense: bool = False
    wants_earlier: bool = False
    period: Period | None = None
    words: Sequence[Word] = field(default=(), repr=False)

    @property
    def terms(self) -> list[Term]:
        return [*self.about, *self.needs]

    @property
    def is_empty(self) -> bool:
        return not self.about and not self.needs

    def past_first_relation(self) -> "Question":
        return replace(self, about=self.about[1:])

    def is_plural(self, term: Term) -> bool:
        word = self.words[term.last - 1]
        return word.key in ("children", "grandchildren", "family") or (word.key.endswith("s") and word.key != "boss")


def read_question(before: Sequence[Word], after: Sequence[Word], lexicon: Lexicon, today: date) -> Question:
    """`before` and `after` are the words on either side of the name."""
    keys = [word.key for word in before]
    is_polar = bool(keys) and (keys[0] in AUXILIARIES or "if" in keys) and QUESTION_WORDS.isdisjoint(keys)
    is_past_tense = not {"did", "was", "were"}.isdisjoint(keys)
    before = before[:-1] if keys and keys[-1] in _HELPERS else before
    while before and before[0].key in _OPENERS and _is_only_an_opening(before):
        before = before[1:]
    words, period = _without_period([*before, *after], today)
    keys = [word.key for word in words]
    if topic := lexicon.whole_questions.get(" ".join(key.removesuffix("s") if key in QUESTION_WORDS else key for key in keys)):
        terms = [Term(0, len(words), (), frozenset({topic}), topics=lexicon.broader(topic))]
    else:
        terms = terms_in(words, [key.removesuffix("s") if key in QUESTION_WORDS else key for key in keys], lexicon, asking=True)
    wants_name = any(keys[term.first] in _NAMING and term.last == term.first + 1 for term in terms)
    wants_earlier = keys[-1:] == ["before"] or any(_is_earlier(keys, term) for term in terms)
    terms = [t for t in terms if not (keys[t.first] in _NAMING and t.last == t.first + 1) and not _is_earlier(keys, t)]
    about = _possessors(keys, terms, len(before), lexicon)
    rest = [term for term in terms if term not in about]
    extras = [term for term in rest if _is_light(keys, term, lexicon)]
    needs = [term for term in rest if term not in extras]
    if not needs and not about:
        needs = [term for term in extras if not lexicon.in_class("empty", keys[term.first])]
    _mark_grammar(words, [*about, *needs])
    value = _value_asked(keys, terms)
    is_negated = any(key in NEGATIONS and not _is_inside(index, terms) for index, key in enumerate(keys))
    flags = (is_polar, is_negated, is_past_tense, wants_earlier)
    return Question(needs, extras, about, value, wants_name or (value == "@who" and bool(about) and not needs), *flags, period, words)


def _is_only_an_opening(before: Sequence[Word]) -> bool:
    """True of "what about" and "do you know", but not of a "what" or "how" that asks."""
    return before[0].key not in ("what", "how") or [word.key for word in before[1:2]] == ["about"]


def _without_period(words: list[Word], today: date) -> tuple[list[Word], Period | None]:
    if asked := period_asked(words, today):
        first, last, period = asked
        return [*words[:first], *words[last:]], period
    return words, None


def _is_earlier(keys: Sequence[str], term: Term) -> bool:
    if term.last > term.first + 1:
        return False
    if keys[term.first] in ("use", "used"):
        return keys[term.last : term.last + 1] == ["to"]
    return keys[term.first] in _EARLIER and term.last < len(keys)


def _is_light(keys: Sequence[str], term: Term, lexicon: Lexicon) -> bool:
    key = keys[term.first]
    if term.last > term.first + 1:
        return "!light" in term.topics
    is_filler_like = key == "like" and term.last == len(keys) and keys[0] == "what" and len(keys) > 2 and keys[1] in BE
    return lexicon.in_class("light", key) or lexicon.in_class("empty", key) or is_filler_like


def _possessors(keys: Sequence[str], terms: Sequence[Term], at_name: int, lexicon: Lexicon) -> list[Term]:
    """The relations that follow the name directly, or "her" where there is no name."""
    chain: list[Term] = []
    index = at_name + (keys[at_name : at_name + 1] != [] and keys[at_name] in POSSESSIVE_PRONOUNS)
    for term in terms:
        if term.first != index:
            continue
        if "relation" in term.topics and not lexicon.in_class("verb", keys[term.first]) or keys[term.first] in ("partner", "fish"):
            chain.append(term)
        elif chain or not lexicon.in_class("describes a relation", keys[term.first]):
            break
        index = term.last
    return [term for term in chain if "relation" in term.topics]


def _mark_grammar(words: Sequence[Word], terms: Sequence[Term]) -> None:
    for term, following in zip(terms, [*terms[1:], None], strict=False):
        before = words[term.first - 1].key if term.first else ""
        term.is_role = before in ("a", "an") and term.first > 0 and words[term.first - 2].key not in HAVE | {"got", "see"}
        term.head = following if following and following.first == term.last else None
        before = words[term.first - 2].key if term.first > 1 and before in ARTICLES | POSSESSIVE_PRONOUNS else before
        term.clause = int(before in PREPOSITIONS)


def _value_asked(keys: Sequence[str], terms: Sequence[Term]) -> str:
    for index, key in enumerate(keys):
        if key in QUESTION_WORDS:
            if key == "how" and keys[index + 1 : index + 2] and keys[index + 1] in _HOW_MUCH:
                return "" if _is_inside(index, terms) else "@amount"
            return "" if _is_inside(index, terms) or 2 < index < len(keys) - 1 else _VALUE_ASKED.get(key, "")
    return ""


def _is_inside(index: int, terms: Sequence[Term]) -> bool:
    return any(term.first <= index < term.last for term in terms)
