"""The shape of each view, as `page/src/types.ts` expects it under the same name. Words to `say` are for programs."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict

from ..actions import outcome
from ..actions.values import as_value
from ..model.records import Person
from ..replies.wording import Wording


class Choice(TypedDict):
    label: str
    say: str
    command: object


class Named(TypedDict):
    id: int
    name: str


def offer(words: Wording, choice: outcome.Choice) -> Choice:
    worded = words.choice(choice)
    return {"label": worded.label, "say": worded.say, "command": as_value(choice.command)}


def named(person: Person) -> Named:
    return {"id": person.id, "name": person.name}


# Today, and the lists


class Dated(Named):
    text: str
    note: str
    month: str
    day: int


class Coming(Dated):
    kind: str


class Due(Dated):
    visibility: str
    done: Choice | None
    later: list[Choice]


class DueList(TypedDict):
    items: list[Due]
    more: int


class Step(TypedDict):
    id: int
    summary: str
    visibility: str
    undone_by: int | None
    when: str
    is_undone: bool
    undo: str | None


class Steps(TypedDict):
    changes: list[Step]
    has_more: bool


# A card, and a table of several


class Quoted(TypedDict):
    text: str
    details: list[str]
    visibility: str
    is_outdated: bool


class Reach(TypedDict):
    kind: str
    value: str


class Line(Quoted):
    id: int
    number: int
    group: str
    reach: Reach | None
    fix: str
    actions: list[Choice]


class Label(TypedDict):
    text: str
    remove: str


class Relative(Named):
    """Someone who is inferred has the `way` to them, in place of a link."""

    relation: str
    place: str
    linked_as: NotRequired[str]
    unlink: NotRequired[str]
    way: NotRequired[str]


class Happening(TypedDict):
    what: str
    text: str
    when: str
    visibility: str
    action: Choice | None


class History(TypedDict):
    history: list[Happening]
    has_more_history: bool


class Card(Named, History):
    revision: int
    is_owner: bool
    is_forgotten: bool
    last_contact: str | None
    aliases: list[Label]
    former_names: list[Label]
    tags: list[Label]
    lines: list[Line]
    has_more_lines: bool
    family: list[Relative]
    inferred: list[Relative]
    say: dict[str, str]


class TableRow(Named):
    has_died: bool
    lines: list[Quoted]
    also: list[Quoted]
    left_out: int


class Table(TypedDict):
    rows: list[TableRow]
    more: int


# Review and tidy


class Compared(TypedDict):
    text: str
    details: list[str]
    is_on_both: bool


class Side(Named):
    lines: list[Compared]


class Pair(TypedDict):
    place: int
    reason: str
    sides: list[Side]
    fuller: int
    merge: str
    keep: str
    choices: list[Choice]


class Correction(TypedDict):
    side: Side
    replace: str
    keep: str
    choices: list[Choice]


class Proposal(Named):
    person_id: int
    text: str
    origin: str
    is_agents_wording: bool
    save: str
    skip: str


class Review(TypedDict):
    counts: Mapping[str, int]
    pair: Pair | None
    corrections: list[Correction]
    proposals: list[Proposal]
    for_all_shown: list[Choice]


class Finding(TypedDict):
    kind: str
    why: str
    sides: list[Side]
    fixes: list[Choice]


class MergeAll(TypedDict):
    names: list[str]
    more: int
    choice: Choice


class Tidy(TypedDict):
    counts: Mapping[str, int]
    kind: str | None
    page: int
    has_more: bool
    merge_all: MergeAll | None
    findings: list[Finding]
