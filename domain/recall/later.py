"""The later lines that come with an answer. One that plainly ends or replaces the fact leads it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import field
from datetime import date
from itertools import pairwise
from operator import attrgetter

from ..language.topics import Topic, Trait
from ..model.records import Card, Line, Link, Person, Relation, State
from ..model.value import Value
from ..notebook.indexing import CHANGES_A_PLAN, DIED, NEWS, VAGUE_NEWS, card_term, sphere_term, topic_term
from ..notebook.turn import Turn
from ..people.kin import far_person, opposites_of
from ..people.written_ties import only_one_called
from ..reading.affairs import Matter, affair_of
from ..reading.endings import leaves, outdated_words, redoses_unnamed
from ..reading.events import tells_of_death
from ..reading.facts import Fact
from ..reading.gist import Fit
from ..reading.name_keys import as_their_line
from ..reading.news import (
    Bearing,
    announces_a_change,
    carries_on,
    is_news,
    is_unplaced,
    marks_a_change,
    medicines_in,
    updates,
    values_of,
)
from ..reading.plans import replanned
from ..reading.question import Question
from ..reading.reader import Reading
from ..reading.slots import names_an_employer
from ..reading.ties import professional_in, tie_in
from ..reading.understanding import is_understood
from ..text.words import key_of
from .matching import Match
from .rivals import contradicts

_ANYONE = frozenset({Topic.RELATION, Topic.FAMILY, *Trait})
_CHANGE_NOTHING = (Matter.REMINDER, Matter.GIFT_IDEA)
_MOST_FOLLOWED, _MOST_READ, _MOST_OF_ITS_SPHERE, _MOST_SHOWN = 12, 40, 12, 5
_MOST_SHOWN_WITH = {Bearing.CLOSE: _MOST_SHOWN, Bearing.LIKELY: 3, Bearing.OPEN: 2, Bearing.POSSIBLE: 1}


class Sequel(Value):
    lines: Sequence[Line] = ()
    """The answer, led by whatever replaces a part of it."""
    later: Sequence[Line] = ()
    """Newest first."""
    outdated: Mapping[Line | Link, Line] = field(default_factory=dict)
    """The later line that ends or replaces each."""
    loose: Sequence[Line] = ()
    """Those with less bearing on it than `later`, the likeliest first."""


def sequel(turn: Turn, card: Card, matches: Mapping[Line, Match], among: Collection[int] | None = None) -> Sequel:
    """`matches` are the lines that answer, best first. `among` has the ids of the lines worth reading, where known."""
    followed = {line: match for line, match in list(matches.items())[:_MOST_FOLLOWED] if line.state is State.CURRENT}
    oldest = min((line.id for line in followed), default=None)
    newer = [line for line in card.current if oldest and line.id > oldest]
    if not newer:
        return Sequel(list(matches))
    before = {new.id: old for old, new in pairwise(sorted(card.current, key=attrgetter("id")))}
    if among is None:
        among = _worth_reading(turn, card, followed, newer, before)
    lines, bearings, outdated = list(matches), dict[Line, Bearing](), dict[Line | Link, Line]()
    answering = set(matches)
    for new in [line for line in newer if line.id in among][-_MOST_READ - _MOST_OF_ITS_SPHERE :]:
        reading = turn.read(new, as_their_line(card.person, new.text, turn.language))
        ever = {old: x for old, x in followed.items() if _is_before(turn, old, new)}
        earlier = {old: x for old, x in ever.items() if old not in outdated}
        ended = _ended(turn, earlier, new, reading)
        follows = before[new.id] in followed
        if not ended and follows and redoses_unnamed(reading) and _has_one_medicine(turn, card, new):
            ended = [old for old, match in earlier.items() if medicines_in(match.reading)]
        is_an_update = any(_updates(match, reading) for match in earlier.values())
        if ended or is_an_update or (follows and carries_on(reading)):
            outdated |= dict.fromkeys(ended, new)
            # What only ends an addition does not lead the answer.
            leads = not answering.isdisjoint(ended)
            answering.update([new] if leads else ())
            # "Now takes apixaban instead of warfarin" may not plainly end anything, but must be read first.
            leads = leads or (
                announces_a_change(reading) and any(_names_any_of(x, x.asked_for, reading) for x in earlier.values())
            )
            lines = [new, *lines] if leads else [*lines, new]
            followed.setdefault(new, Match(Question(), reading))
        elif ever and new not in matches:
            bearings[new] = max(_bearing(one, reading, follows=follows) for one in ever.values())
    lines = sorted(dict.fromkeys(lines), key=lambda line: line in outdated)
    later, loose = _likeliest(turn, bearings, followed.values())
    return Sequel(lines, later, outdated, [] if outdated else loose)


def _likeliest(
    turn: Turn, bearings: Mapping[Line, Bearing], matches: Collection[Match]
) -> tuple[list[Line], list[Line]]:
    """Those to show, and the rest. The less they bear on the answer, the fewer are shown."""

    def likelihood(line: Line) -> tuple[Bearing, bool, bool, int]:
        reading = turn.read(line)
        return (
            bearings[line],
            any(_names_any_of(x, x.facts, reading) for x in matches),
            announces_a_change(reading),
            line.id,
        )

    ranked = sorted((line for line in bearings if bearings[line] > Bearing.NONE), key=likelihood, reverse=True)
    later = [line for above, line in enumerate(ranked) if above < _MOST_SHOWN_WITH.get(bearings[line], 0)]
    return sorted(later, key=attrgetter("id"), reverse=True), [
        x for x in ranked[len(later) :] if announces_a_change(turn.read(x)) and not affair_of(turn.read(x))
    ]


def _worth_reading(
    turn: Turn, card: Card, followed: Mapping[Line, Match], newer: Sequence[Line], before: Mapping[int, Line]
) -> set[int]:
    """Those that the index finds, and any news that came next or was asked for."""
    wants_news = any(match.question.wants_news for match in followed.values())
    next_lines = newer[-_MOST_READ:] if wants_news else [line for line in newer if before[line.id] in followed]
    found = _ids_of_later_lines(turn, card.person, followed.values())
    spheres = {sphere_term(one) for match in followed.values() for one in match.subject.spheres}
    # Only the newest of these, or they would crowd out those that are closer.
    loose = sorted(turn.view.ids_with([{card_term(card.person.id)}, spheres]))[-_MOST_OF_ITS_SPHERE:]
    return found.union(loose, (line.id for line in next_lines if is_news(turn.read(line))))


def _ids_of_later_lines(turn: Turn, person: Person, matches: Iterable[Match]) -> set[int]:
    """Every line that may bear closely on one of these, or that does not say what it bears on."""
    terms, places = {VAGUE_NEWS, DIED, CHANGES_A_PLAN}, set[str]()
    for match in matches:
        subject = match.subject
        terms.update(map(topic_term, subject.topics), subject.stems)
        places |= subject.places
        relations = (fact for fact in match.facts if Topic.RELATION in fact.topics)
        terms.update(topic_term(name) for fact in relations for name in (fact.topics - _ANYONE) | {Topic.DIED})
    here = {card_term(person.id)}
    return turn.view.ids_with([here, terms]) | turn.view.ids_with([here, {NEWS}, places])


def since_linked(turn: Turn, person: Person, relation: Relation) -> Sequel:
    """The same for a link. Its `lines` are those that end it."""
    link, match = relation.link, Match(Question(), _as_a_line(turn, person, relation))
    ids = _ids_of_later_lines(turn, person, [match])
    since = (x for x in turn.view.card(person).current if x.saved_at >= link.saved_at and x.id != link.line_id)
    newer = [line for line in since if line.id in ids][: -_MOST_READ - 1 : -1]
    ending = [line for line in newer if ends_a_link(turn, person, relation, line)]
    news = (line for line in newer if line not in ending and is_news(turn.read(line)))
    later = [line for line in news if match.subject.bearing_of(turn.read(line)) is Bearing.CLOSE]
    return Sequel(ending, later[:_MOST_SHOWN], {link: ending[0]} if ending else {})


def news_of_those_named(turn: Turn, person: Person, line: Line) -> list[tuple[Person, Line]]:
    """After "carer is Grace, she comes on Mondays", that she now comes on Tuesdays is on Grace's own card."""
    reading, stems_in = turn.read(line), turn.language.stems_in
    if reading.topics.isdisjoint({Topic.RELATION, Topic.OCCUPATION}):
        return []
    is_linked = any(link.line_id == line.id for link in turn.view.card(person).links)
    tie = tie_in(reading) if is_linked else professional_in(reading)
    other = only_one_called(turn, key_of(tie.name)) if tie else None
    if other is None or other == person:
        return []
    times = {stem for term in reading.terms if Topic.TIME_WORD in term.topics for stem in term.stems}
    told = stems_in(line.text) - stems_in(other.name) - times
    newer = (new for new in turn.view.card(other).current[-_MOST_READ:] if new.id > line.id)
    alike = (new for new in newer if not told.isdisjoint(stems_in(new.text)))
    return [(other, new) for new in alike if marks_a_change(turn.read(new))][-_MOST_SHOWN:]


