"""`erase`. It shows all that would go and asks, and reaches what was forgotten or undone too."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..model.access import Right
from ..model.changes import Action
from ..model.records import Card, Line, Person, Record, Relation, people_of
from ..notebook.erasure import Erased, Erasure, erasing_lines, erasing_person, erasing_proposal, without
from ..notebook.indexing import terms_of
from ..notebook.past import Past
from ..notebook.turn import Turn
from ..people.choosing import changed_since, numbered_name, person_at
from ..people.mention import Match, Mention, mention_at, spanning
from ..replies.phrases import counted, excerpt, listed, some_of
from ..text.words import key_of
from .forget import forgotten_at
from .lines import matching, numbered, numbers_at, twins_of, whole_card
from .outcome import Choice, Interrupt, Kind, Outcome, Rewrite, Section, refusal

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
    if mention.revision is not None and not turn.caller.may(Right.ERASE_WITHOUT_CODE):
        return _NEEDS_THE_CODE
    card, past = whole_card(turn, person), Past(turn.notebook.archive())
    if (numbers := numbers_at(turn, mention.last)) and max(numbers) <= max(card.last_number, _LIKELY_A_LINE):
        lines = [card.numbered(number) or numbered(turn, _with_undone(past, card), number) for number in numbers]
        return _lines(turn, past, person, lines, mention.revision)
    if text := message.after(mention.end).strip(".!?"):
        return _offer_lines(turn, past, card, text)
    return _person(turn, past, person, mention.revision)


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


def _with_undone(past: Past, card: Card) -> Card:
    """A save that was undone is off the card, but still in history."""
    return replace(card, lines=tuple(line for line in past.lines_ever.values() if line.person_id == card.person.id))


def _offer_lines(turn: Turn, past: Past, card: Card, text: str) -> Outcome:
    person, words = card.person, key_of(text)
    lines = [x for x in _with_undone(past, card).lines if (words in key_of(x.text) if words else text in x.text)]
    by_number = {line.number: line for line in lines or matching(turn, card, text)}
    if not by_number:
        hint = f"See every line and its number with {turn.example(f'history {turn.friendly_reference(person)}')}."
        return Outcome(Kind.NOTHING, f"None of {person.name}’s lines is like “{excerpt(text)}”.", hint=hint)
    if len(by_number) == 1:
        (number,) = by_number
        return _lines(turn, past, person, [card.numbered(number) or numbered(turn, _with_undone(past, card), number)])
    choices = [Choice(f"“{excerpt(line.text)}”", f"erase #{person.id} {n}") for n, line in by_number.items()]
    return Outcome(Kind.QUESTION, f"Which of {person.name}’s lines do you mean?", choices=choices[:20])


def _lines(turn: Turn, past: Past, person: Person, lines: Sequence[Line], as_of: int | None = None) -> Outcome:
    plan = erasing_lines(past, lines)
    if as_of is None:
        lead = f"Erase {'this line' if len(plan.lines) == 1 else 'these lines'} for good?"
        return _asking(turn, past, plan, lead, f"{_as_of_now(turn, person)} {', '.join(str(x.number) for x in lines)}")
    _check_unchanged(turn, past, plan, person, as_of)
    choices = [
        Choice(f"Go on to the same line on {other.name}’s card", f"erase #{other.id} {twin.number}")
        for other, twin in twins_of(turn, lines)
    ]
    lead = f"Erased {counted(len(plan.lines), 'line')} of {person.name}’s for good{_with_only_named(plan)}."
    return replace(_done(turn, past, plan, lead), choices=choices)


def _person(turn: Turn, past: Past, person: Person, as_of: int | None) -> Outcome:
    plan = erasing_person(past, person)
    if as_of is None:
        amounts = [counted(len(some), noun) for some, noun in ((plan.lines, "line"), (plan.links, "link")) if some]
        lead = f"Erase {person.name} for good{f', with {listed(amounts)}' if amounts else ''}?"
        return _asking(turn, past, plan, lead, _as_of_now(turn, person))
    _check_unchanged(turn, past, plan, person, as_of)
    lead = f"Erased {person.name} for good{_with_only_named(plan)}."
    if mentions := _mentions_of(turn, plan, person):
        lead += f"\nThese lines on other cards may name them, and stay: {some_of(mentions, _MOST_NAMED)}."
    return _done(turn, past, plan, lead)


def _erase_proposal(turn: Turn, number: int, *, is_confirmed: bool) -> Outcome:
    past = Past(turn.notebook.archive())
    if (proposal := past.proposals_ever.get(number)) is None:
        raise refusal(f"There is no proposal {number}. See those that wait with {turn.example('review')}.")
    plan = erasing_proposal(proposal)
    if not is_confirmed:
        return _asking(turn, past, plan, "Erase this proposal for good?", f"proposal {number} for good")
    if not turn.caller.may(Right.ERASE_WITHOUT_CODE):
        return _NEEDS_THE_CODE
    return _done(turn, past, plan, "Erased the proposal for good. A line that was saved from it stays.")


def _as_of_now(turn: Turn, person: Person) -> str:
    """A plan reaches past one card, so it is dated by the whole notebook."""
    return f"#{person.id}@{turn.notebook.last_ids().change}"


def _check_unchanged(turn: Turn, past: Past, plan: Erasure, person: Person, as_of: int) -> None:
    is_current = whole_card(turn, person).revision <= as_of <= past.archive.last_ids.change
    if not is_current or plan.has_changed_since(as_of, past.archive):
        raise changed_since(turn, person)


def _asking(turn: Turn, past: Past, plan: Erasure, lead: str, what: str) -> Outcome:
    for id_ in plan.only_named:
        lead += f" {plan.people[id_].name}’s card goes too, since nothing else names them."
    sections, choices = list(_sections(turn, past, plan)), [Choice("Erase", f"erase {what}")]
    return Outcome(Kind.QUESTION, f"{lead} {_WARNING}", sections, choices, is_about_erasing=True)


def _sections(turn: Turn, past: Past, plan: Erasure) -> Iterator[Section]:
    """Every record of the plan, under its card. What was undone stands apart, since it would look current."""
    holders = [one.person_id for some in (plan.lines, plan.links, plan.proposals) for one in some.values()]
    for id_ in dict.fromkeys([*plan.people, *holders]):
        person = past.people_ever[id_]
        lines = sorted((x for x in plan.lines.values() if x.person_id == id_), key=lambda x: (x.number, x.id))
        links = [link for link in plan.links.values() if link.person_id == id_]
        proposals = [one for one in plan.proposals.values() if one.person_id == id_]
        records: list[Record] = [*lines, *links]
        is_here = {one: turn.notebook.record(one) is not None for one in records}
        for standing in (True, False):
            shown = [line for line in lines if is_here[line] == standing]
            relations = [
                Relation(x, *(past.people_ever[end] for end in people_of(x))) for x in links if is_here[x] == standing
            ]
            if standing and (shown or relations or proposals or id_ in plan.people):
                yield Section(person, shown, relations, _note(past, plan, person), proposals)
            elif shown or relations:
                yield Section(person, shown, relations, "left only in history")


def _note(past: Past, plan: Erasure, person: Person) -> str:
    if person.id not in plan.people:
        return ""
    if person.id in past.merged_into:
        return f"the card that was merged into {past.people_ever[past.merged_into[person.id]].name}"
    return "a card that was undone" if person.id in past.people_gone else "the whole card"


def _with_only_named(plan: Erasure) -> str:
    return f", with the card of {listed([plan.people[id_].name for id_ in plan.only_named])}" if plan.only_named else ""


def _mentions_of(turn: Turn, plan: Erasure, person: Person) -> list[str]:
    given = Line(0, 0, 0, " ".join(name.split()[0] for name in person.names), turn.now, "")
    lines = [] if person.is_owner else turn.notebook.lines_with([set(terms_of(given))])
    holders = ((turn.notebook.person(line.person_id), line) for line in lines if not plan.covers(line))
    return list(dict.fromkeys(f"{holder.name} {line.number}" for holder, line in holders if holder))


def _done(turn: Turn, past: Past, plan: Erasure, lead: str) -> Outcome:
    archive = without(past, plan, Erased(turn.notebook), turn.draft.entry(Action.ERASE))
    return Outcome(Kind.DONE, lead, hint=_ELSEWHERE, rewrite=Rewrite(archive, purges=True), is_about_erasing=True)
