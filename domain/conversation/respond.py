"""Parses a message to a command, by its verb, and has that carried out."""

import re
from dataclasses import replace

from ..actions.commands import Command, Page
from ..actions.outcome import Choice, Interrupt, Kind, Outcome, Said, refusal
from ..model.access import Right
from ..notebook.turn import Turn
from ..people.mention import Match, mention_at
from ..replies.terminal import NAMES, change_of_access
from ..text.spelling import within
from .dispatch import carry_out
from .privacy import is_only_a_request, opening_request, past_request
from .statements import could_be_saved
from .targets import names_lines
from .verbs import ASK, REMEMBER, VERBS, Verb, require

_TERMINAL_COMMANDS = {name.replace("-", " "): name for name in sorted(NAMES)}
_PAGE = re.compile(r" (\w+) ([1-9][0-9]{0,5})\.?$")


def respond(turn: Turn, chosen: Command | None = None, *, is_first_hand: bool = True) -> Outcome:
    """To the message, or to the choice that it picked. Words that may not have been typed just now change nothing."""
    try:
        command = chosen or parse(turn)
    except Interrupt as interrupt:
        return interrupt.outcome
    outcome = carry_out(turn, command)
    if not is_first_hand and (outcome.change or outcome.rewrite or outcome.errand):
        choice = Choice(Said("dialogue.do", words=chosen or turn.message.text), command)
        return Outcome(Kind.QUESTION, Said("dialogue.not_first_hand"), choices=[choice])
    return outcome if chosen else _for_a_slip(turn, outcome) or outcome


def parse(turn: Turn) -> Command:
    """It changes nothing. Where the words make no command, it raises a refusal or a question."""
    message, words = turn.message, turn.language.commands
    said = message.key(0)
    if (said in _TERMINAL_COMMANDS or said in words.whole_messages) and not mention_at(turn, 0, leading=True):
        if said in _TERMINAL_COMMANDS:
            raise refusal(Said("verb.for_a_terminal", command=_TERMINAL_COMMANDS[said]))
        return _parse_as(turn, VERBS[words.whole_messages[said]], len(message))
    if command := change_of_access(message.keys):
        raise refusal(Said("verb.for_a_terminal", command=command))
    if turn.page_size and (page := _PAGE.search(message.text)) and page[1].lower() in words.page:
        unpaged = turn.saying(message.text[: page.start()])
        if (first_page := verb_in(unpaged))[0].is_paged:
            listing, number = _parse_as(unpaged, *first_page), int(page[2])
            return Page(listing, number) if number > 1 else listing
    return _parse_as(turn, *verb_in(turn))


def verb_in(turn: Turn) -> tuple[Verb, int]:
    """With the index of the word after it."""
    message, language = turn.message, turn.language
    first = opening_request(language, message) or message.past(0, language.commands.courtesies)
    if is_only_a_request(language, message, first):
        return REMEMBER, first
    if first == 1 and message[0].key in language.commands.verbs and names_lines(turn, first):
        first = 0  # "private Mel 2"
    for last in message.ends(first, language.commands.verbs):
        verb = VERBS[language.commands.verbs[message.key(first, last)]]
        if verb.fits(turn, last) and not _is_a_name(turn, first, last):
            return verb, last
    # "Private: Mel has epilepsy" is a save, but "privately, is Mel ill?" is a question.
    return (REMEMBER if past_request(language, message, 0) and could_be_saved(turn, first) else ASK), first


def _parse_as(turn: Turn, verb: Verb, at: int) -> Command:
    require(turn, verb.right, verb.name)
    return verb.parse(turn, at)


def _is_a_name(turn: Turn, first: int, last: int) -> bool:
    """Link Wray is a person, and so is "Link" in quotes."""
    name = mention_at(turn, first, leading=False)
    return name is not None and name.match is Match.EXACT and (name.last > last or name.is_marked or name.possessive)


def _for_a_slip(turn: Turn, outcome: Outcome) -> Outcome | None:
    """As "udno" and "remeber Tom likes jazz" are. Many names are near a short verb, so only a swap counts there."""
    word, language = turn.message[0], turn.language
    if outcome.kind not in (Kind.NOTHING, Kind.UNSURE, Kind.QUESTION) or not turn.caller.may(Right.MANAGE):
        return None
    verbs = [words for words in (*language.commands.verbs, *_TERMINAL_COMMANDS) if " " not in words]
    close = within(word.key, verbs, 1) if len(word.key) >= 4 and not language.knows(word.key) else ()
    meant = next((one for one in close if len(one) > 5 or sorted(one) == sorted(word.key)), None)
    if meant is None or mention_at(turn, 0, leading=True) or verb_in(turn)[0] is not ASK:
        return None
    if meant in _TERMINAL_COMMANDS:
        return replace(outcome, hint=Said("verb.slip_for_a_terminal", word=meant))
    mended = turn.message.replacing(word.start, word.end, meant)
    try:
        choice = Choice(Said("dialogue.do", words=mended), parse(turn.saying(mended)))
    except Interrupt as interrupt:
        # The mended words would be refused or asked about, which is said at once.
        return replace(interrupt.outcome, hint=Said("verb.slip_taken", word=meant))
    return Outcome(Kind.QUESTION, Said("verb.slip", word=meant), choices=[choice])
