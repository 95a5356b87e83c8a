"""Reads one card from the image. Nearly every message does, so it fetches as little as it can."""

import sqlite3
from operator import attrgetter

from ...domain.model.records import Card, Line, Person
from .rows import line_from, link_from, time_from

# Most lines leave most columns empty, and an empty column costs as much to fetch as a full one.
_RARE = "author, ended_at, said_on, scope, valid_from, valid_until, may_replace"
_IS_BARE = f"visibility = 0 and state = 0 and coalesce({_RARE}) is null"
_SOURCE_IF_BARE = f"case when {_IS_BARE} then source end"
_TALLY = """
select last_number, revision, exists(select 1 from links where person_id = c.person_id or other_id = c.person_id)
from cards c where person_id = ?
"""
_LINES = f"select id, number, text, saved_at, saved_zone, {_SOURCE_IF_BARE} from lines where person_id = ?"  # noqa: S608
_OTHER_LINES = f"select * from lines where person_id = ? and not ({_IS_BARE})"  # noqa: S608
_LINKS = "select * from links where person_id = ? or other_id = ? order by id"
_PLACE = attrgetter("number", "id")


def read_card(db: sqlite3.Connection, person: Person) -> Card | None:
    of = (person.id,)
    if (tally := db.execute(_TALLY, of).fetchone()) is None:
        return None
    last_number, revision, has_links = tally
    rows = db.execute(_LINES, of).fetchall()
    lines = [
        Line(id_, person.id, number, text, time_from(at, zone), source)
        for id_, number, text, at, zone, source in rows
        if source is not None
    ]
    if len(lines) < len(rows):
        lines += map(line_from, db.execute(_OTHER_LINES, of))
    links = tuple(map(link_from, db.execute(_LINKS, of * 2))) if has_links else ()
    return Card(person, tuple(sorted(lines, key=_PLACE)), links, last_number, revision)
