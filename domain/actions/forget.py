"""`forget` and `bring back`. What is forgotten stays in history."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.changes import Action
from ..model.records import Card, Line, Person, State
from ..notebook.turn import Turn
from ..people.choosing import choose, forgotten_people, person_at
from ..people.mention import Match, Mention, spanning
from ..people.who import Found, found
from ..reading.name_keys import Key
from ..replies.phrases import counted, excerpt
from .choosing import the_one
from .commands import Forget, ForgetLike
from .lines import matching, numbered, numbers_at, same_for_twins
from .outcome import Choice, Kind, Outcome, Said, Section

_MOST_NAME_WORDS = 12


def forget(turn: Turn, command: Forget) -> Outcome:
    card = turn.view.card(the_one(turn, command, command.who))
    if command.numbers:
        return _forget_lines(turn, card, command.numbers)
    is_confirmed = isinstance(command.who, Found) and command.who.as_of is not None
    return _forget_person(turn, card.person) if is_confirmed else _ask_first(card)


def forget_like(turn: Turn, command: ForgetLike) -> Outcome:
    person = the_one(turn, command, command.who)
    card = turn.view.card(person)
    if not (lines := matching(turn, card, command.words)):
        lead = Said("forget.none_like", person=person, words=command.words)
        return Outcome(Kind.NOTHING, lead, hint=Said("forget.see_lines", person=person))
    choices = [Choice(Said("forget.line", line=x), Forget(found(person, card.revision), (x.number,))) for x in lines]
    return Outcome(Kind.QUESTION, Said("forget.which", count=len(lines), person=person), choices=choices)


def bring_back(turn: Turn, at: int) -> Outcome:
    if (mention := forgotten_at(turn, at)) and mention.last == len(turn.message):
        return _bring_back_person(turn, choose(turn, mention))
    person, mention = person_at(turn, at, "bring back NAME")
    card = turn.view.card(person)
    if numbers := numbers_at(turn, mention.last):
        lines = [numbered(turn, card, number) for number in numbers]
        back = [turn.draft.put(line, _as_it_was(line)) for line in lines]
        change = turn.draft.finish(Action.BRING_BACK)
        return Outcome(
            Kind.DONE, "Brought back." if change else "Already there.", [Section(person, back)], change=change
        )
    gone = [line for line in card.lines if line.state is State.FORGOTTEN and card.numbered(line.number) == line]
    choices = [Choice(f"Bring back “{excerpt(line.text)}”", f"bring back #{person.id} {line.number}") for line in gone]
    if not choices:
        return Outcome(Kind.DONE, f"{person.name} is here already, with no forgotten lines.")
    return Outcome(Kind.QUESTION, f"Which of {person.name}’s lines should come back?", choices=choices[-20:])


def _as_it_was(line: Line) -> Line:
    """One that was replaced, or is about to be, loses the end that this gave it."""
    until = line.valid_until if line.state is State.FORGOTTEN else None
    return replace(line, state=State.CURRENT, ended_at=None, valid_until=until)


def forgotten_at(turn: Turn, first: int) -> Mention | None:
    message = turn.message
    for last in range(min(len(message), first + _MOST_NAME_WORDS), first, -1):
        if people := forgotten_people(turn, message.typed(first, last)):
            return spanning(turn, first, last, Match.EXACT, people)
    return None


def _forget_lines(turn: Turn, card: Card, numbers: Sequence[int]) -> Outcome:
    lines, draft = [numbered(turn, card, number) for number in numbers], turn.new_draft()
    gone = [line if line.state is State.FORGOTTEN else draft.end(line, State.FORGOTTEN) for line in lines]
    change, sections = draft.finish(Action.FORGET_LINE), [Section(card.person, gone)]
    lead, hint = (Said("forget.done"), Said("undo.hint")) if change else (Said("forget.already"), ())
    return Outcome(Kind.DONE, lead, sections, same_for_twins(turn, lines, "forget"), hint, change=change)


def _ask_first(card: Card) -> Outcome:
    person, key = card.person, "forget.ask_with_links" if card.links else "forget.ask"
    choice = Choice(Said("forget.person", person=person), Forget(found(person, card.revision)))
    return Outcome(
        Kind.QUESTION, Said(key, person=person, lines=len(card.current), links=len(card.links)), (), [choice]
    )


def _forget_person(turn: Turn, person: Person) -> Outcome:
    draft = turn.new_draft()
    draft.put(person, replace(person, forgotten=True))
    lead, hint = Said("forget.forgot", person=person), Said("forget.way_back", person=person)
    return Outcome(Kind.DONE, lead, hint=hint, change=draft.finish(Action.FORGET_PERSON))


def _bring_back_person(turn: Turn, person: Person) -> Outcome:
    # The owner may have started a new card of their own meanwhile, and there is only one "me".
    is_owner = person.is_owner and not turn.notebook.people_with(Key.OWNER, 1)
    back = turn.draft.put(person, replace(person, forgotten=False, is_owner=is_owner))
    lead = f"Brought back {person.name}, with {counted(len(turn.view.card(person).current), 'line')}."
    section = Section(back, note=f"#{back.id}")
    return Outcome(Kind.DONE, lead, [section], change=turn.draft.finish(Action.BRING_BACK))
