"""Answers one message: it picks one of the last choices, or is parsed by its verb, and the command is carried out."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from ..actions import commands as c
from ..actions.outcome import Choice, Interrupt, Kind, Outcome, Said, refusal
from ..admin.recovery import Setup, if_confirmed
from ..model.access import Right
from ..model.records import Person
from ..notebook.turn import LASTS, Turn
from ..people.who import Match, mention_at
from ..reading.name_keys import name_words
from ..reading.reader import Reading
from ..reading.understanding import is_bodily
from ..replies.help import NAMES, change_of_access
from ..text.message import CLOSING_QUOTES
from ..text.words import within
from .dispatch import ASK, Verb, carry_out, require, verb_named
from .intent import Intent, intent_of
from .keeping_up import WORDED_FREELY
from .mending import mend, offer_to_mend
from .naming import list_change
from .privacy import is_only_a_request, past_an_opening_request, past_request, without_requests
from .statements import could_be_saved
from .targets import names_lines, verb_after_its_lines

_LONGEST_ANSWER, _LONGEST_NUMBER = 24, 3
_NOBODY_YET = 0
"""No card has this id. After "Which Tom?", "he" is not whoever was saved about before."""
_PICKED: dict[str, tuple[type[c.Command], ...]] = {
    "erase": (c.Erase, c.EraseProposal),
    "save": (c.Save, c.InWords, c.SaveProposals),
    "skip": (c.SkipProposals,),
    "merge": (c.Merge, c.MergeAll),
    "keep": (c.KeepApart, c.KeepLines),
    "replace": (c.Replace, c.Fix),
}
"""By the names in the language's `picks`."""
_END_IN_A_NAME = frozenset(
    {c.Rename, c.Alias, c.Unalias, c.Tag, c.Untag, c.AddLink, c.Unlink, c.Merge, c.Move, c.AddPerson}
)
_PICKED_FOR_ALL: dict[str, type[c.Command]] = {"save all": c.SaveProposals, "skip all": c.SkipProposals}
_TERMINAL_COMMANDS = {name.replace("-", " "): name for name in sorted(NAMES)}
# Where nothing else comes in pages, a question may end in "page 2" and mean no such thing.
_PAGE_FIRST = re.compile(r"(\w+) ([1-9][0-9]{0,5}): ")
_PAGE = re.compile(r" (\w+) ([1-9][0-9]{0,5})\.?$")


class LastReply(NamedTuple):
    """The only state between messages: what was last offered and shown to one sender."""

    outcome: Outcome
    at: datetime

    def is_fresh(self, now: datetime) -> bool:
        return self.at <= now <= self.at + LASTS

    @property
    def has_moved_on(self) -> bool:
        return self.outcome.kind is not Kind.DONE

    @property
    def just_shown(self) -> tuple[int, ...]:
        """Whom "her" could mean next. An answer that is a link shows the people at both its ends."""
        outcome = self.outcome
        ids = [section.person.id for section in outcome.sections] or ([outcome.about.id] if outcome.about else [])
        if outcome.kind is Kind.ANSWER:
            ids += [r.link.far_end(section.person.id) for section in outcome.sections for r in section.relations]
        return tuple(dict.fromkeys(ids)) or (_NOBODY_YET,)


def converse(turn: Turn, last: LastReply | None, *, is_first_hand: bool) -> Outcome:
    """A bare “2”, “yes” or “erase” picks one of the last choices, whose command is then carried out as it is."""
    meant = _answer(turn, last.outcome if last else Outcome(Kind.NOTHING))
    if isinstance(meant, Outcome):
        return meant
    return respond(turn, meant.command if meant else None, is_first_hand=is_first_hand)


def greeting(turn: Turn, setup: Setup | None) -> Outcome:
    """For an empty message."""
    if not turn.caller.may(Right.MANAGE):
        return Outcome(Kind.LIST, Said("greeting.how"))
    count = len(turn.view.people())
    lead = [Said("greeting.people" if count else "greeting.nobody", count=count)]
    if if_confirmed(setup):
        lead.append(Said("greeting.set_up", setup=setup))
    return Outcome(Kind.LIST, lead, hint=Said("greeting.how"), counts={"people": count})


