"""Parses `remind me`, `keep in touch`, `done`, `put off` and `brief`. People word these freely."""

from ..actions import commands as c
from ..actions.outcome import Said
from ..model.access import Right
from ..notebook.turn import Turn
from ..people.doubts import checked_for_surname
from ..people.newcomers import names_joined_to
from ..people.subject import known_names
from ..people.who import Me, Who, who_is
from ..reading.appointed import When, when_of
from ..reading.reader import Reading
from .privacy import opening_request, save_of
from .targets import lines_after, names_lines, needed_name_at

_FIRST_WORDS = 40


def is_a_reminder(turn: Turn, at: int) -> bool:
    """It asks for one, with a time or with something to do. "Remind me what Mel likes" is a question."""
    message, lists = turn.message, turn.language.keeping
    said = message.key(at, at + _FIRST_WORDS)
    if (request := lists.asks_to_be_reminded.search(said)) is None or lists.asks_of_reminders.search(said):
        return False
    opens_it = lists.before_a_request.issuperset(said[: request.start()].split())
    if not opens_it and message[at].key in turn.language.commands.verbs:
        return False
    when = when_of(Reading(message.text, turn.language, day=turn.today))
    return when != When() or bool(opens_it and lists.surely_reminds.search(said))


def remind(turn: Turn, _at: int) -> c.Command:
    """On the card of whom it names first, or else the owner's."""
    name = next(known_names(turn, 0), None)
    return _whole_message(turn, [who_is(checked_for_surname(turn, name, saving=True)) if name else Me()])


def keep_in_touch(turn: Turn, at: int) -> c.Command:
    first = turn.message.past(at, turn.language.statements.keeps_company)
    name = needed_name_at(turn, first, Said("usage.keep in touch"))
    return _whole_message(turn, list(map(who_is, names_joined_to(turn, name, are_expected=True))))


def _whole_message(turn: Turn, people: list[Who]) -> c.Save:
    first = opening_request(turn.language, turn.message)
    return save_of(turn, people, turn.message.from_word(first), is_private=first > 0)


def says_done(turn: Turn, at: int) -> bool:
    """After the verb itself, only if something open is meant: "done a marathon with Mel" is news."""
    message, lists = turn.message, turn.language.keeping
    if lists.drops_a_reminder.match(message.key(at, at + _FIRST_WORDS)):
        return True
    first = message.past(at, lists.done)
    if first == at or not turn.caller.may(Right.MANAGE) or len(message) > _FIRST_WORDS:
        return first > at and names_lines(turn, first)
    if message[first].key in turn.language.statements.indefinite:
        return False
    from ..actions.closing import things_meant

    return (
        first == len(message) or names_lines(turn, first) or bool(things_meant(turn.saying(message.from_word(first))))
    )


def done(turn: Turn, at: int) -> c.Command:
    message, first = turn.message, turn.message.past(at, turn.language.keeping.done)
    if first > at and names_lines(turn, first):
        name = needed_name_at(turn, first, Said("usage.done"))
        return c.Done(who_is(name), lines_after(turn, name))
    return c.DoneLike(message.from_word(first))


def says_put_off(turn: Turn, at: int) -> bool:
    return turn.language.keeping.puts_off.match(turn.message.key(at, at + _FIRST_WORDS)) is not None


def put_off(turn: Turn, at: int) -> c.Command:
    return c.PutOff(turn.message.from_word(turn.message.past(at, turn.language.keeping.put_off)))


def asks_for_a_brief(turn: Turn, at: int) -> bool:
    """Not in "had a brief chat with Mel", nor in "remember Mel: send her the brief"."""
    message, lists = turn.message, turn.language.keeping
    if message[at].key in turn.language.commands.verbs and message.past(at, lists.brief) == at:
        return False
    is_asked = lists.asks_for_a_brief.search(message.key(at, at + _FIRST_WORDS)) is not None
    return is_asked and (message.past(at, lists.brief) > at or next(known_names(turn, at), None) is not None)


def brief(turn: Turn, at: int) -> c.Command:
    lists = turn.language.keeping
    first = turn.message.past(turn.message.past(at, lists.brief), lists.before_whom_to_brief)
    known = next(known_names(turn, at), None)
    name = checked_for_surname(turn, known) if known else needed_name_at(turn, first, Said("usage.brief"))
    return c.Brief(tuple(map(who_is, names_joined_to(turn, name, are_expected=True))))


WORDED_FREELY = {"put off": says_put_off, "done": says_done, "remind me": is_a_reminder, "brief": asks_for_a_brief}
"""These verbs need not open the message. Both the test here and the parser are given the index of the first word."""
