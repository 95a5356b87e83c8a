"""Lines that name a relative, a friend or a pet to whom nothing links."""

from collections.abc import Iterator

from ..actions.choosing import told_apart
from ..actions.commands import LeaveLines, LinkLine
from ..actions.lines import is_left_alone
from ..actions.outcome import Choice, Said
from ..model.records import Line, Person, Visibility
from ..notebook.indexing import NAMES_SOMEONE
from ..people.mention import forgotten_people
from ..people.who import found
from ..reading.name_keys import is_whole_name, keys_of, name_key
from ..reading.ties import tie_in
from ..text.words import key_of
from .findings import Finding, Survey, Untidy

_MOST_OFFERS, _MOST_LOOKED_AT = 3, 12


def suggested_links(survey: Survey) -> Iterator[Finding]:
    likely = survey.ids_with(NAMES_SOMEONE)
    for person in survey.people:
        for line in survey.lines(person):
            tie = tie_in(survey.turn.read(line)) if line.id in likely else None
            if not tie or _is_settled(survey, person, line, tie.name):
                continue
            if fixes := list(_fixes(survey, person, line, tie.relation, tie.name)):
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


def _fixes(survey: Survey, person: Person, line: Line, relation: str, name: str) -> Iterator[Choice]:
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
