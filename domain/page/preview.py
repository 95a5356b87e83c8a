"""What shows while the owner is still typing. It never holds a change."""

from dataclasses import replace

from ..access import Right
from ..replies.outcome import Kind, Outcome
from ..respond import respond, verb_in
from ..turn import Turn
from ..verbs.table import ASK


def preview(turn: Turn, *, has_matches: bool) -> Outcome | None:
    """None where the people whose names begin so say it all."""
    verb, at = verb_in(turn)
    if has_matches and verb is ASK:
        return None
    if verb.only_reads:
        return respond(turn)
    if verb.right is Right.SAVE and at < len(turn.message):
        outcome = respond(turn)
        if outcome.kind is not Kind.DONE:
            return outcome if outcome.kind is not Kind.ERROR else Outcome(Kind.LIST, outcome.lead)
        if outcome.change:
            is_new = any(turn.notebook.person(section.person.id) is None for section in outcome.sections)
            lead = f"Press Enter to {'start a card and ' * is_new}save this."
            return Outcome(Kind.LIST, lead, [replace(section, note="") for section in outcome.sections])
        return Outcome(Kind.LIST, outcome.lead, outcome.sections)
    return Outcome(Kind.LIST, f"{verb.usage}\n{verb.summary}", hint="Nothing is changed until you press Enter.")
