"""Reads a question: whose fact, which topics, what kind of value, and when."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from itertools import pairwise

from ..language.language import Language
from ..language.topics import Shape, Topic, Trait
from ..model.periods import Period
from ..text.message import Message
from ..text.words import Word
from .clauses import WAYS_TO_REACH
from .dates import period_asked
from .terms import Effect, Term, marks_in, terms_in

REASON = "@why"


@dataclass(frozen=True, slots=True, eq=False)
class Need(Term):
    """A term of a question, with what its place there shows."""

    is_role: bool = False
    """The person would be this: "who is a nurse?"."""
    describes_the_next: bool = False
    follows_a_preposition: bool = False
    is_capitalised: bool = False
    is_plural: bool = False


@dataclass(frozen=True, eq=False)
class Question:
    needs: Sequence[Need] = ()
    """Every one must be accounted for."""
    extras: Sequence[Need] = ()
    """Light words: they help to order lines, but a line need not have them."""
    about: Sequence[Need] = ()
    """The chain of relations whose fact it is: the sister, then the dog, in "Mel's sister's dog"."""
    value: str = ""
    """The kind of value that its question word asks for."""
    instance_of: Need | None = None
    """The car in "which car?" and "what kind of car?"."""
    wants_name: bool = False
    is_polar: bool = False
    """It can be answered with yes or no."""
    is_negated: bool = False
    is_past_tense: bool = False
    wants_earlier: bool = False
    wants_latest: bool = False
    asks_what_might_be: bool = False
    period: Period | None = None
    words: Sequence[Word] = field(default=(), repr=False)

    @cached_property
    def terms(self) -> tuple[Need, ...]:
        return (*self.about, *self.needs)

    @cached_property
    def topics(self) -> frozenset[str]:
        return frozenset(topic for term in self.terms for topic in term.topics)

    @property
    def asks_for_age(self) -> bool:
        return not self.about and any(Topic.AGE in need.names for need in self.needs)

    @property
    def asks_for_last_meeting(self) -> bool:
        is_of_contact = any(term.topics & {Topic.CONTACT, Topic.HOW_WE_MET} for term in (*self.needs, *self.extras))
        return is_of_contact and self.wants_latest and not self.about

    @cached_property
    def asks_for_a_stance(self) -> bool:
        return any(Trait.STANCE in need.topics or Topic.CANNOT_EAT in need.names for need in self.needs)

    @property
    def focus(self) -> Need | None:
        """The detail that is asked for, unless it is only the occasion: "what does she want for her birthday?"."""
        needs = self.needs
        is_the_occasion = len(needs) > 1 and (needs[-1].follows_a_preposition or not needs[-2].describes_the_next)
        return needs[-1] if needs and not is_the_occasion else None

    @cached_property
    def is_single(self) -> bool:
        """It asks for something that a person has one of at a time."""
        return any(Trait.SINGLE in need.topics for need in self.needs)

    def past_first_relation(self) -> "Question":
        return replace(self, about=self.about[1:])


def read_question(before: Sequence[Word], after: Sequence[Word], language: Language, today: date) -> Question:
    """`before` and `after` are the words on either side of the name. Where they stood makes no difference."""
    return language.remembered(_read, _unplaced(before), _unplaced(after), language, today)


def _unplaced(words: Sequence[Word]) -> tuple[Word, ...]:
    return tuple([Word(word.text, word.key, 0, 0, word.gap, word.possessive) for word in words])


def _read(before: Sequence[Word], after: Sequence[Word], language: Language, today: date) -> Question:
    return _QuestionReader(before, after, language, today).read()


class _QuestionReader:
    def __init__(self, before: Sequence[Word], after: Sequence[Word], language: Language, today: date) -> None:
        self._language, self._lists, self._grammar = language, language.questions, language.grammar
        self._opening = Message.of(() if Message.of(before).key(0) in self._lists.requests else before)
        words = [*self._without_padding(), *after]
        self._at_name, self._period = len(words) - len(after), None
        if asked := period_asked(words, today, language):
            words, self._period = [*words[: asked.first], *words[asked.last :]], asked.period
        self._words = words
        self._text = Message.of([word._replace(key=self._lists.contractions.get(word.key, word.key)) for word in words])
        self._keys = self._text.keys

    def read(self) -> Question:
        lists, keys, opening = self._lists, self._keys, self._opening.keys
        terms = self._terms([])
        if about := self._possessors(terms) or self._professional(terms):
            terms = self._terms(about)
        naming, earlier = list(filter(self._asks_for_a_name, terms)), list(filter(self._is_earlier, terms))
        rest = self._whole_question(about) or [term for term in terms if term not in (*naming, *earlier)]
        extras = list(filter(self._is_light, rest))
        needs = [term for term in rest if term not in extras]
        if not needs and not about:
            needs = [term for term in extras if not self._is_empty(keys[term.first])]
        placed = self._placed([*about, *needs], extras)
        value = Shape.MONEY if lists.asks_a_price.search(self._opening.key(0)) else self._value_asked(terms)
        names_someone = value == Topic.WHO and [Topic.RELATION in term.topics for term in (*about, *needs)] == [True]
        denials = (index for index, mark in marks_in(keys, self._language).items() if mark.effects == {Effect.DENIAL})
        opens_with_a_verb = self._opening[0].key in self._grammar.auxiliaries or not lists.asks_whether.isdisjoint(
            opening
        )
        instance = self._instance_of(needs, extras, placed)
        return Question(
            needs=[placed[term] for term in needs],
            extras=[placed[term] for term in extras],
            about=[placed[term] for term in about],
            value=value,
            instance_of=placed[instance] if instance else None,
            wants_name=(bool(naming) and keys[0] not in lists.asks_how) or names_someone,
            is_polar=opens_with_a_verb and self._grammar.question_words.isdisjoint(opening),
            is_negated=any(not _is_inside(index, terms) for index in denials),
            is_past_tense=not lists.past_tense.isdisjoint(opening),
            wants_earlier=bool(earlier) or not lists.earlier_at_the_end.isdisjoint(keys[-1:]),
            wants_latest=not lists.latest.isdisjoint(keys),
            asks_what_might_be=any(self._language.has_a_form_in(lists.what_might_be, key) for key in keys),
            period=self._period,
            words=self._words,
        )

    def _without_padding(self) -> list[Word]:
        """Leaves "where live" of "do you know where does Mel live", which is how a language's phrases are written."""
        opening, lists, start = self._opening, self._lists, 0
        while opening.past(start, lists.not_padding) == start and (past := opening.past(start, lists.padding)) > start:
            start = past
        words, final = opening.words[start:], opening[len(opening) - 1].key
        if final in self._grammar.be or final in self._grammar.have:
            words = words[:-1]
        return [word for word in words if word.key not in lists.helping_verbs]

    def _terms(self, about: Sequence[Term]) -> list[Term]:
        """A phrase may reach across a relation as it does across an article: "where is her husband from?"."""
        final, article = self._opening[len(self._opening) - 1], min(self._language.statements.definite)
        ends_in_be = final.key in self._grammar.be or final.key in self._lists.is_contracted or final.possessive
        # "What is Mel's phone?" must not be read as "what phone" is.
        is_apart = ends_in_be and self._language.is_detail_phrase(
            self._keys, about[-1].last if about else self._at_name
        )
        keys = [
            article if _is_inside(index, about) or (is_apart and key in self._lists.what) else key
            for index, key in enumerate(self._keys)
        ]
        return terms_in(self._words, keys, self._language, asking=True)

    def _whole_question(self, about: Sequence[Term]) -> list[Term]:
        """As "what does she do?" is about her job, though none of its words is."""
        keys = self._keys
        topic = self._language.book.whole_questions.get(
            " ".join(k for i, k in enumerate(keys) if not _is_inside(i, about))
        )
        first = about[-1].last if about and about[-1].last < len(keys) else 0
        return (
            [Term(first, len(keys), (), frozenset({topic}), topics=self._language.topics.broader(topic))]
            if topic
            else []
        )

    def _asks_for_a_name(self, term: Term) -> bool:
        """True of "dog's name" and "name of her dog", but not of "name day"."""
        is_last = all(map(self._language.is_small, self._keys[term.last : term.last + 1]))
        return is_last and self._text.key(term.first, term.last) in self._lists.naming

    def _is_earlier(self, term: Term) -> bool:
        if term.last > term.first + 1 or term.last == len(self._keys):
            return False
        return (
            self._keys[term.first] in self._lists.earlier
            or self._text.past(term.first, self._lists.used_to) > term.first
        )

    def _is_light(self, term: Term) -> bool:
        language, key, before = self._language, self._keys[term.first], self._text[term.first - 1].key
        if term.last > term.first + 1 or not term.stems:
            return False
        if Trait.VALUE in term.topics:  # "what time", but not "for a long time"
            is_last = term.last == len(self._keys) and not language.has_a_form_in(language.vocabulary.light, before)
            return not (is_last or before in self._lists.which)
        return language.has_a_form_in(language.vocabulary.light, key) or self._is_empty(key)

    def _is_empty(self, key: str) -> bool:
        """The verb in "what did I save?" asks nothing, but that in "what is she saving for?" does."""
        is_going_on = self._language.is_gerund(key) and not self._lists.whole_noun.match(key)
        return self._language.has_a_form_in(self._language.vocabulary.empty, key) and not is_going_on

    def _possessors(self, terms: Sequence[Term]) -> list[Term]:
        """The relations that follow the name directly."""
        language, chain, index = self._language, list[Term](), self._at_name
        for term in (term for term in terms if term.first >= self._at_name):
            key, is_a_relation = self._keys[term.first], Topic.RELATION in term.topics
            if term.first != index or (is_a_relation and term.first + 1 == term.last and language.is_verb(key)):
                break
            if is_a_relation and self._keys[term.last - 1] not in self._grammar.prepositions:
                chain.append(term)
            elif chain or not language.has_a_form_in(language.vocabulary.describes_a_relation, key):
                break
            index = term.last
        return chain

    def _professional(self, terms: Sequence[Term]) -> list[Term]:
        """The dentist in "Mel's dentist's number" and "Mel dentist number", but not in "Mel dentist appointment"."""
        is_to_be_reached = self._at_name == 1 and self._text[0].key in self._lists.reaching
        if is_to_be_reached and len(terms) == 2 and Topic.OCCUPATION in terms[1].topics:
            return [terms[1]]
        for term, following in pairwise(terms):
            if term.first == self._at_name and Topic.OCCUPATION in term.topics and term.last == following.first:
                is_a_way_to_reach = not following.names.isdisjoint({*WAYS_TO_REACH, Topic.CONTACT_DETAILS})
                is_theirs = (
                    self._text[term.last - 1].possessive and self._keys[following.first] not in self._lists.naming
                )
                return [term] if is_a_way_to_reach or (is_theirs and Topic.APPOINTMENT not in following.topics) else []
        return []

    def _placed(self, terms: Sequence[Term], extras: Sequence[Term]) -> dict[Term, Need]:
        lists, grammar, needs = self._lists, self._grammar, {}
        starts = {term.first for term in terms}
        for term in (*terms, *extras):
            earlier, before = self._text[term.first - 2].key, self._text[term.first - 1].key
            leading = earlier if before in grammar.articles or before in grammar.possessives else before
            needs[term] = Need(
                *term.meaning,
                is_role=before in lists.before_a_role and (not earlier or earlier in lists.leads_to_a_role),
                describes_the_next=term.last in starts,
                follows_a_preposition=leading in grammar.prepositions,
                is_capitalised=self._text[term.first].capitalised,
                is_plural=lists.plural.match(self._text[term.last - 1].key) is not None,
            )
        return needs

    def _instance_of(self, needs: Sequence[Term], extras: Sequence[Term], placed: dict[Term, Need]) -> Term | None:
        lists, keys = self._lists, self._keys
        if len(needs) == 2 and lists.favourite.match(keys[needs[0].first]) and placed[needs[0]].describes_the_next:
            return needs[1]
        if not needs or keys[0] not in lists.which or needs[0].first >= self._at_name:
            return None
        between = range(1, needs[0].first)
        return needs[0] if all(keys[index] in lists.kind_of or _is_inside(index, extras) for index in between) else None

    def _value_asked(self, terms: Sequence[Term]) -> str:
        index = next((index for index, key in enumerate(self._keys) if key in self._grammar.question_words), None)
        if index is None or _is_inside(index, terms) or 2 < index < len(self._keys) - 1:
            return ""
        return self._lists.values.get(self._text.key(index, self._text.past(index, self._lists.values)), "")


def _is_inside(index: int, terms: Sequence[Term]) -> bool:
    return any(term.first <= index < term.last for term in terms)
