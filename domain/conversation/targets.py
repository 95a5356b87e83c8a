"""Reads what a verb is aimed at: a name, and the numbers of lines."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..actions import commands as c
from ..actions.outcome import Said, Text, refusal
from ..language.word_lists import Words
from ..model.access import Right
from ..model.records import Visibility
from ..notebook.turn import Turn
from ..people.doubts import name_at
from ..people.who import Match, Mention, forgotten_people, mention_at, spanning, who_is
from ..reading.dates import DASHES
from ..text.message import NO_WORD
from ..text.words import Word

_MOST_NAME_WORDS = 12
_SETTINGS = {"private": Visibility.PRIVATE, "hide": Visibility.HIDDEN}
_ENDINGS: dict[str, type[c.Done | c.Forget]] = {"done": c.Done, "forget": c.Forget}


def needed_name_at(turn: Turn, index: int, usage: Text, *, surnames: bool = True) -> Mention:
    """In "forget 2" and "forget him", whoever was just shown may be meant. A change never goes to them unasked."""
    word, grammar = turn.message[index], turn.language.grammar
    is_a_number, is_a_pronoun = word.number is not None, word.key in grammar.third_person
    if shown := turn.people_just_shown():
        mention = spanning(turn, index, index + 1, Match.JUST_SHOWN, shown)
        if is_a_number:
            return replace(mention, last=index, end=word.start)
        if is_a_pronoun and word.key not in grammar.names_among_small_words:
            return mention
    if not word.key or ((is_a_number or is_a_pronoun) and not mention_at(turn, index, leading=True)):
        raise refusal(Said("name.needed", usage=usage))
    return name_at(turn, index, surnames=surnames)


def forgotten_at(turn: Turn, first: int) -> Mention | None:
    message = turn.message
    for last in range(min(len(message), first + _MOST_NAME_WORDS), first, -1):
        if people := forgotten_people(turn, message.typed(first, last)):
            return spanning(turn, first, last, Match.EXACT, people)
    return None


def lines_after(turn: Turn, name: Mention, last: int | None = None) -> tuple[int, ...]:
    """The numbers that follow a name. In "Mel 2010-2015", where her card has no such line, they are its words."""
    has_a_run = any(word.gap.strip() in DASHES for word in turn.message.words[name.last + 1 : last])
    numbers = (line.number for one in name.people if has_a_run for line in turn.view.card(one).lines)
    return numbers_at(turn, name.last, last, highest=max(numbers, default=0))


def numbers_at(turn: Turn, first: int, last: int | None = None, *, highest: int = 0) -> tuple[int, ...]:
    """The numbers in "2", "line 2", "2-4" or "2, 3 and 5", if these words hold nothing else.

    A run may go up to `highest`.
    """
    fillers = turn.language.commands.among_line_numbers
    words = [word for word in turn.message.words[first:last] if word.key not in fillers]
    runs = number_runs(words, frozenset())
    is_plain = all(word.number is not None and word.gap.strip(" ,&") in ("", *DASHES) for word in words)
    are_lines = is_plain and all(len(run) == 1 or 0 < run.start < run.stop <= highest + 1 for run in runs)
    return tuple(dict.fromkeys(number for run in runs for number in run)) if are_lines else ()


def number_runs(words: Sequence[Word], up_to: Words) -> list[range]:
    """Of "3, 5 and 8-12". `up_to` has the words that may stand for the dash."""
    runs = list[range]()
    for before, word in pairwise([NO_WORD, *words]):
        if word.number is not None:
            is_an_end = runs and (before.key in up_to or word.gap.strip() in DASHES)
            runs.append(range(runs.pop().start if is_an_end else word.number, word.number + 1))
    return runs


def names_lines(turn: Turn, at: int) -> bool:
    name = mention_at(turn, at, leading=True)
    return bool(name and lines_after(turn, name))


def verb_after_its_lines(turn: Turn, at: int) -> c.Command | None:
    """As in "Mel 2 done", "keep Mel 2 private" and "keep Mel's pregnancy private", which are no notes."""
    message, words = turn.message, turn.language.commands
    first = message.past(at, words.before_lines_to_mark)
    verb = words.follows_its_lines.get(message[len(message) - 1].key)
    name = mention_at(turn, first, leading=True) if verb and turn.caller.may(Right.MANAGE) else None
    if name is None or not name.people:
        return None
    last = len(message) - 1 - (message[len(message) - 2].key in words.before_a_role)
    numbers, visibility = lines_after(turn, name, last), _SETTINGS.get(verb or "")
    if numbers and visibility:
        return c.SetVisibility(who_is(name), numbers, visibility)
    if numbers:
        return _ENDINGS[verb or ""](who_is(name), numbers)
    is_described = visibility and first > at and name.possessive and name.last < last
    return (
        c.SetVisibilityLike(who_is(name), message.span(name.last, last), visibility)
        if visibility and is_described
        else None
    )
