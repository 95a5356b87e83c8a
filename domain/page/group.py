"""A table of one thing about several people. Nobody drops out, and it says what it leaves out."""

from collections.abc import Sequence
from enum import StrEnum, auto

from ..actions.brief import outdated_among
from ..language.topics import FOOD_MATTERS, Topic
from ..model.records import Card, Line, Person
from ..notebook.indexing import birthday_key, card_term, topic_term
from ..notebook.turn import Turn
from ..recall import health
from ..recall.elsewhere import Elsewhere, on_other_cards
from ..recall.lives import the_dead
from ..replies.present import details_of
from ..text.shapes import has_email
from . import shown
from .shown import named

MOST_PEOPLE = 500


class Column(StrEnum):
    FOOD = auto()
    ADDRESSES = auto()
    BIRTHDAYS = auto()


def table(turn: Turn, ids: Sequence[int], tag: str, column: Column, *, shows_private: bool) -> shown.Table:
    people = turn.view.people_in_order(tag, MOST_PEOPLE) if tag else filter(None, map(turn.view.person, ids))
    dead = the_dead(turn)
    rows = [_row(turn, one, column, shows_private=shows_private, has_died=one.id in dead) for one in people]
    return {"rows": rows, "more": max(turn.view.count_people(tag) - MOST_PEOPLE, 0) if tag else 0}


def _row(turn: Turn, person: Person, column: Column, *, shows_private: bool, has_died: bool) -> shown.TableRow:
    card = turn.view.card(person)
    lines = _lines(turn, card, column)
    also = health.may_matter(turn, card, lines, len(card.current)) if column is Column.FOOD else []
    outdated = outdated_among(turn, [*lines, *also])
    elsewhere = (
        on_other_cards(turn, person, turn.once(health.what_is_not_eaten)) if column is Column.FOOD else Elsewhere()
    )
    lines, also = [*lines, *(x for _, x in elsewhere.answers)], [*also, *(x for _, x in elsewhere.may_matter)]
    holders = {line: holder for holder, line in (*elsewhere.answers, *elsewhere.may_matter)}

    def details(line: Line) -> list[str]:
        whose_card = [turn.voice.phrase("detail.on_a_card", name=holders[line].name)] if line in holders else []
        return [*whose_card, *details_of(line, turn)]

    def quoted(some: list[Line]) -> list[shown.Quoted]:
        return [
            {
                "text": line.text,
                "details": details(line),
                "visibility": line.visibility.name.lower(),
                "is_outdated": line in outdated and (shows_private or not outdated[line].visibility),
            }
            for line in some
            if shows_private or not line.visibility
        ]

    left_out = 0 if shows_private else sum(bool(line.visibility) for line in (*lines, *also))
    return {**named(person), "lines": quoted(lines), "also": quoted(also), "left_out": left_out, "has_died": has_died}


def _lines(turn: Turn, card: Card, column: Column) -> list[Line]:
    if column is Column.FOOD:
        return health.telling_lines(turn, card, FOOD_MATTERS, ())
    if column is Column.BIRTHDAYS:
        ids = {line.id for line, _ in turn.view.lines_keyed(birthday_key(card.person.id))}
        return [line for line in card.current if line.id in ids]
    ids = set(turn.view.ids_with([{card_term(card.person.id)}, {topic_term(Topic.ADDRESS)}]))
    likely = (line for line in card.current if line.id in ids and not has_email(line.text))
    return [line for line in likely if turn.read(line).about(Topic.ADDRESS)]
