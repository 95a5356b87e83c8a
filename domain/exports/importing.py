"""Brings in a JSON export: whole into a notebook that has never had a change, and otherwise as one change."""

from dataclasses import replace

from ..archive import Archive
from ..changes import Action
from ..replies.outcome import Kind, Outcome, Rewrite
from ..replies.phrases import counted
from ..turn import Turn
from .formats import Exported
from .joining import Join

_COUNTS = ("read", "added", "merged", "unchanged", "review", "skipped")
_RESULTS = {"added": "added", "merged": "joined a card", "unchanged": "unchanged", "skipped": "skipped"}


def import_export(turn: Turn, exported: Exported, *, is_trial: bool) -> Outcome:
    is_whole = not turn.notebook.last_ids().change and exported.archive.changes
    outcome = _whole(turn, exported.source, exported.archive) if is_whole else _joined(turn, exported)
    if is_trial:
        return Outcome(Kind.LIST, f"This is a trial, and nothing was changed.\n{outcome.lead}", counts=outcome.counts)
    return outcome


def _whole(turn: Turn, source: str, archive: Archive) -> Outcome:
    people = len(archive.people)
    lead = (
        f"Brought back {counted(people, 'person')}, {counted(len(archive.lines), 'line')} and "
        f"{counted(len(archive.links), 'link')} from {source}, exactly as they were.\n"
        f"Their history came too, with {counted(len(archive.changes), 'change')}, so undo goes on from where it was."
    )
    counts = dict.fromkeys(_COUNTS, 0) | {"read": people, "added": people}
    hint = f"See everyone with {turn.example('people')}."
    return Outcome(Kind.DONE, lead, hint=hint, counts=counts, rewrite=Rewrite(archive))


def _joined(turn: Turn, exported: Exported) -> Outcome:
    counts = Join(turn, exported).run()
    change = turn.draft.finish(Action.IMPORT)
    results = ", ".join(f"{counts[name]:,} {word}" for name, word in _RESULTS.items() if counts[name])
    rows = [f"Read {counted(counts['read'], 'person')} from {exported.source}{': ' * bool(results)}{results}."]
    if counts["lines"] or counts["links"]:
        rows.append(f"Added {counted(counts['lines'], 'line')} and {counted(counts['links'], 'link')}.")
    if counts["review"]:
        rows.append(f"{counts['review']:,} of those added may be here already.")
    erased = {"person": counts["skipped"], "line": counts["erased lines"]}
    rows += [f"Left out {counted(count, noun)} that you erased here." for noun, count in erased.items() if count]
    if exported.archive.changes:
        rows.append("The file’s list of changes stayed behind, because this notebook has its own.")
    outcome = Outcome(Kind.DONE, "\n".join(rows), counts={name: counts[name] for name in _COUNTS}, change=change)
    first = f"Go through the possible duplicates with {turn.example('review')}"
    first = first if counts["review"] else f"See everyone with {turn.example('people')}"
    return replace(outcome, hint=f"{first}, or take this back with {turn.example('undo')}.") if change else outcome
