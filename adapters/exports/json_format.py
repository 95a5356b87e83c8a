"""Version 1 of the JSON export, field by field. It is public: `docs/export.md` describes it, and it never changes."""

from typing import Any

from ...domain.model.archive import LastIds, Tally
from ...domain.model.changes import Action, Change, Edit, Entry
from ...domain.model.records import Line, Link, Origin, Pair, Person, Proposal, State, Visibility
from .json_values import (
    ANYTHING,
    COUNT,
    DAY,
    FILLED,
    FLAG,
    ID,
    NAME,
    TEXT,
    TIME,
    BadValueError,
    Value,
    fields_of,
    list_of,
    matching,
    one_of,
    optional,
)

FORMAT, VERSION = "myfolks", 1

PERSON = fields_of(
    Person,
    id=ID,
    name=NAME,
    aliases=list_of(NAME),
    former_names=list_of(NAME),
    tags=list_of(NAME),
    is_owner=FLAG,
    forgotten=FLAG,
    imported=FLAG,
)
LINE = fields_of(
    Line,
    id=ID,
    person_id=ID,
    number=ID,
    text=FILLED,
    saved_at=TIME,
    source=TEXT,
    author=FILLED,
    visibility=one_of({"ordinary": Visibility.ORDINARY, "private": Visibility.PRIVATE, "hidden": Visibility.HIDDEN}),
    state=one_of({"current": State.CURRENT, "replaced": State.REPLACED, "forgotten": State.FORGOTTEN}),
    ended_at=optional(TIME),
    said_on=optional(DAY),
    scope=TEXT,
    valid_from=optional(DAY),
    valid_until=optional(DAY),
    may_replace=list_of(ID),
)
LINK = fields_of(
    Link, id=ID, person_id=ID, relation=FILLED, other_id=ID, saved_at=TIME, source=TEXT, line_id=optional(ID)
)
ORIGIN = fields_of(
    Origin,
    id=ID,
    person_id=ID,
    origin=TEXT,
    record_id=TEXT,
    source=TEXT,
    marks=list_of(matching("[A-Za-z][0-9a-f]{1,64}", "a letter and hexadecimal digits")),
    line_ids=list_of(ID),
)
PAIR = fields_of(Pair, id=ID, person_id=ID, other_id=ID, reason=TEXT, kept=FLAG)
PROPOSAL = fields_of(Proposal, id=ID, person_id=ID, text=FILLED, said_at=TIME, source=TEXT, author=FILLED, settled=FLAG)
CARD = fields_of(Tally, person_id=ID, last_number=COUNT, revision=COUNT)
LAST_IDS = fields_of(
    LastIds, person=COUNT, line=COUNT, link=COUNT, origin=COUNT, pair=COUNT, proposal=COUNT, change=COUNT
)
HASH_KEY = matching("[0-9a-f]{64}", "64 hexadecimal digits")
HASH = matching("[0-9a-f]{1,64}", "hexadecimal digits")

_RECORDS = {Person: PERSON, Line: LINE, Link: LINK, Origin: ORIGIN, Pair: PAIR, Proposal: PROPOSAL}
_KIND = one_of({"person": Person, "line": Line, "link": Link, "origin": Origin, "pair": Pair, "proposal": Proposal})
_SIDES = {kind: fields_of(Edit, before=optional(one), after=optional(one)) for kind, one in _RECORDS.items()}


def _edit(kind: type, before: object, after: object) -> object:
    if before is None and after is None:
        raise BadValueError("needs a “before” or an “after”")
    return _SIDES[kind].read({"before": before, "after": after})


def _edit_fields(edit: Edit) -> object:
    kind = type(edit.record)
    before, after = (state and _RECORDS[kind].write(state) for state in (edit.before, edit.after))
    return {"kind": _KIND.write(kind), "before": before, "after": after}


def _change(edits: tuple[Edit, ...], **entry: Any) -> Change:  # noqa: ANN401 - each field was checked
    return Change(Entry(**entry), edits)


EDIT = Value(fields_of(_edit, kind=_KIND, before=ANYTHING, after=ANYTHING).read, _edit_fields)
_ENTRY_FIELDS = {
    "id": ID,
    "action": one_of({action.value: action for action in Action}),
    "at": TIME,
    "source": TEXT,
    "author": FILLED,
    "target": optional(ID),
}
ENTRY = fields_of(Entry, **_ENTRY_FIELDS)
CHANGE = fields_of(_change, **_ENTRY_FIELDS, edits=list_of(EDIT))
