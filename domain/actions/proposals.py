"""Saving and skipping the proposals that wait in `review`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ..model.changes import Action
from ..model.records import Line, Person, Proposal
from ..notebook.turn import Turn
from ..reading.name_keys import gist
from ..replies.phrases import counted, excerpt, said_suffix
from .lines import whole_card
from .offers import offers_for
from .outcome import Choice, Kind, Outcome, Section, refusal

Waiting = tuple[Person, Proposal]


def waiting_proposals(turn: Turn) -> list[Waiting]:
    """Not those that have since been saved some other way, perhaps as a line that is kept back."""
    waiting, on_card = [], dict[int, set[str]]()
    for proposal in turn.notebook.proposals():
        if not proposal.settled and (person := turn.view.person(proposal.person_id)):
            if person.id not in on_card:
                on_card[person.id] = {gist(person, line.text) for line in whole_card(turn, person).lines}
            if gist(person, proposal.text) not in on_card[person.id]:
                waiting.append((person, proposal))
    return waiting


def shown_with_choices(waiting: Sequence[Waiting]) -> tuple[list[Section], list[Choice]]:
    """A choice for several names each of them, so it saves none that was not shown."""
    sections = [
        Section(person, proposals=[proposal for _, proposal in theirs])
        for person, theirs in groupby(waiting, key=lambda one: one[0])
    ]
    choices = [
        Choice(f"{verb} “{excerpt(proposal.text)}”", f"{verb.lower()} proposal {proposal.id}")
        for _, proposal in waiting
        for verb in ("Save", "Skip")
    ]
    if len(waiting) > 1:
        ids = _ranges([proposal.id for _, proposal in waiting])
        choices += [
            Choice(f"{verb} all {len(waiting):,}", f"{verb.lower()} proposals {ids}") for verb in ("Save", "Skip")
        ]
    return sections, choices


def names_proposals(turn: Turn, at: int) -> bool:
    """Otherwise it is a save: "save proposal for Mel: …"."""
    return all(key.isdigit() or key in ("and", "to", "all") for key in turn.message.keys[at:])


def save_proposals(turn: Turn, at: int) -> Outcome:
    chosen, saved = _settle(turn, at), dict[Person, list[Line]]()
    for person, proposal in chosen:
        said_on = proposal.said_at.date()
        line = turn.draft.add_line(person.id, proposal.text, source=proposal.source + said_suffix(said_on))
        saved.setdefault(person, []).append(
            turn.draft.put(line, replace(line, author=proposal.author, said_on=said_on))
        )
    sections = [Section(person, lines) for person, lines in saved.items()]
    offers = offers_for(turn, turn.draft, sections[0].person, sections[0].lines[0]) if len(chosen) == 1 else []
    lead = "Saved." if len(chosen) == 1 else f"Saved {counted(len(chosen), 'line')}."
    change = turn.draft.finish(Action.SAVE_PROPOSALS)
    return Outcome(Kind.DONE, lead, sections, [*offers, *_next(turn, chosen)], change=change)


def skip_proposals(turn: Turn, at: int) -> Outcome:
    chosen = _settle(turn, at)
    lead = f"Skipped {counted(len(chosen), 'proposal')}, which will not be offered again."
    return Outcome(Kind.DONE, lead, choices=_next(turn, chosen), change=turn.draft.finish(Action.SKIP_PROPOSALS))


def numbers_in(turn: Turn, at: int) -> list[range]:
    """Of "3, 5 and 8 to 12"."""
    found: list[range] = []
    for index in range(at, len(turn.message)):
        if (number := turn.message[index].number) is None:
            continue
        is_an_end = bool(found) and (
            turn.message[index - 1].key == "to" or turn.message[index].gap.strip() in ("-", "–")
        )
        found.append(range(found.pop().start if is_an_end else number, number + 1))
    return found


def _settle(turn: Turn, at: int) -> list[Waiting]:
    if not (numbers := numbers_in(turn, at)):
        raise refusal(f"Give the proposals’ numbers, which {turn.example('review')} shows.")
    chosen = [one for one in waiting_proposals(turn) if any(one[1].id in some for some in numbers)]
    if not chosen:
        raise refusal(f"No proposal with that number is waiting. See those that are with {turn.example('review')}.")
    for _, proposal in chosen:
        turn.draft.put(proposal, replace(proposal, settled=True))
    return chosen


def _next(turn: Turn, settled: Sequence[Waiting]) -> list[Choice]:
    return [Choice("Next in review", "review proposals")] if len(waiting_proposals(turn)) > len(settled) else []


def _ranges(ids: Sequence[int]) -> str:
    runs = ([id_ for _, id_ in run] for _, run in groupby(enumerate(ids), key=lambda one: one[1] - one[0]))
    return " ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
