"""`forget` and `bring back`. What is forgotten stays in history."""

from dataclasses import replace

from ..model.changes import Action
from ..model.records import Card, Line, Person, State
from ..notebook.turn import Turn
from ..people.who import Found, Several, Who, found
from ..reading.name_keys import Key
from .choosing import the_one, told_apart
from .commands import BringBack, Command, Forget, ForgetLike
from .lines import matching, numbered, same_for_twins
from .outcome import Choice, Interrupt, Kind, Outcome, Said, Section

_MOST_OFFERED = 20


def forget(turn: Turn, command: Forget) -> Outcome:
    card = turn.view.card(the_one(turn, command, command.who))
    if command.numbers:
        return _forget_lines(turn, card, [numbered(card, number) for number in command.numbers])
    is_confirmed = isinstance(command.who, Found) and command.who.as_of is not None
    return _forget_person(turn, card.person) if is_confirmed else _ask_first(card)


def forget_like(turn: Turn, command: ForgetLike) -> Outcome:
    person = the_one(turn, command, command.who)
    card = turn.view.card(person)
    if not (lines := matching(turn, card, command.words)):
        lead = Said("line.none_like", person=person, words=command.words)
        return Outcome(Kind.NOTHING, lead, hint=Said("forget.see_lines", person=person))
    choices = [Choice(Said("forget.line", line=x), Forget(found(person, card.revision), (x.number,))) for x in lines]
    return Outcome(Kind.QUESTION, Said("forget.which", count=len(lines), person=person), choices=choices)


def bring_back(turn: Turn, command: BringBack) -> Outcome:
    person = (the_one if command.numbers else even_if_forgotten)(turn, command, command.who)
    card, draft = turn.view.card(person), turn.new_draft()
    if person.forgotten:
        return _bring_back_person(turn, card)
    if not command.numbers:
        return _offer_to_bring_back(card)
    back = [draft.put(line, _as_it_was(line)) for line in [numbered(card, number) for number in command.numbers]]
    change = draft.finish(Action.BRING_BACK)
    return Outcome(Kind.DONE, Said("back.done" if change else "back.already"), [Section(person, back)], change=change)


def even_if_forgotten(turn: Turn, command: Command, who: Who) -> Person:
    """As `the_one`, for the few verbs that reach a forgotten card."""
    ids = who.person_ids if isinstance(who, Several) else (who.person_id,) if isinstance(who, Found) else ()
    gone = [person for person in map(turn.everything.person, ids) if person and person.forgotten]
    if gone and isinstance(who, Several):
        labelled = zip(told_apart(turn, gone), gone, strict=True)
        choices = [Choice(label, command.meaning(who, found(person))) for label, person in labelled]
        raise Interrupt(Outcome(Kind.QUESTION, Said("who.which", name=who.typed), choices=choices))
    return gone[0] if gone else the_one(turn, command, who)


def _forget_lines(turn: Turn, card: Card, lines: list[Line]) -> Outcome:
    draft = turn.new_draft()
    gone = [line if line.state is State.FORGOTTEN else draft.end(line, State.FORGOTTEN) for line in lines]
    change, twins = draft.finish(Action.FORGET_LINE), same_for_twins(turn, lines, lambda who, n: Forget(who, (n,)))
    lead, hint = (Said("forget.done"), Said("undo.hint")) if change else (Said("forget.already"), ())
    return Outcome(Kind.DONE, lead, [Section(card.person, gone)], twins, hint, change=change)


def _ask_first(card: Card) -> Outcome:
    person, key = card.person, "forget.ask_with_links" if card.links else "forget.ask"
    lead = Said(key, person=person, lines=len(card.current), links=len(card.links))
    choice = Choice(Said("forget.person", person=person), Forget(found(person, card.revision)))
    return Outcome(Kind.QUESTION, lead, choices=[choice])


def _forget_person(turn: Turn, person: Person) -> Outcome:
    draft = turn.new_draft()
    draft.put(person, replace(person, forgotten=True))
    lead, hint = Said("forget.forgot", person=person), Said("forget.way_back", person=person)
    return Outcome(Kind.DONE, lead, hint=hint, change=draft.finish(Action.FORGET_PERSON))


def _offer_to_bring_back(card: Card) -> Outcome:
    gone = [line for line in card.lines if line.state is State.FORGOTTEN and card.numbered(line.number) == line]
    if not gone:
        return Outcome(Kind.DONE, Said("back.nothing", person=card.person))
    choices = [Choice(Said("back.line", line=x), BringBack(found(card.person), (x.number,))) for x in gone]
    return Outcome(Kind.QUESTION, Said("back.which", person=card.person), choices=choices[-_MOST_OFFERED:])


def _as_it_was(line: Line) -> Line:
    """One that was replaced, or is about to be, loses the end that this gave it."""
    until = line.valid_until if line.state is State.FORGOTTEN else None
    return replace(line, state=State.CURRENT, ended_at=None, valid_until=until)


def _bring_back_person(turn: Turn, card: Card) -> Outcome:
    person, draft = card.person, turn.new_draft()
    # The owner may have started a new card of their own meanwhile, and there is only one "me".
    is_owner = person.is_owner and not turn.view.people_with(Key.OWNER, 1)
    back = draft.put(person, replace(person, forgotten=False, is_owner=is_owner))
    lead, section = (
        Said("back.person", person=back, lines=len(card.current)),
        Section(back, note=Said("card.number", person=back)),
    )
    return Outcome(Kind.DONE, lead, [section], change=draft.finish(Action.BRING_BACK))
