"""What every import says, whether of contacts or of a JSON export."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from ..actions.outcome import Kind, Outcome
from ..model.changes import Change
from ..model.records import Line, Person, State, Visibility
from ..notebook.turn import Turn
from ..replies.phrases import counted, excerpt, listed, some_of
from .update import WorkingCard

_COUNTS = ("read", "added", "merged", "unchanged", "review", "skipped", "differences")
_RESULTS = {"added": "added", "merged": "joined a card", "unchanged": "unchanged", "skipped": "skipped"}
_FOR_REVIEW = {"review": "possible duplicates", "differences": "differences"}
_MOST_NAMED, _MOST_NAMED_IN_A_TRIAL = 20, 1000


class News:
    """Who is new, who is joined and what differs. It quotes only ordinary lines, since it may go to a chat."""

    def __init__(
        self,
        change: Change | None,
        cards: Mapping[int, WorkingCard],
        joined: Mapping[int, str],
        kept_back: Sequence[Line],
        *,
        is_trial: bool,
    ) -> None:
        self._edits, self._cards, self._joined = change.edits if change else (), cards, joined
        self._kept_back = {line.id: line for line in kept_back}
        self._most = _MOST_NAMED_IN_A_TRIAL if is_trial else _MOST_NAMED
        added = (edit.after for edit in self._edits if isinstance(edit.after, Line) and edit.before is None)
        self._added = [line for line in added if line.person_id in joined]
        self.differences = [line for line in self._added if line.may_replace]

    def rows(self) -> Iterator[str]:
        people = [(edit.before, edit.after) for edit in self._edits if isinstance(edit.after, Person)]
        if new := [after.name for before, after in people if before is None]:
            yield f"New: {some_of(new, self._most)}."
        if joined := [self._as_joined(id_, name) for id_, name in self._joined.items()]:
            yield f"Joined: {some_of(joined, self._most)}."
        if renamed := [f"{x.name} to {y.name}" for x, y in people if isinstance(x, Person) and x.name != y.name]:
            yield f"Renamed, as at the source: {some_of(renamed, self._most)}."
        ended = [e.after for e in self._edits if isinstance(e.after, Line) and e.after.state is State.REPLACED]
        if ended := [line for line in ended if self._successor(line)]:
            yield f"Replaced {counted(len(ended), 'imported line')} that changed; history has the old ones:"
            yield from self._each(
                ended, lambda old: f"{self._quoted(old)} is now {self._quoted(self._successor(old) or old)}"
            )
        if self.differences:
            yield f"Added {counted(len(self.differences), 'line')} that may differ from the card, which keeps both:"
            yield from self._each(self.differences, lambda new: f"{self._quoted(new)}, beside {self._rivals(new)}")
        if count := len({(line.person_id, line.number) for line in self._kept_back.values()}):
            yield f"Kept back {counted(count, 'line')}, for telling what a private or hidden one does."

    def _as_joined(self, person_id: int, name: str) -> str:
        ours = self._cards[person_id].person.name
        return ours if name == ours else f"{ours} (“{name}” there)"

    def _each(self, lines: Sequence[Line], tell: Callable[[Line], str]) -> Iterator[str]:
        yield from (f"  {self._cards[line.person_id].person.name}: {tell(line)}" for line in lines[: self._most])
        if len(lines) > self._most:
            yield f"  and {len(lines) - self._most:,} more"

    def _successor(self, old: Line) -> Line | None:
        return self._new_by_number.get((old.person_id, old.number))

    @cached_property
    def _new_by_number(self) -> dict[tuple[int, int], Line]:
        return {(line.person_id, line.number): line for line in self._added if line.state is State.CURRENT}

    def _rivals(self, new: Line) -> str:
        return listed([self._quoted(x) for x in self._cards[new.person_id].lines if x.id in new.may_replace])

    def _quoted(self, line: Line) -> str:
        is_ordinary = line.visibility is Visibility.ORDINARY and line.id not in self._kept_back
        return f"“{excerpt(line.text)}”" if is_ordinary else f"line {line.number}"


def reported(counts: Counter[str]) -> dict[str, int]:
    return {name: counts[name] for name in _COUNTS}


def results_of(counts: Counter[str]) -> str:
    return ", ".join(f"{counts[name]:,} {word}" for name, word in _RESULTS.items() if counts[name])


def imported(turn: Turn, lead: str, counts: Counter[str], change: Change | None) -> Outcome:
    step = f"See everyone with {turn.example('people')}"
    doubts = [what for name, what in _FOR_REVIEW.items() if counts[name]]
    if doubts:
        step = f"Go through the {listed(doubts)} with {turn.example('review')}"
    hint = f"{step}, or take this back with {turn.example('undo')}." if change else ""
    return Outcome(Kind.DONE, lead, hint=hint, counts=reported(counts), change=change)


def as_a_trial(outcome: Outcome) -> Outcome:
    return Outcome(Kind.LIST, f"This is a trial, and nothing was changed.\n{outcome.lead}", counts=outcome.counts)
