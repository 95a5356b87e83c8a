"""`hide`, `private`, `unhide` and `share`: who gets to see a line."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.changes import Action, Change
from ..model.records import Line, Person, State, Visibility
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..people.choosing import person_at
from ..reading.question import read_question
from ..reading.timing import has_ended
from ..recall.answers import Recall
from ..replies.phrases import counted, excerpt, listed
from .lines import matching, numbered, numbers_at, same_for_twins, whole_card
from .outcome import Choice, Kind, Outcome, Section, refusal

_MEANS = {
    Visibility.HIDDEN: "hidden: only you can see it, and never in a chat",
    Visibility.PRIVATE: "private: only you can see it",
    Visibility.ORDINARY: "ordinary again",
}


def hide(turn: Turn, at: int) -> Outcome:
    return _set(turn, at, "hide", Visibility.HIDDEN)


def private(turn: Turn, at: int) -> Outcome:
    return _set(turn, at, "private", Visibility.PRIVATE)


def unhide(turn: Turn, at: int) -> Outcome:
    return _set(turn, at, "unhide", Visibility.ORDINARY)


def share(turn: Turn, at: int) -> Outcome:
    """With more words, such as "address" or a number, only the lines that they mean."""
    person, mention = person_at(turn, at, "share NAME")
    card = turn.view.card(person)
    lines = [
        line for line in card.current if line.visibility is Visibility.ORDINARY and not has_ended(line, turn.today)
    ]
    first, last = mention.last, _end_of_what(turn, mention.last)
    question = read_question((), turn.message.words[first:last], turn.language, turn.today)
    if numbers := numbers_at(turn, first, last):
        lines = [line for line in lines if line.number in numbers]
    elif question.terms:
        lines = Recall(replace(card, lines=tuple(lines)), turn.language, turn.today).answers(question)
    if not lines:
        which = "like that " if numbers or question.terms else ""
        return Outcome(Kind.NOTHING, f"{person.name} has no current, ordinary lines {which}to pass on.", about=person)
    return Outcome(Kind.CARD, sections=[Section(person, lines)], is_for_forwarding=True)


def _end_of_what(turn: Turn, first: int) -> int:
    """Whom it is shared with is no part of it."""
    keys = turn.message.keys
    return next((index for index in range(first, len(keys)) if keys[index] in ("with", "to")), len(keys))


def set_visibility(turn: Turn, draft: Draft, person: Person, numbers: Sequence[int], visibility: Visibility) -> None:
    """Of earlier wordings and forgotten copies too, or history would give the line away."""
    lines = whole_card(turn, person).lines
    wordings = {line.text for line in lines if line.number in numbers}
    for line in lines:
        is_a_copy = line.text in wordings and line.state is not State.CURRENT and visibility > line.visibility
        if line.number in numbers or is_a_copy:
            draft.put(line, replace(line, visibility=visibility))


def kept_back_note(turn: Turn, change: Change | None) -> str:
    """For a change that brought the same words together. It counts only lines that the caller could see before."""
    count = sum(
        isinstance(edit.before, Line)
        and isinstance(edit.after, Line)
        and edit.before.state is State.CURRENT
        and edit.after.visibility > edit.before.visibility
        and turn.caller.sees(edit.before)
        for edit in (change.edits if change else ())
    )
    return f" Kept back {counted(count, 'line')} too, for telling what a private or hidden one does." * bool(count)


def _set(turn: Turn, at: int, verb: str, visibility: Visibility) -> Outcome:
    person, mention = person_at(turn, at, f"{verb} NAME 2")
    seen, whole = turn.view.card(person), whole_card(turn, person)
    if (numbers := numbers_at(turn, mention.last)) is None:
        lines = matching(turn, seen, turn.message.after(mention.end))
        if not lines:
            raise refusal(
                f"Give the line’s number, as in {turn.example(f'{verb} {turn.friendly_reference(person)} 2')}."
            )
        choices = [Choice(f"“{excerpt(line.text)}”", f"{verb} #{person.id} {line.number}") for line in lines]
        return Outcome(Kind.QUESTION, f"Which of {person.name}’s lines do you mean?", choices=choices)
    # In a chat, a hidden line can be unhidden by its number, but its text is not shown.
    chosen = [numbered(turn, whole if visibility is Visibility.ORDINARY else seen, number) for number in numbers]
    set_visibility(turn, turn.draft, person, numbers, visibility)
    shown = [
        after
        for line in chosen
        if turn.caller.sees(line) and turn.caller.sees(after := replace(line, visibility=visibility))
    ]
    which = f"line {numbers[0]} is" if len(numbers) == 1 else f"lines {listed(list(map(str, numbers)))} are each"
    lead = f"{person.name}’s {which} {_MEANS[visibility]}."
    sections = [Section(person, shown)] if shown else []
    return Outcome(
        Kind.DONE,
        lead,
        sections,
        same_for_twins(turn, chosen, verb),
        change=turn.draft.finish(Action.VISIBILITY),
        about=person,
    )