def left_the_tag(turn: Turn, tag: str, people: Collection[Person]) -> list[tuple[Person, Line]]:
    """The lines which say so of any of these people, who still have the tag."""
    stems = [{stem} for stem in turn.language.stems_in(tag)]
    hits = turn.view.lines_with([{card_term(person.id) for person in people}, *stems]) if stems else []
    return [(person, line) for person, line in hits if line.state is State.CURRENT and leaves(turn.read(line), tag)]


def ends_a_link(turn: Turn, person: Person, relation: Relation, line: Line) -> bool:
    """`line` is on this person's card."""
    is_its_own = relation.link.line_id == line.id
    words = None if is_its_own else outdated_words(_as_a_line(turn, person, relation), turn.read(line))
    return bool(words) and turn.validity(line).holds_on(turn.today)


def _as_a_line(turn: Turn, person: Person, relation: Relation) -> Reading:
    """A link is read as the line "husband is Tom". From its other end, only what it is seen from there is known."""
    language, link = turn.language, relation.link
    tie = link.relation if link.person_id == person.id else min(opposites_of(link.relation, language), default="")
    text = language.statements.tie.format(relation=tie, name=far_person(relation, person).name.partition(" ")[0])
    return language.remembered(Reading, text, language)


def _ended(turn: Turn, earlier: Mapping[Line, Match], new: Line, reading: Reading) -> list[Line]:
    if not turn.validity(new).holds_on(turn.today) or turn.validity(new).said.end:
        return []
    comparable = {old: x for old, x in earlier.items() if old.scope == new.scope and not _is_only_promoted(x, reading)}
    return [
        old
        for old, match in comparable.items()
        if contradicts(match.reading, reading)
        or ((words := outdated_words(match.reading, reading)) and match.rests_on(words))
    ]


