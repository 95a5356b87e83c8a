"""What waits for the owner: one pair of cards, the first corrections and proposals, and what there is to tidy."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..actions.commands import SaveProposals, SkipProposals, runs_of
from ..actions.review import Correction, deciding, queue_of, settling
from ..model.records import AGENT, Card, Line, Pair, Person, Proposal
from ..notebook.turn import Turn
from ..replies.layout import details_of, origin_of
from ..replies.reply import ShownChoice
from ..replies.wording import Wording
from ..tidy.findings import Finding, Untidy
from ..tidy.handlers import report_on

MOST_PROPOSALS = 25

_MOST_CORRECTIONS, _LINES_OF_EACH, FINDINGS_ON_A_PAGE = 10, 30, 20


@dataclass(frozen=True, slots=True)
class SideLine:
    text: str
    details: list[str]
    is_on_both: bool


@dataclass(frozen=True, slots=True)
class Side:
    id: int
    name: str
    lines: list[SideLine]


def side(turn: Turn, person: Person, lines: Sequence[Line], others: Sequence[Line] = ()) -> Side:
    theirs = {line.text for line in others}
    shown = [SideLine(line.text, list(details_of(line, turn)), line.text in theirs) for line in lines]
    return Side(person.id, person.name, shown)


@dataclass(frozen=True, slots=True)
class Doubt:
    place: int
    reason: str
    sides: tuple[Side, Side]
    merge: str
    keep: str


@dataclass(frozen=True, slots=True)
class ShownCorrection:
    side: Side
    """The older line, then the agent’s."""
    replace: str
    keep: str


@dataclass(frozen=True, slots=True)
class ShownProposal:
    person_id: int
    name: str
    text: str
    origin: str
    is_agents_wording: bool
    save: str
    skip: str


@dataclass(frozen=True, slots=True)
class Review:
    counts: dict[str, int]
    pair: Doubt | None
    corrections: list[ShownCorrection]
    proposals: list[ShownProposal]
    for_all_shown: list[ShownChoice]


def count_waiting(turn: Turn) -> int:
    return sum(queue_of(turn).counts.values())


def review_at(turn: Turn, place: int) -> Review:
    queue = queue_of(turn)
    shown = queue.proposals[:MOST_PROPOSALS]
    save, skip = _saving_and_skipping(turn, [proposal for _, proposal in shown])
    for_all = [ShownChoice(f"Save all {len(shown)} shown", save), ShownChoice(f"Skip all {len(shown)} shown", skip)]
    return Review(
        queue.counts,
        _doubt(turn, queue.duplicates, place) if queue.duplicates else None,
        [_correction(turn, correction) for correction in queue.corrections[:_MOST_CORRECTIONS]],
        [_proposal(turn, *one) for one in shown],
        for_all if len(shown) > 1 else [],
    )


def _doubt(turn: Turn, waiting: Sequence[tuple[Pair, Person, Person]], place: int) -> Doubt:
    """Past the last pair it starts over."""
    pair, one, other = waiting[place % len(waiting)]
    first, second = turn.view.card(one), turn.view.card(other)
    merge, keep = map(Wording(turn, turn.voice).choice, settling(first, second))
    sides = _side(turn, first, second), _side(turn, second, first)
    return Doubt(place % len(waiting), pair.reason, sides, merge.say, keep.say)


def _side(turn: Turn, card: Card, other: Card) -> Side:
    return side(turn, card.person, card.current[:_LINES_OF_EACH], other.current)


def _correction(turn: Turn, correction: Correction) -> ShownCorrection:
    replace, keep = map(Wording(turn, turn.voice).choice, deciding(turn, correction))
    return ShownCorrection(side(turn, correction.person, [correction.old, correction.new]), replace.say, keep.say)


def _proposal(turn: Turn, person: Person, proposal: Proposal) -> ShownProposal:
    words, is_agents = _saving_and_skipping(turn, [proposal]), proposal.author.startswith(AGENT)
    return ShownProposal(person.id, person.name, proposal.text, origin_of(proposal), is_agents, *words)


def _saving_and_skipping(turn: Turn, proposals: Sequence[Proposal]) -> tuple[str, str]:
    say, runs = Wording(turn, turn.voice).say, runs_of(proposal.id for proposal in proposals)
    return say(SaveProposals(runs)), say(SkipProposals(runs))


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
    page = min(page, (len(findings) - 1) // FINDINGS_ON_A_PAGE + 1) or 1
    shown = [_shown(turn, finding) for finding in findings[(page - 1) * FINDINGS_ON_A_PAGE : page * FINDINGS_ON_A_PAGE]]
    step = report.merge_all if page == 1 and kind in (None, Untidy.DUPLICATES) else None
    words = Wording(turn, turn.voice)
    merge_all = ShownMergeAll(list(map(words, step.names)), step.more, words.choice(step.choice)) if step else None
    return Tidy(report.counts, kind, page, len(findings) > page * FINDINGS_ON_A_PAGE, merge_all, shown)


def _shown(turn: Turn, finding: Finding) -> ShownFinding:
    sides = [
        side(turn, person, lines, [line for other, theirs in finding.cards if other != person for line in theirs])
        for person, lines in finding.cards
    ]
    words = Wording(turn, turn.voice)
    return ShownFinding(finding.kind, words(finding.why), sides, list(map(words.choice, finding.fixes)))
