"""Cards as a whole: showing one, `people` and `history`."""

from collections.abc import Collection
from dataclasses import replace

from ..model.access import Right
from ..model.records import Line, Link, Person, State
from ..notebook.turn import Turn
from ..people.who import found
from ..recall.later import left_the_tag
from ..recall.lives import the_dead
from ..recall.open_things import things
from ..text.words import tag_key
from .choosing import even_if_forgotten, the_one
from .commands import History, ListPeople, ShowCard
from .completing import joined
from .outcome import UNSHOWN, Kind, Outcome, Said, Section, Text, Why, paged

_MOST_TAGS = 20


def show_card(turn: Turn, command: ShowCard) -> Outcome:
    person = the_one(turn, command, command.who)
    current, relations = turn.view.card(person).current, turn.relations(person)
    if numbered := [line for line in current if line.number in command.numbers]:
        return Outcome(Kind.CARD, sections=[Section(person, numbered)], counts={UNSHOWN: len(current) - len(numbered)})
    lines, more = paged(turn, ShowCard(found(person)), current)
    closed: dict[Line | Link, Line] = {x.line: x.closed_by for x in things(turn, among=[person]) if x.closed_by}
    section = Section(person, lines, relations if turn.page == 1 else (), card_note(turn, person), outdated=closed)
    empty = Said("card.add_a_line" if turn.caller.may(Right.SAVE) else "card.empty", person=person)
    hint, counts = () if lines or relations else empty, {UNSHOWN: len(current) - len(lines)}
    return Outcome(Kind.CARD, sections=[section], choices=more, hint=hint, counts=counts)


def card_note(turn: Turn, person: Person) -> Text:
    """The card's number, other names and tags, which are for the owner alone."""
    lists = {"card.aliases": person.aliases, "card.former_names": person.former_names, "card.tags": person.tags}
    parts = [Said("card.number", person=person), *(Said(key, names=names) for key, names in lists.items() if names)]
    return Said("card.note", parts=parts) if turn.caller.may(Right.MANAGE) else ()


def list_people(turn: Turn, command: ListPeople) -> Outcome:
    tag, size = command.tag, turn.page_size
    count, tags = turn.view.count_people(tag), turn.view.tags(_MOST_TAGS)
    tag = next((one for one in tags if tag_key(one) == tag and one.casefold() != tag), tag)
    if not count and tag:
        hint = Said("people.your_tags" if tags else "people.how_to_tag", tags=tags)
        return Outcome(Kind.NOTHING, Said("people.none_tagged", tag=tag), hint=hint)
    if not count:
        return Outcome(Kind.LIST, Said("people.none"), hint=Said("people.how_to_start"))
    page, more = paged(turn, command, turn.view.people_in_order(tag, turn.page * size + 1 if size else count))
    dead = the_dead(turn)
    notes = {x: Said("card.number_has_died" if x.id in dead else "card.number", person=x) for x in page}
    sections = joined(
        [*(Section(x, note=note, is_listed=True) for x, note in notes.items()), *leavers(turn, tag, page)]
    )
    lead = Said("people.tagged" if tag else "people.all", count=count, tag=tag)
    all_tags = Said("people.tags", tags=tags) if tags and not tag else ()
    return Outcome(Kind.LIST, lead, sections, more, all_tags, counts={"people": count})


def leavers(turn: Turn, tag: str, people: Collection[Person]) -> list[Section]:
    return [Section(person, also={line: Why.LATER}) for person, line in left_the_tag(turn, tag, people)]


def history(turn: Turn, command: History) -> Outcome:
    person = even_if_forgotten(turn, command, command.who)
    lines = sorted(turn.view.card(person).lines, key=lambda line: -line.id)
    if person.forgotten:
        lines = [replace(line, state=State.FORGOTTEN) if line.state is State.CURRENT else line for line in lines]
    page, more = paged(turn, command, lines)
    note = Said("card.forgotten" if person.forgotten else "card.number", person=person)
    lead = Said("history.all" if lines else "history.none")
    return Outcome(Kind.LIST, lead, [Section(person, page, note=note)], more)
