"""Reads the words of a question, with the same terms, marks and dates as a line."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise

from ..language.language import Language
from ..language.topics import NO_TOPICS, NOT_EATEN, Shape, Topic, Trait
from ..text.message import Message
from ..text.words import Word
from .clauses import WAYS_TO_REACH
from .names import may_describe_a_role
from .parties import around_the_name, dealing_asked
from .question import Need, Question
from .relative_dates import period_asked
from .terms import Effect, Term, marks_in, terms_in

_TO_EAT = frozenset(
    {Topic.FOOD, Topic.DRINK, Topic.EATING, Topic.DIET, Topic.CANNOT_EAT, Topic.AVOIDING, Topic.TEETOTAL}
)
_OF_FOOD = frozenset({Topic.CANNOT_EAT, Topic.FOOD, Topic.EATING, Topic.COOKING, Topic.DIET})
_OCCASIONS = frozenset({Topic.TIME_WORD, Topic.MEAL_TIME, Topic.RESTAURANT, Trait.EVERYDAY})
_TASTES = frozenset({Topic.LIKE, Topic.ORDER, Topic.COFFEE_ORDER, Topic.TEA_ORDER})
_OF_THE_BODY = frozenset({Topic.HEALTH, Topic.BODY_PART, Topic.HOSPITAL, Topic.THERAPY})
_NARROWER = frozenset({Topic.ALLERGY, Topic.MEDICINE})


def read_question(before: Sequence[Word], after: Sequence[Word], language: Language, today: date) -> Question:
    """`before` and `after` are the words on either side of the name. Where they stood makes no difference."""
    return language.remembered(_read, unplaced(before), unplaced(after), language, today)


def unplaced(words: Sequence[Word]) -> tuple[Word, ...]:
    return tuple([Word(word.text, word.key, 0, 0, word.gap, word.possessive) for word in words])


def _read(before: Sequence[Word], after: Sequence[Word], language: Language, today: date) -> Question:
    text = Message.of(after)
    after = after[: next((at for at in range(1, len(after)) if text.key(at) in language.questions.means_now), None)]
    question = _QuestionReader(before, after, language, today).read()
    said = around_the_name(before, after)
    dealing = None if question.about else dealing_asked(said, language)
    return replace(question, said=said, dealing=dealing, echo=_echo(before, after, language))


def _echo(before: Sequence[Word], after: Sequence[Word], language: Language) -> list[str]:
    helper = [word.key for word in before[-1:]]
    if not after or not language.grammar.auxiliaries.issuperset(helper):
        return []
    return [key for key in helper if key not in language.questions.helping_verbs] + [word.key for word in after]


class _QuestionReader:
    def __init__(self, before: Sequence[Word], after: Sequence[Word], language: Language, today: date) -> None:
        self._language, self._lists, self._grammar = language, language.questions, language.grammar
        self._opening = self._without_a_request(Message.of(before), after)
        if after[2:] and after[0].key in self._grammar.numbers and language.relation_at([after[1].key], 0):
            after = after[1:]  # "my two sons' birthdays"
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
        rest = [term for term in terms if term not in (*naming, *earlier)]
        denials = (index for index, mark in marks_in(keys, self._language).items() if mark.effects == {Effect.DENIAL})
        is_negated, concerns = any(not _is_inside(index, terms) for index in denials), self._concerns(rest)
        if self._asks_what_is_not_eaten(rest, concerns, is_negated=is_negated):
            rest, is_negated = [self._as_one_term(Topic.CANNOT_EAT, about)], False
        rest = self._whole_question(about) or rest
        if (before := self._before_what(rest)) is not None:
            rest = [term for term in rest if term.first < before]
        extras = list(filter(self._is_light, rest))
        needs = [term for term in rest if term not in extras]
        if not needs and not about:
            needs = [term for term in extras if not self._is_empty(keys[term.first])]
        if is_negated and [term.names for term in needs] == [{Topic.DRINK}]:  # whoever "doesn't drink" has no alcohol
            alcohol = frozenset({Topic.ALCOHOL})  # exactly that, and no "energy drink"
            needs = [replace(needs[0], names=alcohol, topics=self._language.topics.closure(alcohol) | {Trait.EXACT})]
        placed = self._placed([*about, *needs], extras)
        value = Shape.MONEY if lists.asks_a_price.search(self._opening.key(0)) else self._value_asked(terms)
        names_someone = value == Topic.WHO and [Topic.RELATION in term.topics for term in (*about, *needs)] == [True]
        instance = self._instance_of(needs, extras, placed)
        return Question(
            needs=[placed[term] for term in needs],
            extras=[placed[term] for term in extras],
            about=[placed[term] for term in about],
            value=value,
            instance_of=placed[instance] if instance else None,
            wants_name=(bool(naming) and keys[0] not in lists.asks_how) or names_someone,
            named=next((placed[x] for x in needs if naming and x.first > naming[0].first), None),
            is_polar=self._asks_whether(),
            is_negated=is_negated,
            is_past_tense=not lists.past_tense.isdisjoint(opening),
            wants_earlier=bool(earlier) or before is not None or not lists.earlier_at_the_end.isdisjoint(keys[-1:]),
            asks_what_used_to_be=any(self._text.past(x.first, lists.used_to) > x.first for x in earlier),
            wants_latest=not lists.latest.isdisjoint(keys),
            wants_the_next=value == Topic.WHEN and not lists.coming.isdisjoint(keys),
            wants_news=not lists.asks_for_news.isdisjoint(keys),
            wants_appointments=self._asks_for_appointments(needs) and not (about or earlier),
            asks_what_might_be=any(self._language.has_a_form_in(lists.what_might_be, key) for key in keys),
            asks_what_about=bool(needs) and keys[-1] in lists.asks_what_about and keys[0] in lists.which,
            concerns=concerns | self._concerns(rest),
            period=self._period,
            words=self._words,
        )

    def _asks_whether(self) -> bool:
        """As "does Mel eat fish?" does, and "Mel eats fish?" or "eats Mel fish?", which is how other languages ask."""
        opening, grammar = self._opening.keys, self._grammar
        if self._opening[0].key in grammar.auxiliaries or not self._lists.asks_whether.isdisjoint(opening):
            return grammar.question_words.isdisjoint(opening)
        verb, *rest = [key for key in self._keys if key not in grammar.prepositions] or [""]
        return bool(rest) and self._language.is_finite_verb(verb) and grammar.question_words.isdisjoint(self._keys)

    def _asks_for_appointments(self, needs: Sequence[Term]) -> bool:
        lists, keys = self._lists, self._keys
        is_of_the_past = self._period or not (lists.past_tense | lists.latest).isdisjoint([*self._opening.keys, *keys])
        return not is_of_the_past and lists.appointments.fullmatch(" ".join(keys[x.first] for x in needs)) is not None

    def _concerns(self, terms: Sequence[Term]) -> frozenset[str]:
        """In doubt, it is about health. What someone likes best, or when they eat, is not."""
        lists, said = self._lists, self._text.key(0)
        topics = NO_TOPICS.union(*(term.topics for term in terms))
        is_of_nothing_else = Trait.BODILY in topics or not any(map(_is_mundane, terms))
        is_offered = is_of_nothing_else and lists.may_ask_of_health.search(said) is not None
        is_taken = is_offered and topics.isdisjoint(_TO_EAT) and lists.asks_to_take.search(said) is not None
        is_a_taste = not topics.isdisjoint(_TASTES) and not self._grammar.question_words.isdisjoint(self._keys)
        is_an_event = not lists.past_tense.isdisjoint(self._opening.keys[:3]) or bool(self._value_asked(terms))
        is_eaten = not topics.isdisjoint(_TO_EAT) and not is_a_taste and not is_an_event
        may_be_given = lists.asks_what_may_be_given.search(said) is not None
        is_for_a_carer = is_of_nothing_else and not is_an_event and lists.looks_after.search(said) is not None
        asked = {
            Topic.ALLERGY: Topic.ALLERGY in topics or (is_offered and Topic.MEDICINE in topics and may_be_given),
            Topic.LIMITS_FOOD: is_eaten or (is_offered and not is_taken and Topic.HEALTH not in topics),
            Topic.MEDICINE: is_taken or any(Topic.MEDICINE in term.topics for term in terms),
            Topic.HEALTH: is_for_a_carer
            or any(not term.topics.isdisjoint(_OF_THE_BODY) and term.topics.isdisjoint(_NARROWER) for term in terms),
        }
        return frozenset(filter(asked.get, asked))

    def _without_a_request(self, opening: Message, after: Sequence[Word]) -> Message:
        request = self._lists.asks_for_a_detail.match(opening.key(0))
        start = len(request[0].split()) if request else 0
        keys = [*opening.keys[opening.past(start, self._grammar.articles) :], *(word.key for word in after)]
        first = int(Trait.SCOPE in self._language.topics_of(keys[:1])) if start else 0  # "home address"
        if start and self._language.is_detail_phrase(keys, first):
            return Message.of(opening.words[start:])
        return Message.of(()) if opening.key(0) in self._lists.requests else opening

    def _without_padding(self) -> list[Word]:
        """Leaves "where live" of "do you know where does Mel live", which is how a language's phrases are written."""
        opening, lists, start = self._opening, self._lists, 0
        while opening.past(start, lists.not_padding) == start and (past := opening.past(start, lists.padding)) > start:
            start = past
        end = next((at for at in range(start, len(opening)) if opening.key(at) in lists.takes_in_each), len(opening))
        words, final = opening.words[start:end], opening[end - 1].key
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
        return [self._as_one_term(topic, about)] if topic else []

    def _as_one_term(self, topic: str, about: Sequence[Term]) -> Term:
        first = about[-1].last if about and about[-1].last < len(self._keys) else 0
        return Term(first, len(self._keys), (), frozenset({topic}), topics=self._language.topics.broader(topic))

    def _asks_what_is_not_eaten(self, terms: Sequence[Term], concerns: frozenset[str], *, is_negated: bool) -> bool:
        """However it is put, and whatever the occasion: "what shouldn't I make when she comes on Friday?"."""
        names = NO_TOPICS.union(*(term.names for term in terms))
        is_spared = is_negated or self._lists.spares.search(self._text.key(0)) or not names.isdisjoint(NOT_EATEN)
        is_only_the_occasion = all(self._is_the_occasion(term) for term in terms if not _is_general_eating(term))
        is_of_food = not names.isdisjoint(_OF_FOOD) or self._lists.feeds.search(self._text.key(0)) is not None
        is_plain = len(terms) == 1 and Topic.CANNOT_EAT in names
        return (
            concerns == {Topic.LIMITS_FOOD} and bool(is_spared) and is_of_food and is_only_the_occasion and not is_plain
        )

    def _is_the_occasion(self, term: Term) -> bool:
        if not term.topics:  # "the Carters" are no occasion, but those who are asked about
            key, language = self._keys[term.first], self._language
            is_capitalised = self._words[term.first].capitalised and term.first > 0
            return language.knows(key) and not (
                is_capitalised or language.has_a_form_in(language.vocabulary.names, key)
            )
        return not term.topics.isdisjoint(_OCCASIONS)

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

    def _before_what(self, terms: Sequence[Term]) -> int | None:
        """In "where did she live before Falmouth?" the last words only say that an earlier home is meant."""
        at = self._text.find(self._lists.earlier_at_the_end, self._at_name)
        is_of_one_at_a_time = any(Trait.SINGLE in term.topics and term.last <= at for term in terms)
        return (
            at
            if at < len(self._keys) and is_of_one_at_a_time and self._lists.past_tense & {*self._opening.keys}
            else None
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
            elif chain or not may_describe_a_role(key, language):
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
                is_plural=self._language.is_plural(self._text[term.last - 1].key),
                holds=self._language.held_by(self._keys[term.first : term.last]),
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


def _is_general_eating(term: Term) -> bool:
    return not term.names.isdisjoint({*_OF_FOOD, *NOT_EATEN, Topic.DRINK})


def _is_mundane(term: Term) -> bool:
    return Topic.COOKING not in term.topics and not term.topics.isdisjoint({Trait.MUNDANE, *_TASTES})


def _is_inside(index: int, terms: Sequence[Term]) -> bool:
    return any(term.first <= index < term.last for term in terms)
