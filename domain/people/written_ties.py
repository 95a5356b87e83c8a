"""Ties that a line states though no link was made: "is my mum", "is Mel's husband", "husband is Martin"."""

from collections.abc import Iterator
from itertools import groupby

from ..language.topics import Topic
from ..model.records import OWNER, Line, Link, Person, Relation, State
from ..notebook.indexing import NAMES_SOMEONE, NEWS, OF_THE_OWNER, card_term, topic_term
from ..notebook.turn import Turn
from ..reading.endings import is_wholly_outdated
from ..reading.name_keys import Key, as_their_line, is_whole_name, name_key
from ..reading.terms import Effect
from ..reading.ties import likeliest_tie, professional_in, role_in
from ..text.shapes import has_email, phone_numbers
from ..text.words import key_of


def written_ties(turn: Turn, person: Person) -> list[Relation]:
    """Each as a link that has no id, and stands on its line."""
    naming = {OF_THE_OWNER} if person.is_owner else name_terms(turn, person)
    hits = turn.view.lines_with([{NAMES_SOMEONE}, {card_term(person.id), *naming}])
    own = {(line.text, line.saved_at) for holder, line in hits if holder == person}  # one save may be on two cards
    hits = [(holder, line) for holder, line in hits if holder == person or (line.text, line.saved_at) not in own]
    ties = (tie for holder, line in hits if line.state is State.CURRENT for tie in _stated_by(turn, holder, line))
    return [tie for tie in ties if person in (tie.person, tie.other) and tie.person != tie.other]


def professionals_of(turn: Turn, person: Person) -> list[Relation]:
    """The same for "GP is Dr Anand", where he has a card. Of each job, only the one who was named last."""
    hits = turn.view.lines_with([{card_term(person.id)}, {topic_term(Topic.OCCUPATION)}])
    ties = ((professional_in(turn.read(line)), line) for _, line in hits if line.state is State.CURRENT)
    latest = {tie.relation: (only_one_called(turn, key_of(tie.name)), line) for tie, line in ties if tie}
    return [_as_a_link(person, job, other, line) for job, (other, line) in latest.items() if other and other != person]


def name_terms(turn: Turn, person: Person) -> set[str]:
    """Every line that names them has one of these in the index."""
    given = {key_of(name).partition(" ")[0] for name in person.names} - turn.language.grammar.titles
    return set(map(turn.language.stem, given or key_of(person.name).split()))


def only_one_called(turn: Turn, words: str) -> Person | None:
    people = turn.view.people_with(name_key(words), 2)
    return people[0] if len(people) == 1 else None


def share_a_surname(one: Person, other: Person) -> bool:
    ours, theirs = (key_of(person.name).split()[1:] for person in (one, other))
    return bool(ours) and ours[-1:] == theirs[-1:]


def has_contact_details(turn: Turn, person: Person) -> bool:
    return any(phone_numbers(line.text) or has_email(line.text) for line in turn.view.card(person).current)


def _stated_by(turn: Turn, holder: Person, line: Line) -> Iterator[Relation]:
    if any(link.line_id == line.id for link in turn.view.card(holder).links):
        return
    reading = turn.read(line, as_their_line(holder, line.text, turn.language))
    if role := role_in(reading):
        if _has_ended(turn, holder, line):
            return
        mine = turn.view.people_with(Key.OWNER) if line.author == OWNER else ()
        owners = zip(*(_listed(turn, names) for names in role.names), strict=False)
        theirs = (next(filter(None, (only_one_called(turn, name) for name in ways)), None) for ways in owners)
        yield from (
            _as_a_link(whose, role.relation, holder, line) for whose in (theirs if role.names else mine) if whose
        )
    elif (named := likeliest_tie(reading)) and not named.is_newborn:
        other = only_one_called(turn, words := key_of(named.name))
        if other and _is_the_one(turn, holder, other, words, named.relation):
            yield _as_a_link(holder, named.relation, other, line)


def _has_ended(turn: Turn, holder: Person, line: Line) -> bool:
    """By "is no longer my boss"."""
    news = turn.view.lines_with([{card_term(holder.id)}, {NEWS}, {topic_term(Topic.RELATION)}])
    later = (turn.read(new) for _, new in news if new.id > line.id and new.state is State.CURRENT)
    return any(new.has(Effect.ENDING) and is_wholly_outdated(turn.read(line), new) for new in later)


def _as_a_link(person: Person, relation: str, other: Person, line: Line) -> Relation:
    return Relation(Link(0, person.id, relation, other.id, line.saved_at, line.source, line.id), person, other)


def _listed(turn: Turn, words: str) -> list[str]:
    """Each name of "Mike and Sarah"."""
    runs = groupby(words.split(), turn.language.naming.joins_names.__contains__)
    return [" ".join(run) for is_a_joiner, run in runs if not is_a_joiner]


def _is_the_one(turn: Turn, holder: Person, other: Person, words: str, relation: str) -> bool:
    """Mel's son Max need not be the Max in the address book, and her dog Max is surely not."""
    if is_whole_name(other, words) and " " in words:
        return True
    topics = turn.language.topics_of(key_of(relation).split())
    is_grown = bool(turn.view.card(other).links) or has_contact_details(turn, other)
    is_unlikely = other.imported or (Topic.CHILD in topics and is_grown)
    return Topic.PET not in topics and (share_a_surname(holder, other) or not is_unlikely)
