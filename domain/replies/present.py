"""Turns an outcome into the reply that a caller gets: its fields for programs, and its rows for people."""

from collections.abc import Iterator
from datetime import UTC, date, datetime
from itertools import groupby
from operator import itemgetter

from ..actions.commands import Undo
from ..actions.outcome import UNSHOWN, Choice, Event, Kind, Outcome, Said, Section, Text, Why
from ..model.changes import Action
from ..model.records import Line, Person, Proposal, Relation, State, Visibility, said_suffix
from ..model.voice import Voice
from ..notebook.turn import Turn
from ..reading.affairs import Matter, affair_of
from ..reading.endings import is_partly_outdated
from ..reading.reader import Reading
from ..recall.lives import birthday_of
from .phrases import app_name, day, stamp, stretch, weekday, whose, with_author
from .reply import GAP, Reply, Row, ShownAlso, ShownChange, ShownLine, ShownLink, ShownPerson, ShownProposal, Style
from .wording import Wording, worded


def present(outcome: Outcome, turn: Turn) -> Reply:
    """`turn` sees the notebook as it is after the outcome's change."""
    words = Wording(turn)
    people = {outcome.about.id: outcome.about} if outcome.about else {}
    lines: list[ShownLine] = []
    proposals: list[ShownProposal] = []
    relations: list[Relation] = []
    for section in (one for one in outcome.sections if not one.is_only_beside):
        people[section.person.id] = person = section.person
        lines += [shown_line(line, person, turn, section.outdated.get(line)) for line in section.lines]
        proposals += [_proposal(proposal, person) for proposal in section.proposals]
        relations += section.relations
    for relation in relations:
        people |= {relation.person.id: relation.person, relation.other.id: relation.other}
    return Reply(
        outcome.kind,
        _rows(outcome, words),
        people=tuple(_person(person, outcome, turn) for person in people.values()),
        lines=tuple(lines),
        links=tuple(map(shown_link, dict.fromkeys([*relations, *(x for one in outcome.sections for x in one.path)]))),
        changes=tuple(_change(event, words) for event in outcome.events),
        proposals=tuple(proposals),
        choices=tuple(map(words.choice, outcome.choices)),
        counts=outcome.counts,
        extra=_extra(outcome, words),
        also=tuple(
            ShownAlso(**vars(shown_line(line, section.person, turn)), why=why) for why, section, line in beside(outcome)
        ),
    )


def beside(outcome: Outcome) -> Iterator[tuple[Why, Section, Line]]:
    """The lines that do not answer, in the order in which they are shown."""
    some = [section for section in outcome.sections if section.also]
    return ((why, one, line) for why in Why for one in some for line, its in one.also.items() if its is why)


def done(voice: Voice, text: Text) -> Reply:
    return Reply.done(worded(voice, text))


def error(voice: Voice, text: Text) -> Reply:
    return Reply.error(worded(voice, text))


def row(voice: Voice, text: Text, style: Style = Style.PLAIN) -> Row:
    return Row(style, worded(voice, text))


def secret(text: str) -> tuple[Row, ...]:
    return GAP, Row(Style.SECRET, text, "    "), GAP


