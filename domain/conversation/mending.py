"""Whether words are about the last save: they take it back, add to it or correct it."""

from ..actions.commands import Command, Undo
from ..actions.outcome import Choice, Interrupt, Kind, Outcome, Said
from ..notebook.turn import Turn
from ..people.subject import known_names
from ..people.who import Mention
from ..text.message import Message

_LONGEST_MEND, _LONGEST_ECHO, LONGEST_VALUE = 16, 6, 4


def mend(turn: Turn) -> Command | None:
    """None unless the words are a mend, and this caller saved something a moment ago."""
    message, words, first = turn.message, turn.language.typing, 0
    if name := _echoed_for(turn):
        from .carrying_on import check_the_echo

        check_the_echo(turn, name)
    while (past := message.past(first, words.opens_a_mend)) > first:
        first = past
    takes_back = any(message.key(at) in words.takes_back for at in range(first + 1))
    is_opened = bool(set(message.keys[:first]) - words.interjections) or message.past(first, words.surely_means) > first
    opener = 0 if message.past(0, words.adds) else first  # "sorry, and eggs"
    is_added, has_the_old = (
        message.past(opener, words.adds) > opener,
        message.find(words.instead_of, 0) < LONGEST_VALUE,
    )
    is_opened = is_opened or is_starred(message)
    if (past := message.past(first, words.takes_back)) > first and message[past].follows_a_break and turn.just_saved():
        raise Interrupt(
            Outcome(Kind.QUESTION, Said("statement.undo_first"), choices=[Choice(Said("statement.undo"), Undo())])
        )
    if not (takes_back or is_opened or is_added or has_the_old) or not (saved := turn.just_saved()):
        return None
    if is_added:
        from .carrying_on import addition

        return addition(turn.saying(message.from_word(opener)))
    if len(message) > _LONGEST_MEND or message.ends_in_a_question_mark:
        return None
    if takes_back:
        return None if turn.has_moved_on else Undo()
    from .corrections import correction

    return correction(turn, saved, first, is_opened=is_opened)


def _echoed_for(turn: Turn) -> Mention | None:
    """Sam, in "so is Sam" and "Sam too"."""
    message = turn.message
    if len(message) > _LONGEST_ECHO or message.has_a_question_mark or not (name := next(known_names(turn, 0), None)):
        return None
    rest = " ".join([*message.keys[: name.first], *message.keys[name.last :]])
    return name if turn.language.typing.says_the_same.fullmatch(rest) else None


def is_starred(message: Message) -> bool:
    """As "*july" is."""
    text = message.text.strip()
    return len(message) <= LONGEST_VALUE and text.count("*") == 1 and text.strip("*") != text and "* " not in text


def offer_to_mend(command: Command, label: Said) -> Outcome:
    """Where the words may not have been meant as a mend, as a program's may not."""
    return Outcome(Kind.QUESTION, Said("statement.mend"), choices=[Choice(label, command)])
