"""The real database. It exists only in memory; its image is what the vault seals."""

import os
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, Self

from ...domain.model.archive import Archive, LastIds, Tally
from ...domain.model.changes import Change, Entry
from ...domain.model.errors import StaleChangeError
from ...domain.model.records import Card, Line, Link, Origin, Pair, Person, Proposal, Record, State, Visibility
from ...domain.notebook.indexing import rules_version, terms_of
from ...domain.reading.name_keys import keys_of
from .cards import read_card
from .connections import closing_with
from .recent import Recent
from .rows import (
    TABLES,
    entry_from,
    entry_row,
    line_from,
    link_from,
    origin_from,
    pack,
    pair_from,
    person_from,
    proposal_from,
    unpack,
)

_SCHEMA = """
create table people(id integer primary key, name, aliases, former_names, tags, is_owner, forgotten, imported);
create table lines(
    id integer primary key, person_id integer not null, number, text, saved_at, saved_zone, source, author,
    visibility, state, ended_at, ended_zone, said_on, scope, valid_from, valid_until, may_replace
);
create table links(
    id integer primary key, person_id integer not null, relation, other_id integer not null, saved_at, saved_zone,
    source, line_id
);
create table origins(id integer primary key, person_id integer not null, origin, record_id, source, marks, line_ids);
create table pairs(id integer primary key, person_id integer not null, other_id integer not null, reason, kept);
create table proposals(
    id integer primary key, person_id integer not null, text, said_at, said_zone, source, author, settled
);
create table cards(person_id integer primary key, last_number, revision);
create table changes(id integer primary key, action, at, zone, source, author, target, packed);
create table change_sizes(id integer primary key, people);
create table last_ids(person, line, link, origin, pair, proposal, change);
create table hash_key(key);
create table erased(hash text primary key) without rowid;
create table rules(version);
create index lines_by_person on lines(person_id);
create index links_by_person on links(person_id);
create index links_by_other on links(other_id);
create index origins_by_person on origins(person_id);
create index origins_by_record on origins(record_id);
create index proposals_by_person on proposals(person_id);
create table name_keys(key text, person_id integer, primary key(key, person_id)) without rowid;
create virtual table search using fts5(terms, content='', detail=none, columnsize=0, tokenize=ascii);
insert into last_ids values(0, 0, 0, 0, 0, 0, 0);
insert into rules values('');
"""
_SET_LAST_IDS = "update last_ids set (person, line, link, origin, pair, proposal, change) = (?, ?, ?, ?, ?, ?, ?)"
_PAST_EVERY_KEY = "\U0010ffff"
_ENTRIES_AT_ONCE = 64
_INTO_PRIVATE_USE = {code: 0xE000 + code for code in range(128) if not chr(code).isalnum()}