def _is_only_promoted(match: Match, new: Reading) -> bool:
    """Whoever "is an analyst at Acme" is then no analyst, but is still at Acme."""
    asked = match.question.topics
    asks_for_the_role = Topic.OCCUPATION in asked or (Topic.JOB in asked and Topic.EMPLOYER not in asked)
    is_all_it_tells = (
        Topic.PROMOTION in new.topics and len(new.clauses) == 1 and not any(x.is_ended for x in new.written)
    )
    return is_all_it_tells and not asks_for_the_role and names_an_employer(match.reading) and not names_an_employer(new)


def _updates(match: Match, new: Reading) -> bool:
    """That Mel has moved is no part of the answer to where her mother lives, though it is shown beside it."""
    lacks_the_relative = match.question.about and match.question.needs and Topic.RELATION not in new.topics
    if lacks_the_relative and (match.reading.shared_with or not _names_any_of(match, match.facts, new)):
        return False
    is_later = updates(match.reading, match.facts, match.asked_for, new)
    return is_later and not Match(match.question, new).assertion.may_be_anothers


def _names_any_of(match: Match, facts: Sequence[Fact], new: Reading) -> bool:
    return not values_of(match.reading, facts).isdisjoint(values_of(new, new.written))


def _bearing(match: Match, new: Reading, *, follows: bool) -> Bearing:
    """News that was not understood may be about anything. It is shown where it came next, or was asked for."""
    affair = affair_of(new)
    if affair and affair.matter in _CHANGE_NOTHING and affair_of(match.reading) is None:
        return Bearing.CLOSE if _names_any_of(match, match.facts, new) else Bearing.NONE
    if replanned(match.reading, new) is not Fit.NOT or tells_of_death(new):
        return Bearing.CLOSE
    is_open = (follows and bool(match.subject.topics)) or match.question.wants_news
    is_unread = (
        is_open and is_news(new) and is_unplaced(new) and not is_understood(new) and Topic.RELATION not in new.topics
    )
    bearing = max(match.subject.bearing_of(new), Bearing.LIKELY if is_unread else Bearing.NONE)
    # A list must stay short, and a reply about health has its own place for all that may matter.
    return Bearing.NONE if (match.anyone or match.question.concerns) and bearing < Bearing.OPEN else bearing


def _has_one_medicine(turn: Turn, card: Card, besides: Line) -> bool:
    ids = turn.view.ids_with([{card_term(card.person.id)}, {topic_term(Topic.MEDICINE)}])
    readings = (turn.read(line) for line in card.current if line.id in ids and line != besides)
    return len({fact.stems for reading in readings for fact in medicines_in(reading) if fact.names}) == 1


def _is_before(turn: Turn, old: Line, new: Line) -> bool:
    """A line about earlier years changes nothing, however late it was saved. A plan may change before its day."""
    start = turn.validity(old).said.start or old.said_on or date.min
    is_later = start <= turn.validity(new).order(turn.today)[1]
    return old.id < new.id and (is_later or replanned(turn.read(old), turn.read(new)) is not Fit.NOT)
