"""What every import says, whether of contacts or of a JSON export."""

from collections import Counter

from ..changes import Change
from ..replies.outcome import Kind, Outcome
from ..turn import Turn

_COUNTS = ("read", "added", "merged", "unchanged", "review", "skipped")
_RESULTS = {"added": "added", "merged": "joined a card", "unchanged": "unchanged", "skipped": "skipped"}


def reported(counts: Counter[str]) -> dict[str, int]:
    return {name: counts[name] for name in _COUNTS}


def results_of(counts: Counter[str]) -> str:
    return ", ".join(f"{counts[name]:,} {word}" for name, word in _RESULTS.items() if counts[name])


def imported(turn: Turn, lead: str, counts: Counter[str], change: Change | None) -> Outcome:
    step = f"See everyone with {turn.example('people')}"
    if counts["review"]:
        step = f"Go through the possible duplicates with {turn.example('review')}"
    hint = f"{step}, or take this back with {turn.example('undo')}." if change else ""
    return Outcome(Kind.DONE, lead, hint=hint, counts=reported(counts), change=change)


def as_a_trial(outcome: Outcome) -> Outcome:
    return Outcome(Kind.LIST, f"This is a trial, and nothing was changed.\n{outcome.lead}", counts=outcome.counts)
