"""Reads what a verb is aimed at: a name, and the numbers of lines."""

from dataclasses import replace

from ..actions.outcome import Said, Text, refusal
from ..notebook.turn import Turn
from ..people.doubts import name_at
from ..people.who import Match, Mention, forgotten_people, mention_at, spanning

_MOST_NAME_WORDS = 12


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


def numbers_at(turn: Turn, first: int, last: int | None = None) -> tuple[int, ...]:
    """The numbers in "2", "line 2" or "2, 3 and 5", if these words hold nothing else."""
    fillers = turn.language.commands.among_line_numbers
    words = [word for word in turn.message.words[first:last] if word.key not in fillers]
    if any(word.number is None or word.gap.strip(" ,&") for word in words):
        return ()
    return tuple(dict.fromkeys(word.number or 0 for word in words))


def names_lines(turn: Turn, at: int) -> bool:
    name = mention_at(turn, at, leading=True)
    return bool(name and numbers_at(turn, name.last))
