"""A question with no name. The index narrows the search, so its cost follows the matches and not the vault's size."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import field, replace
from itertools import filterfalse

from ..language.topics import Topic, Trait
from ..model.records import Line, Person, State, grouped
from ..model.value import Value
from ..notebook.indexing import (
    CHANGES_A_PLAN,
    DIED,
    card_term,
    phone_ending_term,
    topic_term,
)
from ..notebook.turn import Turn
from ..notebook.view import Hit
from ..reading.events import tells_of_death
from ..reading.predicates import asks_what_is_so, asks_who_is_there
from ..reading.question import Need, Question
from ..reading.reader import Reading
from ..reading.slots import slots_of
from ..reading.ties import role_in
from ..reading.timing import Validity
from ..reading.understanding import is_someone_elses_health
from ..reading.verbs import is_past_tense
from ..text.shapes import email_term, phone_numbers, phone_term, same_phone
from .answers import as_asked, search_terms
from .elsewhere import later_on_other_cards
from .later import Sequel, sequel
from .likeness import strength
from .matching import Match
from .near_misses import MOST_BESIDE, MOST_CLOSEST, RESTRICTIONS, SUBSTANCES, near_misses

_MOST_NEEDS = 12
_MOST_FOLLOWED_CLOSELY = 20
_SETTLED = frozenset({Topic.HOME, Topic.JOB, Topic.EMPLOYER, Topic.EDUCATION})
_PASSING = frozenset({Topic.TRAVEL, Topic.WANT})


class Gathered(Value):
    hits: Sequence[Hit] = ()
    mentions: Sequence[Hit] = ()
    """Lines that have every word of a question, but tell something else."""
    is_cut_short: bool = False
    sequels: Mapping[Person, Sequel] = field(default_factory=dict)
    """What came later, for those with a line that answers or did so until then."""
    may_matter: Sequence[Hit] = ()
    """For health: lines that may answer or are a relative's, and those that name the same food or its kind."""
    unread: Sequence[Hit] = ()
    """Otherwise: lines that may answer, but do not plainly say so."""
    is_by_kind: bool = False
    """Some were found by other words than the question's, as a beagle is for a dog. No list has all such words."""


def with_phone(turn: Turn, digits: str) -> list[Hit]:
    return [
        (person, line)
        for person, line in turn.view.lines_with([{phone_term(digits)}])
        if line.state is State.CURRENT and any(same_phone(digits, saved) for saved in phone_numbers(line.text))
    ]


def with_phone_ending(turn: Turn, digits: str) -> list[Hit]:
    hits = turn.view.lines_with([{phone_ending_term(digits)}])
    return [
        (x, line)
        for x, line in hits
        if line.state is State.CURRENT and any(one.endswith(digits) for one in phone_numbers(line.text))
    ]


def with_email(turn: Turn, email: str) -> list[Hit]:
    return [hit for hit in turn.view.lines_with([{email_term(email)}]) if hit[1].state is State.CURRENT]


def search(
    turn: Turn, question: Question, among: Collection[Person] | None = None, *, is_strict: bool = False
) -> Gathered:
    """`is_strict` counts only the lines that say so outright. It is for a reply that shows the rest beside them.

    Where those who fit are only the way to something else, one too many does less harm than one who is missing.
    A question about who goes without something is always strict.
    """
    if len(question.terms) > _MOST_NEEDS:
        return Gathered()
    sieve = _Sieve(turn, question, is_strict=is_strict)
    groups = [search_terms(need, turn.language, _ruled_out_by(turn, question, need)) for need in question.terms]
    cards = [] if among is None else [{card_term(person.id) for person in among}]
    found, mentions = gather(turn, [*cards, *groups] if groups else [], sieve.answers), sieve.mentions
    if question.asks_what_used_to_be and not question.period:
        every, found = found.hits, _only_what_is_over(turn, question, found, sieve.matches)
        mentions += filterfalse(set(found.hits).__contains__, every)
    likely = sorted([*found.hits, *sieve.in_doubt], key=lambda hit: hit[1].id) if sieve.in_doubt else found.hits
    sequels = {} if sieve.is_of_the_past else _sequels(turn, question, likely, sieve.matches, are_few=bool(cards))
    hits, in_doubt = (
        [(one, line) for one, line in some if one not in sequels or line not in sequels[one].outdated]
        for some in (found.hits, sieve.in_doubt)
    )
    hits = [hit for hit in hits if not (is_strict and _has_died(turn, sequels.get(hit[0])))]
    near = [*in_doubt, *near_misses(turn, question, cards, likely, is_strict=is_strict)]
    if among is None:
        near += [hit for hit in mentions if _is_of_someone_else(question, turn.read(hit[1]))]
    near = [hit for hit in dict.fromkeys(near) if among is None or hit[0] in among]
    mentions = [*in_doubt[:MOST_BESIDE], *[hit for hit in mentions if hit[0] not in sequels][:MOST_CLOSEST]]
    fitting = {line for _, line in likely} if sequels else ()
    sequels = {person: _with_updates_beside(one, fitting) for person, one in sequels.items()}
    elsewhere = _deaths_of_those_named(turn, hits) if Topic.RELATION in question.topics else []
    elsewhere += () if sieve.is_of_the_past else _later_elsewhere(turn, hits, sieve.matches)
    for person, line in elsewhere:
        found_before = sequels.get(person, Sequel())
        sequels[person] = replace(found_before, later=[*found_before.later, line])
    may_matter, unread = (near, []) if question.concerns else ([], near)
    is_by_kind = any(sieve.matches[line].is_by_kind for _, line in hits if line in sieve.matches)
    return Gathered(hits, mentions[::-1], found.is_cut_short, sequels, may_matter, unread, is_by_kind)


