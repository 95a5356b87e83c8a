"""What matters before a meeting. It only quotes, and each line is there once, under the first heading that it fits."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from ..language.topics import HEALTH_MATTERS, Topic
from ..model.periods import Period, Unit, shifted
from ..model.records import Line, Link, Person
from ..notebook.indexing import card_term, topic_term
from ..notebook.turn import Turn
from ..people.kin import Kin
from ..reading.affairs import Matter
from ..reading.endings import is_wholly_outdated
from ..recall import health
from ..recall.agenda import agenda
from ..recall.lives import last_contact
from ..recall.open_things import things
from .cards import card_note
from .choosing import the_one
from .commands import Brief
from .completing import counted
from .keeping_up import gifts_to, section_with
from .outcome import Kind, Outcome, Said, Section

_MOST_OF_A_KIND, _MOST_COMPARED = 8, 40


def brief(turn: Turn, command: Brief) -> Outcome:
    people = dict.fromkeys(the_one(turn, command, who) for who in command.people)
    sections = [section for person in people for section in _sections(turn, person)]
    hint = () if len(sections) > len(people) else Said("card.empty")
    return counted(turn, Outcome(Kind.CARD, sections=sections, hint=hint))


def _sections(turn: Turn, person: Person) -> Iterator[Section]:
    card, theirs = turn.view.card(person), things(turn, among=[person])
    still_open = [one for one in theirs if not one.closed_by]
    coming = agenda(turn, Period(turn.today, shifted(turn.today, Unit.YEAR, 1)), only=person)
    ties = turn.view.ids_with([{card_term(person.id)}, {topic_term(Topic.RELATION)}])
    family = [line for line in card.current if line.id in ties][-_MOST_OF_A_KIND:]
    groups = {
        "last_contact": [last[1]] if (last := last_contact(turn, person)) else [],
        "open": section_with(person, [one for one in still_open if one.affair.matter is not Matter.GIFT_IDEA]).lines,
        "coming": [item.line for item in coming],
        "health": health.telling_lines(turn, card, HEALTH_MATTERS, ())[::-1],
        "family": family,
        "ideas": [one.line for one in still_open if one.affair.matter is Matter.GIFT_IDEA],
        "given": [line for _, line in gifts_to(turn, [person])][:_MOST_OF_A_KIND],
    }
    taken = {line for some in groups.values() for line in some}
    others = (line for line in reversed(card.current) if line not in taken and all(x.line != line for x in theirs))
    groups["news"] = list(others)[:_MOST_OF_A_KIND]
    shown, outdated = set[Line](), outdated_among(turn, [*taken, *groups["news"]])
    yield Section(person, note=card_note(turn, person))
    for name, lines in groups.items():
        fresh = [line for line in dict.fromkeys(lines) if line not in shown]
        relations = Kin(turn).ties_of(person) if lines is family else ()
        shown.update(fresh)
        if fresh or relations:
            yield Section(person, fresh, relations, outdated=outdated, heading=Said(f"brief.{name}"))


def outdated_among(turn: Turn, lines: Sequence[Line]) -> dict[Line | Link, Line]:
    pairs = combinations(sorted(lines, key=lambda line: line.id)[-_MOST_COMPARED:], 2)
    return {old: new for old, new in pairs if is_wholly_outdated(turn.read(old), turn.read(new))}
