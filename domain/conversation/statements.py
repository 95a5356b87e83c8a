"""Words with no verb may be a question or a statement. A statement changes nothing, and the reply offers to save it."""

from contextlib import suppress
from dataclasses import replace

from ..actions.ask import ask_by_name, ask_by_role, ask_without_a_name, is_about_everyone, role_in, settled, subject_in
from ..actions.commands import Ask, Command, Save, SaveWords
from ..actions.outcome import Choice, Interrupt, Kind, Outcome, Said
from ..model.access import Right
from ..notebook.turn import Turn
from ..people.newcomers import names_joined_to, sentence_from
from ..people.subject import asks_about_anyone, known_names, subject_of
from ..people.who import Found, Match, Me, Mention, who_is
from ..reading.dates import period_asked
from .saving import remember, save_of


def answer_or_offer(turn: Turn, command: Ask) -> Outcome:
    turn = turn.saying(command.words)
    if turn.message.past(0, turn.language.asking.asks_for_an_errand):
        return _for_an_errand(turn, command)
    name, is_stated = subject_in(turn, command), _is_a_statement(turn)
    role = None if is_stated or (name and name.match is not Match.OWNER) else role_in(turn)
    if role and (outcome := ask_by_role(turn, command, role)):
        return outcome
    if name is None and is_stated and command.is_private and turn.message[0].capitalised:
        # After "privately", a capital is a sign of a name, even on an ordinary word.
        choice = Choice(Said("statement.save"), SaveWords(command.words, is_private=True))
        return Outcome(Kind.QUESTION, Said("statement.offer"), choices=[choice])
    if name is None or is_about_everyone(turn):
        return ask_without_a_name(turn, command)
    if is_stated and len(name.people) != 1 and (name.first or not name.people):
        return Outcome(Kind.QUESTION, Said("statement.offer"), choices=[_offer(turn, command, name)])
    outcome = ask_by_name(turn, command, name)
    if outcome.kind not in (Kind.NOTHING, Kind.UNSURE) or not name.people:
        return outcome
    if is_stated:
        return Outcome(Kind.QUESTION, Said("statement.offer"), (), [_offer(turn, command, name)], about=outcome.about)
    if _may_be_a_note(turn, name):
        return replace(outcome, choices=[*outcome.choices, _offer(turn, command, name)])
    return outcome


def could_be_saved(turn: Turn, at: int) -> bool:
    message, language = turn.message, turn.language
    if message.text.rstrip().endswith("?") or not turn.caller.may(Right.SAVE):
        return False
    first, keys = message[at].key, message.keys
    if first in language.asking.opens_a_request or (first in language.grammar.auxiliaries and not _is_a_name(turn, at)):
        return False
    if language.asking.asks_midway.search(message.key(at)):
        return False
    return language.grammar.question_words.isdisjoint(keys[at : at + 2] + keys[-1:]) and not asks_about_anyone(turn, at)


def _is_a_name(turn: Turn, at: int) -> bool:
    name = next(known_names(turn, at), None)
    return name is not None and name.first == at


def _is_a_statement(turn: Turn) -> bool:
    """A subject, then a verb with something after it."""
    keys, language = turn.message.keys, turn.language
    if len(keys) < 3 or not could_be_saved(turn, 0):
        return False
    verb = next((index for index in range(1, min(len(keys), 8)) if language.is_finite_verb(keys[index])), None)
    return verb is not None and not all(map(language.is_small, keys[verb + 1 :]))


def _may_be_a_note(turn: Turn, name: Mention) -> bool:
    """As "Mel shoe size 6" may be."""
    rest = turn.message.words[name.last :]
    if period_asked(rest, turn.today, turn.language) or len(names_joined_to(turn, name)) > 1:
        return False
    has_a_value = any(word.capitalised or not word.key.isalpha() for word in rest[1:])
    return could_be_saved(turn, 0) and (has_a_value or len(rest) > 2)


def _offer(turn: Turn, command: Ask, name: Mention) -> Choice:
    if command.chosen:
        return Choice(Said("statement.save"), _for_the_chosen(turn, command, name))
    words = SaveWords(command.words, command.is_private)
    with suppress(Interrupt):
        save = read_save(turn, words)
        if isinstance(save, Save) and all(isinstance(part.who, Found | Me) for part in save.parts):
            return Choice(Said("statement.save"), save)
    return Choice(Said("statement.save"), words)


def read_save(turn: Turn, command: SaveWords) -> Command:
    return remember(turn.saying(command.words), 0, privately=command.is_private)


def _for_the_chosen(turn: Turn, command: Ask, name: Mention) -> Save:
    """A name that opens the sentence is no part of the line, unless its surname may be."""
    names, as_typed = settled(command, names_joined_to(turn, name)), subject_of(turn, 0) or name
    is_an_opener = name.first == 0 and len(names) == 1 and as_typed.match is not Match.OTHER_SURNAME
    text = turn.message.after(name.end) if is_an_opener else sentence_from(turn, 0)
    return save_of(turn, list(map(who_is, names)), text, is_private=command.is_private)


def _for_an_errand(turn: Turn, command: Ask) -> Outcome:
    """As "remind me to ring Mel" is."""
    name, lead = next(known_names(turn, 0), None), Said("errand.cannot")
    if not turn.caller.may(Right.SAVE if name else Right.MANAGE):
        return Outcome(Kind.ERROR, lead)
    label = Said("errand.on_their_card", name=name.typed) if name else Said("errand.on_your_card")
    save = save_of(turn, [who_is(name) if name else Me()], command.words, is_private=command.is_private)
    return Outcome(Kind.QUESTION, [lead, Said("errand.offer")], choices=[Choice(label, save)])
