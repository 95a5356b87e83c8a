"""`forget` and `bring back`. What is forgotten stays in history."""

from dataclasses import replace

from ..changes import Action
from ..names.choosing import choose, forgotten_people, person_at
from ..names.keys import Key
from ..names.mention import Match, Mention, mention_at, spanning
from ..records import Card, Line, Person, State
from ..replies.outcome import Choice, Kind, Outcome, Section, refusal
from ..replies.phrases import counted, excerpt, listed
from ..turn import Turn
from .line_numbers import matching, numbered, numbers_at
from .twins import same_for_twins

_MOST_NAME_WORDS = 12


def forget(turn: Turn, at: int) -> Outcome:
    message = turn.message
    at = message.skip(at, "everything about", "all about", "about", "that", "person")
    if message[at].key in ("", "it", "this", "everything", "everyone", "all") and not mention_at(
        turn, at, leading=True
    ):
        raise refusal(
            f"Say who or what to forget: {turn.example('forget NAME 2')} for a line, {turn.example('forget NAME')} "
            f"for a person, or {turn.example('undo')} to take back the last change."
        )
    person, mention = person_at(turn, at, "forget NAME 2")
    card = turn.view.card(person)
    if numbers := numbers_at(turn, mention.last):
        return _forget_lines(turn, card, numbers)
    if text := message.after(mention.end).strip(".!?"):
        return _offer_lines(turn, card, text)
    return _ask_first(turn, card) if mention.revision is None else _forget_person(turn, person)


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


def _forget_lines(turn: Turn, card: Card, numbers: list[int]) -> Outcome:
    lines = [numbered(turn, card, number) for number in numbers]
    gone = [line if line.state is State.FORGOTTEN else turn.draft.end(line, State.FORGOTTEN) for line in lines]
    change = turn.draft.finish(Action.FORGET_LINE)
    lead, hint = (
        ("Forgotten.", f"Take that back with {turn.example('undo')}.") if change else ("Already forgotten.", "")
    )
    return Outcome(
        Kind.DONE, lead, [Section(card.person, gone)], same_for_twins(turn, lines, "forget"), hint=hint, change=change
    )


def _offer_lines(turn: Turn, card: Card, text: str) -> Outcome:
    name, lines = card.person.name, matching(turn, card, text)
    if not lines:
        hint = f"See the lines and their numbers with {turn.example(turn.friendly_reference(card.person))}."
        return Outcome(Kind.NOTHING, f"None of {name}’s lines is like “{excerpt(text)}”.", hint=hint)
    reference = turn.reference_as_it_stands(card)
    choices = [Choice(f"Forget “{excerpt(line.text)}”", f"forget {reference} {line.number}") for line in lines]
    lead = f"Forget this line of {name}’s?" if len(lines) == 1 else f"Which of {name}’s lines should be forgotten?"
    return Outcome(Kind.QUESTION, lead, choices=choices)


def _ask_first(turn: Turn, card: Card) -> Outcome:
    amounts = [counted(len(card.current), "line"), *([counted(len(card.links), "link")] if card.links else [])]
    lead = f"Forget {card.person.name}, with {listed(amounts)}? You can bring them back later."
    choice = Choice(f"Forget {card.person.name}", f"forget {turn.reference_as_it_stands(card)}")
    return Outcome(Kind.QUESTION, lead, choices=[choice])


def _forget_person(turn: Turn, person: Person) -> Outcome:
    turn.draft.put(person, replace(person, forgotten=True))
    hint = f"Take that back with {turn.example('undo')}, or later with {turn.example(f'bring back {person.name}')}."
    return Outcome(Kind.DONE, f"Forgot {person.name}.", hint=hint, change=turn.draft.finish(Action.FORGET_PERSON))


def _bring_back_person(turn: Turn, person: Person) -> Outcome:
    # The owner may have started a new card of their own meanwhile, and there is only one "me".
    is_owner = person.is_owner and not turn.notebook.people_with(Key.OWNER, 1)
    back = turn.draft.put(person, replace(person, forgotten=False, is_owner=is_owner))
    lead = f"Brought back {person.name}, with {counted(len(turn.view.card(person).current), 'line')}."
    section = Section(back, note=f"#{back.id}")
    return Outcome(Kind.DONE, lead, [section], change=turn.draft.finish(Action.BRING_BACK))
