"""Records as rows of plain values. The same rows fill the tables and, as JSON, the stored changes."""

import json
import zlib
from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta, timezone
from typing import Any, NamedTuple

from ...domain.model.changes import Action, Change, Edit, Entry
from ...domain.model.records import OWNER, Line, Link, Origin, Pair, Person, Proposal, State, Visibility

Row = Sequence[Any]

_json = json.JSONEncoder(separators=(",", ":")).encode
_FEW_EDITS, _EDITS_AT_ONCE = 10, 1000
_MINUTE = timedelta(minutes=1)
_STATES, _VISIBILITIES = tuple(State), tuple(Visibility)


def _time_columns(moment: datetime | None) -> tuple[int | None, int | None]:
    """Seconds since 1970, and the minutes by which the owner's clock was then ahead of UTC."""
    return (int(moment.timestamp()), (moment.utcoffset() or timedelta()) // _MINUTE) if moment else (None, None)


def time_from(seconds: int, minutes_ahead: int) -> datetime:
    return datetime.fromtimestamp(seconds, timezone(minutes_ahead * _MINUTE))


def _list_column(texts: tuple[str, ...]) -> str | None:
    return json.dumps(texts, ensure_ascii=False) if texts else None


def _list(column: str | None) -> tuple[str, ...]:
    return tuple(json.loads(column)) if column else ()


def person_row(person: Person) -> Row:
    lists = map(_list_column, (person.aliases, person.former_names, person.tags))
    return (person.id, person.name, *lists, int(person.is_owner), int(person.forgotten), int(person.imported))


def person_from(row: Row) -> Person:
    id_, name, aliases, former_names, tags, is_owner, forgotten, imported = row
    lists = (_list(aliases), _list(former_names), _list(tags))
    return Person(id_, name, *lists, bool(is_owner), bool(forgotten), bool(imported))


def _day_column(day: date | None) -> str | None:
    return day.isoformat() if day else None


def _day(column: str | None) -> date | None:
    return date.fromisoformat(column) if column else None


def _ids_column(ids: tuple[int, ...]) -> str | None:
    return " ".join(map(str, ids)) or None


def _ids(column: str | None) -> tuple[int, ...]:
    return tuple(map(int, column.split())) if column else ()


def line_row(line: Line) -> Row:
    author = None if line.author == OWNER else line.author
    saved = (*_time_columns(line.saved_at), line.source, author)
    standing = (int(line.visibility), int(line.state), *_time_columns(line.ended_at))
    days = _day_column(line.valid_from), _day_column(line.valid_until)
    rare = (_day_column(line.said_on), line.scope or None, *days, _ids_column(line.may_replace))
    return (line.id, line.person_id, line.number, line.text, *saved, *standing, *rare)


def line_from(row: Row) -> Line:
    id_, person_id, number, text, saved, zone, source, author, seen, state, ended, ended_zone, *rare = row
    at, author, seen, state = time_from(saved, zone), author or OWNER, _VISIBILITIES[seen], _STATES[state]
    said_on, scope, first, last, older = rare
    ended_at = None if ended is None else time_from(ended, ended_zone)
    rest = _day(said_on), scope or "", _day(first), _day(last), _ids(older)
    return Line(id_, person_id, number, text, at, source, author, seen, state, ended_at, *rest)


def link_row(link: Link) -> Row:
    saved = (*_time_columns(link.saved_at), link.source)
    return (link.id, link.person_id, link.relation, link.other_id, *saved, link.line_id)


def link_from(row: Row) -> Link:
    id_, person_id, relation, other_id, saved, zone, source, line_id = row
    return Link(id_, person_id, relation, other_id, time_from(saved, zone), source, line_id)


def origin_row(origin: Origin) -> Row:
    lists = (" ".join(origin.marks), " ".join(map(str, origin.line_ids)))
    return (origin.id, origin.person_id, origin.origin, origin.record_id, origin.source, *lists)


def origin_from(row: Row) -> Origin:
    id_, person_id, origin, record_id, source, marks, line_ids = row
    return Origin(id_, person_id, origin, record_id, source, tuple(marks.split()), _ids(line_ids))


def pair_row(pair: Pair) -> Row:
    return (pair.id, pair.person_id, pair.other_id, pair.reason, int(pair.kept))


def pair_from(row: Row) -> Pair:
    id_, person_id, other_id, reason, kept = row
    return Pair(id_, person_id, other_id, reason, bool(kept))


def proposal_row(proposal: Proposal) -> Row:
    said = (*_time_columns(proposal.said_at), proposal.source, proposal.author)
    return (proposal.id, proposal.person_id, proposal.text, *said, int(proposal.settled))


def proposal_from(row: Row) -> Proposal:
    id_, person_id, text, said, zone, source, author, settled = row
    return Proposal(id_, person_id, text, time_from(said, zone), source, author, bool(settled))


def entry_row(entry: Entry) -> Row:
    return (entry.id, entry.action.value, *_time_columns(entry.at), entry.source, entry.author, entry.target)


def entry_from(row: Row) -> Entry:
    id_, action, at, zone, source, author, target = row
    return Entry(id_, Action(action), time_from(at, zone), source, author, target)


class Table(NamedTuple):
    name: str
    to_row: Callable[[Any], Row]
    from_row: Callable[[Row], Any]


TABLES: dict[type, Table] = {
    Person: Table("people", person_row, person_from),
    Line: Table("lines", line_row, line_from),
    Link: Table("links", link_row, link_from),
    Origin: Table("origins", origin_row, origin_from),
    Pair: Table("pairs", pair_row, pair_from),
    Proposal: Table("proposals", proposal_row, proposal_from),
}


def pack(change: Change) -> bytes:
    """A few edits at a time, since the text of a large import's would be larger than the notebook."""
    edits = change.edits
    # Setting up the usual window takes longer than packing a small change does.
    packer = zlib.compressobj() if len(edits) > _FEW_EDITS else zlib.compressobj(wbits=10, memLevel=2)
    parts = [packer.compress(f"[{_json(entry_row(change.entry))},[".encode())]
    for first in range(0, len(edits), _EDITS_AT_ONCE):
        rows = _json(list(map(_edit_row, edits[first : first + _EDITS_AT_ONCE])))
        parts.append(packer.compress(f"{',' if first else ''}{rows[1:-1]}".encode()))
    return b"".join([*parts, packer.compress(b"]]"), packer.flush()])


def _edit_row(edit: Edit) -> Row:
    name, to_row, _ = TABLES[type(edit.record)]
    return name, edit.before and to_row(edit.before), edit.after and to_row(edit.after)


def unpack(packed: bytes) -> Change:
    entry, rows = json.loads(zlib.decompress(packed))
    readers = {table.name: table.from_row for table in TABLES.values()}
    edits = (Edit(before and readers[name](before), after and readers[name](after)) for name, before, after in rows)
    return Change(entry_from(entry), tuple(edits))
