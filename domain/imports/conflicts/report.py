"""`import` of a conflicted copy: the reply says what came over, and what did not."""

from collections import Counter
from collections.abc import Iterator

from ...actions.outcome import Outcome
from ...notebook.turn import Turn
from ...replies.phrases import counted, listed
from ..news import as_a_trial, imported, results_of
from .copies import OpenedCopy
from .join import Rejoin
from .people import Remark

_REMARKS = {
    Remark.ERASED_THERE: "Erased in the copy, but still here, because an import cannot erase. Use “erase” for",
    Remark.MERGED: "Merged with another card in the copy, but not here. See “review” for",
    Remark.BOTH_RENAMED: "Named differently in the copy, so its name is an alias here",
    Remark.BOTH_CHANGED: "Changed on both sides, so this side’s stays, beside any new wording",
    Remark.BOTH_MOVED: "On another card in the copy, and left where it is here",
    Remark.STILL_KEPT_BACK: "More visible in the copy, and left private or hidden here",
    Remark.NOT_FORGOTTEN: "Forgotten in the copy, but changed here, and so kept",
    Remark.ON_A_FORGOTTEN_CARD: "Forgotten here, but with lines from the copy. Use “bring back” for",
    Remark.UNDONE_THERE: "The copy undid a card, line or link that stays here",
}
_DONE_TO = (
    ("replaced", "replaced", "line"),
    ("forgotten", "forgot", "line"),
    ("forgotten people", "forgot", "person"),
    ("current", "brought back", "line"),
    ("moved", "moved", "line"),
    ("kept back", "kept back", "line"),
    ("unlinked", "took off", "link"),
)


def import_copy(turn: Turn, copy: OpenedCopy, *, is_trial: bool) -> Outcome:
    change, counts, remarks = Rejoin(turn, copy).run()
    rows = list(_amounts(copy.source, counts)) if change else []
    rows += [f"{words}: {listed(remarks[remark])}." for remark, words in _REMARKS.items() if remark in remarks]
    if copy.has_other_settings:
        rows.append(
            "Its recovery code, accounts, pairing, reminders or clients differ from this vault’s, and stayed behind. "
            f"See this vault’s with {turn.example('status')}."
        )
    if change:
        rows.append("The copy’s list of changes stayed behind, because this notebook has its own.")
    if not (change and is_trial):
        rows.append(f"{copy.source} holds nothing more to join, and can be deleted.")
    outcome = imported(turn, "\n".join(rows), counts, change)
    return as_a_trial(outcome) if is_trial else outcome


def _amounts(source: str, counts: Counter[str]) -> Iterator[str]:
    read = f"Read {counted(counts['read'], 'person')} from {source}"
    yield f"{read}: {results_of(counts)}." if counts["read"] else f"{read}."
    if counts["lines"] or counts["links"]:
        yield f"Added {counted(counts['lines'], 'line')} and {counted(counts['links'], 'link')}."
    if done := [f"{verb} {counted(counts[name], noun)}" for name, verb, noun in _DONE_TO if counts[name]]:
        yield f"As in the copy, {listed(done)}."
    erased = {"person": counts["skipped"], "line": counts["erased lines"]}
    if amounts := [counted(count, noun) for noun, count in erased.items() if count]:
        yield f"Left out {listed(amounts)} that you erased here, with anything that the copy added to them."
    if counts["lost links"]:
        yield f"Left out {counted(counts['lost links'], 'link')} to someone erased here, or within one card."