def _is_of_someone_else(question: Question, reading: Reading) -> bool:
    """Someone whom the line names fits: "her husband Raj is a vet". For an allergy, so does a baby with no name."""
    if not RESTRICTIONS.isdisjoint(question.topics) and is_someone_elses_health(reading):
        return True
    language, stated = reading.language, [x for x in reading.facts if not (x.is_denied or x.is_ended or x.is_doubted)]
    owners = set.intersection(*({x.owner for x in stated if strength(need, x, language)} for need in question.terms))
    return any(one and (one.is_named or not one.topics) and Topic.PET not in one.topics for one in owners)


def _has_died(turn: Turn, found: Sequel | None) -> bool:
    return found is not None and any(tells_of_death(turn.read(line)) for line in found.later)


def _deaths_of_those_named(turn: Turn, hits: Sequence[Hit]) -> list[Hit]:
    """That the dog of "has a dog called Monty" has died is on Monty's own card."""
    ids, deaths = {line.id for _, line in hits}, turn.view.lines_with([{DIED}]) if hits else ()
    current = (hit for hit in deaths if hit[1].state is State.CURRENT)
    return [hit for hit in current if any(one.line_id in ids for one in turn.view.card(hit[0]).links)]


def _later_elsewhere(turn: Turn, hits: Sequence[Hit], matches: Mapping[Line, Match]) -> Iterator[Hit]:
    for person, lines in grouped(hits if len(hits) <= _MOST_FOLLOWED_CLOSELY else ()).items():
        yield from later_on_other_cards(turn, person, {line: matches[line] for line in lines})


def _ruled_out_by(turn: Turn, question: Question, need: Need) -> frozenset[str]:
    """Whoever has no meat has no pork, and whoever has no nuts has no pesto."""
    if not question.asks_who_refuses or need.topics.isdisjoint(SUBSTANCES):
        return frozenset()
    return (need.topics | turn.language.topics.closure(need.holds)) - SUBSTANCES - {*Trait}


def _with_updates_beside(found: Sequel, fitting: Collection[Line]) -> Sequel:
    """They would be a part of the answer about one person, but do not make that person fit."""
    return replace(found, later=[*(line for line in found.lines if line not in fitting), *found.later])


class _Sieve:
    """Tells the lines that answer, and keeps those that come near."""

    def __init__(self, turn: Turn, question: Question, *, is_strict: bool) -> None:
        self._turn, self._question, language = turn, question, turn.language
        self.is_of_the_past = bool(question.period) or question.is_past_tense or question.wants_earlier
        self._is_of_the_owner = any(word.key in language.grammar.mine for word in question.words)
        is_ours = any(word.key in language.naming.shared_by_the_speaker for word in question.words)
        self._is_shared = is_ours and len(question.terms) == 1 and Topic.ANNIVERSARY in question.topics
        asks_plainly = question.asks_who_goes_without or (is_strict and asks_what_is_so(question, language))
        self._must_be_asserted = asks_plainly and not self.is_of_the_past
        self._asks_who_is_there = is_strict and asks_who_is_there(question, language) and not self.is_of_the_past
        self.matches: dict[Line, Match] = {}
        self.mentions: list[Hit] = []
        self.in_doubt: list[Hit] = []
        """They would answer, but do not say so outright."""

    def answers(self, person: Person, line: Line) -> bool:
        turn, question, language = self._turn, self._question, self._turn.language
        reading = turn.read(line)
        validity = Validity.of(line, reading.timing)
        if not (validity.holds_during(question.period) if question.period else _may_answer(line, question)):
            return False
        if self._is_of_the_owner and (role := role_in(reading)) and role.names:
            return False  # "is Sarah's husband" never answers "who is my husband?"
        if self._is_shared and not _is_the_owners_too(turn, person, reading):
            self.mentions.append((person, line))  # Mel's anniversary is not "ours"
            return False
        reading = turn.read(line, as_asked(line, question, language)) if line.scope else reading
        match = self.matches[line] = Match(question, reading, anyone=True)
        if not self._is_over(match, validity) and match.answers:
            if (match.says_the_same or self._is_said_plainly(match)) and not match.differs(turn.today):
                return True
            self.in_doubt.append((person, line))
            return False
        is_mentioned = (any(strength(need, fact, language) for fact in reading.facts) for need in question.terms)
        if line.state is State.CURRENT and all(is_mentioned):
            self.mentions.append((person, line))
        return False

    def _is_over(self, match: Match, validity: Validity) -> bool:
        if self.is_of_the_past:
            return False
        has_ended = validity.has_ended(self._turn.today)
        return has_ended or (not match.says_the_same and _only_passed_through(self._question, match.reading))

    def _is_said_plainly(self, match: Match) -> bool:
        said = match.assertion
        is_said = said.is_there if self._asks_who_is_there else not self._must_be_asserted or said.is_outright
        return is_said and not said.leaves_open_whose


