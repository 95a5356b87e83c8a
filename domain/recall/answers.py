"""The lines of one card that answer a question, or failing that come closest."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date

from ..language.language import Language
from ..language.topics import Shape, Topic, Trait
from ..model.records import Card, Line
from ..notebook.indexing import card_term, months_around, topic_term
from ..notebook.turn import Turn
from ..people.subject import others_in
from ..reading.affairs import affair_of
from ..reading.facts import Cast
from ..reading.news import whose
from ..reading.plans import APPOINTMENTS, plans_in
from ..reading.question import Question
from ..reading.reader import Reading
from ..reading.terms import Effect, Term, terms_in
from ..reading.understanding import is_understood
from ..text.words import split_words
from .later import sequel
from .likeness import scores
from .matching import Match

_MOST_CLOSEST, _MOST_UNREAD, _LEAST_CLOSE, _NEARLY_AS_CLOSE = 3, 5, 0.08, 0.6
_MOST_RANKED = 60
"""How many of a long card's lines show which words are rare on it."""


def as_asked(line: Line, question: Question, language: Language) -> str:
    """A line's scope counts as its first words, for a question that names that scope or a rival one."""
    if not line.scope:
        return line.text
    words = split_words(line.scope)
    for term in terms_in(words, [word.key for word in words], language, asking=False):
        for need in question.terms:
            if Trait.SCOPE in term.topics & need.topics or not set(term.stems).isdisjoint(need.stems):
                return f"{line.scope} {line.text}"
    return line.text


def search_terms(need: Term, language: Language, topics: Collection[str] = ()) -> set[str]:
    """Every line that meets the need has one of these in the index."""
    doers = (doer for stem in need.stems for doer in language.doers_of(stem))
    return {*need.stems, *doers, *map(topic_term, {*need.names, *topics})}


def beyond_doubt(question: Question, matches: dict[Line, Match], today: date) -> dict[Line, Match]:
    """A later line may overturn one that answers, so the same word there is taken in the same sense."""
    sure = {line: match for line, match in matches.items() if not (match.is_in_doubt or match.differs(today))}

    def follows_one(line: Line, match: Match) -> bool:
        words = {fact.stems for fact in match.asked_for if fact.stems}
        earlier = (fact.stems for old, one in sure.items() if old.id < line.id for fact in one.asked_for)
        return any(question.is_polar or stems in words for stems in earlier) and not match.assertion.may_be_anothers

    return {line: match for line, match in matches.items() if line in sure or follows_one(line, match)}


