"""Picks the lines that a verb is aimed at: by number, or else by offering those that match its words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..model.archive import keyed_hash
from ..model.records import Card, Line, Origin, Person, State
from ..notebook.turn import Turn
from ..reading.question import read_question
from ..recall.answers import Recall
from ..replies.phrases import whose
from ..text.words import split_words
from .outcome import Choice, Interrupt, Kind, Outcome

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
    recall = Recall(card, turn.language, turn.today)
    question = read_question((), split_words(text)[:_MOST_WORDS], turn.language, turn.today)
    answers = [line for line in recall.answers(question) if line.state is State.CURRENT] if question.terms else []
    # That both are likes does not make "likes jam" the line meant by "likes skiing".
    things = [need for need in question.needs if "!stance" not in need.topics] or question.needs
    return (answers or recall.closest(replace(question, needs=things)))[:_MOST_OFFERS]


_MOST_PEOPLE_IN_A_SAVE, _MOST_LINES = 20, 3


def same_for_twins(turn: Turn, lines: Sequence[Line], verb: str, ending: str = "") -> list[Choice]:
    return [
        Choice(
            f"Do the same to this line on {whose(person)} card",
            f"{verb} {turn.reference_as_it_stands(turn.view.card(person))} {twin.number}{ending}",
        )
        for person, twin in twins_of(turn, lines)
    ]


def twins_of(turn: Turn, lines: Sequence[Line]) -> Iterator[tuple[Person, Line]]:
    """One save hands out neighbouring ids, so that is where a twin is."""
    for line in lines[:_MOST_LINES]:
        for line_id in range(line.id - _MOST_PEOPLE_IN_A_SAVE, line.id + _MOST_PEOPLE_IN_A_SAVE):
            twin = turn.notebook.line(line_id)
            if twin is None or twin.person_id == line.person_id or twin.state is not State.CURRENT:
                continue
            is_twin = (twin.text, twin.saved_at, twin.visibility) == (line.text, line.saved_at, line.visibility)
            if not is_twin or not turn.caller.sees(twin) or _was_imported(turn, twin):
                continue
            if person := turn.view.person(twin.person_id):
                yield person, twin


def _was_imported(turn: Turn, line: Line) -> bool:
    """Two contacts in one file may both work at Acme, and those are two facts."""
    return any(line.id in origin.line_ids for origin in turn.notebook.origins_of(line.person_id))


_TIDY = "tidy"


def leave_alone(turn: Turn, person: Person, lines: Sequence[Line]) -> None:
    if not is_left_alone(turn, lines):
        turn.draft.add_origin(Origin(0, person.id, _TIDY, _record_id(turn, lines), turn.caller.source))


def is_left_alone(turn: Turn, lines: Sequence[Line]) -> bool:
    """Exactly these. With one more, or with new words for one, there is something new to look at."""
    return bool(turn.notebook.origins_with(_TIDY, _record_id(turn, lines)))


def _record_id(turn: Turn, lines: Sequence[Line]) -> str:
    """A line keeps its id through a merge. The time tells it from another copy’s line with that id."""
    marks = sorted(f"{line.id} {int(line.saved_at.timestamp())}" for line in lines)
    return keyed_hash(turn.notebook.hash_key(), " ".join([_TIDY, *marks]))
