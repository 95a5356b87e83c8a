"""Picks the lines that a verb is aimed at: by number, or else by offering those that match its words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ..language.topics import Trait
from ..model.archive import keyed_hash
from ..model.records import Card, Line, Origin, Person, State
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..people.who import Found, found
from ..reading.question import read_question
from ..recall.answers import Recall
from ..text.words import split_words
from .commands import Command
from .outcome import Choice, Interrupt, Kind, Outcome, Said

_MOST_OFFERS, _MOST_WORDS = 5, 60
_MOST_PEOPLE_IN_A_SAVE, _MOST_LINES_WITH_TWINS = 20, 3
_TIDY = "tidy"


def whole_card(turn: Turn, person: Person) -> Card:
    """With what the caller may not see. For edits that must not leave it behind; never for showing."""
    return turn.everything.card(person.id) or Card(person)


def numbered(card: Card, number: int) -> Line:
    if line := card.numbered(number):
        return line
    lead, hint = Said("line.none", person=card.person, number=number), Said("line.see_numbers", person=card.person)
    raise Interrupt(Outcome(Kind.NOTHING, lead, hint=hint))


def current(card: Card, number: int) -> Line:
    line = numbered(card, number)
    if line.state is State.CURRENT:
        return line
    key = "line.forgotten" if line.state is State.FORGOTTEN else "line.replaced"
    lead, hint = (Said(one, person=card.person, number=number) for one in (key, "line.way_back"))
    raise Interrupt(Outcome(Kind.NOTHING, lead, hint=hint))


def matching(turn: Turn, card: Card, text: str) -> list[Line]:
    recall = Recall(turn, card)
    question = read_question((), split_words(text)[:_MOST_WORDS], turn.language, turn.today)
    answers = [line for line in recall.answers(question) if line.state is State.CURRENT] if question.terms else []
    # That both are likes does not make "likes jam" the line meant by "likes skiing".
    things = [need for need in question.needs if Trait.STANCE not in need.topics] or question.needs
    return (answers or recall.closest(replace(question, needs=things)))[:_MOST_OFFERS]


def same_for_twins(turn: Turn, lines: Sequence[Line], command: Callable[[Found, int], Command]) -> list[Choice]:
    """`command` is given a twin's card and number."""
    return [
        Choice(Said("line.same_for", person=person), command(found(person, turn.view.card(person).revision), x.number))
        for person, x in twins_of(turn, lines)
    ]


def twins_of(turn: Turn, lines: Sequence[Line]) -> Iterator[tuple[Person, Line]]:
    """What one save put on other cards too. It hands out neighbouring ids, so that is where a twin is."""
    for line in lines[:_MOST_LINES_WITH_TWINS]:
        for line_id in range(line.id - _MOST_PEOPLE_IN_A_SAVE, line.id + _MOST_PEOPLE_IN_A_SAVE):
            twin = turn.everything.line(line_id)
            if twin is None or twin.person_id == line.person_id or twin.state is not State.CURRENT:
                continue
            is_twin = (twin.text, twin.saved_at, twin.visibility) == (line.text, line.saved_at, line.visibility)
            if is_twin and not _was_imported(turn, twin) and (seen := turn.view.with_its_person(twin)):
                yield seen


def _was_imported(turn: Turn, line: Line) -> bool:
    """Two contacts in one file may both work at Acme, and those are two facts."""
    return any(line.id in origin.line_ids for origin in turn.everything.origins_of(line.person_id))


def leave_alone(turn: Turn, draft: Draft, person: Person, lines: Sequence[Line]) -> None:
    if not is_left_alone(turn, lines):
        draft.add_origin(Origin(0, person.id, _TIDY, _record_id(turn, lines), turn.caller.source))


def is_left_alone(turn: Turn, lines: Sequence[Line]) -> bool:
    """Exactly these. With one more, or with new words for one, there is something new to look at."""
    return bool(turn.everything.origins_with(_TIDY, _record_id(turn, lines)))


def _record_id(turn: Turn, lines: Sequence[Line]) -> str:
    """A line keeps its id through a merge. The time tells it from another copy’s line with that id."""
    marks = sorted(f"{line.id} {int(line.saved_at.timestamp())}" for line in lines)
    return keyed_hash(turn.everything.hash_key(), " ".join([_TIDY, *marks]))
