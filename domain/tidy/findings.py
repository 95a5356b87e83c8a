"""What could be tidied on one card, each with the commands that would mend it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, StrEnum
from functools import cached_property

from ..actions.choosing import told_apart
from ..actions.commands import Forget, LeaveLines, LinkLine, Replace, ThenTidy
from ..actions.outcome import Choice, Said
from ..actions.review import is_left_alone, waiting_proposals
from ..language.topics import Shape, Topic
from ..model.access import Role
from ..model.records import Card, Line, Person, Visibility
from ..model.value import Value
from ..notebook.indexing import NAMES_SOMEONE, topic_term
from ..notebook.merge import footing
from ..notebook.turn import Turn
from ..notebook.view import View
from ..people.who import Found, forgotten_people, found
from ..reading.details import number_in
from ..reading.name_keys import after_names, after_own_name, is_whole_name, keys_of, name_key, name_words
from ..reading.reader import Reading
from ..reading.ties import tie_in
from ..recall.rivals import rivals
from ..text.shapes import has_email, phone_numbers
from ..text.words import key_of

# Each line is compared with each, so only a card's newest are.
_MOST_COMPARED = 12
_MOST_OFFERS, _MOST_LOOKED_AT = 3, 12


class Untidy(StrEnum):
    """The values are the kinds of `Tidy`, and the keys of its `counts`."""

    DUPLICATES = "duplicates"
    REPEATS = "repeats"
    ADDRESSES = "addresses"
    JOBS = "jobs"
    LINKS = "links"
    EMPTY = "empty"


class Finding(Value):
    kind: Untidy
    why: Said
    cards: Sequence[tuple[Person, Sequence[Line]]]
    """Each person, with the lines that show it."""
    fixes: Sequence[Choice]


class Place(Enum):
    """An employer and a role are two halves of one job, and never each other’s rival. The values are topics."""

    ADDRESS = Topic.ADDRESS
    EMPLOYER = Topic.EMPLOYER
    ROLE = Shape.ROLE

    def is_told_by(self, reading: Reading) -> bool:
        if self is Place.ADDRESS:
            return bool(reading.about(Topic.ADDRESS))
        if not reading.about(Topic.JOB):
            return False
        return bool(reading.about(self.value)) or (self is Place.ROLE and not reading.about(Topic.EMPLOYER))


class Survey:
    """Every card, read once, and the index that spares most lines a reading."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self._whole = View(turn.everything, replace(turn.caller, role=Role.OWNER))

    @cached_property
    def people(self) -> list[Person]:
        return self.turn.view.people()

    def whole(self, person: Person) -> Card:
        """With hidden lines. They may hold a fix back, but are never shown or given as the reason."""
        return self._whole.card(person)

    def seen(self, person: Person) -> Card:
        return self.whole(person) if self.turn.caller.sees_everything else self.turn.view.card(person)

    def lines(self, person: Person) -> list[Line]:
        """The current ones that the caller may see."""
        return list(filter(self.turn.caller.sees, self.whole(person).current))

    def as_it_stands(self, person: Person) -> Found:
        """For a fix, which is refused once the card has changed."""
        return found(person, self.whole(person).revision)

    def ids_with(self, *terms: str) -> set[int]:
        """Of the lines that have any of these in the index."""
        return {line_id for line_id, _ in self.turn.everything.ids_with([set(terms)])}

    def telling(self, lines: Sequence[Line], place: Place, *, least: int = 1) -> list[Line]:
        """Those that tell of it. Where fewer than `least` could, none is read."""
        likely = [line for line in lines if line.id in self._likely[place]]
        likely = [line for line in likely if not has_email(line.text) and not phone_numbers(line.text)]
        if len(likely) < least:
            return []
        return [line for line in likely if place.is_told_by(self.turn.read(line))]

    @cached_property
    def _likely(self) -> dict[Place, set[int]]:
        """An imported “job title” may be one that the language does not know."""
        language = self.turn.language
        having, title = self.ids_with, [language.stem(x.split()[-1]) for x in language.statements.role_labels]
        return {
            Place.ADDRESS: having(topic_term(Topic.ADDRESS)),
            Place.EMPLOYER: having(topic_term(Topic.EMPLOYER)) & having(topic_term(Topic.JOB)),
            Place.ROLE: having(topic_term(Shape.ROLE), *title),
        }


# Lines that say the same thing twice, and cards that say nothing


def _plainly(text: str) -> str:
    """Only capitals, spacing and a closing stop are ignored: “C++” is not “C#”."""
    return " ".join(text.casefold().split()).rstrip(".!")


def repeats(survey: Survey) -> Iterator[Finding]:
    for person in survey.people:
        for lines in _alike(survey.turn, person, survey.lines(person)):
            # A link falls with its line, so such a line stays. Otherwise the first does.
            linking = {link.line_id for link in survey.whole(person).links}
            spare = [line for line in lines if line.id not in linking]
            if spare := spare if len(spare) < len(lines) else spare[1:]:
                label = Said("tidy.forget_repeats", count=len(spare), person=person, line=lines[0])
                forget = ThenTidy(Forget(survey.as_it_stands(person), tuple(line.number for line in spare)))
                yield Finding(Untidy.REPEATS, Said("tidy.is_repeated"), [(person, lines)], [Choice(label, forget)])


