"""`review`: all that waits for the owner. A program is given everything, and a person one kind at a time."""

from ..names.choosing import person_at
from ..replies.outcome import Choice, Kind, Outcome, Section
from ..replies.phrases import counted, listed
from ..turn import Turn
from .corrections import deciding, keep_lines, waiting_corrections
from .line_numbers import numbers_at
from .pairs import keep_apart, side_by_side, waiting_pairs
from .proposals import shown_with_choices, waiting_proposals

KINDS = ("corrections", "proposals", "duplicates")

_PROPOSALS_AT_ONCE = 5


def review(turn: Turn, at: int) -> Outcome:
    corrections, proposals, pairs = waiting_corrections(turn), waiting_proposals(turn), waiting_pairs(turn)
    counts = dict(zip(KINDS, (len(corrections), len(proposals), len(pairs)), strict=True))
    waiting = [kind for kind in KINDS if counts[kind]]
    is_whole, asked = turn.voice.is_whole, turn.message.key(at)
    shown = [kind for kind in waiting if asked in ("", kind)][: None if is_whole else 1]
    leads, sections, choices = list[str](), list[Section](), list[Choice]()
    if "corrections" in shown:
        leads.append(f"{counted(len(corrections), 'line')} may be replaced by what an agent saved")
        for correction in corrections[: None if is_whole else 1]:
            sections.append(Section(correction.person, [correction.old, correction.new]))
            choices += deciding(turn, correction)
    if "proposals" in shown:
        leads.append(f"{counted(len(proposals), 'sentence')} may be worth saving")
        theirs, offers = shown_with_choices(proposals[: None if is_whole else _PROPOSALS_AT_ONCE])
        sections, choices = [*sections, *theirs], [*choices, *offers]
    if "duplicates" in shown:
        leads.append(f"{counted(len(pairs), 'pair')} of cards may be one person")
        theirs, offers = side_by_side(turn, pairs[: None if is_whole else 1])
        sections, choices = [*sections, *theirs], [*choices, *offers]
    others = [turn.example(f"review {kind}") for kind in waiting if kind not in shown]
    lead = (
        f"{'. '.join(leads)}:" if leads else f"No {asked} are waiting." if others else "Nothing is waiting for review."
    )
    hint = f"More is waiting: see {listed(others)}." if others else ""
    return Outcome(Kind.LIST, lead, sections, choices, hint, counts={"review": sum(counts.values()), **counts})


def keep_both(turn: Turn, at: int) -> Outcome:
    """Two cards, or two lines of one card."""
    usage = "keep both #1 and #2"
    one, mention = person_at(turn, at, usage)
    if numbers := numbers_at(turn, mention.last):
        return keep_lines(turn, turn.view.card(one), numbers)
    return keep_apart(turn, one, person_at(turn, turn.message.skip(mention.last, "and"), usage)[0])
