"""Finds a message's verb, checks that the caller may use it, and runs it."""

import re
from dataclasses import replace

from .access import Right
from .commands import NAMES
from .names.mention import Match, mention_at
from .replies.outcome import Choice, Interrupt, Kind, Outcome
from .replies.phrases import excerpt
from .text.message import Message
from .text.spelling import within
from .turn import Turn
from .verbs.saving import PRIVATELY
from .verbs.table import ASK, VERBS, Verb

_COURTESIES = ("can you please", "could you please", "can you", "could you", "please", "pls", "ok", "okay", "also")
_COMMANDS = frozenset(name.replace("-", " ") for name in NAMES)
# Taken for a question, these would seem to have worked.
_ABOUT_ACCESS = ("clients remove", "clients add")
_PLAINLY = {
    **dict.fromkeys(("hi", "hello", "hey", "what can you do", "what can i say", "how does this work"), "help"),
    **dict.fromkeys(("list everyone", "show everyone", "list contacts", "show contacts", "show people"), "people"),
    **dict.fromkeys(("all contacts", "show all contacts", "who do i know", "how many people do i have"), "people"),
    **dict.fromkeys(("what did i save", "what did i save today", "what changed"), "changes"),
}
_PAGE = re.compile(r" page ([1-9][0-9]{0,5})\.?$", re.IGNORECASE)
_BY_WORDS = {words: verb for verb in VERBS for words in verb.words}
_MOST_VERB_WORDS = max(len(words.split()) for words in _BY_WORDS)


def respond(turn: Turn) -> Outcome:
    if turn.message.key(0) in _COMMANDS and not mention_at(turn, 0, leading=True):
        return _for_a_terminal(turn, turn.message.key(0).replace(" ", "-"))
    if turn.message.key(0, 2) in _ABOUT_ACCESS or turn.message[0].key == "unpair":
        return _for_a_terminal(turn, "unpair" if turn.message[0].key == "unpair" else turn.message.key(0, 2))
    if (plainly := _PLAINLY.get(turn.message.key(0))) and not mention_at(turn, 0, leading=True):
        turn.message = Message(plainly)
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
        return Outcome(Kind.ERROR, f"You may not do that here. {turn.example('help')} lists what you can say.")
    try:
        outcome = verb.handle(turn, at)
    except Interrupt as interrupt:
        outcome = interrupt.outcome
    return (verb is ASK and _for_a_slip(turn, outcome)) or outcome


def _for_a_slip(turn: Turn, outcome: Outcome) -> Outcome | None:
    """As "udno" and "remeber Tom likes jazz" are. Many names are near a short verb, so only a swap counts there."""
    word = turn.message[0]
    if outcome.kind not in (Kind.NOTHING, Kind.UNSURE, Kind.QUESTION) or not turn.caller.may(Right.MANAGE):
        return None
    if len(word.key) < 4 or turn.lexicon.knows(word.key) or mention_at(turn, 0, leading=True):
        return None
    close = within(word.key, [words for words in (*_BY_WORDS, *_COMMANDS) if " " not in words], 1)
    if (meant := next((one for one in close if len(one) > 5 or sorted(one) == sorted(word.key)), None)) is None:
        return None
    if meant in _COMMANDS:
        return replace(outcome, hint=f"If you meant the command, run “{turn.voice.program} {meant}”.")
    say = turn.message.replacing(word.start, word.end, meant)
    turn.met_a_stranger = False
    return Outcome(Kind.QUESTION, f"Do you mean “{meant}”?", choices=[Choice(f"Do “{excerpt(say)}”", say)])


def _for_a_terminal(turn: Turn, command: str) -> Outcome:
    return Outcome(Kind.ERROR, f"That is a command for a terminal: run “{turn.voice.program} {command}”.")


def verb_in(turn: Turn) -> tuple[Verb, int]:
    message = turn.message
    first = message.skip(0, *PRIVATELY) or message.skip(0, *_COURTESIES)
    for last in range(min(len(message), first + _MOST_VERB_WORDS), first, -1):
        verb = _BY_WORDS.get(message.key(first, last))
        if verb is None or not verb.fits(turn, last):
            continue
        # Link Wray is a person, and so is "Link" in quotes.
        name = mention_at(turn, first, leading=False)
        is_name = name and name.match is Match.EXACT and (name.last > last or name.is_marked or name.possessive)
        if not is_name:
            return verb, last
    return ASK, first
