"""What there is to tidy, a page at a time."""

from dataclasses import dataclass

from ..notebook.turn import Turn
from ..replies.reply import ShownChoice
from ..replies.wording import Wording
from ..tidy.findings import Finding, Untidy
from ..tidy.handlers import report_on
from .review import Side, side

PAGE_SIZE = 20


@dataclass(frozen=True, slots=True)
class ShownFinding:
    kind: Untidy
    why: str
    sides: list[Side]
    fixes: list[ShownChoice]


@dataclass(frozen=True, slots=True)
class ShownMergeAll:
    names: list[str]
    more: int
    choice: ShownChoice


@dataclass(frozen=True, slots=True)
class Tidy:
    counts: dict[str, int]
    kind: Untidy | None
    page: int
    has_more: bool
    merge_all: ShownMergeAll | None
    findings: list[ShownFinding]


def tidy_page(turn: Turn, kind: Untidy | None, page: int) -> Tidy:
    """Once the last of a kind or of a page is mended, it gives what is left."""
    report = report_on(turn)
    kind = kind if kind and report.findings[kind] else None
    findings = [finding for one, found in report.findings.items() if kind in (None, one) for finding in found]
    page = min(page, (len(findings) - 1) // PAGE_SIZE + 1) or 1
    shown = [_shown(turn, finding) for finding in findings[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]]
    step = report.merge_all if page == 1 and kind in (None, Untidy.DUPLICATES) else None
    words = Wording(turn, turn.voice)
    merge_all = ShownMergeAll(list(map(words, step.names)), step.more, words.choice(step.choice)) if step else None
    return Tidy(report.counts, kind, page, len(findings) > page * PAGE_SIZE, merge_all, shown)


def _shown(turn: Turn, finding: Finding) -> ShownFinding:
    sides = [
        side(turn, person, lines, [line for other, theirs in finding.cards if other != person for line in theirs])
        for person, lines in finding.cards
    ]
    words = Wording(turn, turn.voice)
    return ShownFinding(finding.kind, words(finding.why), sides, list(map(words.choice, finding.fixes)))
