"""The later lines that come with an answer. One that plainly ends or replaces the fact leads it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from ..model.records import Card, Line, Link, Person, Relation, State
from ..notebook.indexing import DIED, NEWS, card_term, topic_term
from ..notebook.turn import Turn
from ..people.kin import far_person, opposites_of
from ..reading.changes import carries_on, is_news, later_topics, outdated_words, touches, values_of
from ..reading.events import tells_of_death
from ..reading.name_keys import after_own_name
from ..reading.question import Question
from ..reading.reader import Reading
from .matching import Match
from .rivals import contradicts

_MOST_FOLLOWED, _MOST_READ, _MOST_SHOWN = 12, 40, 5


@dataclass(frozen=True, slots=True)
class Sequel:
    lines: Sequence[Line] = ()
    """The answer, led by whatever replaces a part of it."""
    later: Sequence[Line] = ()
    """Newest first."""
    outdated: Mapping[Line | Link, Line] = field(default_factory=dict)
    """The later line that ends or replaces each."""


def sequel(turn: Turn, card: Card, matches: Mapping[Line, Match], among: Collection[int] | None = None) -> Sequel:
    """`matches` are the lines that answer, best first. `among` has the ids of the lines worth reading, where known."""
    followed = {line: match for line, match in list(matches.items())[:_MOST_FOLLOWED] if line.state is State.CURRENT}
    oldest = min((line.id for line in followed), default=None)
    newer = [line for line in card.current if oldest and line.id > oldest]
    if newer and among is None:
        among = turn.view.ids_with([{card_term(card.person.id)}, terms_of_later_lines(followed.values())])
    lines, later, outdated = list(matches), list[Line](), dict[Line | Link, Line]()
    for new in [line for line in newer if line.id in (among or ())][-_MOST_READ:]:
        reading = turn.read(new, after_own_name(card.person, new.text))
        earlier = {old: match for old, match in followed.items() if _is_before(turn, old, new) and old not in outdated}
        ended = _ended(turn, earlier, new, reading)
        is_continued = carries_on(reading) and _line_before(card, new) in followed
        if ended or is_continued:
            outdated |= dict.fromkeys(ended, new)
            lines = [new, *lines] if ended else [*lines, new]
            followed.setdefault(new, Match(Question(), reading))
        elif tells_of_death(reading) or any(touches(x.reading, x.facts, reading) for x in earlier.values()):
            later.append(new)
    lines = sorted(dict.fromkeys(lines), key=lambda line: line in outdated)
    return Sequel(lines, [line for line in reversed(later) if line not in lines][:_MOST_SHOWN], outdated)


def terms_of_later_lines(matches: Iterable[Match]) -> set[str]:
    """Every line that may bear on one of these has one of these terms in the index."""
    terms = {NEWS, DIED}
    for match in matches:
        terms.update(map(topic_term, later_topics(match.reading, match.facts)), values_of(match.reading, match.facts))
    return terms


def since_linked(turn: Turn, person: Person, relation: Relation) -> Sequel:
    """The same for a link. Its `lines` are those that end it."""
    link, match = relation.link, Match(Question(), _as_a_line(turn, person, relation))
    ids = turn.view.ids_with([{card_term(person.id)}, terms_of_later_lines([match])])
    since = (x for x in turn.view.card(person).current if x.saved_at >= link.saved_at and x.id != link.line_id)
    newer = [line for line in since if line.id in ids][: -_MOST_READ - 1 : -1]
    ending = [line for line in newer if ends_a_link(turn, person, relation, line)]
    news = (line for line in newer if line not in ending and is_news(turn.read(line)))
    later = [line for line in news if touches(match.reading, match.facts, turn.read(line))]
    return Sequel(ending, later[:_MOST_SHOWN], {link: ending[0]} if ending else {})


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
    comparable = {old: match for old, match in earlier.items() if old.scope == new.scope}
    return [
        old
        for old, match in comparable.items()
        if contradicts(match.reading, reading)
        or ((words := outdated_words(match.reading, reading)) and match.rests_on(words))
    ]


def _is_before(turn: Turn, old: Line, new: Line) -> bool:
    """A line about earlier years changes nothing, however late it was saved."""
    start = turn.validity(old).said.start or old.said_on or date.min
    return old.id < new.id and start <= turn.validity(new).order(turn.today)[1]


def _line_before(card: Card, line: Line) -> Line | None:
    return max((one for one in card.current if one.id < line.id), key=lambda one: one.id, default=None)
