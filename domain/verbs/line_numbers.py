"""Picks the lines that a verb is aimed at: by number, or else by offering those that match its words."""

from dataclasses import replace

from ..recall.answers import Recall
from ..recall.question import read_question
from ..records import Card, Line, Person, State
from ..replies.outcome import Interrupt, Kind, Outcome
from ..text.words import split_words
from ..turn import Turn

_MOST_OFFERS, _MOST_WORDS = 5, 60


def numbers_at(turn: Turn, first: int, last: int | None = None) -> list[int] | None:
    """The numbers in "2", "line 2" or "2, 3 and 5", if these words hold nothing else."""
    words = [word for word in turn.message.words[first:last] if word.key not in ("line", "lines", "and", "number")]
    if not words or any(word.number is None or word.gap.strip(" ,&") for word in words):
        return None
    return list(dict.fromkeys(word.number or 0 for word in words))


def whole_card(turn: Turn, person: Person) -> Card:
    """With what the caller may not see. For edits that must not leave it behind; never for showing."""
    return turn.notebook.card(person.id) or Card(person)


def numbered(turn: Turn, card: Card, number: int) -> Line:
    if line := card.numbered(number):
        return line
    hint = f"See the numbers with {turn.example(turn.friendly_reference(card.person))}."
    raise Interrupt(Outcome(Kind.NOTHING, f"{card.person.name} has no line {number}.", hint=hint))


def current(turn: Turn, card: Card, number: int) -> Line:
    line = numbered(turn, card, number)
    if line.state is State.CURRENT:
        return line
    back = turn.example(f"bring back {turn.friendly_reference(card.person)} {number}")
    lead = f"{card.person.name}’s line {number} was {line.state.name.lower()}."
    raise Interrupt(Outcome(Kind.NOTHING, lead, hint=f"To have it again, say {back}."))


def matching(turn: Turn, card: Card, text: str) -> list[Line]:
    recall = Recall(card, turn.lexicon, turn.today)
    question = read_question((), split_words(text)[:_MOST_WORDS], turn.lexicon, turn.today)
    answers = [line for line in recall.answers(question) if line.state is State.CURRENT] if question.terms else []
    # That both are likes does not make "likes jam" the line meant by "likes skiing".
    things = [need for need in question.needs if "!stance" not in need.topics] or question.needs
    return (answers or recall.closest(replace(question, needs=things)))[:_MOST_OFFERS]