def empty_cards(survey: Survey) -> Iterator[Finding]:
    awaited = {person.id for person, _ in waiting_proposals(survey.turn)}
    for person in survey.people:
        card = survey.whole(person)
        if not (card.current or card.links or person.is_owner or person.id in awaited):
            forget = Choice(Said("tidy.forget_card", person=person), ThenTidy(Forget(survey.as_it_stands(person))))
            yield Finding(Untidy.EMPTY, Said("tidy.is_empty"), [(person, ())], [forget])


def _alike(turn: Turn, person: Person, lines: Sequence[Line]) -> Iterator[list[Line]]:
    """“Rang today” on two days is two facts."""
    by_words: dict[object, list[Line]] = defaultdict(list)
    names = name_words(person)
    for line in lines:
        by_words[number_in(line.text, turn.language) or _plainly(after_names(names, line.text)), footing(line)].append(
            line
        )
    for same in (same for same in by_words.values() if len(same) > 1):
        by_days: dict[object, list[Line]] = defaultdict(list)
        for line in same:
            by_days[tuple(period for _, period in turn.read(line).timing.relative)].append(line)
        yield from (found for found in by_days.values() if len(found) > 1)


# Two addresses, or two jobs


def outdated(survey: Survey, kind: Untidy) -> Iterator[Finding]:
    """Lines that only repeat each other are left to `repeats`."""
    turn, places = survey.turn, [Place.ADDRESS] if kind is Untidy.ADDRESSES else [Place.EMPLOYER, Place.ROLE]
    for person in survey.people:
        pairs = [pair for place in places for pair in _rivals(survey, person, place)]
        lines = sorted({x for pair in pairs for x in pair}, key=lambda x: turn.validity(x).order(turn.today))
        if lines and not is_left_alone(turn, lines):
            fixes = list(_endings(survey, person, lines, kind))
            yield Finding(kind, Said(f"tidy.has_two_{kind}"), [(person, lines)], fixes)


def _endings(survey: Survey, person: Person, lines: Sequence[Line], kind: Untidy) -> Iterator[Choice]:
    who, newest = survey.as_it_stands(person), lines[-1]
    for line in lines:
        # An older line was true until the newest began.
        is_older = survey.turn.validity(line).first_day < survey.turn.validity(newest).first_day
        ending = Replace(who, (line.number,), newest.number if is_older else None)
        yield Choice(Said("tidy.replace", person=person, line=line), ThenTidy(ending))
    yield Choice(Said(f"tidy.leave_{kind}", person=person), LeaveLines(who, tuple(x.number for x in lines)))


def _rivals(survey: Survey, person: Person, place: Place) -> Iterator[tuple[Line, Line]]:
    lines = survey.telling(survey.whole(person).current, place, least=2)
    distinct = {(_plainly(after_own_name(person, x.text)), x.scope): x for x in lines if survey.turn.caller.sees(x)}
    telling = list(distinct.values())[-_MOST_COMPARED:]
    for line in telling if len(telling) > 1 else ():
        others = replace(survey.whole(person), lines=tuple(one for one in telling if one is not line))
        yield from ((line, old) for old in rivals(survey.turn, others, line))


# Lines that name a relative, a friend or a pet to whom nothing links


def suggested_links(survey: Survey) -> Iterator[Finding]:
    likely = survey.ids_with(NAMES_SOMEONE)
    for person in survey.people:
        for line in survey.lines(person) if likely else ():
            tie = tie_in(survey.turn.read(line)) if line.id in likely else None
            if not tie or _is_settled(survey, person, line, tie.name):
                continue
            if fixes := list(_links_from(survey, person, line, tie.relation, tie.name)):
                label = Said("tidy.leave_unlinked", person=person, line=line)
                leave = Choice(label, LeaveLines(survey.as_it_stands(person), (line.number,)))
                yield Finding(Untidy.LINKS, Said("tidy.is_unlinked"), [(person, [line])], [*fixes, leave])


def _is_settled(survey: Survey, person: Person, line: Line, name: str) -> bool:
    links, words = survey.seen(person).links, key_of(name)
    if words == key_of(person.name) or any(link.line_id == line.id for link in links):
        return True
    if is_left_alone(survey.turn, [line]):
        return True
    linked = (survey.turn.view.person(link.far_end(person.id)) for link in links)
    return any(other and name_key(words) in keys_of(other, survey.turn.language) for other in linked)


def _links_from(survey: Survey, person: Person, line: Line, relation: str, name: str) -> Iterator[Choice]:
    """The link is made from the line, and so is as private as that. A new card would not be."""
    turn, words = survey.turn, key_of(name)
    called = [other for other in turn.view.people_with(name_key(words), _MOST_LOOKED_AT) if other.id != person.id]
    others = sorted(called, key=lambda other: not is_whole_name(other, words))[:_MOST_OFFERS]
    who = survey.as_it_stands(person)
    for other, told in zip(others, told_apart(turn, others), strict=True):
        label = Said("tidy.link", other=told, person=person, relation=relation)
        yield Choice(label, LinkLine(who, line.number, found(other)))
    is_known = " " in words and any(is_whole_name(other, words) for other in others)
    if line.visibility is Visibility.ORDINARY and not is_known and (others or not forgotten_people(turn, name)):
        yield Choice(Said("tidy.link_new", name=name, person=person, relation=relation), LinkLine(who, line.number))
