"""`erase`. It always asks first, and reaches what was forgotten or undone too."""

from collections.abc import Sequence
from dataclasses import replace

from ..access import Right
from ..changes import Action
from ..contacts.erased import Erased
from ..erasure import Erasure, erasing_lines, erasing_person, erasing_proposal, without, wording
from ..indexing import terms_of
from ..names.choosing import numbered_name, person_at
from ..names.mention import Match, Mention, mention_at, spanning
from ..past import Past
from ..records import Card, Line, Person
from ..replies.outcome import Choice, Interrupt, Kind, Outcome, Rewrite, Section, refusal
from ..replies.phrases import counted, excerpt, listed
from ..text.words import key_of
from ..turn import Turn
from .forgetting import forgotten_at
from .line_numbers import matching, numbered, numbers_at, whole_card
from .twins import twins_of

_WARNING = (
    "That cannot be undone. It goes from history too, and all kept versions are deleted, "
    "with any that a restore set aside."
)
_ELSEWHERE = "Earlier backups and exports keep their copies, and so do chat apps."
_NEEDS_THE_CODE = Outcome(Kind.QUESTION, "To erase from here, give the recovery code.", needs_code=True)
_MOST_NAMED = 5
# Above this, a number that no line has is looked for in the text: it may be a PIN.
_LIKELY_A_LINE = 99


def erase(turn: Turn, at: int) -> Outcome:
    message = turn.message
    if (first := message.skip(at, "proposal")) > at and (number := message[first].number):
        return _erase_proposal(turn, number, is_confirmed=message.key(first + 1) == "for good")
    at = message.skip(at, "everything about", "all about", "person")
    person, mention = _who(turn, at)
    card = whole_card(turn, person)
    if mention.revision not in (None, card.revision):
        raise refusal(f"{person.name}’s card has changed since that was offered, so nothing was done. Try again.")
    if mention.revision is not None and not turn.caller.may(Right.ERASE_WITHOUT_CODE):
        return _NEEDS_THE_CODE
    if (numbers := numbers_at(turn, mention.last)) and max(numbers) <= max(card.last_number, _LIKELY_A_LINE):
        lines = [_line(turn, card, number) for number in numbers]
        return _ask_about_lines(turn, card, lines) if mention.revision is None else _erase_lines(turn, card, lines)
    if text := message.after(mention.end).strip(".!?"):
        return _offer_lines(turn, card, text)
    return _ask_about_person(turn, card) if mention.revision is None else _erase_person(turn, person)


def _who(turn: Turn, at: int) -> tuple[Person, Mention]:
    present, absent = mention_at(turn, at, leading=True), forgotten_at(turn, at)
    if not absent and not (present and present.people and _numbers_or_nothing(turn, present.last)):
        absent = _undone_at(turn, at)
    if not absent or (present and present.people and present.last >= absent.last):
        return person_at(turn, at, "erase NAME 2")
    if len(absent.people) > 1:
        choices = [
            Choice(numbered_name(one), turn.message.replacing(absent.start, absent.end, f"#{one.id}"))
            for one in absent.people
        ]
        raise Interrupt(Outcome(Kind.QUESTION, f"Which {absent.typed} do you mean?", choices=choices))
    revision = turn.message[at].key.partition("@")[2] if turn.message[at].key.startswith("#") else ""
    return absent.people[0], replace(absent, revision=int(revision) if revision else None)


def _numbers_or_nothing(turn: Turn, first: int) -> bool:
    return first == len(turn.message) or bool(numbers_at(turn, first))


def _undone_at(turn: Turn, first: int) -> Mention | None:
    """Someone who is left only in history, by their whole name or their card's number."""
    words, last = turn.message.key(first).partition("@")[0], len(turn.message)
    gone = Past(turn.notebook.archive()).people_gone.values() if words else ()
    person = next((one for one in gone if words in (key_of(one.name), f"#{one.id}")), None)
    return spanning(turn, first, last, Match.EXACT, [person]) if person else None


def _line(turn: Turn, card: Card, number: int) -> Line:
    return card.numbered(number) or numbered(turn, _with_undone(turn, card), number)


def _with_undone(turn: Turn, card: Card) -> Card:
    """A save that was undone is off the card, but still in history."""
    last_states = {line.id: line for line in Past(turn.notebook.archive()).lines}.values()
    return replace(card, lines=tuple(line for line in last_states if line.person_id == card.person.id))