def _answer(turn: Turn, last: Outcome) -> Choice | Outcome | None:
    """The choice that the message picks, or the outcome if it picks none. None if it is no answer at all."""
    words, choices = turn.language.commands, last.choices
    answer = turn.message.key(0) if len(turn.message.text) <= _LONGEST_ANSWER else ""
    is_unsure = turn.message.has_a_question_mark and last.kind is Kind.QUESTION  # "ok?" must not erase anyone
    if answer in words.picks:
        fitting = _doing(words.picks[answer], choices)
        return None if len(fitting) != 1 else _asked_again(last, Said("dialogue.unsure")) if is_unsure else fitting[0]
    if last.kind is Kind.QUESTION and (named := _naming(answer, choices)):
        return named
    is_number = answer.isascii() and answer.isdigit() and len(answer) <= _LONGEST_NUMBER
    if not (is_number or answer in words.yes or answer in words.no):
        return None
    if not choices:
        return Outcome(Kind.NOTHING, Said("dialogue.no_question"))
    if answer in words.no:
        return Outcome(Kind.DONE, Said("dialogue.left"))
    is_only_a_nod = answer in words.nods and last.kind is Kind.DONE and turn.voice.autosave  # nothing was asked
    if is_unsure or is_only_a_nod:
        return _asked_again(last, Said("dialogue.unsure" if is_unsure else "dialogue.only_a_nod"))
    if is_number and 1 <= int(answer) <= len(choices):
        return choices[int(answer) - 1]
    if not is_number and (len(choices) == 1 or last.proposes_first):
        return choices[0]
    return _asked_again(last, Said("dialogue.no_such_choice" if is_number else "dialogue.which", number=answer))


def _asked_again(last: Outcome, lead: Said) -> Outcome:
    return replace(last, kind=Kind.QUESTION, lead=lead, sections=(), events=(), counts={}, about=None)


def _naming(answer: str, choices: Sequence[Choice]) -> Choice | None:
    """To "Which Tom?", "Becker" is an answer."""
    labels = ((one, one.label.slots.get("person")) for one in choices if isinstance(one.label, Said))
    people = [(one, person) for one, person in labels if isinstance(person, Person)]
    fitting = [one for one, person in people if answer and name_words(person).issuperset(answer.split())]
    return fitting[0] if len(fitting) == 1 and len({person for _, person in people}) > 1 else None


def _doing(action: str, choices: Sequence[Choice]) -> list[Choice]:
    commands = [(one, one.command.command if isinstance(one.command, c.ThenTidy) else one.command) for one in choices]
    if action in _PICKED:
        return [choice for choice, command in commands if isinstance(command, _PICKED[action])]
    # The choice for all comes after those for each.
    return [choice for choice, command in commands if type(command) is _PICKED_FOR_ALL[action]][-1:]


def respond(turn: Turn, chosen: c.Command | None = None, *, is_first_hand: bool = True) -> Outcome:
    """To the message, or to the choice that it picked. Words that may not have been typed just now change nothing."""
    try:
        command = chosen or parse(turn)
        told = None if chosen else as_told(turn, command, is_first_hand=is_first_hand)
    except Interrupt as interrupt:
        return interrupt.outcome
    if told and is_first_hand and turn.voice.autosave and turn.caller.may(Right.MANAGE):
        outcome = carry_out(turn, told)
        return replace(outcome, hint=Said("undo.hint")) if outcome.change and not outcome.hint else outcome
    if told and not isinstance(told, c.Jot):
        return offer_to_mend(told, Said("dialogue.do", words=told))
    outcome = carry_out(turn, command)
    if not is_first_hand and (outcome.change or outcome.rewrite or outcome.errand):
        choice = Choice(Said("dialogue.do", words=chosen or turn.message.text), command)
        return Outcome(Kind.QUESTION, Said("dialogue.not_first_hand"), choices=[choice])
    return outcome if chosen else _for_a_slip(turn, outcome) or outcome


def as_told(turn: Turn, command: c.Command, *, is_first_hand: bool = True) -> c.Command | None:
    """What words with no verb of ours would do, if they are surely a note or a mend."""
    verb = turn.language.commands.verbs.get(turn.message[0].key)
    is_bare = isinstance(command, c.Ask | c.ShowCalendar) and (verb is None or verb in WORDED_FREELY)
    if not is_bare or not turn.caller.may(Right.SAVE):
        return None
    if turn.caller.may(Right.MANAGE) and (mended := mend(turn)):
        return mended
    if not (turn.voice.autosave and is_first_hand):
        return None
    is_private = isinstance(command, c.Ask) and command.is_private
    words = command.words if is_private and isinstance(command, c.Ask) else _without_an_and(turn)
    if (intent := intent_of(turn.saying(words))) is Intent.SURE:
        return c.Jot(words, is_private)
    if intent is Intent.NOT_A_STATEMENT or not turn.caller.may(Right.MANAGE):
        return None
    from ..actions.closing import as_a_deed

    fact, is_marked = without_requests(turn.language, words)
    return as_a_deed(turn.saying(fact), is_private=is_private or is_marked)


