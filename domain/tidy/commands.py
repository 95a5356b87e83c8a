"""`tidy` lists what could be tidied. Followed by a fix, it carries that out and offers to go on."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ..actions.commands import Command
from ..actions.lines import current, leave_alone, numbers_at
from ..actions.links import linked
from ..actions.offers import named_relation
from ..actions.outcome import Choice, Kind, Outcome, Section, refusal
from ..actions.paging import paged
from ..conversation import changing, naming
from ..conversation.dispatch import carry_out
from ..model.changes import Action
from ..model.records import Visibility
from ..notebook.merge import merge_groups
from ..notebook.turn import Turn
from ..people.choosing import person_at
from ..replies.phrases import counted, listed
from .duplicates import Duplicates, MergeAll
from .findings import Finding, Survey, Untidy
from .links import suggested_links
from .places import Places
from .repeats import empty_cards, repeats


@dataclass(frozen=True, slots=True)
class Report:
    findings: dict[Untidy, list[Finding]]
    merge_all: MergeAll | None

    @property
    def counts(self) -> dict[str, int]:
        return {kind.value: len(found) for kind, found in self.findings.items()}


def report_on(turn: Turn, kinds: Collection[Untidy] = tuple(Untidy)) -> Report:
    survey = Survey(turn)
    places = Places(survey)
    duplicates = Duplicates(survey, places)
    searches = {
        Untidy.DUPLICATES: duplicates.findings(),
        Untidy.REPEATS: repeats(survey),
        Untidy.ADDRESSES: places.outdated(Untidy.ADDRESSES),
        Untidy.JOBS: places.outdated(Untidy.JOBS),
        Untidy.LINKS: suggested_links(survey),
        Untidy.EMPTY: empty_cards(survey),
    }
    findings = {kind: list(search) for kind, search in searches.items() if kind in kinds}
    return Report(findings, duplicates.merge_all() if Untidy.DUPLICATES in kinds else None)


# A finding takes the room of about this many rows of another list.
_ROWS_OF_A_FINDING = 5
_NARROWING = {
    Untidy.DUPLICATES: ("duplicates", "duplicate", "duplicate people", "people", "contacts"),
    Untidy.REPEATS: ("repeats", "repeated", "repeated lines", "duplicate lines", "lines"),
    Untidy.ADDRESSES: ("addresses", "address"),
    Untidy.JOBS: ("jobs", "job"),
    Untidy.LINKS: ("links",),
    Untidy.EMPTY: ("empty", "empty cards"),
}
_COUNTED_AS = {
    Untidy.DUPLICATES: ("possible duplicate", ""),
    Untidy.REPEATS: ("repeated line", ""),
    Untidy.ADDRESSES: ("card", " with two addresses"),
    Untidy.JOBS: ("card", " with two jobs"),
    Untidy.LINKS: ("possible link", ""),
    Untidy.EMPTY: ("empty card", ""),
}


def tidy(turn: Turn, at: int) -> Outcome:
    message = turn.message
    for words, fix in _FIXES:
        if (past := message.skip(at, words)) > at:
            outcome = fix(turn, past)
            return replace(outcome, choices=[Choice("Go on tidying", "tidy")]) if outcome.kind is Kind.DONE else outcome
    wanted = message.key(message.skip(message.skip(at, "up"), "the", "my"))
    kinds = [kind for kind, words in _NARROWING.items() if wanted in ("", "all", "everything", "notebook", *words)]
    if not kinds:
        raise refusal(
            f"Say {turn.example('tidy')}, alone or with one of {listed(list(Untidy), 'or')}, "
            f"as in {turn.example('tidy duplicates')}."
        )
    return _listing(turn, report_on(turn, kinds))


def _listing(turn: Turn, report: Report) -> Outcome:
    kinds = [kind for kind, found in report.findings.items() if found]
    if not kinds:
        return Outcome(Kind.LIST, "There is nothing to tidy.", counts=report.counts)
    size = turn.voice.page_size and max(turn.voice.page_size // _ROWS_OF_A_FINDING, 1)
    in_findings = replace(turn, voice=replace(turn.voice, page_size=size))
    page, more = paged(
        in_findings, turn.message.text.strip(), (finding for kind in kinds for finding in report.findings[kind])
    )
    amounts = [counted(report.counts[kind], _COUNTED_AS[kind][0]) + _COUNTED_AS[kind][1] for kind in kinds]
    lead = f"To tidy: {listed(amounts)}. Nothing changes until you choose."
    choices = [*(choice for finding in page for choice in finding.fixes), *more]
    if (step := report.merge_all) and turn.page == 1:
        lead += f"\nThe same name and no conflict, so “Merge all” takes: {listed(step.names)}."
        if step.more:
            lead += f" Another {counted(step.more, 'person')} will be offered next."
        choices.insert(0, step.choice)
    hint = f"See one kind with, for example, {turn.example(f'tidy {kinds[-1]}')}." if len(kinds) > 1 else ""
    return Outcome(Kind.LIST, lead, list(_sections(page)), choices, hint, counts=report.counts)


def _sections(findings: Sequence[Finding]) -> Iterator[Section]:
    for finding in findings:
        (first, lines), *others = finding.cards
        yield Section(first, lines, note=f"#{first.id}" if others else f"#{first.id}; {finding.why}")
        for other, lines in others:
            yield Section(other, lines, note=f"#{other.id}; may be #{first.id}: {finding.why}")


def _merge_all(turn: Turn, at: int) -> Outcome:
    """The count and the seal stand for the very cards that were named when it was offered."""
    if at == len(turn.message):
        return _listing(turn, report_on(turn, [Untidy.DUPLICATES]))
    survey = Survey(turn)
    duplicates = Duplicates(survey, Places(survey))
    groups = duplicates.agreeing[: turn.message[at].number or 0]
    if not groups or turn.message.key(at + 1) != duplicates.seal(groups):
        raise refusal(
            "Those cards have changed since that was offered, so nothing was merged. "
            f"Look again with {turn.example('tidy duplicates')}."
        )
    merge_groups(turn, turn.draft, groups)
    lead = f"Merged {counted(sum(map(len, groups)), 'card')} into {counted(len(groups), 'person')}."
    hint = f"Take that back with {turn.example('undo')}."
    return Outcome(Kind.DONE, lead, hint=hint, change=turn.draft.finish(Action.TIDY))


def _link(turn: Turn, at: int) -> Outcome:
    """As when it is made while saving, the link stands and falls with its line."""
    message, usage = turn.message, "tidy link #1 2 to #3"
    person, mention = person_at(turn, at, usage)
    number, at_other = message[mention.last].number, mention.last + 2
    if number is None or message[mention.last + 1].key != "to":
        raise refusal(f"That needs a line’s number and a card, as in {turn.example(usage)}.")
    card = turn.view.card(person)
    line = current(card, number)
    if (named := named_relation(line.text, turn.language)) is None:
        raise refusal(f"That line names nobody to link. Say it as in {turn.example('link NAME sister NAME')}.")
    if any(link.line_id == line.id for link in card.links):
        return Outcome(Kind.DONE, "Already linked.")
    relation, name = named
    if message.key(at_other) != "new person":
        return linked(turn, turn.draft, (person, person_at(turn, at_other, usage)[0]), relation, line.id)
    if line.visibility is not Visibility.ORDINARY:
        raise refusal(f"A card’s name is not private. Start one yourself with {turn.example('new person NAME')}.")
    return linked(turn, turn.draft, (person, turn.draft.add_person(name)), relation, line.id)


def _as_its_verb(parse: Callable[[Turn, int], Command | None], turn: Turn, at: int) -> Outcome:
    command = parse(turn, at)
    return carry_out(turn, command) if command else Outcome(Kind.NOTHING, "There is nothing to tidy.")


def _leave(turn: Turn, at: int) -> Outcome:
    usage = "tidy leave #1 2"
    person, mention = person_at(turn, at, usage)
    if not (numbers := numbers_at(turn, mention.last)):
        raise refusal(f"That needs the lines’ numbers, as in {turn.example(usage)}.")
    lines = [current(turn.view.card(person), number) for number in numbers]
    leave_alone(turn, turn.draft, person, lines)
    lead = "That stays as it is, and will not be listed again."
    return Outcome(Kind.DONE, lead, [Section(person, lines)], change=turn.draft.finish(Action.KEEP_LINES))


_FIXES: tuple[tuple[str, Callable[[Turn, int], Outcome]], ...] = (
    ("merge all", _merge_all),
    ("merge", partial(_as_its_verb, naming.merge)),
    ("keep both", partial(_as_its_verb, changing.keep_both)),
    ("forget", partial(_as_its_verb, changing.forget)),
    ("replace", partial(_as_its_verb, changing.replace_lines)),
    ("link", _link),
    ("leave", _leave),
)
