"""`tidy` lists what could be tidied. Followed by a fix, it carries that out and offers to go on."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from ..actions.choosing import current, the_card, the_one
from ..actions.commands import LeaveLines, LinkLine, MergeAll, ThenTidy, Tidy
from ..actions.links import linked
from ..actions.outcome import Choice, Kind, Outcome, Said, Section, paged, refusal
from ..actions.review import leave_alone
from ..model.changes import Action
from ..model.value import Value
from ..notebook.merge import merge_groups
from ..notebook.turn import Turn
from ..reading.ties import tie_in
from .duplicates import Agreeing, Duplicates
from .findings import Finding, Survey, Untidy, empty_cards, outdated, repeats, suggested_links

_ROWS_OF_A_FINDING = 5


class Report(Value):
    findings: dict[Untidy, list[Finding]]
    merge_all: Agreeing | None

    @property
    def counts(self) -> dict[str, int]:
        return {kind.value: len(found) for kind, found in self.findings.items()}


def report_on(turn: Turn, kinds: Collection[Untidy] = tuple(Untidy)) -> Report:
    survey = Survey(turn)
    duplicates = Duplicates(survey)
    searches = {
        Untidy.DUPLICATES: duplicates.findings(),
        Untidy.REPEATS: repeats(survey),
        Untidy.ADDRESSES: outdated(survey, Untidy.ADDRESSES),
        Untidy.JOBS: outdated(survey, Untidy.JOBS),
        Untidy.LINKS: suggested_links(survey),
        Untidy.EMPTY: empty_cards(survey),
    }
    findings = {kind: list(search) for kind, search in searches.items() if kind in kinds}
    return Report(findings, duplicates.merge_all() if Untidy.DUPLICATES in kinds else None)


def tidy(turn: Turn, command: Tidy) -> Outcome:
    report = report_on(turn, [Untidy(command.kind)] if command.kind else tuple(Untidy))
    kinds = [kind for kind, found in report.findings.items() if found]
    if not kinds:
        return Outcome(Kind.LIST, Said("tidy.nothing"), counts=report.counts)
    page, more = paged(turn, command, (x for kind in kinds for x in report.findings[kind]), _ROWS_OF_A_FINDING)
    lead = [Said("tidy.found", amounts=[Said(f"tidy.{kind}", count=report.counts[kind]) for kind in kinds])]
    choices = [*(choice for finding in page for choice in finding.fixes), *more]
    if (step := report.merge_all) and turn.page == 1:
        key = "tidy.merge_all_takes_first" if step.more else "tidy.merge_all_takes"
        lead.append(Said(key, names=step.names, more=step.more))
        choices.insert(0, step.choice)
    hint = Said("tidy.see_one_kind", command=Tidy(kinds[-1])) if len(kinds) > 1 else ()
    return Outcome(Kind.LIST, lead, list(_sections(page)), choices, hint, counts=report.counts)


def _sections(findings: Sequence[Finding]) -> Iterator[Section]:
    for finding in findings:
        (first, lines), *others = finding.cards
        note = Said("card.number", person=first) if others else Said("tidy.why", person=first, why=finding.why)
        yield Section(first, lines, note=note)
        for other, lines in others:
            yield Section(other, lines, note=Said("tidy.may_be", person=other, first=first, why=finding.why))


def after_fix(wrapped: ThenTidy, outcome: Outcome) -> Outcome:
    """`outcome` is that of the command inside. If that asks first, the answer is still part of tidying."""
    kind = type(wrapped.command)
    choices = [Choice(x.label, ThenTidy(x.command)) if isinstance(x.command, kind) else x for x in outcome.choices]
    return _going_on(outcome) if outcome.kind is Kind.DONE else replace(outcome, choices=choices)


def _going_on(done: Outcome) -> Outcome:
    return replace(done, choices=[Choice(Said("tidy.go_on"), Tidy())])


def merge_all(turn: Turn, command: MergeAll) -> Outcome:
    duplicates, draft = Duplicates(Survey(turn)), turn.new_draft()
    groups = duplicates.agreeing[: command.count]
    if not groups or command.seal != duplicates.seal(groups):
        raise refusal(Said("tidy.cards_changed"))
    merge_groups(turn, draft, groups)
    lead = Said("tidy.merged", cards=sum(map(len, groups)), people=len(groups))
    return _going_on(Outcome(Kind.DONE, lead, hint=Said("undo.hint"), change=draft.finish(Action.TIDY)))


def link_line(turn: Turn, command: LinkLine) -> Outcome:
    card, draft = the_card(turn, command), turn.new_draft()
    line = current(card, command.number)
    if (tie := tie_in(turn.read(line))) is None:
        raise refusal(Said("tidy.names_nobody"))
    if any(link.line_id == line.id for link in card.links):
        return _going_on(Outcome(Kind.DONE, Said("link.already")))
    if command.other is None and line.visibility:
        raise refusal(Said("tidy.name_not_private"))
    other = the_one(turn, command, command.other) if command.other else draft.add_person(tie.name)
    return _going_on(linked(turn, draft, (card.person, other), tie.relation, line.id))


def leave_lines(turn: Turn, command: LeaveLines) -> Outcome:
    card, draft = the_card(turn, command), turn.new_draft()
    lines = [current(card, number) for number in command.numbers]
    leave_alone(turn, draft, card.person, lines)
    sections = [Section(card.person, lines)]
    return _going_on(Outcome(Kind.DONE, Said("tidy.left"), sections, change=draft.finish(Action.KEEP_LINES)))
