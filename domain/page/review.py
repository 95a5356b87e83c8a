"""What waits for the owner: one pair of cards, the first corrections and proposals, and what there is to tidy."""

from collections.abc import Sequence

from ..actions.commands import SaveProposals, SkipProposals, runs_of
from ..actions.outcome import Choice, Said
from ..actions.review import Correction, deciding, queue_of, settling
from ..model.records import AGENT, Line, Pair, Person, Proposal
from ..notebook.turn import Turn
from ..reading.full_names import is_fuller
from ..replies.present import details_of, origin_of
from ..replies.wording import Wording
from ..tidy.findings import Finding, Untidy
from ..tidy.handlers import report_on
from . import shown
from .shown import named, offer

MOST_PROPOSALS = 25

_MOST_CORRECTIONS, _LINES_OF_EACH, FINDINGS_ON_A_PAGE = 10, 30, 20


def count_waiting(turn: Turn) -> int:
    return sum(queue_of(turn).counts.values())


def review_at(turn: Turn, place: int) -> shown.Review:
    """Past the last pair of cards it starts over."""
    queue = queue_of(turn)
    first, place = queue.proposals[:MOST_PROPOSALS], place % (len(queue.duplicates) or 1)
    runs = runs_of(proposal.id for _, proposal in first)
    save = Choice(Said("in_review.save_all", count=len(first)), SaveProposals(runs))
    skip = Choice(Said("in_review.skip_all", count=len(first)), SkipProposals(runs))
    return {
        "counts": queue.counts,
        "pair": _pair(turn, place, *queue.duplicates[place]) if queue.duplicates else None,
        "corrections": [_correction(turn, correction) for correction in queue.corrections[:_MOST_CORRECTIONS]],
        "proposals": [_proposal(turn, *one) for one in first],
        "for_all_shown": [offer(Wording(turn), one) for one in (save, skip)] if len(first) > 1 else [],
    }


def _pair(turn: Turn, place: int, pair: Pair, one: Person, other: Person) -> shown.Pair:
    first, second = turn.view.card(one), turn.view.card(other)
    merge, keep = (offer(Wording(turn), way) for way in settling(first, second))
    sides = [
        _side(turn, one, first.current[:_LINES_OF_EACH], second.current),
        _side(turn, other, second.current[:_LINES_OF_EACH], first.current),
    ]
    fuller = other if is_fuller(other.name, one.name, turn.language) else one
    return {
        "place": place,
        "reason": pair.reason,
        "sides": sides,
        "fuller": fuller.id,
        "merge": merge["say"],
        "keep": keep["say"],
        "choices": [merge, keep],
    }


def _correction(turn: Turn, correction: Correction) -> shown.Correction:
    replace, keep = (offer(Wording(turn), way) for way in deciding(turn, correction))
    side = _side(turn, correction.person, [correction.old, correction.new])
    return {"side": side, "replace": replace["say"], "keep": keep["say"], "choices": [replace, keep]}


def _proposal(turn: Turn, person: Person, proposal: Proposal) -> shown.Proposal:
    say, runs = Wording(turn).say, runs_of([proposal.id])
    return {
        "id": proposal.id,
        "person_id": person.id,
        "name": person.name,
        "text": proposal.text,
        "origin": origin_of(proposal, turn.voice),
        "is_agents_wording": proposal.author.startswith(AGENT),
        "save": say(SaveProposals(runs)),
        "skip": say(SkipProposals(runs)),
    }


def tidy_page(turn: Turn, kind: Untidy | None, page: int) -> shown.Tidy:
    """Once the last of a kind or of a page is mended, it gives what is left."""
    report, words = report_on(turn), Wording(turn)
    kind = kind if kind and report.findings[kind] else None
    findings = [finding for one, found in report.findings.items() if kind in (None, one) for finding in found]
    page = min(page, (len(findings) - 1) // FINDINGS_ON_A_PAGE + 1) or 1
    end = page * FINDINGS_ON_A_PAGE
    step = report.merge_all if page == 1 and kind in (None, Untidy.DUPLICATES) else None
    return {
        "counts": report.counts,
        "kind": kind,
        "page": page,
        "has_more": len(findings) > end,
        "merge_all": {"names": list(map(words, step.names)), "more": step.more, "choice": offer(words, step.choice)}
        if step
        else None,
        "findings": [_finding(turn, finding) for finding in findings[end - FINDINGS_ON_A_PAGE : end]],
    }


def _finding(turn: Turn, finding: Finding) -> shown.Finding:
    sides = [
        _side(turn, person, lines, [line for other, theirs in finding.cards if other != person for line in theirs])
        for person, lines in finding.cards
    ]
    words = Wording(turn)
    fixes = [offer(words, fix) for fix in finding.fixes]
    return {"kind": finding.kind, "why": words(finding.why), "sides": sides, "fixes": fixes}


def _side(turn: Turn, person: Person, lines: Sequence[Line], others: Sequence[Line] = ()) -> shown.Side:
    theirs = {line.text for line in others}
    return {
        **named(person),
        "lines": [{"text": x.text, "details": [*details_of(x, turn)], "is_on_both": x.text in theirs} for x in lines],
    }