class Recall:
    """Reads only the lines that the index finds for a question, however long the card."""

    def __init__(self, turn: Turn, card: Card) -> None:
        self._turn, self._card, self._language, self._today = turn, card, turn.language, turn.today

    def having(self, terms: Collection[str], lines: Sequence[Line] | None = None) -> list[Line]:
        """Those of the lines, or else of the card's current ones, that have one of these terms or a scope."""
        ids = self._turn.view.ids_with([{card_term(self._card.person.id)}, terms])
        return [line for line in (self._card.current if lines is None else lines) if line.id in ids or line.scope]

    def answers(self, question: Question) -> list[Line]:
        return list(self.matches(question))

    def matches(self, question: Question) -> dict[Line, Match]:
        """The lines that answer, best first."""
        lines, cast = self._lines_for(question), self._cast() if Topic.RELATION in question.topics else ()
        # To "can she eat walnuts?", a line about any nuts is an answer.
        terms = [search_terms(x, self._language, x.topics if question.is_polar else ()) for x in question.terms]
        likely = self.having({self._language.stem(name) for name, _ in cast}.union(*terms), lines) if terms else lines
        matches = {line: Match(question, self._reading_for(question, line, cast)) for line in likely}
        found = [line for line, match in matches.items() if match.answers] or self._nearly(question, matches)
        found = [line for line in found if not (question.wants_the_next and self._is_over(line))]
        by_name = {line for line in found if self._only_names_them(line, matches[line])}
        if question.wants_name or question.is_polar or question.value in (Topic.WHO, Topic.AMOUNT):
            found = [line for line in found if line not in by_name] or found
        is_present = not (question.is_past_tense or question.wants_earlier or question.period)
        if question.is_single and is_present and all(self._turn.validity(x).has_ended(self._today) for x in found):
            return {}
        found = sorted(self._in_order(question, found, lines, cast), key=by_name.__contains__) if found[1:] else found
        booked = self._appointments() if question.wants_appointments else ()
        return {line: matches.get(line) or self.match(question, line) for line in (*booked, *found)}

    def match(self, question: Question, line: Line) -> Match:
        return Match(question, self._reading_for(question, line, ()))

    def unread(self, question: Question, besides: Collection[Line]) -> list[Line]:
        """The closest of the lines that were not understood, any of which may answer for all that is known."""
        readings = {line: self._turn.read(line) for line in self._ranked_for(question) if line not in besides}
        unread = {line: one for line, one in readings.items() if one.unread or not is_understood(one)}
        score = dict(zip(unread, scores(question, list(unread.values())), strict=True))
        return sorted(unread, key=lambda x: (score[x], not is_understood(unread[x]), x.id), reverse=True)[:_MOST_UNREAD]

    def closest(self, question: Question, most: int = _MOST_CLOSEST) -> list[Line]:
        lines = self._ranked_for(question)
        score = scores(question, [self._turn.read(line) for line in lines])
        least = max(_LEAST_CLOSE, _NEARLY_AS_CLOSE * max(score, default=0))
        ranked = sorted(zip(score, lines, strict=True), key=lambda pair: (pair[0], pair[1].id), reverse=True)
        return [line for value, line in ranked[:most] if value >= least]

    def plans(self, question: Question) -> list[Line]:
        """What is still to come, any of which may be what "when is she back?" or "next appointment" is about."""
        is_vague = all(self._language.is_light(question.words[one.first].key) for one in question.terms)
        is_of_a_time = (question.value == Topic.WHEN or question.planned_for) and is_vague
        is_asked = (is_of_a_time or Topic.APPOINTMENT in question.topics) and not question.is_past_tense
        return self._ahead()[:_MOST_CLOSEST] if is_asked else []

    def _is_over(self, line: Line) -> bool:
        """A birthday comes again."""
        reading = self._turn.read(line)
        is_past = bool(reading.periods) and all(one.period.last < self._today for one in reading.periods)
        return is_past and self._language.dates.occasions.keys().isdisjoint(reading.message.keys)

    def _ahead(self) -> list[Line]:
        """The lines with a plan that is not over, the soonest first."""
        lines = self.having(months_around(self._today))[-_MOST_RANKED:]
        days = {x: [one.first for one in plans_in(self._turn.read(x)) if one.last >= self._today] for x in lines}
        return sorted((line for line in lines if days[line]), key=lambda line: min(days[line]))

    def _appointments(self) -> list[Line]:
        """Those that surely are one, and then those that may be: "echo on 12 Jan", "has a diabetes review"."""
        readings = {line: self._turn.read(line) for line in self._ahead()}
        own = {line: one for line, one in readings.items() if not any(x.owner and whose(x) for x in one.written)}
        sure = [line for line, one in own.items() if not APPOINTMENTS.isdisjoint(one.topics)]
        return [*sure, *(line for line, one in own.items() if _may_be_an_appointment(one))]

    def _ranked_for(self, question: Question) -> Sequence[Line]:
        if len(lines := self._card.current) <= _MOST_RANKED:
            return lines
        related = (search_terms(x, self._language, self._language.topics.near(x.names)) for x in question.terms)
        return _with_the_newest(self.having(set().union(*related))[-_MOST_RANKED:], lines)

    def _cast(self) -> Cast:
        """After "dog is called Juno", a line about Juno is about the dog."""
        facts = (fact for line in self.having({topic_term(Topic.RELATION)}) for fact in self._turn.read(line).written)
        return tuple({fact.name: fact.names for fact in facts if fact.name and fact.names}.items())

    def _reading_for(self, question: Question | None, line: Line, cast: Cast) -> Reading:
        text = as_asked(line, question, self._language) if question else ""
        reading, others = self._turn.read(line, text), frozenset[str]()
        named = tuple((name, topics) for name, topics in cast if name in reading.message.keys)
        if named and any(fact.name and fact.names for fact in reading.written):
            named = ()
        if question:  # whoever asks "did Mel get Sam a job?" is in no doubt about Sam's part in it
            others = frozenset(others_in(self._turn, reading, self._card.person)) - {x.key for x in question.words}
        return self._turn.read(line, text, named, others) if named or others else reading

    def _in_order(self, question: Question, found: list[Line], among: Sequence[Line], cast: Cast) -> list[Line]:
        # The other lines only show which of the question's words are rare on this card.
        is_by_time_alone = question.is_single and len(question.needs) < 3
        is_weighed = not is_by_time_alone and len({*question.terms, *question.extras}) > 1
        lines = _with_the_newest(found, among) if is_weighed else found
        readings = {line: self._reading_for(None, line, cast) for line in lines}
        score = dict(zip(lines, scores(question, list(readings.values())), strict=True))

        def order(line: Line) -> tuple[object, ...]:
            standing, *newness = self._turn.validity(line).order(self._today)
            if question.is_past_tense and not question.period:
                standing = -standing if question.is_single else 0
            return (
                not (question.concerns and affair_of(readings[line])),  # "remind me to fetch her tablets"
                standing,
                0 if is_by_time_alone else round(score[line], 1 if len(readings[line].words) < 10 else 2),
                *newness,
            )

        return sorted(found, key=order, reverse=True)

    def _only_names_them(self, line: Line, match: Match) -> bool:
        """To "who is her wife?", "Nele likes jazz" adds nothing, but "is no longer with Nele" does."""
        reading = match.reading
        is_by_name = len(match.question.terms) == 1 and bool(reading.holder.cast) and not reading.has(Effect.ENDING)
        return is_by_name and not self.match(match.question, line).answers

    def _lines_for(self, question: Question) -> Sequence[Line]:
        """Replaced lines answer only questions about the past."""
        if not (question.period or question.wants_earlier or (question.is_past_tense and question.is_single)):
            return self._card.current
        kept, validity = [line for line in self._card.lines if not self._card.was_forgotten(line)], self._turn.validity
        if question.period:
            # "What did she bake for the fair in May 2023?" is answered by a line that gives no date to go against it.
            asked = (x for x in question.needs if not (x.follows_a_preposition or x.describes_the_next))
            may_be_undated = len(question.terms) > 1 and all(Trait.SINGLE not in need.topics for need in asked)
            during = ((line, validity(line)) for line in kept)
            return [x for x, its in during if its.holds_during(question.period) or (may_be_undated and its.is_undated)]
        if question.wants_earlier and (question.is_single or not question.is_past_tense):
            outdated = self._outdated(question)
            is_over = (x in outdated or validity(x).has_ended(self._today) for x in kept)
            return [
                x for x, over in zip(kept, is_over, strict=True) if over or Topic.EARLIER in self._turn.read(x).topics
            ]
        return kept

    def _outdated(self, question: Question) -> Collection[object]:
        """The lines that would answer it today, but for a later one."""
        of_today = replace(question, wants_earlier=False, is_past_tense=False)
        return sequel(self._turn, self._card, self.matches(of_today)).outdated

    def _nearly(self, question: Question, matches: dict[Line, Match]) -> list[Line]:
        """A line that nearly answers counts only if it is also the closest."""
        near = [line for line, match in matches.items() if match.nearly_answers]
        return [line for line in self.closest(question, 1) if line in near] if near else []


def _with_the_newest(lines: Sequence[Line], among: Sequence[Line]) -> tuple[Line, ...]:
    return tuple(dict.fromkeys([*among[-_MOST_RANKED:], *lines]))


def _may_be_an_appointment(reading: Reading) -> bool:
    is_unknown = Shape.UNKNOWN in reading.topics and not is_understood(reading)
    is_of_health = Topic.HEALTH in reading.topics and Topic.MEDICINE not in reading.topics
    return is_unknown or (is_of_health and any(plan.first > reading.day for plan in plans_in(reading)))
