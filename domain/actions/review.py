"""`review`, and settling what waits there: lines that may correct older ones, proposals, and possible duplicates."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple, TypeVar

from ..model.archive import keyed_hash
from ..model.changes import Action
from ..model.records import Card, Line, Origin, Pair, Person, Proposal, State, said_suffix
from ..notebook.draft import Draft
from ..notebook.indexing import CORRECTS
from ..notebook.turn import Turn
from ..people.who import found
from ..reading.name_keys import gist
from ..reading.timing import Validity
from .choosing import current, the_card, the_one, whole_card
from .commands import KeepApart, KeepLines, Merge, Replace, Review, SaveProposals, SkipProposals, runs_of
from .outcome import Choice, Kind, Outcome, Said, Section, refusal
from .save import offers_for

T = TypeVar("T")
Proposed = tuple[Person, Proposal]
Doubled = tuple[Pair, Person, Person]
Shown = tuple[list[Section], list[Choice]]

LINES_OF_EACH, _PROPOSALS_AT_ONCE = 8, 5
# An export holds no day outside these.
_FIRST_END, _LAST_END = date(1900, 1, 1), date(2999, 12, 31)
_TIDY = "tidy"


class Correction(NamedTuple):
    """A line from an agent or an import that differs from an older one. Both stand until the owner decides."""

    person: Person
    old: Line
    new: Line


class Queue(NamedTuple):
    """The names are the kinds of `Review`, and the keys of its `counts`."""

    corrections: list[Correction]
    proposals: list[Proposed]
    duplicates: list[Doubled]

    @property
    def counts(self) -> dict[str, int]:
        return {kind: len(waiting) for kind, waiting in self._asdict().items()}


def queue_of(turn: Turn) -> Queue:
    return Queue(_waiting_corrections(turn), waiting_proposals(turn), waiting_pairs(turn))


def review(turn: Turn, command: Review) -> Outcome:
    queue = queue_of(turn)
    counts, show = queue.counts, dict(zip(Queue._fields, (_corrections, _proposals, _duplicates), strict=True))
    waiting = [kind for kind, count in counts.items() if count]
    kinds = _first(turn, [kind for kind in waiting if command.kind in ("", kind)])
    lead, sections, choices = list[Said](), list[Section](), list[Choice]()
    for kind in kinds:
        amount = Said(f"review.{kind}", count=counts[kind])
        lead.append(Said("review.last_kind" if kind == kinds[-1] else "review.kind", amount=amount))
        theirs, offers = show[kind](turn, queue)
        sections, choices = [*sections, *theirs], [*choices, *offers]
    others = [Said("review.other", command=Review(kind)) for kind in waiting if kind not in kinds]
    lead = lead or [Said(f"review.no_{command.kind}" if others else "review.nothing")]
    hint = Said("review.more", others=others) if others else ()
    return Outcome(Kind.LIST, lead, sections, choices, hint, counts={"review": sum(counts.values()), **counts})


def _first(turn: Turn, waiting: list[T], count: int = 1) -> list[T]:
    return waiting if turn.is_whole else waiting[:count]


def _next(are_settled: Sequence[bool], kind: str = "") -> list[Choice]:
    """Offered once some of what waited has been settled, but not all."""
    return [Choice(Said("review.next"), Review(kind))] if any(are_settled) and not all(are_settled) else []


# Corrections


def _waiting_corrections(turn: Turn) -> list[Correction]:
    return [
        Correction(person, old, new)
        for person, new in turn.view.lines_with([{CORRECTS}])
        for old in turn.view.card(person).current
        if old.id in new.may_replace and new.state is State.CURRENT
    ]


def _corrections(turn: Turn, queue: Queue) -> Shown:
    shown = _first(turn, queue.corrections)
    return [Section(one.person, [one.old, one.new]) for one in shown], [x for one in shown for x in deciding(turn, one)]


def deciding(turn: Turn, correction: Correction) -> tuple[Choice, Choice]:
    person, old, new = correction
    as_it_stands, numbers = found(person, turn.view.card(person).revision), (old.number, new.number)
    return (
        Choice(Said("review.replace", old=old, new=new), Replace(as_it_stands, (old.number,), new.number)),
        Choice(Said("review.keep_lines", person=person, numbers=numbers), KeepLines(found(person), numbers)),
    )


def replace_lines(turn: Turn, command: Replace) -> Outcome:
    card = the_card(turn, command)
    lines = [current(card, number) for number in command.numbers]
    if command.successor in command.numbers:
        raise refusal(Said("replace.one_other"))
    if command.successor is not None:
        return _hand_over(turn, card.person, lines, current(card, command.successor))
    draft = turn.new_draft()
    ended = [draft.end(line, State.REPLACED) for line in lines]
    return Outcome(Kind.DONE, Said("replace.done"), [Section(card.person, ended)], change=draft.finish(Action.REPLACE))


def _hand_over(turn: Turn, person: Person, olds: list[Line], new: Line) -> Outcome:
    """The old lines are true until the day before the new one starts, which may still be to come."""
    start, draft = turn.validity(new).first_day, turn.new_draft()
    last = min(start - timedelta(1), _LAST_END) if start > _FIRST_END else _FIRST_END
    ended = [_end(draft, turn.validity(old), last, is_over=start <= turn.today) for old in olds]
    lead = Said("replace.later", start=start) if start > turn.today else Said("replace.handed_over")
    sections = [Section(person, [_without_doubts(draft, new, olds), *ended])]
    return Outcome(Kind.DONE, lead, sections, _next_after_lines(turn, olds, new), change=draft.finish(Action.REPLACE))


def keep_lines(turn: Turn, command: KeepLines) -> Outcome:
    card, draft = the_card(turn, command), turn.new_draft()
    lines = [current(card, number) for number in command.numbers]
    sections = [Section(card.person, [_without_doubts(draft, line, lines) for line in lines])]
    leave_alone(turn, draft, card.person, lines)
    choices = _next_after_lines(turn, lines, max(lines, key=lambda line: line.id))
    return Outcome(Kind.DONE, Said("review.lines_stay"), sections, choices, change=draft.finish(Action.KEEP_LINES))


def _end(draft: Draft, validity: Validity, last: date, *, is_over: bool) -> Line:
    old, times = validity.line, validity.said
    if times.start is None or times.start <= last:
        old = draft.put(old, replace(old, valid_until=min(last, times.end or last)))
    return draft.end(old, State.REPLACED) if is_over else old


def _without_doubts(draft: Draft, line: Line, about: list[Line]) -> Line:
    settled = {other.id for other in about}
    return draft.put(line, replace(line, may_replace=tuple(id_ for id_ in line.may_replace if id_ not in settled)))


def _next_after_lines(turn: Turn, olds: list[Line], new: Line) -> list[Choice]:
    return _next([one.new.id == new.id and one.old in olds for one in _waiting_corrections(turn)])


# Proposals


def waiting_proposals(turn: Turn) -> list[Proposed]:
    """Not those that have since been saved some other way, perhaps as a line that is kept back."""
    waiting, on_card = [], dict[int, set[str]]()
    for proposal in turn.everything.proposals():
        if not proposal.settled and (person := turn.view.person(proposal.person_id)):
            if person.id not in on_card:
                on_card[person.id] = {gist(person, line.text) for line in whole_card(turn, person).lines}
            if gist(person, proposal.text) not in on_card[person.id]:
                waiting.append((person, proposal))
    return waiting


def _proposals(turn: Turn, queue: Queue) -> Shown:
    """A choice for several names each of them, so it saves none that was not shown."""
    shown = _first(turn, queue.proposals, _PROPOSALS_AT_ONCE)
    by_person = groupby(shown, key=lambda one: one[0])
    sections = [Section(person, proposals=[proposal for _, proposal in theirs]) for person, theirs in by_person]
    proposals, choices = [proposal for _, proposal in shown], list[Choice]()
    for some in [[one] for one in proposals] + ([proposals] if len(proposals) > 1 else []):
        runs, slots = runs_of(one.id for one in some), {"count": len(some), "text": some[0].text}
        choices.append(Choice(Said("proposal.save", **slots), SaveProposals(runs)))
        choices.append(Choice(Said("proposal.skip", **slots), SkipProposals(runs)))
    return sections, choices


def save_proposals(turn: Turn, command: SaveProposals) -> Outcome:
    draft, saved = turn.new_draft(), dict[Person, list[Line]]()
    chosen, going_on = _settle(turn, draft, command.runs)
    for person, proposal in chosen:
        said_on = proposal.said_at.date()
        line = draft.add_line(person.id, proposal.text, source=proposal.source + said_suffix(said_on))
        saved.setdefault(person, []).append(draft.put(line, replace(line, author=proposal.author, said_on=said_on)))
    sections = [Section(person, lines) for person, lines in saved.items()]
    offers = offers_for(turn, draft, sections[0].person, sections[0].lines[0]) if len(chosen) == 1 else []
    lead = Said("proposal.saved", count=len(chosen))
    return Outcome(Kind.DONE, lead, sections, [*offers, *going_on], change=draft.finish(Action.SAVE_PROPOSALS))


def skip_proposals(turn: Turn, command: SkipProposals) -> Outcome:
    draft = turn.new_draft()
    chosen, going_on = _settle(turn, draft, command.runs)
    lead = Said("proposal.skipped", count=len(chosen))
    return Outcome(Kind.DONE, lead, choices=going_on, change=draft.finish(Action.SKIP_PROPOSALS))


def _settle(turn: Turn, draft: Draft, runs: Sequence[range]) -> tuple[list[Proposed], list[Choice]]:
    waiting = {one: any(one[1].id in run for run in runs) for one in waiting_proposals(turn)}
    if not (chosen := [one for one, is_chosen in waiting.items() if is_chosen]):
        raise refusal(Said("proposal.none"))
    for _, proposal in chosen:
        draft.put(proposal, replace(proposal, settled=True))
    return chosen, _next(list(waiting.values()), "proposals")


# Duplicates


def waiting_pairs(turn: Turn) -> list[Doubled]:
    pairs = [pair for pair in turn.everything.pairs() if not pair.kept]
    ends = ((pair, turn.view.person(pair.person_id), turn.view.person(pair.other_id)) for pair in pairs)
    return [(pair, one, other) for pair, one, other in ends if one and other]


def _duplicates(turn: Turn, queue: Queue) -> Shown:
    sections, choices = list[Section](), list[Choice]()
    for pair, one, other in _first(turn, queue.duplicates):
        first, second = turn.view.card(one), turn.view.card(other)
        note = Said("review.why_a_pair", person=other, reason=pair.reason, first=one)
        sections.append(Section(one, first.current[:LINES_OF_EACH], note=Said("card.number", person=one)))
        sections.append(Section(other, second.current[:LINES_OF_EACH], note=note))
        choices += settling(first, second)
    return sections, choices


def settling(first: Card, second: Card) -> tuple[Choice, Choice]:
    one, other = first.person, second.person
    merge = Merge(found(one, first.revision), found(other, second.revision))
    return (
        Choice(Said("review.merge", one=one, other=other), merge),
        Choice(Said("review.keep_apart", one=one, other=other), KeepApart(found(one), found(other))),
    )


def keep_apart(turn: Turn, command: KeepApart) -> Outcome:
    one, other, draft = the_one(turn, command, command.one), the_one(turn, command, command.other), turn.new_draft()
    if one.id == other.id:
        raise refusal(Said("review.one_card"))
    pairs = [pair for pair in turn.everything.pairs(one.id) if other.id in (pair.person_id, pair.other_id)]
    for pair in pairs or [draft.add_pair(one.id, other.id, "the same name")]:
        draft.put(pair, replace(pair, kept=True))
    lead = Said("review.kept_apart", one=one, other=other)
    return Outcome(Kind.DONE, lead, choices=next_after_pair(turn, one, other), change=draft.finish(Action.KEEP_BOTH))


def next_after_pair(turn: Turn, one: Person, other: Person) -> list[Choice]:
    return _next([{first.id, second.id} == {one.id, other.id} for _, first, second in waiting_pairs(turn)])


# Lines that the owner wants left as they are


def leave_alone(turn: Turn, draft: Draft, person: Person, lines: Sequence[Line]) -> None:
    if not is_left_alone(turn, lines):
        draft.add_origin(Origin(0, person.id, _TIDY, _record_id(turn, lines), turn.caller.source))


def is_left_alone(turn: Turn, lines: Sequence[Line]) -> bool:
    """Exactly these. With one more, or with new words for one, there is something new to look at."""
    return bool(turn.everything.origins_with(_TIDY, _record_id(turn, lines)))


def _record_id(turn: Turn, lines: Sequence[Line]) -> str:
    """A line keeps its id through a merge. The time tells it from another copy’s line with that id."""
    marks = sorted(f"{line.id} {int(line.saved_at.timestamp())}" for line in lines)
    return keyed_hash(turn.everything.hash_key(), " ".join([_TIDY, *marks]))
