"""The cards that wait in `review` because they may be one person."""

from collections.abc import Sequence
from dataclasses import replace

from ..changes import Action
from ..names.choosing import numbered_name
from ..records import Card, Pair, Person
from ..replies.outcome import Choice, Kind, Outcome, Section, refusal
from ..turn import Turn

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
