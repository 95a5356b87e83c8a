"""`review`: all that waits for the owner. A program is given everything, and a person one kind at a time."""

from typing import NamedTuple, TypeVar

from ..names.choosing import person_at
from ..records import Pair, Person, Proposal
from ..replies.outcome import Choice, Kind, Outcome, Section
from ..replies.phrases import counted, listed
from ..turn import Turn
from .corrections import Correction, deciding, keep_lines, waiting_corrections
from .line_numbers import numbers_at
from .pairs import keep_apart, side_by_side, waiting_pairs
from .proposals import shown_with_choices, waiting_proposals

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
