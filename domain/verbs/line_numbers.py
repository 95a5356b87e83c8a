"""Picks the lines that a verb is aimed at: by number, or else by offering those that match its words."""

from ..recall.ranking import closest_lines
from ..records import Card, Line, State
from ..replies.outcome import Interrupt, Kind, Outcome
from ..turn import Turn

_MOST_OFFERS = 5


def numbers_at(turn: Turn, first: int) -> list[int] | None:
    """The numbers in "2", "line 2" or "2, 3 and 5", if the message holds nothing else from here on."""
    words = [word for word in turn.message.words[first:] if word.key not in ("line", "lines", "and", "number")]
    if not words or any(word.number is None or word.gap.strip(" ,&") for word in words):
        return None
    return list(dict.fromkeys(word.number or 0 for word in words))


def numbered(turn: Turn, card: Card, number: int) -> Line:
    if line := card.numbered(number):
        return line
    hint = f"See the numbers with {turn.example(turn.handle(card.person))}."
    raise Interrupt(Outcome(Kind.NOTHING, f"{card.person.name} has no line {number}.", hint=hint))


def current(turn: Turn, card: Card, number: int) -> Line:
    line = numbered(turn, card, number)
    if line.state is State.CURRENT:
        return line
    back = turn.example(f"bring back {turn.handle(card.person)} {number}")
    lead = f"{card.person.name}’s line {number} was {line.state.name.lower()}."
    raise Interrupt(Outcome(Kind.NOTHING, lead, hint=f"To have it again, say {back}."))


def matching(turn: Turn, card: Card, text: str) -> list[Line]:
    return closest_lines(text, card.current, card.person, turn.lexicon)[:_MOST_OFFERS]
