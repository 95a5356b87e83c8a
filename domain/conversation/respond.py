"""Finds a message's verb, checks that the caller may use it, and runs it."""

import re
from dataclasses import replace

from ..actions.lines import numbers_at
from ..actions.outcome import Choice, Interrupt, Kind, Outcome, Said
from ..model.access import Right
from ..notebook.turn import Turn
from ..people.mention import Match, mention_at
from ..replies.phrases import excerpt
from ..text.message import Message
from ..text.spelling import within
from .dispatch import carry_out
from .privacy import is_only_a_request, opening_request, past_request
from .statements import could_be_saved
from .terminal import NAMES, change_of_access
from .verbs import ASK, REMEMBER, VERBS, Verb

_COURTESIES = ("can you please", "could you please", "can you", "could you", "please", "pls", "ok", "okay", "also")
_COMMANDS = frozenset(name.replace("-", " ") for name in NAMES)
_BY_WHOLE_MESSAGE = {message: verb.words[0] for verb in VERBS for message in verb.whole_messages}
_PAGE = re.compile(r" page ([1-9][0-9]{0,5})\.?$", re.IGNORECASE)
_BY_WORDS = {words: verb for verb in VERBS for words in verb.words}
_SINGLE_WORDS = [words for words in (*_BY_WORDS, *sorted(_COMMANDS)) if " " not in words]
_MOST_WORDS_FROM = {keys[0]: len(keys) for keys in sorted(map(str.split, _BY_WORDS), key=len)}
"""For each word that opens a verb, the length of the longest that it opens."""


def respond(turn: Turn) -> Outcome:
    said = turn.message.key(0)
    if said in _COMMANDS and not mention_at(turn, 0, leading=True):
        return _for_a_terminal(turn, said.replace(" ", "-"))
    if command := change_of_access(turn.message.keys):
        return _for_a_terminal(turn, command)
    if said in _BY_WHOLE_MESSAGE and not mention_at(turn, 0, leading=True):
        turn.message = Message(_BY_WHOLE_MESSAGE[said])
    verb, at = verb_in(turn)
    if turn.voice.page_size and (page := _PAGE.search(turn.message.text)):
        whole, turn.message = turn.message, Message(turn.message.text[: page.start()])
        if (unpaged := verb_in(turn))[0].is_paged:
            (verb, at), turn.page = unpaged, int(page[1])
        else:
            turn.message = whole
    if not turn.caller.may(verb.right):
        if turn.caller.may(Right.MANAGE):
            return _for_a_terminal(turn, verb.words[0])
        return Outcome(Kind.ERROR, Said("verb.not_allowed"))
    try:
        parsed = verb.handle(turn, at) or Outcome(Kind.NOTHING)
        outcome = parsed if isinstance(parsed, Outcome) else carry_out(turn, parsed)
    except Interrupt as interrupt:
        outcome = interrupt.outcome
    return (verb is ASK and _for_a_slip(turn, outcome)) or outcome


def _for_a_slip(turn: Turn, outcome: Outcome) -> Outcome | None:
    """As "udno" and "remeber Tom likes jazz" are. Many names are near a short verb, so only a swap counts there."""
    word = turn.message[0]
    if outcome.kind not in (Kind.NOTHING, Kind.UNSURE, Kind.QUESTION) or not turn.caller.may(Right.MANAGE):
        return None
    close = within(word.key, _SINGLE_WORDS, 1) if len(word.key) >= 4 and not turn.language.knows(word.key) else ()
    meant = next((one for one in close if len(one) > 5 or sorted(one) == sorted(word.key)), None)
    if meant is None or mention_at(turn, 0, leading=True):
        return None
    if meant in _COMMANDS:
        return replace(outcome, hint=f"If you meant the command, run “{turn.voice.program} {meant}”.")
    say = turn.message.replacing(word.start, word.end, meant)
    turn.met_a_stranger = False
    return Outcome(Kind.QUESTION, f"Do you mean “{meant}”?", choices=[Choice(f"Do “{excerpt(say)}”", say)])


def _for_a_terminal(turn: Turn, command: str) -> Outcome:
    return Outcome(Kind.ERROR, f"That is a command for a terminal: run “{turn.voice.program} {command}”.")


def _names_lines(turn: Turn, first: int) -> bool:
    name = mention_at(turn, first, leading=True)
    return name is not None and bool(numbers_at(turn, name.last))


def _fits(turn: Turn, verb: Verb, at: int) -> bool:
    try:
        return verb.fits(turn, at) and (verb.right is not Right.MANAGE or verb.is_paged or bool(verb.handle(turn, at)))
    except Interrupt:
        return True


def verb_in(turn: Turn) -> tuple[Verb, int]:
    message = turn.message
    first = opening_request(turn.language, message) or message.skip(0, *_COURTESIES)
    if is_only_a_request(turn.language, message, first):
        return REMEMBER, first
    if first == 1 and message[0].key == "private" and _names_lines(turn, first):
        first = 0
    for last in range(min(len(message), first + _MOST_WORDS_FROM.get(message[first].key, 0)), first, -1):
        verb = _BY_WORDS.get(message.key(first, last))
        if verb is None or not _fits(turn, verb, last):
            continue
        # Link Wray is a person, and so is "Link" in quotes.
        name = mention_at(turn, first, leading=False)
        is_name = name and name.match is Match.EXACT and (name.last > last or name.is_marked or name.possessive)
        if not is_name:
            return verb, last
    # "Private: Mel has epilepsy" is a save, but "privately, is Mel ill?" is a question.
    return (REMEMBER if past_request(turn.language, message, 0) and could_be_saved(turn, first) else ASK), first
