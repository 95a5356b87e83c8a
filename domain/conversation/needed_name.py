"""The name that a verb needs."""

from dataclasses import replace

from ..actions.outcome import Said, Text, refusal
from ..notebook.turn import Turn
from ..people.doubts import name_at
from ..people.mention import Match, Mention, mention_at, spanning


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
