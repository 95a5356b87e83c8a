"""Parses `tidy`: alone, with a kind, or with a fix."""

from ..actions import commands as c
from ..actions.outcome import Said, refusal
from ..notebook.turn import Turn
from ..people.who import who_is
from ..tidy.findings import Untidy
from . import changing, naming
from .targets import needed_name_at, numbers_at


def tidy(turn: Turn, at: int) -> c.Command:
    message, words = turn.message, turn.language.commands
    for verb, parse_own in ((words.tidy_merge_all, _merge_all), (words.tidy_link, _link), (words.tidy_leave, _leave)):
        if (past := message.past(at, verb)) > at:
            return parse_own(turn, past)
    for verb, parse in (
        (words.tidy_merge, naming.merge),
        (words.tidy_keep_both, changing.keep_both),
        (words.tidy_forget, changing.forget),
        (words.tidy_replace, changing.replace_lines),
    ):
        if (past := message.past(at, verb)) > at:
            return c.ThenTidy(parse(turn, past))
    wanted = message.key(message.past(at, words.before_what_to_tidy))
    if wanted in words.kinds_to_tidy or wanted in {"", *words.all_there_is_to_tidy}:
        return c.Tidy(words.kinds_to_tidy.get(wanted, ""))
    raise refusal(Said("tidy.usage", kinds=list(Untidy)))


def _merge_all(turn: Turn, at: int) -> c.Command:
    if at == len(turn.message):
        return c.Tidy(Untidy.DUPLICATES)
    return c.MergeAll(turn.message[at].number or 0, turn.message.key(at + 1))


def _link(turn: Turn, at: int) -> c.Command:
    message, words, usage = turn.message, turn.language.commands, Said("usage.tidy link")
    name = needed_name_at(turn, at, usage)
    number, at_other = message[name.last].number, message.past(name.last + 1, words.towards)
    if number is None or at_other == name.last + 1:
        raise refusal(Said("tidy.link_needs", usage=usage))
    is_new = message.key(at_other) in words.whoever_the_line_names
    return c.LinkLine(who_is(name), number, None if is_new else who_is(needed_name_at(turn, at_other, usage)))


def _leave(turn: Turn, at: int) -> c.Command:
    name = needed_name_at(turn, at, usage := Said("usage.tidy leave"))
    if not (numbers := numbers_at(turn, name.last)):
        raise refusal(Said("tidy.leave_needs", usage=usage))
    return c.LeaveLines(who_is(name), numbers)