def _is_the_owners_too(turn: Turn, person: Person, reading: Reading) -> bool:
    is_linked = any(one.person.is_owner or one.other.is_owner for one in turn.relations(person))
    return person.is_owner or is_linked or not turn.language.naming.with_the_speaker.isdisjoint(reading.message.keys)


def _only_what_is_over(turn: Turn, question: Question, found: Gathered, matches: Mapping[Line, Match]) -> Gathered:
    """Whoever still works there is not one who used to."""
    sequels = _sequels(turn, question, found.hits, matches, are_few=False)

    def is_over(person: Person, line: Line) -> bool:
        reading = matches[line].reading
        is_told_as_past = Topic.EARLIER in reading.topics or is_past_tense(reading.message.keys, reading.language)
        since = sequels.get(person, Sequel())
        is_outdated = line in since.outdated or any(slots_of(reading) & slots_of(turn.read(x)) for x in since.later)
        has_ended = turn.validity(line).has_ended(turn.today) or any(fact.is_ended for fact in reading.written)
        return is_told_as_past or is_outdated or has_ended

    over = [hit for hit in found.hits if is_over(*hit)]
    endings = ((one, sequels[one].outdated.get(line)) for one, line in over if one in sequels)
    return replace(found, hits=list(dict.fromkeys([*over, *((one, line) for one, line in endings if line)])))


def _only_passed_through(question: Question, reading: Reading) -> bool:
    """To "who do I know in Leeds?", "had a weekend in Leeds" is no answer. Whoever "joined the choir" is in it."""
    language, keys = reading.language, reading.message.keys
    is_of_a_place = len(question.terms) == 1 and question.terms[0].follows_a_preposition
    if not is_of_a_place or not reading.topics.isdisjoint(_SETTLED):
        return False
    places = (fact.first for fact in reading.written if strength(question.terms[0], fact, language))
    between = language.grammar.articles | language.grammar.possessives | language.asking.leads_to_a_place
    leads = (next((key for key in reversed(keys[:first]) if key not in between), "") for first in places)
    is_past = is_past_tense(keys, language) and language.dates.beginnings.isdisjoint(leads)
    return is_past or not reading.topics.isdisjoint(_PASSING)


def _sequels(
    turn: Turn, question: Question, hits: Sequence[Hit], matches: Mapping[Line, Match], *, are_few: bool
) -> dict[Person, Sequel]:
    """Among many, one look at the index finds the few cards that have a later line on the matter."""
    language, theirs = turn.language, grouped((person.id, line) for person, line in hits)

    def sequel_for(person: Person, ids: Collection[int] | None = None) -> Sequel:
        return sequel(turn, turn.view.card(person), {line: matches[line] for line in theirs[person.id]}, ids)

    people = dict.fromkeys(person for person, _ in hits)
    if are_few or len(hits) <= _MOST_FOLLOWED_CLOSELY:
        return {person: sequel_for(person) for person in people}
    terms = {DIED, CHANGES_A_PLAN, *map(topic_term, {Topic.DIED, *language.topics.later_than(question.topics)})}
    terms.update(*(search_terms(need, language) for need in question.terms))
    found = turn.everything.ids_with([set(map(card_term, theirs)), terms])
    later = grouped((person_id, id_) for id_, person_id in found if id_ > theirs[person_id][0].id)
    return {person: sequel_for(person, later[person.id]) for person in people if person.id in later}


def gather(turn: Turn, groups: Sequence[Collection[str]], is_wanted: Callable[[Person, Line], bool]) -> Gathered:
    """Oldest first. Where replies are paged, it finds only enough people for this page, but every line of each."""
    size, people, hits, read = turn.page_size, set[int](), list[Hit](), 0
    if not size and turn.most_lines_read is None:
        return Gathered([hit for hit in reversed(turn.view.lines_with(groups)) if is_wanted(*hit)][::-1])
    for line_id, person_id in reversed(turn.everything.ids_with(groups)):
        if size and len(people) > turn.page * size and person_id not in people:
            continue
        if read == turn.most_lines_read:
            return Gathered(hits[::-1], is_cut_short=True)
        read += 1
        if (hit := turn.view.with_its_person(turn.everything.line(line_id))) and is_wanted(*hit):
            people.add(person_id)
            hits.append(hit)
    return Gathered(hits[::-1])


def _may_answer(line: Line, question: Question) -> bool:
    return line.state is State.CURRENT or question.wants_earlier
