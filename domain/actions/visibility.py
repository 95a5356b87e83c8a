"""`hide`, `private`, `unhide` and `share`: who gets to see a line."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.changes import Action, Change
from ..model.records import Line, Person, State, Visibility
from ..notebook.draft import Draft
from ..notebook.turn import Turn
from ..people.who import found
from ..reading.question import read_question
from ..recall.answers import Recall
from ..text.words import split_words
from .choosing import the_one
from .commands import SetVisibility, SetVisibilityLike, Share
from .lines import matching, numbered, same_for_twins, whole_card
from .outcome import Choice, Kind, Outcome, Said, Section, refusal


def set_visibility(turn: Turn, command: SetVisibility) -> Outcome:
    person, numbers, visibility = the_one(turn, command, command.who), command.numbers, command.visibility
    # In a chat, a hidden line can be unhidden by its number, but its text is not shown.
    card = whole_card(turn, person) if visibility is Visibility.ORDINARY else turn.view.card(person)
    lines, draft = [numbered(card, number) for number in numbers], turn.new_draft()
    put_visibility(turn, draft, person, numbers, visibility)
    after = (replace(line, visibility=visibility) for line in lines if turn.caller.sees(line))
    shown = list(filter(turn.caller.sees, after))
    return Outcome(
        Kind.DONE,
        Said(f"visibility.{visibility.name.lower()}", person=person, numbers=numbers, count=len(numbers)),
        [Section(person, shown)] if shown else [],
        same_for_twins(turn, lines, lambda who, number: SetVisibility(who, (number,), visibility)),
        change=draft.finish(Action.VISIBILITY),
        about=person,
    )


def set_visibility_like(turn: Turn, command: SetVisibilityLike) -> Outcome:
    person, visibility = the_one(turn, command, command.who), command.visibility
    if not (lines := matching(turn, turn.view.card(person), command.words)):
        raise refusal(Said(f"visibility.how_{visibility.name.lower()}", person=person))
    choices = [
        Choice(Said("line.quoted", line=x), SetVisibility(found(person), (x.number,), visibility)) for x in lines
    ]
    return Outcome(Kind.QUESTION, Said("line.which", person=person), choices=choices)


def share(turn: Turn, command: Share) -> Outcome:
    person = the_one(turn, command, command.who)
    card = turn.view.card(person)
    lines = [
        x for x in card.current if x.visibility is Visibility.ORDINARY and not turn.validity(x).has_ended(turn.today)
    ]
    question = read_question((), split_words(command.words), turn.language, turn.today)
    if command.numbers:
        lines = [line for line in lines if line.number in command.numbers]
    elif question.terms:
        lines = Recall(turn, replace(card, lines=tuple(lines))).answers(question)
    if not lines:
        key = "share.none_like" if command.numbers or question.terms else "share.none"
        return Outcome(Kind.NOTHING, Said(key, person=person), about=person)
    return Outcome(Kind.CARD, sections=[Section(person, lines)], is_for_forwarding=True)


def put_visibility(turn: Turn, draft: Draft, person: Person, numbers: Sequence[int], visibility: Visibility) -> None:
    """Of earlier wordings and forgotten copies too, or history would give the line away."""
    lines = whole_card(turn, person).lines
    wordings = {line.text for line in lines if line.number in numbers}
    for line in lines:
        is_a_copy = line.text in wordings and line.state is not State.CURRENT and visibility > line.visibility
        if line.number in numbers or is_a_copy:
            draft.put(line, replace(line, visibility=visibility))


def lines_edited(change: Change | None) -> list[tuple[Line, Line]]:
    """Each before and after."""
    edits = change.edits if change else ()
    return [(x.before, x.after) for x in edits if isinstance(x.before, Line) and isinstance(x.after, Line)]


def kept_back_note(turn: Turn, change: Change | None) -> list[Said]:
    """For a change that brought the same words together. It counts only lines that the caller could see before."""
    raised = [before for before, after in lines_edited(change) if after.visibility > before.visibility]
    count = sum(line.state is State.CURRENT and turn.caller.sees(line) for line in raised)
    return [Said("visibility.kept_back", count=count)] if count else []