class Image:
    """A `Notebook` in SQLite. Not for use from two threads at once."""

    def __init__(self, serialized: bytes | bytearray | None = None) -> None:
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        closing_with(self, self._db)
        self._keys = Recent[tuple[str, int | None], list[str]](4096)
        self._people, self._cards = Recent[int, Person](1024), Recent[int, Card](128)
        self._single_lines = Recent[int, Line](256)
        if serialized:
            self._db.deserialize(serialized)
        self._db.execute("pragma temp_store = memory")
        if not serialized:
            self._db.executescript(_SCHEMA)
            self._db.execute("insert into hash_key values(?)", (os.urandom(32),))
        if self._db.execute("select version from rules").fetchone() != (rules_version(),):
            self._rebuild_index()

    @classmethod
    def of(cls, archive: Archive) -> Self:
        """A new database, so it has no free page or index entry left over from anything else."""
        image = cls()
        image._fill(archive)
        return image

    def serialize(self) -> bytes:
        return self._db.serialize()

    def is_sound(self) -> bool:
        return self._db.execute("pragma integrity_check").fetchall() == [("ok",)]

    def history(self) -> list[tuple[bytes]]:
        """Two images with the same history hold the same of everything else."""
        return self._db.execute("select packed from changes order by id").fetchall()

    def last_ids(self) -> LastIds:
        return LastIds(*self._db.execute("select * from last_ids").fetchone())

    def person(self, person_id: int) -> Person | None:
        if person := self._people.get(person_id):
            return person
        row = self._db.execute("select * from people where id = ?", (person_id,)).fetchone()
        return self._people.keep(person_id, person_from(row)) if row else None

    def line(self, line_id: int) -> Line | None:
        if line := self._single_lines.get(line_id):
            return line
        row = self._db.execute("select * from lines where id = ?", (line_id,)).fetchone()
        return self._single_lines.keep(line_id, line_from(row)) if row else None

    def link(self, link_id: int) -> Link | None:
        row = self._db.execute("select * from links where id = ?", (link_id,)).fetchone()
        return link_from(row) if row else None

    def card(self, person_id: int) -> Card | None:
        if card := self._cards.get(person_id):
            return card
        person = self.person(person_id)
        card = read_card(self._db, person) if person else None
        return self._cards.keep(person_id, card) if card else None

    def people(self) -> Sequence[Person]:
        return list(map(person_from, self._db.execute("select * from people order by id")))

    def links(self) -> Sequence[Link]:
        return list(map(link_from, self._db.execute("select * from links order by id")))

    def origins_of(self, person_id: int) -> Sequence[Origin]:
        return list(map(origin_from, self._db.execute("select * from origins where person_id = ?", (person_id,))))

    def origins_with(self, origin: str, record_id: str) -> Sequence[Origin]:
        query = "select * from origins where record_id = ? and origin = ?"
        return list(map(origin_from, self._db.execute(query, (record_id, origin))))

    def pairs(self, person_id: int | None = None) -> Sequence[Pair]:
        query = "select * from pairs where :id is null or :id in (person_id, other_id) order by id"
        return list(map(pair_from, self._db.execute(query, {"id": person_id})))

    def proposals(self, person_id: int | None = None) -> Sequence[Proposal]:
        if person_id is None:
            return list(map(proposal_from, self._db.execute("select * from proposals order by id")))
        query = "select * from proposals where person_id = ? order by id"
        return list(map(proposal_from, self._db.execute(query, (person_id,))))

    def line_counts(self) -> Sequence[tuple[int, Visibility, State, int]]:
        rows = self._db.execute("select person_id, visibility, state, count(*) from lines group by 1, 2, 3")
        return [(person_id, Visibility(seen), State(state), count) for person_id, seen, state, count in rows]

    def record(self, like: Record) -> Record | None:
        table = TABLES[type(like)]
        row = self._db.execute(f"select * from {table.name} where id = ?", (like.id,)).fetchone()  # noqa: S608 - our own names
        return table.from_row(row) if row else None

    def people_with(self, key: str, limit: int | None = None) -> Sequence[Person]:
        query = "select people.* from name_keys join people on id = person_id where key = ? order by person_id limit ?"
        rows = self._db.execute(query, (key, limit or -1))
        return [self._people.get(row[0]) or self._people.keep(row[0], person_from(row)) for row in rows]

    def keys_starting(self, prefix: str, limit: int | None = None) -> Sequence[str]:
        """Kept until a person changes: each message asks about its words, and each misspelling about whole lists."""
        if (keys := self._keys.get((prefix, limit))) is None:
            query = "select distinct key from name_keys where key >= ? and key < ? order by key limit ?"
            rows = self._db.execute(query, (prefix, prefix + _PAST_EVERY_KEY, limit or -1))
            keys = self._keys.keep((prefix, limit), [key for (key,) in rows])
        return keys

    def people_with_keys_starting(self, prefix: str, limit: int, offset: int = 0) -> Sequence[Person]:
        query = (
            "select people.* from (select * from name_keys where key >= ? and key < ? order by 1, 2 limit ? offset ?) "
            "join people on id = person_id order by key, person_id"
        )
        return list(map(person_from, self._db.execute(query, (prefix, prefix + _PAST_EVERY_KEY, limit, offset))))

    def count_keys_starting(self, prefix: str) -> int:
        query = "select count(*) from name_keys where key >= ? and key < ?"
        return int(self._db.execute(query, (prefix, prefix + _PAST_EVERY_KEY)).fetchone()[0])

    def lines_with(self, groups: Sequence[Collection[str]]) -> Sequence[Line]:
        return list(map(line_from, self._matching("lines.*", groups)))

    def ids_with(self, groups: Sequence[Collection[str]]) -> Sequence[tuple[int, int]]:
        return list(self._matching("id, person_id", groups))

    def people_touched(self, change_id: int) -> int:
        return int(self._db.execute("select people from change_sizes where id = ?", (change_id,)).fetchone()[0])

    def entries(self) -> Iterator[Entry]:
        query = (
            "select id, action, at, zone, source, author, target from changes where id <= ? order by id desc limit ?"
        )
        newest = self.last_ids().change
        while rows := self._db.execute(query, (newest, _ENTRIES_AT_ONCE)).fetchall():
            yield from map(entry_from, rows)
            newest = rows[-1][0] - 1

    def change(self, change_id: int) -> Change | None:
        row = self._db.execute("select packed from changes where id = ?", (change_id,)).fetchone()
        return unpack(row[0]) if row else None

    def hash_key(self) -> bytes:
        return bytes(self._db.execute("select key from hash_key").fetchone()[0])

    def erased(self) -> frozenset[str]:
        return frozenset(hash_ for (hash_,) in self._db.execute("select hash from erased"))

    def archive(self) -> Archive:
        return Archive(
            self.people(),
            self._lines(),
            self.links(),
            list(map(origin_from, self._db.execute("select * from origins order by id"))),
            self.pairs(),
            self.proposals(),
            list(map(Tally._make, self._db.execute("select * from cards order by person_id"))),
            [unpack(packed) for (packed,) in self._db.execute("select packed from changes order by id")],
            self.last_ids(),
            self.hash_key(),
            self.erased(),
        )

    def apply(self, change: Change, packed: bytes) -> None:
        """All of the change, or none of it."""
        last = self.last_ids()
        if change.entry.id != last.change + 1:
            raise StaleChangeError
        if any(type(edit.record) is Person for edit in change.edits):
            self._keys.clear()
            self._people.clear()
        self._cards.clear()
        self._single_lines.clear()
        with self._db:
            self._record(change, packed)
            self._remove([edit.before for edit in change.edits if edit.before])
            added = [edit.after for edit in change.edits if edit.after]
            self._insert(added)
            self._raise_marks(change, added, last)

    def _matching(self, columns: str, groups: Sequence[Collection[str]]) -> Iterable[Any]:
        if not groups or not all(groups):
            return []
        match = " AND ".join('("' + '" OR "'.join(map(_token, group)) + '")' for group in groups)
        found = "from search join lines on id = search.rowid where search match ? order by search.rowid"
        return self._db.execute(f"select {columns} {found}", (match,))

    def _lines(self) -> list[Line]:
        return list(map(line_from, self._db.execute("select * from lines order by id")))

    def _fill(self, archive: Archive) -> None:
        with self._db:
            self._insert(archive.records)
            for change in archive.changes:
                self._record(change, pack(change))
            self._db.executemany("insert into cards values(?, ?, ?)", archive.tallies)
            self._db.executemany("insert into erased values(?)", [(hash_,) for hash_ in sorted(archive.erased)])
            self._db.execute(_SET_LAST_IDS, archive.last_ids)
            self._db.execute("update hash_key set key = ?", (archive.hash_key,))

    def _record(self, change: Change, packed: bytes) -> None:
        self._db.execute("insert into changes values(?, ?, ?, ?, ?, ?, ?, ?)", (*entry_row(change.entry), packed))
        self._db.execute("insert into change_sizes values(?, ?)", (change.entry.id, len(change.person_ids)))

    def _remove(self, records: list[Record]) -> None:
        for kind, table in TABLES.items():
            if ids := [(record.id,) for record in records if type(record) is kind]:
                self._db.executemany(f"delete from {table.name} where id = ?", ids)  # noqa: S608 - our own names
        if records:
            self._db.executemany("delete from name_keys where key = ? and person_id = ?", _name_keys(records))
            self._db.executemany("insert into search(search, rowid, terms) values('delete', ?, ?)", _terms(records))

    def _insert(self, records: list[Record]) -> None:
        for kind, table in TABLES.items():
            if some := [record for record in records if type(record) is kind]:
                places = ", ".join("?" * len(table.to_row(some[0])))
                self._db.executemany(f"insert into {table.name} values({places})", map(table.to_row, some))
        self._index(records)

    def _index(self, records: Sequence[Record]) -> None:
        if keys := sorted(_name_keys(records)):
            self._db.executemany("insert into name_keys values(?, ?)", keys)
        self._db.executemany("insert into search(rowid, terms) values(?, ?)", _terms(records))

    def _raise_marks(self, change: Change, added: list[Record], last: LastIds) -> None:
        highest = dict(zip(TABLES, last, strict=False))  # the same order, and then the change
        numbers = dict.fromkeys(change.person_ids, 0)
        for record in added:
            highest[type(record)] = max(highest[type(record)], record.id)
            if isinstance(record, Line):
                numbers[record.person_id] = max(numbers[record.person_id], record.number)
        self._db.execute(_SET_LAST_IDS, (*highest.values(), change.entry.id))
        self._db.executemany(
            "insert into cards values(?, ?, ?) on conflict do update "
            "set last_number = max(last_number, excluded.last_number), revision = excluded.revision",
            [(person_id, number, change.entry.id) for person_id, number in numbers.items()],
        )

    def _rebuild_index(self) -> None:
        with self._db:
            self._db.execute("delete from name_keys")
            self._db.execute("insert into search(search) values('delete-all')")
            self._index([*self.people(), *self._lines()])
            self._db.execute("update rules set version = ?", (rules_version(),))


def _name_keys(records: Iterable[Record]) -> Iterator[tuple[str, int]]:
    return ((key, record.id) for record in records if isinstance(record, Person) for key in keys_of(record))


def _terms(records: Iterable[Record]) -> Iterator[tuple[int, str]]:
    return ((record.id, " ".join(map(_token, terms_of(record)))) for record in records if isinstance(record, Line))


def _token(term: str) -> str:
    """The index splits at ASCII punctuation and takes quotes for syntax, so a term must hold neither."""
    return term if term.isalnum() else term.translate(_INTO_PRIVATE_USE)
