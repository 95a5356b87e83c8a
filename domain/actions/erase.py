"""`erase`. It shows all that would go and asks, and reaches what was forgotten or undone too."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ..model.access import Right
from ..model.changes import Action
from ..model.records import Card, Person, Record, Relation, people_of
from ..notebook.erasure import Erased, Erasure, erasing_lines, erasing_person, without
from ..notebook.past import Past, cards_removed_by
from ..notebook.turn import Turn
from ..people.who import Found, found
from ..text.words import key_of
from .choosing import even_if_forgotten, matching, numbered, whole_card
from .commands import Command, Erase, EraseLike, EraseProposal
from .lines import twins_of
from .outcome import Choice, Interrupt, Kind, Outcome, Rewrite, Said, Section, refusal

_MOST_OFFERED = 20
_MAY_REMOVE_A_CARD = frozenset({Action.UNDO, Action.REDO, Action.MERGE, Action.TIDY})


def erase(turn: Turn, command: Erase) -> Outcome:
    if command.as_of is not None:
        _require_the_code(turn)
    person, past = _whose(turn, command)
    return _erase(turn, past, person, command.numbers, command.as_of)


def erase_like(turn: Turn, command: EraseLike) -> Outcome:
    person, past = _whose(turn, command)
    card, text, words = whole_card(turn, person), command.words, key_of(command.words)
    lines = [x for x in _with_undone(past, card).lines if (words in key_of(x.text) if words else text in x.text)]
    by_number = {line.number: line for line in lines or matching(turn, card, text)}
    if not by_number:
        lead = Said("line.none_like", person=person, words=text)
        return Outcome(Kind.NOTHING, lead, hint=Said("erase.see_history", person=person))
    if len(by_number) == 1:
        return _erase(turn, past, person, tuple(by_number), as_of=None)
    choices = [Choice(Said("line.quoted", line=line), Erase(found(person), (n,))) for n, line in by_number.items()]
    return Outcome(Kind.QUESTION, Said("line.which", person=person), choices=choices[:_MOST_OFFERED])


def erase_proposal(turn: Turn, command: EraseProposal) -> Outcome:
    past = Past(turn.everything.archive())
    if (proposal := past.proposals_ever.get(command.number)) is None:
        raise refusal(Said("erase.no_proposal", number=command.number))
    plan = Erasure(proposals={proposal.id: proposal})
    if not command.is_confirmed:
        return _asking(turn, past, plan, Said("erase.ask_proposal"), replace(command, is_confirmed=True))
    _require_the_code(turn)
    return _done(turn, past, plan, [Said("erase.done_proposal")])


def undone_card(turn: Turn, is_meant: Callable[[Person], bool]) -> Person | None:
    """Someone who is left only in history. All of that is read only if such a card was ever taken away."""
    notebook = turn.everything
    if len(notebook.people()) == notebook.last_ids().person:
        return None
    removals = (notebook.change(entry.id) for entry in notebook.entries() if entry.action in _MAY_REMOVE_A_CARD)
    if not any(is_meant(person) for change in filter(None, removals) for person in cards_removed_by(change)):
        return None
    return next(filter(is_meant, Past(notebook.archive()).people_gone.values()), None)


def _whose(turn: Turn, command: Erase | EraseLike) -> tuple[Person, Past]:
    """History is long, so it is read only once the name is settled."""
    who = command.who
    if isinstance(who, Found) and turn.everything.person(who.person_id) is None:
        past = Past(turn.everything.archive())
        return past.people_gone.get(who.person_id) or even_if_forgotten(turn, command, who), past
    return even_if_forgotten(turn, command, who), Past(turn.everything.archive())


def _require_the_code(turn: Turn) -> None:
    if not turn.caller.may(Right.ERASE_WITHOUT_CODE):
        raise Interrupt(Outcome(Kind.QUESTION, Said("erase.needs_code"), needs_code=True))


def _with_undone(past: Past, card: Card) -> Card:
    """A save that was undone is off the card, but still in history."""
    return replace(card, lines=tuple(line for line in past.lines_ever.values() if line.person_id == card.person.id))


def _erase(turn: Turn, past: Past, person: Person, numbers: tuple[int, ...], as_of: int | None) -> Outcome:
    """The question and the answer make the same plan. It reaches past one card, so the whole notebook dates it."""
    card, last_change = whole_card(turn, person), past.archive.last_ids.change
    lines = [card.numbered(number) or numbered(_with_undone(past, card), number) for number in numbers]
    plan = erasing_lines(past, lines) if lines else erasing_person(past, person)
    if as_of is None:
        question = Said("erase.ask_lines", count=len(plan.lines)) if lines else _question_about(person, plan)
        return _asking(turn, past, plan, question, Erase(found(person, last_change), numbers))
    if not card.revision <= as_of <= last_change or plan.has_changed_since(as_of, past.archive):
        raise refusal(Said("who.changed", person=person))
    others = tuple(plan.people[id_] for id_ in plan.only_named)
    if others:
        key = "erase.done_lines_with_cards" if lines else "erase.done_person_with_cards"
    else:
        key = "erase.done_lines" if lines else "erase.done_person"
    lead = [Said(key, person=person, lines=len(plan.lines), others=others)]
    if not lines and (mentions := _mentions_of(turn, plan, person)):
        lead.append(Said("erase.mentions", mentions=mentions))
    twins = [Choice(Said("erase.twin", person=p), Erase(found(p), (x.number,))) for p, x in twins_of(turn, lines)]
    return replace(_done(turn, past, plan, lead), choices=twins)


def _question_about(person: Person, plan: Erasure) -> Said:
    counts = {"erase.lines": len(plan.lines), "erase.links": len(plan.links)}
    amounts = [Said(key, count=count) for key, count in counts.items() if count]
    return Said("erase.ask_person_with" if amounts else "erase.ask_person", person=person, amounts=amounts)


def _asking(turn: Turn, past: Past, plan: Erasure, question: Said, confirmed: Command) -> Outcome:
    cards = (Said("erase.card_too", person=plan.people[id_]) for id_ in plan.only_named)
    lead, choices = [question, *cards, Said("erase.warning")], [Choice(Said("erase.confirm"), confirmed)]
    return Outcome(Kind.QUESTION, lead, list(_sections(turn, past, plan)), choices, is_about_erasing=True)


def _sections(turn: Turn, past: Past, plan: Erasure) -> Iterator[Section]:
    """Every record of the plan, under its card. What was undone stands apart, since it would look current."""
    holders = [one.person_id for some in (plan.lines, plan.links, plan.proposals) for one in some.values()]
    for id_ in dict.fromkeys([*plan.people, *holders]):
        person = past.people_ever[id_]
        lines = sorted((x for x in plan.lines.values() if x.person_id == id_), key=lambda x: (x.number, x.id))
        links = [link for link in plan.links.values() if link.person_id == id_]
        proposals = [one for one in plan.proposals.values() if one.person_id == id_]
        records: list[Record] = [*lines, *links]
        is_here = {one: turn.everything.record(one) is not None for one in records}
        for standing in (True, False):
            shown = [line for line in lines if is_here[line] == standing]
            relations = [
                Relation(x, *(past.people_ever[end] for end in people_of(x))) for x in links if is_here[x] == standing
            ]
            if standing and (shown or relations or proposals or id_ in plan.people):
                yield Section(person, shown, relations, _note(past, id_) if id_ in plan.people else (), proposals)
            elif shown or relations:
                yield Section(person, shown, relations, Said("erase.only_in_history"))


def _note(past: Past, person_id: int) -> Said:
    if person_id in past.merged_into:
        return Said("erase.merged_card", heir=past.people_ever[past.merged_into[person_id]])
    return Said("erase.undone_card" if person_id in past.people_gone else "erase.whole_card")


def _mentions_of(turn: Turn, plan: Erasure, person: Person) -> list[Said]:
    given = key_of(" ".join(name.split()[0] for name in person.names)).split()
    lines = [] if person.is_owner else turn.everything.lines_with([set(map(turn.language.stem, given))])
    places = dict.fromkeys((turn.everything.person(x.person_id), x.number) for x in lines if not plan.covers(x))
    return [Said("erase.mention", person=holder, number=number) for holder, number in places if holder]


def _done(turn: Turn, past: Past, plan: Erasure, lead: Sequence[Said]) -> Outcome:
    archive = without(past, plan, Erased(turn.everything), turn.new_draft().entry(Action.ERASE))
    rewrite = Rewrite(archive, purges=True)
    return Outcome(Kind.DONE, lead, hint=Said("erase.elsewhere"), rewrite=rewrite, is_about_erasing=True)
