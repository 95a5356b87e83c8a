"""What shows while the owner is still typing. It never holds a change."""

from dataclasses import replace

from ..actions.commands import Ask, Command, InWords, Jot, Page, Save
from ..actions.outcome import Interrupt, Kind, Outcome, Said
from ..conversation.dialogue import parse, respond, verb_in
from ..conversation.dispatch import ASK, carry_out
from ..conversation.intent import Intent, intent_of
from ..notebook.turn import Turn
from ..people.who import called
from ..reading.name_keys import Key
from ..replies.help import help_on
from ..text.shapes import phone_numbers

# Few enough to show between two keystrokes.
_MOST_SHOWN, _MOST_LINES_READ = 6, 24


def preview(turn: Turn, *, has_matches: bool, is_whole: bool = False) -> Outcome | None:
    """None where the people whose names begin so say it all. `is_whole` reads as much as Enter would."""
    verb, at = verb_in(turn)
    if has_matches and verb is ASK:
        return _beside_the_names(turn, is_whole=is_whole)
    if verb is ASK and intent_of(turn) is Intent.SURE:
        return _as_unsaved(turn, carry_out(turn, Jot(turn.message.text.strip())))
    if verb.only_reads:
        return respond(turn) if is_whole else _glimpse(turn)
    if Save not in verb.handlers or at == len(turn.message):
        return Outcome(
            Kind.LIST, Said("help.verb", verb=help_on(verb.name, turn.voice)), hint=Said("preview.no_change")
        )
    try:
        command = parse(turn)
    except Interrupt as interrupt:
        return _as_unsaved(turn, interrupt.outcome)
    return _as_unsaved(turn, carry_out(turn, command)) if isinstance(command, Save | InWords) else _glimpse(turn)


def _beside_the_names(turn: Turn, *, is_whole: bool) -> Outcome | None:
    """Vera Chessington must not hide who plays chess, nor a contact that is only a number whose phone this is."""
    words, language = turn.message.key(0), turn.language
    is_a_word = language.knows(words) and not language.is_small(words) and not language.is_name_like(words)
    is_wanted = is_a_word or phone_numbers(turn.message.text) or turn.view.people_with(Key.TAG + words, 1)
    if not is_wanted or called(turn, words):
        return None
    command = Ask(turn.message.text)
    outcome = respond(turn, command) if is_whole else _glimpse(turn, command)
    return outcome if outcome.sections and outcome.kind in (Kind.ANSWER, Kind.LIST) else None


def _as_unsaved(turn: Turn, outcome: Outcome) -> Outcome:
    if outcome.change:
        is_new = any(turn.view.person(section.person.id) is None for section in outcome.sections)
        lead = Said("preview.start_a_card" if is_new else "preview.save")
        return Outcome(Kind.LIST, lead, [replace(section, note=()) for section in outcome.sections])
    return Outcome(Kind.LIST, outcome.lead, outcome.sections) if outcome.kind in (Kind.DONE, Kind.ERROR) else outcome


def _glimpse(turn: Turn, command: Command | None = None) -> Outcome:
    """It never passes a part off as the whole, or says that nothing is saved without having read it all."""
    outcome = respond(
        replace(turn, voice=replace(turn.voice, page_size=_MOST_SHOWN), most_lines_read=_MOST_LINES_READ), command
    )
    choices = [choice for choice in outcome.choices if not isinstance(choice.command, Page)]
    if outcome.is_cut_short and outcome.kind not in (Kind.ANSWER, Kind.LIST):
        return Outcome(Kind.LIST, hint=Said("preview.everyone"))
    if outcome.is_cut_short or len(choices) < len(outcome.choices):
        return replace(outcome, choices=choices, hint=Said("preview.more"))
    return outcome