def _without_an_and(turn: Turn) -> str:
    """In "oh and Mel is vegan" and "sorry, Mel is vegan", the first words only join it to the last message."""
    message, words = turn.message, turn.language.typing
    mended = message.past(0, words.owns_a_slip)
    is_owned = message[mended].follows_a_break and (
        turn.just_saved() or is_bodily(Reading(message.text, turn.language))
    )
    first = message.past(0, words.adds) or (mended if is_owned else 0)
    return turn.message.from_word(first if first and mention_at(turn, first, leading=False) else 0)


def parse(turn: Turn) -> c.Command:
    """It changes nothing. Where the words make no command, it raises a refusal or a question."""
    message, words = turn.message, turn.language.commands
    said = message.key(0)
    if (said in _TERMINAL_COMMANDS or said in words.whole_messages) and not mention_at(turn, 0, leading=True):
        if said in _TERMINAL_COMMANDS:
            raise refusal(Said("verb.for_a_terminal", command=_TERMINAL_COMMANDS[said]))
        return _parse_as(turn, verb_named(words.whole_messages[said]), len(message))
    if command := change_of_access(message.keys):
        raise refusal(Said("verb.for_a_terminal", command=command))
    page = _PAGE_FIRST.match(message.text) or (_PAGE.search(message.text) if turn.page_size else None)
    if page and page[1].lower() in words.page:
        unpaged = turn.saying(message.text[: page.start()] + message.text[page.end() :])
        if (first_page := verb_in(unpaged))[0].is_paged:
            listing, number = _parse_as(unpaged, *first_page), int(page[2])
            return c.Page(listing, number) if number > 1 else listing
    first = message.past(0, words.courtesies)
    return (
        list_change(_without_a_courtesy(turn, first), first)
        or verb_after_its_lines(turn, first)
        or _parse_as(turn, *verb_in(turn))
    )


def verb_in(turn: Turn) -> tuple[Verb, int]:
    """With the index of the word after it."""
    message, language = turn.message, turn.language
    past_marker = turn.once(past_an_opening_request)
    first = past_marker or message.past(0, language.commands.courtesies)
    if is_only_a_request(language, message, first):
        return verb_named("remember"), first
    if first == 1 and message[0].key in language.commands.verbs and names_lines(turn, first):
        first = 0  # "private Mel 2"
    free = (name for name, fits in WORDED_FREELY.items() if fits(turn, first))
    if (name := next(free, None)) and not _is_a_name(turn, first, first + 1):
        return verb_named(name), first
    for last in message.ends(first, language.commands.verbs):
        verb = verb_named(language.commands.verbs[message.key(first, last)])
        if verb.name not in WORDED_FREELY and verb.fits(turn, last) and not _is_a_name(turn, first, last):
            return verb, last
    # "Private: Mel has epilepsy" is a save, but "privately, is Mel ill?" is a question.
    is_a_save = past_marker and past_request(language, message, 0) and could_be_saved(turn, first)
    return verb_named("remember") if is_a_save else ASK, first


def _parse_as(turn: Turn, verb: Verb, at: int) -> c.Command:
    require(turn, verb.right, verb.name)
    if _END_IN_A_NAME.isdisjoint(verb.handlers):
        return verb.parse(turn, at)
    command = verb.parse(_without_a_courtesy(turn, at), at)
    return verb.parse(turn, at) if isinstance(command, c.Save) else command  # a line keeps all its words


def _without_a_courtesy(turn: Turn, at: int) -> Turn:
    """As that of "rename Mel to Mel Park please"."""
    message, courtesies = turn.message, turn.language.commands.closing_courtesies
    last = next((x for x in range(max(len(message) - 2, at + 1), len(message)) if message.key(x) in courtesies), None)
    is_one = last and not (
        message[last].capitalised or ":" in message.text or message.text.rstrip()[-1] in CLOSING_QUOTES
    )
    return turn.saying(message.text[: message[last - 1].end]) if last and is_one else turn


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
    meant = next((one for one in close if one != word.key and (len(one) > 5 or sorted(one) == sorted(word.key))), None)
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
