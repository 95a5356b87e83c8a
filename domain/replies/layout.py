"""The one place where an outcome becomes text for people."""

from collections.abc import Iterator

from ..actions.outcome import Event, Kind, Outcome, Section
from ..model.records import Line, Proposal, Relation, State, Visibility, said_suffix
from ..notebook.turn import Turn
from .phrases import app_name, by, day, stamp, stretch, whose
from .reply import GAP, Row, Style
from .wording import Wording


def lay_out(outcome: Outcome, words: Wording, turn: Turn) -> tuple[Row, ...]:
    if outcome.is_for_forwarding:
        return tuple(row for section in outcome.sections for row in _bare(section))
    rows: list[Row] = []
    if outcome.lead:
        rows += [GAP, Row(Style.PROBLEM if outcome.kind is Kind.ERROR else Style.PLAIN, words(outcome.lead))]
    is_a_list_of_names = not any(one.lines or one.proposals or one.relations for one in outcome.sections)
    for index, section in enumerate(outcome.sections):
        if index == 0 or not is_a_list_of_names:
            rows.append(GAP)
        rows += _section(section, words, turn)
    if outcome.events:
        rows += [GAP, *(row for event in outcome.events for row in _event(event, words))]
    if outcome.choices and not words.voice.has_buttons:
        rows += [GAP, *_choices(outcome, words)]
    for hint in filter(None, (words(outcome.hint), outcome.warning)):
        rows += [GAP, Row(Style.HINT, hint)]
    return tuple(rows[1:])


def _section(section: Section, words: Wording, turn: Turn) -> Iterator[Row]:
    note = words(section.note)
    yield Row(Style.NAME, section.person.name, aside=f" ({note})" if note else "", person_id=section.person.id)
    for line in section.lines:
        yield Row(Style.LINE, line.text, f"{line.number}. ")
        yield Row(Style.DETAIL, "; ".join(details_of(line, turn)), "   ")
    for proposal in section.proposals:
        yield Row(Style.LINE, proposal.text, "?  ")
        yield Row(Style.DETAIL, f"proposal {proposal.id}; {origin_of(proposal)}", "   ")
    for relation in section.relations:
        yield Row(Style.LINE, _relation(relation, section), "→  ")
        yield Row(Style.DETAIL, f"linked {stamp(relation.link.saved_at, relation.link.source)}", "   ")


def _bare(section: Section) -> Iterator[Row]:
    yield Row(Style.NAME, section.person.name)
    yield from (Row(Style.LINE, line.text, "• ", f" ({line.scope})" * bool(line.scope)) for line in section.lines)


def details_of(line: Line, turn: Turn) -> Iterator[str]:
    source = line.source.removesuffix(said_suffix(line.said_on)) if line.said_on else line.source
    yield f"saved {stamp(line.saved_at, source, line.author)}"
    if line.said_on:
        yield f"said {day(line.said_on)}"
    if line.scope:
        yield f"scope “{line.scope}”"
    if line.valid_from or line.valid_until:
        bounds = ("from", line.valid_from), ("until", line.valid_until)
        yield " ".join(["true", *(f"{word} {day(bound)}" for word, bound in bounds if bound)])
    validity = turn.validity(line)
    for typed, period in validity.said.relative[:3]:
        yield f"“{typed}” is {stretch(period)}"
    if line.visibility is not Visibility.ORDINARY:
        yield line.visibility.name.lower()
    if line.state is not State.CURRENT and line.ended_at:
        yield f"{line.state.name.lower()} {day(line.ended_at)}"
    elif validity.has_ended(turn.today):
        yield "no longer current"


def origin_of(proposal: Proposal) -> str:
    return f"said {day(proposal.said_at)}, in {app_name(proposal.source)}{by(proposal.author)}"


def _relation(relation: Relation, section: Section) -> str:
    if relation.person.id == section.person.id:
        return f"{relation.link.relation}: {relation.other.name}"
    return f"{whose(relation.person)} {relation.link.relation}"


def _event(event: Event, words: Wording) -> Iterator[Row]:
    entry = event.entry
    yield Row(Style.LINE, words(event.summary), f"{entry.id}. ")
    yield Row(Style.DETAIL, stamp(entry.at, entry.source, entry.author) + ("; undone" if event.undone else ""), "   ")


def _choices(outcome: Outcome, words: Wording) -> Iterator[Row]:
    voice = words.voice
    for number, choice in enumerate(map(words.choice, outcome.choices), 1):
        yield Row(Style.CHOICE, choice.label, f"[{number}] ")
        if not voice.can_answer:
            yield Row(Style.DETAIL, voice.spell(choice.say), "    ")
    if voice.can_answer:
        prefix = "" if voice.is_command or voice.hears_bare_answers else voice.prefix
        answer = f"“{prefix}yes”" if len(outcome.choices) == 1 else f"a number, such as “{prefix}1”"
        if outcome.kind is Kind.QUESTION:
            yield Row(Style.HINT, f"Answer with {answer}, or with “{prefix}no”.")
        else:
            yield Row(Style.HINT, f"If you want that, answer with {answer}.")
