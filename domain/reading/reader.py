"""The one reader. Everything that depends on what a line means gets it from a `Reading`.

A reading has the line's `clauses`, each with the effects of its marks (denied, ended, past, doubted), and its `facts`.
A fact has its topics, its `owner` if it is not about the card's person, and whether it is denied, doubted or ended.
`timing` says when the line holds, and `unread` gives the words that were not accounted for.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from itertools import pairwise
from typing import Final

from ..language.language import Language
from ..language.topics import CONTACT_SHAPES, Shape, Topic, Trait
from ..text.shapes import emails_in
from ..text.words import Word
from .clauses import Walk
from .dates import Order, Placed, WrittenDate, is_announced, written_dates
from .facts import Clause, Fact, Holder
from .name_keys import past_a_list_with
from .terms import Effect, Mark, Term, marks_in, spelt, terms_in
from .timing import Timing, periods_in, timing_of
from .values import Value, values_in
from .verbs import is_a_verb

_NO_HOLDER, ANY_DAY = Holder(), date(2000, 1, 1)
_JOBS = frozenset({Topic.JOB, Topic.EMPLOYER, Topic.OCCUPATION})
_KEEP_THEIR_MEANING = _JOBS | {
    *(Topic.WORKPLACE_KIND, Topic.PLACE, Topic.VENUE, Topic.EDUCATION, Topic.BANK, Topic.TEAM, Topic.TIME_WORD),
    *(Topic.RELATION, Topic.RELIGION, Topic.HEALTH, Topic.BODY_PART),
}


class Reading:
    """Beyond its words, marks and dates, each part is worked out when it is first asked for."""

    def __init__(
        self,
        text: str,
        language: Language,
        holder: Holder = _NO_HOLDER,
        day: date = ANY_DAY,
        order: Order | None = None,
    ) -> None:
        """`day` is the one from which "next Tuesday" is counted, and `order` is how its writer means 1/5."""
        self.text, self.language, self.holder, self.day = text, language, holder, day
        self.message: Final = language.message(text, holder.names.__contains__)
        self.words: Final = self.message.words
        order = Order.DAY_FIRST if self.message.is_glossed else order  # as Spanish and German both write it
        self.marks: Final = marks_in(self.message.keys, language)
        self.dates: Final = [
            one if order is None or one.certain or not is_announced(self.message, one, language) else one.read_as(order)
            for one in written_dates(self.words, language)
            if self.message.key(one.first, one.last) not in holder.names  # on April's card, "to April" is no date
        ]

    @property
    def two_ways(self) -> list[WrittenDate]:
        """The dates whose day and month could be either way round."""
        return [x for x in self.dates if x.certain is None and is_announced(self.message, x, self.language)]

    @cached_property
    def periods(self) -> list[Placed]:
        """Each date as the days that it means."""
        return periods_in(self.message, self.dates, self.day, self.language)

    @cached_property
    def timing(self) -> Timing:
        return timing_of(self.message, self.periods, self.marks, self.past_its_subjects, self.language)

    @cached_property
    def past_its_subjects(self) -> int:
        """The index past "Mel and Sam", where the line opens with the holder among others. Otherwise 0."""
        return past_a_list_with(self.holder.names, self.message, self.language)

    @property
    def shared_with(self) -> frozenset[str]:
        """The topics of the relative in "Mel and her son are vegan". Empty for any other line."""
        among = (x for x in self.terms if x.first < self.past_its_subjects and Topic.RELATION in x.topics)
        return next((term.topics for term in among), frozenset())

    @cached_property
    def values(self) -> list[Value]:
        return values_in(self.message, self.dates, self.language)

    @cached_property
    def terms(self) -> list[Term]:
        """Its words and phrases with their meanings, before it is known whose they are."""
        language, cast = self.language, dict(self.holder.cast)
        terms = terms_in(self.words, [spelt(word, language) for word in self.words], language, asking=False)
        terms[:1] = map(self._as_a_label, terms[:1])
        mere_names = {*self._street_names(), *self._surnames(terms), *self._employers(terms), *self._prepositions()}
        mere_names.update(self._namesakes(terms))
        for index, term in enumerate(terms if cast or mere_names else ()):
            names = cast.get(self.message.key(term.first, term.last)) if cast else None
            if names and self.words[term.first].capitalised:
                terms[index] = replace(term, names=names, topics=language.topics.closure(names))
            elif term.first in mere_names:
                terms[index] = term.without_meaning()
        return self._outside_emails(terms) if "@" in self.text else terms

    @cached_property
    def possible_topics(self) -> frozenset[str]:
        """All of `topics` and perhaps more, known without working out the clauses."""
        shapes = {Shape.TOLD, *(value.shape for value in (*self.values, *self._unknown))}
        found = shapes.union(*(x.topics | x.denies for x in self.terms))
        by_place = {
            Shape.SPOT: not self.language.statements.leads_to_a_spot.isdisjoint(self.message.keys),
            Shape.ROLE: Topic.OCCUPATION in found,
            Shape.PLACED: Topic.FAMILY in found and Topic.PLACE in found,
            Topic.DISLIKE: Topic.LIKE in found and self.has(Effect.DENIAL),
        }
        return self.language.may_imply(frozenset(found).union(filter(by_place.get, by_place)))

    @property
    def clauses(self) -> Sequence[Clause]:
        return self._structure[0]

    @property
    def written(self) -> Sequence[Fact]:
        """The facts that its words state, in their order."""
        return self._structure[1]

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        """Those that are written, then those that are implied."""
        broader = self.language.topics.broader
        stated = [
            *self.written,
            *(fact.implying(shape, broader(shape)) for shape, fact in dict.fromkeys(self._shapes())),
        ]
        # "Doesn't drink" denies alcohol, but "doesn't drink milk" does not.
        drinks = (x for x in self.written if x.stance and x.first == x.stance.last and Topic.DRINK in x.topics)
        narrowed = {x.stance for x in drinks if self.words[x.first].gap == " "}
        denying = (fact for fact in self.written if fact.denies and fact not in narrowed)
        denied = [fact.implying(one, broader(one), is_denied=True) for fact in denying for one in sorted(fact.denies)]
        return (*stated, *self._by_rules(stated), *denied)

    @cached_property
    def topics(self) -> frozenset[str]:
        return frozenset().union(*(fact.topics for fact in self.facts))

    @cached_property
    def unread(self) -> list[Word]:
        """The words that are neither small, nor a name of the holder, nor part of a topic, a value or a mark.

        Those of a saying are among them, since it may be meant literally after all.
        """
        known = (term for term in self.terms if term.topics and Topic.SAYING not in term.topics)
        parts: list[Term | Value | Mark] = [*known, *self.values, *self.marks.values()]
        read = {index for part in parts for index in range(part.first, part.last)}
        rest = (
            word for index, word in enumerate(self.words) if index not in read and word.key not in self.holder.names
        )
        return [word for word in rest if not self.language.is_light(word.key)]

    def about(self, topic: str) -> list[Fact]:
        return [fact for fact in self.facts if topic in fact.topics]

    def word_of(self, fact: Fact) -> Fact:
        """The fact itself, or the written one that implies it."""
        return next(one for one in self.written if one.first == fact.first)

    def has(self, effect: Effect) -> bool:
        return any(effect in mark.effects for mark in self.marks.values())

    def is_a_verb(self, at: int) -> bool:
        return is_a_verb(self.message, at, self.language)

    def is_capitalised(self, fact: Fact) -> bool:
        """Other than for opening the line."""
        return fact.first > 0 and self.words[fact.first].capitalised

    def value_of(self, fact: Fact) -> str:
        """The span of the text that gives it: what follows a stance or a label in its clause, or else its own words."""
        clause = self.clauses[fact.clause]
        leads_on = self.message.keys[fact.last - 1] in self.language.grammar.prepositions
        is_a_label = leads_on or Trait.STANCE in fact.topics or self.language.topics.has_a_detail(fact.names)
        after = (one.first for one in self.written if fact.last <= one.first < clause.last)
        if is_a_label and (first := next(after, None)) is not None:
            return self.message.span(first, clause.last)
        shaped = (one for one in self.values if one.shape in fact.signs and fact.first <= one.first < fact.last)
        part: Value | Fact = next(shaped, fact)
        return self.message.span(part.first, part.last)

    @cached_property
    def _structure(self) -> tuple[list[Clause], list[Fact]]:
        return Walk(self.message, self.terms, self.marks, self.holder, self.language).run()

    @cached_property
    def _unknown(self) -> list[Value]:
        """The words that the language lacks. One that stands where a medicine would is a remedy too."""
        text, lists, found = self.message, self.language.statements, []
        for term, following in pairwise([*self.terms, None]):
            if (
                term is None
                or term.topics
                or not term.stems
                or not (key := text.keys[term.first]).isalpha()
                or self.language.knows(key)
            ):
                continue
            after, is_next = text[term.last], following is not None and following.first == term.last
            is_taken = text[term.first - 1].key in lists.leads_to_a_remedy and after.key not in lists.leads_to_a_partner
            is_dosed = is_next and following and not following.topics.isdisjoint({Topic.DOSING, Topic.MEDICINE_FORM})
            is_prescribed = term.first == 0 and (is_dosed or after.number or after.key in lists.follows_a_remedy)
            shapes = (Shape.UNKNOWN, Shape.REMEDY) if is_taken or is_prescribed else (Shape.UNKNOWN,)
            found += [Value(shape, term.first, term.last) for shape in shapes if key not in self.holder.names]
        return found

    def _as_a_label(self, term: Term) -> Term:
        """Before a colon, a word means what it would ask for: "Work: Aviva", "Role: QA lead"."""
        if term.first or ":" not in self.message[term.last].gap:
            return term
        keys, language = self.message.keys[: term.last], self.language
        phrase = language.phrase_at(keys, 0, asking=True)[1]
        asked = frozenset(phrase.asks if phrase else ()).union(
            filter(None, [language.book.whole_questions.get(" ".join(keys))])
        )
        is_a_detail = any(x.shape in CONTACT_SHAPES for x in self.values)  # "Work: 020 7946 0381"
        if is_a_detail or not asked:
            return term
        return replace(term, signs=term.signs | asked, topics=term.topics | language.topics.closure(asked))

    def _outside_emails(self, terms: Sequence[Term]) -> list[Term]:
        """Nobody lives in Berlin for having alex.berlin@example.com."""
        spans = [match.span() for match in emails_in(self.text)]
        inside = [x for x in terms if any(start <= self.words[x.first].start < end for start, end in spans)]
        return [Term(x.first, x.last) if x in inside and Topic.EMAIL not in x.topics else x for x in terms]

    def _street_names(self) -> Iterator[int]:
        """Church Road is no church."""
        lists, text = self.language.statements, self.message
        for end in (
            one.first for one in self.values if one.shape is Shape.STREET and text.keys[one.first] in lists.streets
        ):
            yield from (index for index in (end - 2, end - 1) if text[index].capitalised)
            if text.keys[end] not in lists.plain_streets:
                yield end

    def _surnames(self, terms: Sequence[Term]) -> Iterator[int]:
        """Tom Walker need not walk."""
        text, language, plain = self.message, self.language, {x.first for x in terms if not x.topics}
        for at in (x.first for x in terms if x.topics and x.last == x.first + 1 and text.words[x.first].capitalised):
            given = text[at - 1]
            is_after_a_name = at - 1 in plain and given.capitalised and language.is_name_like(given.key)
            is_apart = text[at].gap != " " or given.possessive or text[at - 2].key in language.grammar.articles
            if is_after_a_name and not is_apart and language.is_listed_name(text.keys[at]):
                yield at

    def _employers(self, terms: Sequence[Term]) -> Iterator[int]:
        """Whoever works at Apple or is an engineer at Ford has neither fruit nor a car."""
        text, lists = self.message, self.language.statements
        for job, name in pairwise(terms):
            before = text.keys[name.first - 1]
            is_led = name.first <= job.last + 1 and before in lists.leads_to_an_employer and job.topics & _JOBS
            is_a_name = text[name.first].capitalised and name.topics.isdisjoint(_KEEP_THEIR_MEANING)
            is_left = before in lists.leaving and job.first not in self.marks  # one may quit Guinness
            if is_a_name and (is_led or is_left):
                yield name.first

    def _namesakes(self, terms: Sequence[Term]) -> Iterator[int]:
        """The town in "Paris, Texas" is not the one that the language knows."""
        for town, region in pairwise(terms):
            if Topic.CITY in town.topics and region.first == town.last and "," in self.words[region.first].gap:
                is_a_region = Topic.PLACE in region.topics and Topic.CITY not in region.topics
                yield from [town.first] if is_a_region and region.names.isdisjoint(town.topics) else ()

    def _prepositions(self) -> Iterator[int]:
        """Nothing is liked in "looks like her sister" or "votes Labour, like her dad"."""
        text, language, lists = self.message, self.language, self.language.statements
        for at in (at for at, key in enumerate(text.keys) if at and key in lists.also_a_preposition):
            before = text.keys[at - 1]
            is_after_a_verb = before not in language.grammar.auxiliaries and language.is_finite_verb(before)
            is_after_a_verb = is_after_a_verb or before in language.grammar.be or language.is_gerund(before)
            opens_a_phrase = text[at].follows_a_break or text[at + 1].key in lists.follows_a_preposition
            if opens_a_phrase or (is_after_a_verb and not language.relation_at([before], 0)):
                yield at

    def _shapes(self) -> Iterator[tuple[Shape, Fact]]:
        """Each value, with the fact in whose place it stands."""
        starts = [fact.first for fact in self.written]
        for value in (*self.values, *self._unknown) if starts else ():
            fact = self.written[max(bisect_right(starts, value.first) - 1, 0)]
            if self._counts(value, fact):
                yield value.shape, fact
        yield from ((Shape.SPOT, fact) for fact in self.written if self._is_a_spot(fact))
        yield from ((Shape.PLACED, fact) for fact in self.written if fact.owner and self._places_its_owner(fact))
        yield from ((Shape.ROLE, fact) for fact in self.written if fact.is_role and Topic.OCCUPATION in fact.topics)
        yield from ((Shape.TOLD, fact) for fact in self.written if fact.topics and self._is_given_a_value(fact))

    def _counts(self, value: Value, fact: Fact) -> bool:
        key = self.message.keys[value.first]
        if value.shape in (Shape.NAME, Shape.PERSON):
            return key not in self.holder.names and (value.first > 0 or not self.language.knows(key))
        return value.shape is not Shape.AGE or not self._is_a_labels_value(fact)

    def _is_a_labels_value(self, number: Fact) -> bool:
        """There is an age in "son is 6" and "Ada is 6", but none in "shoe size is 6"."""
        label = next((fact for fact in self.written if fact.last == number.first - 1), None)
        if label is None or self.message.keys[label.last] not in self.language.grammar.be:
            return False
        is_a_name = self.words[label.last - 1].capitalised and (label.first > 0 or not label.topics)
        return not is_a_name and label.topics.isdisjoint({Topic.RELATION, Topic.AGE})

    def _is_a_spot(self, fact: Fact) -> bool:
        grammar, before = self.language.grammar, self.message[fact.first - 1].key
        if before in grammar.articles or before in grammar.possessives:
            before = self.message[fact.first - 2].key
        is_led = before in self.language.statements.leads_to_a_spot
        return is_led and Topic.TIME_WORD not in fact.topics and not self.message.keys[fact.first].isdigit()

    def _places_its_owner(self, place: Fact) -> bool:
        """As all that is said of a relative in "sister Kate in Hobart"."""
        owner, lists = place.owner, self.language.statements
        if (
            owner is None
            or Topic.FAMILY not in owner.topics
            or self.message[place.first - 1].key not in lists.inside_a_place
        ):
            return False
        others = (x for x in self.written if x.clause == place.clause and x.first > owner.first and x is not place)
        is_all = all(self.words[x.first].capitalised and x.topics.isdisjoint({Topic.TIME_WORD}) for x in others)
        return (
            is_all
            and Topic.PLACE in place.topics
            and not any(map(self.language.is_past_form, self.message.keys[: place.first]))
        )

    def _is_given_a_value(self, fact: Fact) -> bool:
        word = self.message[fact.last]
        is_a_value = word.capitalised or not self.language.knows(word.key) or bool(word.gap.strip(" ,.;"))
        return fact.last < len(self.words) and (is_a_value or word.key in self.language.grammar.be)

    def _by_rules(self, stated: Sequence[Fact]) -> list[Fact]:
        """What the topics' rules add. Many lines have the same topics in the same places, and share the work."""
        places: dict[object, int] = {}
        shape = tuple(
            (x.clause, places.setdefault((x.clause, x.owner, x.stance, x.head), len(places)), x.topics) for x in stated
        )
        topics = self.language.topics
        return [stated[at].implying(one, topics.broader(one)) for at, one in self.language.concluded(shape)]
