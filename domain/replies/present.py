"""Turns an outcome into the reply that a caller gets."""

from datetime import UTC, datetime
from itertools import repeat

from ..actions.commands import Undo
from ..actions.outcome import Choice, Event, Outcome, Said
from ..model.changes import Action
from ..model.records import Line, Person, Proposal, Relation, State
from ..notebook.turn import Turn
from ..recall.agenda import birthday_of
from .layout import lay_out
from .reply import Reply, ShownChange, ShownLine, ShownLink, ShownPerson, ShownProposal
from .wording import Wording


def present(outcome: Outcome, turn: Turn) -> Reply:
    """`turn` sees the notebook as it is after the outcome's change."""
    words = Wording(turn, turn.voice)
    people = {outcome.about.id: outcome.about} if outcome.about else {}
    lines: list[ShownLine] = []
    proposals: list[ShownProposal] = []
    relations: list[Relation] = []
    for section in outcome.sections:
        people[section.person.id] = person = section.person
        lines += [shown_line(line, person, turn) for line in section.lines]
        proposals += map(_proposal, section.proposals, repeat(person))
        relations += section.relations
    for relation in relations:
        people |= {relation.person.id: relation.person, relation.other.id: relation.other}
    return Reply(
        outcome.kind,
        lay_out(outcome, words, turn),
        people=tuple(_person(person, outcome, turn) for person in people.values()),
        lines=tuple(lines),
        links=tuple(map(shown_link, relations)),
        changes=tuple(_change(event, words) for event in outcome.events),
        proposals=tuple(proposals),
        choices=tuple(map(words.choice, outcome.choices)),
        counts=outcome.counts,
        extra=_extra(outcome, words),
    )


def utc_text(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


def _extra(outcome: Outcome, words: Wording) -> dict[str, object]:
    if outcome.change:
        entry = outcome.change.entry
        label = Said("button.redo" if entry.action is Action.UNDO else "button.undo")
        button = {"undo": vars(words.choice(Choice(label, Undo(entry.id))))} if words.voice.has_buttons else {}
        return {"change": entry.id, **button}
    return {"needs_code": True} if outcome.needs_code else {}


def _person(person: Person, outcome: Outcome, turn: Turn) -> ShownPerson:
    """What is made for forwarding holds nothing from a line that it does not show."""
    shown = [line for section in outcome.sections for line in section.lines] if outcome.is_for_forwarding else None
    birthday = birthday_of(turn, person, shown)
    return ShownPerson(person.id, person.name, birthday.iso if birthday else None)


def shown_line(line: Line, person: Person, turn: Turn) -> ShownLine:
    validity = turn.validity(line)
    is_over = validity.has_ended(turn.today)
    state = "forgotten" if line.state is State.FORGOTTEN else "earlier" if is_over else "current"
    first, last = validity.bounds
    start, end = first.isoformat() if first else None, last.isoformat() if last else None
    evidence = utc_text(line.saved_at), line.source, line.author
    return ShownLine(
        line.id, line.number, person.id, person.name, line.text, *evidence, state, line.scope or None, start, end
    )


def shown_link(relation: Relation) -> ShownLink:
    link, person, other = relation.link, relation.person, relation.other
    return ShownLink(person.id, person.name, link.relation, other.id, other.name, utc_text(link.saved_at), link.source)


def _proposal(one: Proposal, person: Person) -> ShownProposal:
    return ShownProposal(one.id, person.id, person.name, one.text, utc_text(one.said_at), one.source, one.author)


def _change(event: Event, words: Wording) -> ShownChange:
    return ShownChange(event.entry.id, words(event.summary), utc_text(event.entry.at), event.entry.source, event.undone)
