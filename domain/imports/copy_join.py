"""Joins a conflicted copy as one change: what it did since the two parted is done here too, or else remarked on."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ..actions.outcome import Outcome, Said
from ..model.changes import Action
from ..model.records import RECEIPTS, Link, Origin, Pair, Proposal, State
from ..notebook.merge import ends_of
from ..notebook.turn import Turn
from .copies import OpenedCopy, receipt_id
from .copy_cards import CopyJoin, Remark
from .fork import Fork
from .report import unless_none


def import_copy(turn: Turn, copy: OpenedCopy, *, is_trial: bool) -> Outcome:
    join = CopyJoin(turn, Fork.of_copy(turn.everything, copy), copy.source)
    join.carry_people()
    join.carry_lines()
    lost_links = _carry_links(join)
    _carry_what_waits_in_review(join)
    _carry_origins(join)
    _look_for_erasures(join)
    _leave_a_receipt(join, copy)
    report, counts, amounts = join.finish(is_trial=is_trial)
    lead = [*amounts, *_done_and_left_out(join, lost_links)] if report.change else []
    lead += _remarks(join)
    if copy.has_other_settings:
        lead.append(Said("copy.other_settings"))
    if report.change:
        lead.append(Said("copy.history_stayed"))
    if not (report.change and is_trial):
        lead.append(Said("copy.can_go", source=copy.source))
    return report.outcome(lead, counts)


def _carry_links(join: CopyJoin) -> int:
    """Gives how many could not come."""
    links, lost = {(ends_of(link), link.line_id): link for link in _links_after_moves(join)}, 0
    for step in join.fork.steps(Link).values():
        then = now = None
        if step.then:
            line = join.line_steps.get(step.then.line_id or 0)
            then = join.our_link(step.then, line.first if line else join.as_left(step.then.line_id), join.cards.get)
        if step.now and (step.now.line_id is None or step.now.line_id in join.twins):
            now = join.our_link(step.now, join.as_left(step.now.line_id), join.card_for)
            lost += now is None
        old, new = ((ends_of(link), link.line_id) if link else None for link in (then, now))
        if old and old != new and old in links:
            if step.was_undone and not now:
                join.remark(Remark.UNDONE_THERE, links[old].person_id)
            elif now or not step.now:
                join.draft.edit(links.pop(old), None)
        if now and new and old != new and new not in links:
            links[new] = join.draft.adopt(now)
    return lost


def _links_after_moves(join: CopyJoin) -> Iterator[Link]:
    """One of ours follows its line."""
    moves = {old.id: {old.person_id: new.person_id} for old, new in join.changed_lines()}
    for link in join.ours.archive.links:
        one, other = (moves.get(link.line_id or 0, {}).get(end, end) for end in (link.person_id, link.other_id))
        if one == other:
            join.draft.edit(link, None)
        else:
            yield join.draft.put(link, replace(link, person_id=one, other_id=other))


def _carry_what_waits_in_review(join: CopyJoin) -> None:
    """What either side has settled is settled."""
    for pair in filter(None, (step.now for step in join.fork.steps(Pair).values())):
        one, other = join.cards.get(pair.person_id), join.cards.get(pair.other_id)
        if one and other and one != other and pair.kept:
            ours = join.our_pair(pair, one, other)
            join.draft.put(ours, replace(ours, kept=True))
        elif one and other and one != other:
            join.doubt(one, other, pair.reason)
    for theirs in filter(None, (step.now for step in join.fork.steps(Proposal).values())):
        if same := join.our_proposal(theirs, join.card_for):
            join.draft.put(same, replace(same, settled=same.settled or theirs.settled))


def _carry_origins(join: CopyJoin) -> None:
    for step in join.fork.steps(Origin).values():
        if (theirs := step.now) and (card := join.cards.get(theirs.person_id)):
            ours = join.our_origin(theirs, card)
            if ours.marks == step.first.marks != theirs.marks:
                join.draft.put(ours, replace(ours, marks=theirs.marks, line_ids=join.twin_ids(theirs.line_ids)))


def _look_for_erasures(join: CopyJoin) -> None:
    """A change that can be undone cannot erase, so the owner is told what to erase here."""
    fork, ours = join.fork, join.ours.archive
    if not any(change.entry.action is Action.ERASE for change in fork.news):
        return
    people, lines = set(fork.people.values()), set(fork.lines.values())
    gone = [one.id for one in ours.people if one.id not in people and fork.was_erased(one, there=True)]
    for id_ in gone:
        join.remark(Remark.ERASED_THERE, id_)
    for line in ours.lines:
        if line.id not in lines and line.person_id not in gone and fork.was_erased(line, there=True):
            join.remark(Remark.ERASED_THERE, join.lines[line.id])


def _leave_a_receipt(join: CopyJoin, copy: OpenedCopy) -> None:
    """An origin needs a card. The oldest is the least likely to be undone."""
    if join.fork.news and join.people:
        record_id, reached = receipt_id(copy.archive.hash_key, copy.stamp), next(reversed(join.fork.progress))
        join.draft.add_origin(Origin(0, min(join.people), RECEIPTS, record_id, copy.source, (reached,)))


def _done_and_left_out(join: CopyJoin, lost_links: int) -> Iterator[Said]:
    lines = join.changed_lines()
    states = Counter(new.state for old, new in lines if old.state is not new.state)
    moved = [new for old, new in lines if old.person_id != new.person_id and new.state is State.CURRENT]
    forgotten = [one for one in join.ours.archive.people if join.people[one.id].forgotten and not one.forgotten]
    if done := unless_none(
        Said("copy.replaced", count=states[State.REPLACED]),
        Said("copy.forgot_lines", count=states[State.FORGOTTEN]),
        Said("copy.forgot_people", count=len(forgotten)),
        Said("copy.brought_back", count=states[State.CURRENT]),
        Said("copy.moved", count=len(moved)),
        Said("copy.kept_back", count=join.count_kept_back()),
        Said("copy.unlinked", count=sum(edit.after is None for edit in join.draft.edits if edit.key[0] is Link)),
    ):
        yield Said("copy.done", done=done)
    if amounts := join.left_out():
        yield Said("copy.left_out", amounts=amounts)
    yield from unless_none(Said("copy.lost_links", count=lost_links))


def _remarks(join: CopyJoin) -> Iterator[Said]:
    for remark in Remark:
        places = [
            Said("copy.line", person=join.people[card], number=number) if number else join.people[card]
            for card, number in dict.fromkeys(join.remarks[remark])
        ]
        if places:
            yield Said(remark.value, places=places)