def _offer_lines(turn: Turn, card: Card, text: str) -> Outcome:
    name = card.person.name
    words = key_of(text)
    lines = [
        line for line in _with_undone(turn, card).lines if (words in key_of(line.text) if words else text in line.text)
    ]
    lines = lines or matching(turn, card, text)
    if not lines:
        hint = f"See every line and its number with {turn.example(f'history {turn.friendly_reference(card.person)}')}."
        return Outcome(Kind.NOTHING, f"None of {name}’s lines is like “{excerpt(text)}”.", hint=hint)
    by_number = {line.number: line for line in lines}
    if len(by_number) == 1:
        return _ask_about_lines(turn, card, lines[-1:])
    choices = [Choice(f"“{excerpt(line.text)}”", f"erase #{card.person.id} {n}") for n, line in by_number.items()]
    return Outcome(Kind.QUESTION, f"Which of {name}’s lines do you mean?", choices=choices[:20])


def _ask_about_lines(turn: Turn, card: Card, lines: Sequence[Line]) -> Outcome:
    numbers = [line.number for line in lines]
    going = [line for line in card.lines if line.number in numbers or wording(line) in map(wording, lines)]
    going = list(dict.fromkeys([*going, *lines]))
    lead = f"Erase {'this line' if len(going) == 1 else 'these lines'} for good? {_WARNING}"
    say = f"erase {turn.reference_as_it_stands(card)} {', '.join(map(str, numbers))}"
    return Outcome(Kind.QUESTION, lead, [Section(card.person, going)], [Choice("Erase", say)])


def _ask_about_person(turn: Turn, card: Card) -> Outcome:
    amounts = [counted(len(things), noun) for things, noun in ((card.lines, "line"), (card.links, "link")) if things]
    with_what = f", with {listed(amounts)}" if amounts else ""
    lead = f"Erase {card.person.name} for good{with_what}? {_WARNING}"
    if turn.notebook.person(card.person.id) is None:
        lead = f"{card.person.name}’s card was undone, and is left only in history. Erase it for good? {_WARNING}"
    return Outcome(Kind.QUESTION, lead, choices=[Choice("Erase", f"erase {turn.reference_as_it_stands(card)}")])


def _erase_lines(turn: Turn, card: Card, lines: Sequence[Line]) -> Outcome:
    past = Past(turn.notebook.archive())
    choices = [
        Choice(f"Go on to the same line on {person.name}’s card", f"erase #{person.id} {twin.number}")
        for person, twin in twins_of(turn, lines)
    ]
    lead = f"Erased {counted(len(lines), 'line')} of {card.person.name}’s for good."
    return replace(_done(turn, past, erasing_lines(past, lines, Erased(turn.notebook)), lead), choices=choices)


def _erase_person(turn: Turn, person: Person) -> Outcome:
    past, lead = Past(turn.notebook.archive()), f"Erased {person.name} for good."
    if mentions := _mentions_of(turn, person):
        if len(mentions) > _MOST_NAMED:
            mentions[_MOST_NAMED:] = [f"{len(mentions) - _MOST_NAMED:,} more"]
        lead += f"\nThese lines on other cards may name them, and stay: {listed(mentions)}."
    return _done(turn, past, erasing_person(past, person, Erased(turn.notebook)), lead)


def _erase_proposal(turn: Turn, number: int, *, is_confirmed: bool) -> Outcome:
    past = Past(turn.notebook.archive())
    if (proposal := next((one for one in reversed(past.proposals) if one.id == number), None)) is None:
        raise refusal(f"There is no proposal {number}. See those that wait with {turn.example('review')}.")
    if not is_confirmed:
        lead = f"Erase the proposal “{excerpt(proposal.text)}” for good? {_WARNING}"
        return Outcome(Kind.QUESTION, lead, choices=[Choice("Erase", f"erase proposal {number} for good")])
    if not turn.caller.may(Right.ERASE_WITHOUT_CODE):
        return _NEEDS_THE_CODE
    lead = "Erased the proposal for good. A line that was saved from it stays."
    return _done(turn, past, erasing_proposal(past, proposal, Erased(turn.notebook)), lead)


def _mentions_of(turn: Turn, person: Person) -> list[str]:
    given = Line(0, 0, 0, " ".join(name.split()[0] for name in person.names), turn.now, "")
    lines = [] if person.is_owner else turn.notebook.lines_with([set(terms_of(given))])
    holders = ((turn.notebook.person(line.person_id), line) for line in lines if line.person_id != person.id)
    return list(dict.fromkeys(f"{holder.name} {line.number}" for holder, line in holders if holder))


def _done(turn: Turn, past: Past, erasure: Erasure, lead: str) -> Outcome:
    archive = without(past.archive, erasure, turn.draft.entry(Action.ERASE))
    return Outcome(Kind.DONE, lead, hint=_ELSEWHERE, rewrite=Rewrite(archive, purges=True))