def utc_text(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


def _extra(outcome: Outcome, words: Wording) -> dict[str, object]:
    extra: dict[str, object] = {"needs_code": True} if outcome.needs_code else {}
    extra |= {"change": outcome.change.entry.id} if outcome.change else {}
    return extra | _for_buttons(outcome, words) if words.voice.has_buttons else extra


def _for_buttons(outcome: Outcome, words: Wording) -> dict[str, object]:
    """The command of each choice, what a change did and its undo, and which rows do not answer."""
    from ..actions.undo import told
    from ..actions.values import as_value

    extra: dict[str, object] = {"commands": [as_value(choice.command) for choice in outcome.choices]}
    if outcome.change:
        entry = outcome.change.entry
        undo = Choice(Said("button.redo" if entry.action is Action.UNDO else "button.undo"), Undo(entry.id))
        extra["undo"] = vars(words.choice(undo)) | {"command": as_value(undo.command)}
        extra["did"] = words(told(words.turn, entry))
    extra |= {"asked_of": [person.id for person in outcome.asked_of]} if outcome.asked_of else {}
    if aside := list(_beside(outcome, words))[1:]:
        first = _rows(outcome, words).index(aside[0])
        extra["also_rows"] = [first, first + len(aside)]
    return extra


def _person(person: Person, outcome: Outcome, turn: Turn) -> ShownPerson:
    """What is made for forwarding holds nothing from a line that it does not show."""
    shown = [line for section in outcome.sections for line in section.lines] if outcome.is_for_forwarding else None
    birthday = birthday_of(turn, person, shown)
    return ShownPerson(person.id, person.name, birthday.iso if birthday else None)


def shown_line(line: Line, person: Person, turn: Turn, later: Line | None = None) -> ShownLine:
    validity = turn.validity(line)
    is_over = validity.has_ended(turn.today)
    state = "forgotten" if line.state is State.FORGOTTEN else "earlier" if is_over else "current"
    first, last = validity.bounds
    start, end = first.isoformat() if first else None, last.isoformat() if last else None
    evidence = utc_text(line.saved_at), line.source, line.author
    told = (line.id, line.number, person.id, person.name, line.text, *evidence, state, line.scope or None, start, end)
    return ShownLine(*told, outdated_by=later.number if later else None)


def shown_link(relation: Relation) -> ShownLink:
    link, person, other = relation.link, relation.person, relation.other
    return ShownLink(person.id, person.name, link.relation, other.id, other.name, utc_text(link.saved_at), link.source)


def _proposal(one: Proposal, person: Person) -> ShownProposal:
    return ShownProposal(one.id, person.id, person.name, one.text, utc_text(one.said_at), one.source, one.author)


def _change(event: Event, words: Wording) -> ShownChange:
    return ShownChange(event.entry.id, words(event.summary), utc_text(event.entry.at), event.entry.source, event.undone)


def _rows(outcome: Outcome, words: Wording) -> tuple[Row, ...]:
    if outcome.is_for_forwarding:
        return tuple(one for section in outcome.sections for one in _bare(section))
    rows: list[Row] = []
    if outcome.lead:
        rows += [GAP, Row(Style.PROBLEM if outcome.kind is Kind.ERROR else Style.PLAIN, words(outcome.lead))]
    is_a_list_of_names = not any(one.lines or one.proposals or one.relations for one in outcome.sections)
    for index, section in enumerate(one for one in outcome.sections if not one.is_only_beside):
        if index == 0 or not is_a_list_of_names:
            rows.append(GAP)
        rows += _section(section, words)
    rows += _beside(outcome, words)
    if outcome.closing:
        rows += [GAP, Row(Style.HINT, words(outcome.closing))]
    if outcome.events:
        rows += [GAP, *(one for event in outcome.events for one in _event(event, words))]
    if outcome.choices and not words.voice.has_buttons:
        rows += [GAP, *_choices(outcome, words)]
    for hint in filter(None, (words(outcome.hint), outcome.warning)):
        rows += [GAP, Row(Style.HINT, hint)]
    return tuple(rows[1:])


def _section(section: Section, words: Wording) -> Iterator[Row]:
    path = [Said("answer.by_way_of", it=link) for link in section.path]
    voice, note = words.voice, "; ".join(filter(None, map(words, (section.note, *path))))
    if section.heading:
        yield Row(Style.PLAIN, words(section.heading))
    else:
        yield Row(Style.NAME, section.person.name, aside=f" ({note})" if note else "", person_id=section.person.id)
    for line in section.lines:
        yield from _line(line, words, section.outdated.get(line))
    for proposal in section.proposals:
        yield Row(Style.LINE, proposal.text, "?  ")
        yield _detail(voice.phrase("detail.proposal", number=proposal.id, origin=origin_of(proposal, voice)))
    for relation in section.relations:
        yield Row(Style.LINE, _relation(relation, section, voice), "→  ")
        linked = voice.phrase(
            "detail.linked" if relation.link.id else "detail.written",
            stamp=stamp(voice, relation.link.saved_at, relation.link.source),
        )
        yield _detail("; ".join([*_outdated(voice, section.outdated.get(relation.link)), linked]))


def _line(line: Line, words: Wording, later: Line | None = None) -> Iterator[Row]:
    yield Row(Style.LINE, line.text, f"{line.number}. ")
    yield _detail("; ".join([*outdated_by(words.turn, line, later), *details_of(line, words.turn)]))


def outdated_by(turn: Turn, line: Line, later: Line | None) -> list[str]:
    if later is None:
        return []
    old = turn.read(line)
    if affair_of(old):
        return _outdated(turn.voice, later, "detail.closed")
    key = "detail.partly_outdated" if is_partly_outdated(old, turn.read(later)) else "detail.outdated"
    return _outdated(turn.voice, later, key)


def _outdated(voice: Voice, later: Line | None, key: str = "detail.outdated") -> list[str]:
    return [voice.phrase(key, number=later.number)] if later else []


def _beside(outcome: Outcome, words: Wording) -> Iterator[Row]:
    """Each kind under its heading. A reply about one person has named them already."""
    people = {section.person for section in outcome.sections}.union(filter(None, [outcome.about]), outcome.asked_of)
    is_about_one = len(people) == len(outcome.sections) == 1 and UNSHOWN in outcome.counts
    for why, some in groupby(beside(outcome), key=itemgetter(0)):
        yield from (GAP, Row(Style.PLAIN, words(Said(f"also.{why}"))))
        for person, lines in groupby(some, key=lambda one: one[1].person):
            if not is_about_one:
                yield Row(Style.NAME, person.name, person_id=person.id)
            yield from (one for *_, line in lines for one in _line(line, words))


def _bare(section: Section) -> Iterator[Row]:
    yield Row(Style.NAME, section.person.name)
    yield from (Row(Style.LINE, line.text, "• ", f" ({line.scope})" * bool(line.scope)) for line in section.lines)


def details_of(line: Line, turn: Turn) -> Iterator[str]:
    voice, validity = turn.voice, turn.validity(line)
    source = line.source.removesuffix(said_suffix(line.said_on)) if line.said_on else line.source
    yield voice.phrase("detail.saved", stamp=stamp(voice, line.saved_at, source, line.author))
    if line.said_on:
        yield voice.phrase("detail.said", day=day(voice, line.said_on))
    if line.scope:
        yield voice.phrase("detail.scope", scope=line.scope)
    if line.valid_from or line.valid_until:
        first, last = (bound and day(voice, bound) for bound in (line.valid_from, line.valid_until))
        key = "detail.true_between" if first and last else "detail.true_from" if first else "detail.true_until"
        yield voice.phrase(key, first=first, last=last)
    yield from _when(line, turn)
    if line.visibility is not Visibility.ORDINARY:
        yield voice.phrase("detail.hidden" if line.visibility is Visibility.HIDDEN else "detail.private")
    if line.state is not State.CURRENT and line.ended_at:
        key = "detail.forgotten" if line.state is State.FORGOTTEN else _how_it_ended(line, turn)
        yield voice.phrase(key, day=day(voice, line.ended_at))
    elif validity.has_ended(turn.today):
        yield voice.phrase("detail.ended")


def _when(line: Line, turn: Turn) -> Iterator[str]:
    """The days that its words were taken for."""
    voice, reading = turn.voice, turn.read(line)
    affair = affair_of(reading) if _may_have_a_day(reading) else None
    when = affair.when if affair and affair.matter is not Matter.IN_TOUCH else None
    if when and (first := when.first(datetime.combine(line.day, line.saved_at.time()))):
        its_day, hour = weekday(voice, first[0]), first[1]
        due = voice.phrase("time.at", day=its_day, time=hour) if hour else its_day
        yield voice.phrase("detail.first_due" if when.repeat else "detail.due", when=due)
        if when.repeat and when.repeat.last < date.max:
            yield voice.phrase("detail.last_due", when=weekday(voice, when.repeat.last))
        return
    settled = (
        one for one in reading.periods if not one.is_relative and "/" in reading.message.span(one.first, one.last)
    )
    typed = [(reading.message.span(one.first, one.last), one.period) for one in settled if turn.date_order is not None]
    for words, period in [*reading.timing.relative, *typed][:3]:
        yield voice.phrase("detail.means", typed=words, period=stretch(voice, period))


def _may_have_a_day(reading: Reading) -> bool:
    """Most lines have no word for a time to come, and need not be read for what they leave open."""
    past = {at for one in reading.periods if one.period.last < reading.day for at in range(one.first, one.last)}
    keys = (key for at, key in enumerate(reading.message.keys) if at not in past)
    is_dated = any(one.first not in past for one in reading.periods)
    return is_dated or any(key[0].isdigit() or key in reading.language.dates.times for key in keys)


def _how_it_ended(line: Line, turn: Turn) -> str:
    card = turn.everything.card(line.person_id) if affair_of(turn.read(line)) else None
    return "detail.done" if card and (last := card.numbered(line.number)) and last.id == line.id else "detail.replaced"


def origin_of(proposal: Proposal, voice: Voice) -> str:
    said = voice.phrase("origin.said", day=day(voice, proposal.said_at), app=app_name(voice, proposal.source))
    return with_author(voice, said, proposal.author)


def _relation(relation: Relation, section: Section, voice: Voice) -> str:
    if relation.person.id == section.person.id:
        return f"{relation.link.relation}: {relation.other.name}"
    return voice.phrase("detail.their_relation", whose=whose(voice, relation.person), relation=relation.link.relation)


def _event(event: Event, words: Wording) -> Iterator[Row]:
    when = stamp(words.voice, event.entry.at, event.entry.source, event.entry.author)
    yield Row(Style.LINE, words(event.summary), f"{event.entry.id}. ")
    yield _detail(words.voice.phrase("detail.undone", stamp=when) if event.undone else when)


def _detail(text: str) -> Row:
    return Row(Style.DETAIL, text, "   ")


def _choices(outcome: Outcome, words: Wording) -> Iterator[Row]:
    voice = words.voice
    for number, choice in enumerate(map(words.choice, outcome.choices), 1):
        yield Row(Style.CHOICE, choice.label, f"[{number}] ")
        if not voice.can_answer:
            yield Row(Style.DETAIL, voice.spell(choice.say), "    ")
    if voice.can_answer:
        prefix = "" if voice.is_command or voice.hears_bare_answers else voice.prefix
        key = "choices.must" if outcome.kind is Kind.QUESTION else "choices.may"
        yield row(voice, Said(key, prefix=prefix, count=len(outcome.choices)), Style.HINT)
