"""What shows while the owner is still typing. It never holds a change."""

from dataclasses import replace

from ..actions.commands import InWords, Jot, Page, Save
from ..actions.outcome import Interrupt, Kind, Outcome, Said
from ..conversation.dialogue import parse, respond, verb_in
from ..conversation.intent import Intent, intent_of
from ..conversation.verbs import ASK, REMEMBER, carry_out
from ..notebook.turn import Turn
from ..replies.help import help_on

# Few enough to show between two keystrokes.
_MOST_SHOWN, _MOST_LINES_READ = 6, 24


def preview(turn: Turn, *, has_matches: bool) -> Outcome | None:
    """None where the people whose names begin so say it all."""
    verb, at = verb_in(turn)
    if has_matches and verb is ASK:
        return None
    if verb is ASK and intent_of(turn) is Intent.SURE:
        return _as_unsaved(turn, carry_out(turn, Jot(turn.message.text.strip())))
    if verb.only_reads:
        return _glimpse(turn)
    if verb is not REMEMBER or at == len(turn.message):
        return Outcome(
            Kind.LIST, Said("help.verb", verb=help_on(verb.name, turn.voice)), hint=Said("preview.no_change")
        )
    try:
        command = parse(turn)
    except Interrupt as interrupt:
        return _as_unsaved(turn, interrupt.outcome)
    return _as_unsaved(turn, carry_out(turn, command)) if isinstance(command, Save | InWords) else _glimpse(turn)


def _as_unsaved(turn: Turn, outcome: Outcome) -> Outcome:
    if outcome.change:
        is_new = any(turn.view.person(section.person.id) is None for section in outcome.sections)
        lead = Said("preview.start_a_card" if is_new else "preview.save")
        return Outcome(Kind.LIST, lead, [replace(section, note=()) for section in outcome.sections])
    return Outcome(Kind.LIST, outcome.lead, outcome.sections) if outcome.kind in (Kind.DONE, Kind.ERROR) else outcome


def _glimpse(turn: Turn) -> Outcome:
    """It never passes a part off as the whole, or says that nothing is saved without having read it all."""
    outcome = respond(replace(turn, voice=replace(turn.voice, page_size=_MOST_SHOWN), most_lines_read=_MOST_LINES_READ))
    choices = [choice for choice in outcome.choices if not isinstance(choice.command, Page)]
    if outcome.is_cut_short and outcome.kind not in (Kind.ANSWER, Kind.LIST):
        return Outcome(Kind.LIST, hint=Said("preview.everyone"))
    if outcome.is_cut_short or len(choices) < len(outcome.choices):
        return replace(outcome, choices=choices, hint=Said("preview.more"))
    return outcome
