"""Brings in a JSON export: whole into a notebook that has never had a change, and otherwise as one change."""

from collections import Counter

from ..actions.outcome import Kind, Outcome, Rewrite
from ..model.archive import Archive
from ..model.changes import Action
from ..model.exported import Exported
from ..notebook.turn import Turn
from ..notebook.visibility import keep_the_stricter
from ..replies.phrases import counted
from .join import Join
from .news import as_a_trial, imported, reported, results_of


def import_export(turn: Turn, exported: Exported, *, is_trial: bool) -> Outcome:
    is_whole = not turn.notebook.last_ids().change and exported.archive.changes
    outcome = _whole(turn, exported.source, exported.archive) if is_whole else _joined(turn, exported)
    return as_a_trial(outcome) if is_trial else outcome


def _whole(turn: Turn, source: str, archive: Archive) -> Outcome:
    people = len(archive.people)
    lead = (
        f"Brought back {counted(people, 'person')}, {counted(len(archive.lines), 'line')} and "
        f"{counted(len(archive.links), 'link')} from {source}, exactly as they were.\n"
        f"Their history came too, with {counted(len(archive.changes), 'change')}, so undo goes on from where it was."
    )
    counts = reported(Counter(read=people, added=people))
    hint = f"See everyone with {turn.example('people')}."
    return Outcome(Kind.DONE, lead, hint=hint, counts=counts, rewrite=Rewrite(archive))


def _joined(turn: Turn, exported: Exported) -> Outcome:
    counts = Join(turn, exported).run()
    keep_the_stricter(turn.notebook, turn.draft)
    change = turn.draft.finish(Action.IMPORT)
    read = f"Read {counted(counts['read'], 'person')} from {exported.source}"
    rows = [f"{read}: {results_of(counts)}." if counts["read"] else f"{read}."]
    if counts["lines"] or counts["links"]:
        rows.append(f"Added {counted(counts['lines'], 'line')} and {counted(counts['links'], 'link')}.")
    if counts["kept back"]:
        rows.append(f"Made {counted(counts['kept back'], 'line')} here private or hidden, as in the file.")
    if counts["review"]:
        rows.append(f"{counts['review']:,} of those added may be here already.")
    erased = {"person": counts["skipped"], "line": counts["erased lines"]}
    rows += [f"Left out {counted(count, noun)} that you erased here." for noun, count in erased.items() if count]
    if exported.archive.changes:
        rows.append("The file’s list of changes stayed behind, because this notebook has its own.")
    return imported(turn, "\n".join(rows), counts, change)
