"""A line from an agent or an import that may correct an older one. Both stand until the owner decides."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple, TypeVar

from ..model.changes import Action
from ..model.records import Card, Line, Pair, Person, Proposal, State
from ..notebook.indexing import CORRECTS
from ..notebook.turn import Turn
from ..people.choosing import numbered_name, person_at
from ..reading.timing import first_day, timing
from ..replies.phrases import counted, day, excerpt, listed
from .lines import current, leave_alone, numbers_at
from .outcome import Choice, Kind, Outcome, Section, refusal
from .proposals import shown_with_choices, waiting_proposals

LINES_OF_EACH = 8


def side_by_side(turn: Turn, waiting: Sequence[tuple[Pair, Person, Person]]) -> tuple[list[Section], list[Choice]]:
    sections, choices = [], list[Choice]()
    for pair, one, other in waiting:
        cards = [turn.view.card(one), turn.view.card(other)]
        notes = (f"#{one.id}", f"#{other.id}; {pair.reason} as #{one.id}")
        sections += [
            Section(card.person, card.current[:LINES_OF_EACH], note=note)
            for card, note in zip(cards, notes, strict=True)
        ]
        choices += settling(turn, *cards)
    return sections, choices


def settling(turn: Turn, one: Card, other: Card) -> tuple[Choice, Choice]:
    both = f"{numbered_name(one.person)} and {numbered_name(other.person)}"
    return (
        Choice(f"Merge {both}", f"merge {' and '.join(map(turn.reference_as_it_stands, (one, other)))}"),
        Choice(f"Keep {both} as two people", f"keep both #{one.person.id} and #{other.person.id}"),
    )


def keep_apart(turn: Turn, one: Person, other: Person) -> Outcome:
    if one.id == other.id:
        raise refusal(f"That is one card twice. Give two numbers, as in {turn.example('keep both #1 and #2')}.")
    pairs = [pair for pair in turn.notebook.pairs(one.id) if other.id in (pair.person_id, pair.other_id)]
    for pair in pairs or [turn.draft.add_pair(one.id, other.id, "the same name")]:
        turn.draft.put(pair, replace(pair, kept=True))
    lead = f"{numbered_name(one)} and {numbered_name(other)} stay two people."
    return Outcome(
        Kind.DONE, lead, choices=next_in_review(turn, one, other), change=turn.draft.finish(Action.KEEP_BOTH)
    )


def next_in_review(turn: Turn, one: Person, other: Person) -> list[Choice]:
    """Offered once a waiting pair has been settled."""
    settled = [{first.id, second.id} == {one.id, other.id} for _, first, second in waiting_pairs(turn)]
    return [Choice("Next in review", "review")] if any(settled) and not all(settled) else []


def waiting_pairs(turn: Turn) -> list[tuple[Pair, Person, Person]]:
    pairs = [pair for pair in turn.notebook.pairs() if not pair.kept]
    ends = ((pair, turn.view.person(pair.person_id), turn.view.person(pair.other_id)) for pair in pairs)
    return [(pair, one, other) for pair, one, other in ends if one and other]


# An export holds no day outside these.
_FIRST_END, _LAST_END = date(1900, 1, 1), date(2999, 12, 31)


class Correction(NamedTuple):
    person: Person
    old: Line
    new: Line


def waiting_corrections(turn: Turn) -> list[Correction]:
    return [
        Correction(person, old, new)
        for person, new in turn.view.lines_with([{CORRECTS}])
        for old in turn.view.card(person).current
        if old.id in new.may_replace and new.state is State.CURRENT
    ]


def deciding(turn: Turn, correction: Correction) -> tuple[Choice, Choice]:
    person, old, new = correction
    card = turn.reference_as_it_stands(turn.view.card(person))
    return (
        Choice(
            f"Replace “{excerpt(old.text)}” with “{excerpt(new.text)}”",
            f"replace {card} {old.number} with {new.number}",
        ),
        Choice(
            f"Keep both of {person.name}’s lines {old.number} and {new.number}",
            f"keep both #{person.id} {old.number} and {new.number}",
        ),
    )


def hand_over(turn: Turn, person: Person, olds: list[Line], new: Line) -> Outcome:
    """The old lines are true until the day before the new one starts, which may still be to come."""
    start = first_day(new)
    last = min(start - timedelta(1), _LAST_END) if start > _FIRST_END else _FIRST_END
    ended = [_end(turn, old, last, is_over=start <= turn.today) for old in olds]
    new = _without_doubts(turn, new, olds)
    lead = "Replaced. The older line now shows only in history, and in questions about the past."
    if start > turn.today:
        lead = f"The newer line takes over on {day(start)}."
    sections = [Section(person, [new, *ended])]
    return Outcome(Kind.DONE, lead, sections, _next(turn, olds, new), change=turn.draft.finish(Action.REPLACE))


def keep_lines(turn: Turn, card: Card, numbers: list[int]) -> Outcome:
    lines = [current(turn, card, number) for number in numbers]
    kept = [_without_doubts(turn, line, lines) for line in lines]
    leave_alone(turn, card.person, lines)
    choices = _next(turn, lines, max(lines, key=lambda line: line.id))
    change = turn.draft.finish(Action.KEEP_LINES)
    return Outcome(Kind.DONE, "Both lines stay.", [Section(card.person, kept)], choices, change=change)


def _end(turn: Turn, old: Line, last: date, *, is_over: bool) -> Line:
    times = timing(old)
    if times.start is None or times.start <= last:
        old = turn.draft.put(old, replace(old, valid_until=min(last, times.end or last)))
    return turn.draft.end(old, State.REPLACED) if is_over else old


def _without_doubts(turn: Turn, line: Line, about: list[Line]) -> Line:
    settled = {other.id for other in about}
    return turn.draft.put(line, replace(line, may_replace=tuple(id_ for id_ in line.may_replace if id_ not in settled)))


def _next(turn: Turn, olds: list[Line], new: Line) -> list[Choice]:
    settled = [one.new.id == new.id and one.old in olds for one in waiting_corrections(turn)]
    return [Choice("Next in review", "review")] if any(settled) and not all(settled) else []


T = TypeVar("T")

_PROPOSALS_AT_ONCE = 5


class Queue(NamedTuple):
    """The names are typed after `review`, and are the keys of its `counts`."""

    corrections: list[Correction]
    proposals: list[tuple[Person, Proposal]]
    duplicates: list[tuple[Pair, Person, Person]]

    @property
    def counts(self) -> dict[str, int]:
        return {kind: len(waiting) for kind, waiting in self._asdict().items()}


KINDS = Queue._fields


def queue_of(turn: Turn) -> Queue:
    return Queue(waiting_corrections(turn), waiting_proposals(turn), waiting_pairs(turn))


def review(turn: Turn, at: int) -> Outcome:
    queue, asked = queue_of(turn), turn.message.key(at)
    waiting = [kind for kind, count in queue.counts.items() if count]
    shown = _first(turn, [kind for kind in waiting if asked in ("", kind)])
    leads, sections, choices = list[str](), list[Section](), list[Choice]()
    for kind in shown:
        lead, theirs, offers = _part(turn, queue, kind)
        leads, sections, choices = [*leads, lead], [*sections, *theirs], [*choices, *offers]
    others = [turn.example(f"review {kind}") for kind in waiting if kind not in shown]
    if leads:
        lead = f"{'. '.join(leads)}:"
    else:
        lead = f"No {asked} are waiting." if others else "Nothing is waiting for review."
    hint = f"More is waiting: see {listed(others)}." if others else ""
    counts = {"review": sum(queue.counts.values()), **queue.counts}
    return Outcome(Kind.LIST, lead, sections, choices, hint, counts=counts)


def _part(turn: Turn, queue: Queue, kind: str) -> tuple[str, list[Section], list[Choice]]:
    if kind == "corrections":
        shown = _first(turn, queue.corrections)
        lead = f"{counted(len(queue.corrections), 'line')} may be replaced by what an agent or an import brought"
        sections = [Section(one.person, [one.old, one.new]) for one in shown]
        return lead, sections, [choice for one in shown for choice in deciding(turn, one)]
    if kind == "proposals":
        lead = f"{counted(len(queue.proposals), 'sentence')} may be worth saving"
        return lead, *shown_with_choices(_first(turn, queue.proposals, _PROPOSALS_AT_ONCE))
    lead = f"{counted(len(queue.duplicates), 'pair')} of cards may be one person"
    return lead, *side_by_side(turn, _first(turn, queue.duplicates))


def _first(turn: Turn, waiting: list[T], count: int = 1) -> list[T]:
    return waiting if turn.voice.is_whole else waiting[:count]


def keep_both(turn: Turn, at: int) -> Outcome:
    """Two cards, or two lines of one card."""
    usage = "keep both #1 and #2"
    one, mention = person_at(turn, at, usage)
    if numbers := numbers_at(turn, mention.last):
        return keep_lines(turn, turn.view.card(one), numbers)
    return keep_apart(turn, one, person_at(turn, turn.message.skip(mention.last, "and"), usage)[0])
