"""Reads a question: whose fact, which topics, what kind of value, and when."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property, lru_cache
from itertools import pairwise
from operator import attrgetter

from ..language.grammar import (
    ARTICLES,
    AUXILIARIES,
    BE,
    HAVE,
    NEGATIONS,
    POSSESSIVE_PRONOUNS,
    PREPOSITIONS,
    QUESTION_WORDS,
    SMALL_WORDS,
)
from ..language.language import Language
from ..model.periods import Period
from ..text.words import Word
from .dates import period_asked
from .terms import Term, terms_in

REASON = "@why"

Placeless = tuple[str, str, str, bool]

_WITHOUT_ITS_PLACE = attrgetter("text", "key", "gap", "possessive")
_MOST_REMEMBERED_WORDS = 20
_DO = frozenset({"do", "does", "did"})
_VALUE_ASKED = {"when": "@when", "where": "@where", "who": "@who", "whom": "@who", "why": REASON}
_HOW_MUCH = frozenset("many much long often far big".split())
_NAMING = frozenset("name names called named".split())
_EARLIER = frozenset("previous previously former formerly old earlier past".split())
_WAYS_TO_REACH = frozenset({"number", "phone", "mobile", "email", "address", "contact details"})
_REQUESTS = frozenset(
    "do i have,do we have,do you have,have i got,have we got,have you got,look up,lookup,pull up,bring up,open".split(
        ","
    )
)
_OPENERS = frozenset("and tell me show remind give do you know remember recall can could please about".split())


@dataclass(frozen=True, eq=False)
class Question:
    """One is put to many lines and cards, so what follows from it is worked out once."""

    needs: Sequence[Term] = ()
    """Every one must be accounted for."""
    extras: Sequence[Term] = ()
    """Light words: they help to order lines, but a line need not have them."""
    about: Sequence[Term] = ()
    """The chain of relations whose fact it is: the sister, then the dog, in "Mel's sister's dog"."""
    value: str = ""
    """The kind of value that its question word asks for."""
    instance_of: Term | None = None
    """The car in "which car?" and "what kind of car?"."""
    wants_name: bool = False
    is_polar: bool = False
    """It can be answered with yes or no."""
    is_negated: bool = False
    is_past_tense: bool = False
    wants_earlier: bool = False
    period: Period | None = None
    words: Sequence[Word] = field(default=(), repr=False)
    """They may not know where they stand in the message."""

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        return (*self.about, *self.needs)

    @cached_property
    def topics(self) -> frozenset[str]:
        return frozenset(topic for term in self.terms for topic in term.topics)

    @cached_property
    def asks_for_age(self) -> bool:
        return not self.about and any("age" in need.names for need in self.needs)

    @cached_property
    def asks_for_last_meeting(self) -> bool:
        is_of_contact = any(term.topics & {"contact", "how we met"} for term in (*self.needs, *self.extras))
        return is_of_contact and not self.about and any(word.key == "last" for word in self.words)

    @property
    def focus(self) -> Term | None:
        """The detail that is asked for, unless it is only the occasion: "what does she want for her birthday?"."""
        needs = self.needs
        if not needs or (len(needs) > 1 and (needs[-1].follows_a_preposition or needs[-2].head is not needs[-1])):
            return None
        return needs[-1]

    @cached_property
    def is_single(self) -> bool:
        """It asks for something that a person has one of at a time."""
        return any("!single" in need.topics for need in self.needs)

    def past_first_relation(self) -> "Question":
        return replace(self, about=self.about[1:])

    def is_plural(self, term: Term) -> bool:
        key = self.words[term.last - 1].key
        return key in ("children", "grandchildren", "family") or (key.endswith("s") and key != "boss")


def read_question(before: Sequence[Word], after: Sequence[Word], language: Language, today: date) -> Question:
    """`before` and `after` are the words on either side of the name. The same is often asked of many people."""
    if len(before) + len(after) > _MOST_REMEMBERED_WORDS:
        return _read(before, after, language, today)
    return _remembered(tuple(map(_WITHOUT_ITS_PLACE, before)), tuple(map(_WITHOUT_ITS_PLACE, after)), language, today)


@lru_cache(maxsize=256)
def _remembered(
    before: tuple[Placeless, ...], after: tuple[Placeless, ...], language: Language, today: date
) -> Question:
    one, other = ([Word(text, key, 0, 0, gap, owns) for text, key, gap, owns in side] for side in (before, after))
    return _read(one, other, language, today)


def _read(before: Sequence[Word], after: Sequence[Word], language: Language, today: date) -> Question:
    before = _past_a_request(before)
    opening = [word.key for word in before]
    asks_a_price = any(
        opening[i : i + 2] == ["how", "much"] and opening[i + 2] in AUXILIARIES for i in range(len(opening) - 2)
    )
    ends_in_be = bool(before) and (before[-1].key in BE | {"whats"} or before[-1].possessive)
    before = _without_padding(before)
    words, period = _without_period([*before, *after], today)
    keys = [word.key.removesuffix("s") if word.key in QUESTION_WORDS else word.key for word in words]
    # "What is Mel's phone?" must not be read as "what phone" is.
    is_apart = ends_in_be and language.is_detail_phrase(keys, len(before))
    phrasing = ["the" if is_apart and key == "what" else key for key in keys]
    terms = terms_in(words, phrasing, language, asking=True)
    about = _possessors(keys, terms, len(before), language) or _professional(words, terms, len(before))
    if about:
        # A phrase may reach across the relation as it does across an article: "where is her husband from?".
        across = ["the" if _is_inside(index, about) else key for index, key in enumerate(keys)]
        if ends_in_be and language.is_detail_phrase(keys, about[-1].last):
            across = ["the" if key == "what" else key for key in across]
        terms = terms_in(words, across, language, asking=True)
    naming = [term for term in terms if _asks_for_a_name(keys, term)]
    earlier = [term for term in terms if _is_earlier(keys, term)]
    rest = _whole_question(keys, about, language) or [t for t in terms if t not in (*about, *naming, *earlier)]
    extras = [term for term in rest if _is_light(keys, term, language)]
    needs = [term for term in rest if term not in extras]
    if not needs and not about:
        needs = [term for term in extras if not _is_empty(keys[term.first], language)]
    _mark_grammar(words, [*about, *needs])
    value = "@money" if asks_a_price else _value_asked(keys, terms)
    names_someone = value == "@who" and len(about) + len(needs) == 1 and "relation" in [*about, *needs][0].topics
    return Question(
        needs,
        extras,
        about,
        value,
        instance_of=_instance_of(keys, needs, extras, len(before)),
        wants_name=(bool(naming) and keys[0] != "how") or names_someone,
        is_polar=bool(opening)
        and (opening[0] in AUXILIARIES or "if" in opening)
        and QUESTION_WORDS.isdisjoint(opening),
        is_negated=any(key in NEGATIONS and not _is_inside(index, terms) for index, key in enumerate(keys)),
        is_past_tense=not {"did", "was", "were"}.isdisjoint(opening),
        wants_earlier=keys[-1:] == ["before"] or bool(earlier),
        period=period,
        words=words,
    )


def _past_a_request(before: Sequence[Word]) -> Sequence[Word]:
    """To ask "do I have Mel's number?" is to ask for the number."""
    return () if " ".join(word.key for word in before) in _REQUESTS else before


def _without_padding(before: Sequence[Word]) -> list[Word]:
    """Leaves "where live" of "do you know where does Mel live", which is how the lexicon writes phrases."""
    keys = [word.key for word in before]
    start = 2 if keys[:2] in (["what", "about"], ["how", "about"]) else 0
    while (
        start < len(keys) and keys[start] in _OPENERS and keys[start : start + 2] not in (["can", "i"], ["could", "i"])
    ):
        start += 1
    return [
        word
        for index, word in enumerate(before[start:], start)
        if not (word.key in _DO or (word.key in BE | HAVE and index == len(keys) - 1))
    ]


def _without_period(words: list[Word], today: date) -> tuple[list[Word], Period | None]:
    if asked := period_asked(words, today):
        first, last, period = asked
        return [*words[:first], *words[last:]], period
    return words, None


def _whole_question(keys: Sequence[str], about: Sequence[Term], language: Language) -> list[Term]:
    """As "what does she do?" is about her job, though none of its words is."""
    text = " ".join(key for index, key in enumerate(keys) if not _is_inside(index, about))
    topic = language.book.whole_questions.get(text)
    first = about[-1].last if about and about[-1].last < len(keys) else 0
    return [Term(first, len(keys), (), frozenset({topic}), topics=language.topics.broader(topic))] if topic else []


def _asks_for_a_name(keys: Sequence[str], term: Term) -> bool:
    """True of "dog's name" and "name of her dog", but not of "name day"."""
    is_last = all(key in SMALL_WORDS for key in keys[term.last : term.last + 1])
    return term.last == term.first + 1 and keys[term.first] in _NAMING and is_last


def _is_earlier(keys: Sequence[str], term: Term) -> bool:
    if term.last > term.first + 1:
        return False
    if keys[term.first] in ("use", "used"):
        return keys[term.last : term.last + 1] == ["to"]
    return keys[term.first] in _EARLIER and term.last < len(keys)


def _is_light(keys: Sequence[str], term: Term, language: Language) -> bool:
    key, is_last = keys[term.first], term.last == len(keys)
    if term.last > term.first + 1 or not term.stems:
        return False
    if "!value" in term.topics:  # "what time", but not "for a long time"
        before = keys[term.first - 1] if term.first else ""
        return not (
            before in ("what", "which") or (is_last and not language.has_a_form_in(language.vocabulary.light, before))
        )
    return language.has_a_form_in(language.vocabulary.light, key) or _is_empty(key, language)


def _is_empty(key: str, language: Language) -> bool:
    """The verb in "what did I save?" asks nothing, but that in "what is she saving for?" does."""
    return language.has_a_form_in(language.vocabulary.empty, key) and (key.endswith("thing") or not key.endswith("ing"))


def _possessors(keys: Sequence[str], terms: Sequence[Term], at_name: int, language: Language) -> list[Term]:
    """The relations that follow the name directly."""
    chain: list[Term] = []
    index = at_name
    for term in terms:
        if term.first != index:
            continue
        if "relation" in term.topics and term.first + 1 == term.last and language.is_verb(keys[term.first]):
            break
        if "relation" in term.topics and keys[term.last - 1] not in PREPOSITIONS:
            chain.append(term)
        elif chain or not language.has_a_form_in(language.vocabulary.describes_a_relation, keys[term.first]):
            break
        index = term.last
    return chain


def _professional(words: Sequence[Word], terms: Sequence[Term], at_name: int) -> list[Term]:
    """The dentist in "Mel's dentist's number" and "Mel dentist number", but not in "Mel dentist appointment"."""
    if at_name == 1 and words[0].key in ("call", "text") and len(terms) == 2 and "occupation" in terms[1].topics:
        return [terms[1]]
    for term, following in pairwise(terms):
        if term.first == at_name and "occupation" in term.topics and term.last == following.first:
            is_a_way_to_reach = not _WAYS_TO_REACH.isdisjoint(following.names)
            is_possessive = words[term.last - 1].possessive and words[following.first].key not in _NAMING
            return [term] if is_a_way_to_reach or (is_possessive and "appointment" not in following.topics) else []
    return []


def _mark_grammar(words: Sequence[Word], terms: Sequence[Term]) -> None:
    keys = ["", "", *(word.key for word in words)]
    for term, following in zip(terms, [*terms[1:], None], strict=False):
        earlier, before = keys[term.first : term.first + 2]
        term.is_role = before in ("a", "an", "any", "my", "our") and earlier in BE | {"", "know", "as", "who"}
        term.head = following if following and following.first == term.last else None
        term.follows_a_preposition = (earlier if before in ARTICLES | POSSESSIVE_PRONOUNS else before) in PREPOSITIONS
        term.is_capitalised = words[term.first].capitalised


def _instance_of(keys: Sequence[str], needs: Sequence[Term], extras: Sequence[Term], at_name: int) -> Term | None:
    if len(needs) == 2 and keys[needs[0].first].startswith("fav") and needs[0].head:
        return needs[1]
    if not needs or keys[0] not in ("what", "which") or needs[0].first >= at_name:
        return None
    need = needs[0]
    return (
        need
        if all(key == "of" or _is_inside(index, extras) for index, key in enumerate(keys[1 : need.first], 1))
        else None
    )


def _value_asked(keys: Sequence[str], terms: Sequence[Term]) -> str:
    for index, key in enumerate(keys):
        if key in QUESTION_WORDS:
            if _is_inside(index, terms) or 2 < index < len(keys) - 1:
                return ""
            is_amount = key == "how" and not _HOW_MUCH.isdisjoint(keys[index + 1 : index + 2])
            if is_amount and keys[index + 1] == "long":
                return "@when"
            return "@amount" if is_amount else _VALUE_ASKED.get(key, "")
    return ""


def _is_inside(index: int, terms: Sequence[Term]) -> bool:
    return any(term.first <= index < term.last for term in terms)
