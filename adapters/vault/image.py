"""The real database. It exists only in memory; its image is what the vault seals."""

import os
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TypeVar

from ...domain.language.language import Language
from ...domain.model.archive import Archive, LastIds, Tally
from ...domain.model.changes import Change, Entry
from ...domain.model.errors import StaleChangeError
from ...domain.model.records import Card, Line, Link, Origin, Pair, Person, Proposal, Record, State, Visibility
from ...domain.reading.facts import Holder
from ..language_files import load_language
from .file import closing_with
from .index import Index, Progress
from .rows import (
    TABLES,
    Row,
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

K = TypeVar("K")
V = TypeVar("V")
R = TypeVar("R", bound=Record)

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
_RECORDS_KEPT = 2048


class Image:
    """A `Notebook` in SQLite. Not for use from two threads at once.

    Its index may be another version's. Then only its records can be read, until `reindex`.
    """

    def __init__(self, serialized: bytes | bytearray | None = None, language: Language | None = None) -> None:
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        closing_with(self, self._db)
        if serialized:
            self._db.deserialize(serialized)
        # Nothing else can open it, so it need not be locked anew for each query.
        self._db.executescript("pragma temp_store = memory; pragma locking_mode = exclusive")
        if language:
            self._language = language
            # An erase makes a new image, so nothing that was kept of the old one's words outlasts it.
            language.forget_words()
        if not serialized:
            self._db.executescript(_SCHEMA)
            self._db.execute("insert into hash_key values(?)", (os.urandom(32),))
            self._index.prepare()
            self._db.commit()
        self._people: dict[int, Person | None] = {}
        self._cards: dict[int, Card | None] = {}
        self._keys: dict[tuple[str, int | None], list[str]] = {}
        self._called: dict[tuple[str, int], list[Person]] = {}
        self._archives: dict[None, Archive] = {}

    @cached_property
    def _language(self) -> Language:
        """A copy that is only checked or counted needs none."""
        return load_language()

    @cached_property
    def _index(self) -> Index:
        return Index(self._db, self._language)

    @property
    def is_indexed(self) -> bool:
        return self._index.is_current

    def reindex(self, progress: Progress | None = None) -> None:
        with self._db:
            self._index.rebuild(self.people(), self._lines(), progress)
        self._keys.clear()
        self._called.clear()

    def rewritten(self, archive: Archive) -> "Image":
        """A new image that holds this, and no trace of anything else. Only the lines that differ are read again."""
        # A record that the archive was given and has kept is the very same object.
        here, wanted = ({id(record): record for record in one.records} for one in (self.archive(), archive))
        gone = [record for key, record in here.items() if key not in wanted]
        new = [record for key, record in wanted.items() if key not in here]
        image = Image(self.serialize(), self._language)
        image._rewrite(archive, gone, new)
        self._language.forget_words()  # taking a line out of the index has read it once more
        return image

    @property
    def size(self) -> int:
        """In bytes."""
        return int(
            self._db.execute("select page_count * page_size from pragma_page_count, pragma_page_size").fetchone()[0]
        )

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
        return _kept(self._people, person_id, lambda: self._one(Person, person_id))

    def line(self, line_id: int) -> Line | None:
        return self._one(Line, line_id)

    def link(self, link_id: int) -> Link | None:
        return self._one(Link, link_id)

    def card(self, person_id: int) -> Card | None:
        return _kept(self._cards, person_id, lambda: self._card(person_id, {}))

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
        return self._one(type(like), like.id)

    def people_with(self, key: str, limit: int | None = None) -> Sequence[Person]:
        query = "select people.* from name_keys join people on id = person_id where key = ? order by person_id limit ?"
        bounds = (key, limit or -1)
        return _kept(self._called, bounds, lambda: list(map(self._person_in, self._db.execute(query, bounds))))

    def keys_starting(self, prefix: str, limit: int | None = None) -> Sequence[str]:
        query = "select distinct key from name_keys where key >= ? and key < ? order by key limit ?"
        bounds = (prefix, prefix + _PAST_EVERY_KEY, limit or -1)
        return _kept(self._keys, (prefix, limit), lambda: [key for (key,) in self._db.execute(query, bounds)])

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
        return list(map(line_from, self._index.matching("lines.*", groups)))

    def ids_with(self, groups: Sequence[Collection[str]]) -> Sequence[tuple[int, int]]:
        return list(self._index.matching("id, person_id", groups))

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
        """It is kept until the next change, since an erase needs it for its question and again for the answer."""
        return _kept(self._archives, None, self._archive)

    def _archive(self) -> Archive:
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
        cards = [self._cards.pop(person_id, None) for person_id in change.person_ids]
        self._keys.clear()
        self._archives.clear()
        if any(edit.key[0] is Person for edit in change.edits):
            self._people.clear()
            self._called.clear()
        before, after = [e.before for e in change.edits if e.before], [e.after for e in change.edits if e.after]
        with self._db:
            self._record(change, packed)
            self._replace(before, after)
            self._raise_marks(change, after, last)
        edited = {record.id for record in (*before, *after) if isinstance(record, Line)}
        for card in filter(None, cards):
            unchanged = {line.id: line for line in card.lines if line.id not in edited}
            self._cards[card.person.id] = self._card(card.person.id, unchanged)

    def _one(self, kind: type[R], id_: int) -> R | None:
        table = TABLES[kind]
        row = self._db.execute(f"select * from {table.name} where id = ?", (id_,)).fetchone()  # noqa: S608 - our own names
        return table.from_row(row) if row else None

    def _person_in(self, row: Row) -> Person:
        """Whoever is found by name is usually asked for by id next."""
        person = person_from(row)
        _kept(self._people, person.id, lambda: person)
        return person

    def _card(self, person_id: int, unchanged: Mapping[int, Line]) -> Card | None:
        """`unchanged` has lines that need not be decoded again, of which a long card has thousands."""
        if (person := self.person(person_id)) is None:
            return None
        tally = self._db.execute("select last_number, revision from cards where person_id = ?", (person_id,)).fetchone()
        links = self._db.execute("select * from links where person_id = ?1 or other_id = ?1 order by id", (person_id,))
        lines = self._lines_with(person_id, unchanged) if unchanged else self._lines_of(person_id)
        return Card(person, lines, tuple(map(link_from, links)), *tally) if tally else None

    def _lines_with(self, person_id: int, unchanged: Mapping[int, Line]) -> tuple[Line, ...]:
        ids = self._db.execute("select id from lines where person_id = ? order by number, id", (person_id,))
        return tuple(filter(None, [unchanged.get(id_) or self.line(id_) for (id_,) in ids]))

    def _lines_of(self, person_id: int) -> tuple[Line, ...]:
        query = "select * from lines where person_id = ? order by number, id"
        return tuple(map(line_from, self._db.execute(query, (person_id,))))

    def _lines(self) -> list[Line]:
        return list(map(line_from, self._db.execute("select * from lines order by id")))

    def _rewrite(self, archive: Archive, gone: Sequence[Record], new: Sequence[Record]) -> None:
        with self._db:
            self._replace(gone, new)
            for emptied in ("changes", "change_sizes", "cards", "erased"):
                self._db.execute(f"delete from {emptied}")  # noqa: S608 - our own names
            for change in archive.changes:
                self._record(change, pack(change))
            self._db.executemany("insert into cards values(?, ?, ?)", archive.tallies)
            self._db.executemany("insert into erased values(?)", [(hash_,) for hash_ in sorted(archive.erased)])
            self._db.execute(_SET_LAST_IDS, archive.last_ids)
            self._db.execute("update hash_key set key = ?", (archive.hash_key,))
            self._index.compact()
        self._db.execute("vacuum")

    def _record(self, change: Change, packed: bytes) -> None:
        self._db.execute("insert into changes values(?, ?, ?, ?, ?, ?, ?, ?)", (*entry_row(change.entry), packed))
        self._db.execute("insert into change_sizes values(?, ?)", (change.entry.id, len(change.person_ids)))

    def _replace(self, before: Sequence[Record], after: Sequence[Record]) -> None:
        """A line is read with its person's names, so new names mean reading all their lines again."""
        old, new = ({one.id: one for one in some if isinstance(one, Person)} for some in (before, after))
        renamed = [id_ for id_ in old.keys() & new.keys() if Holder.of(old[id_]) != Holder.of(new[id_])]
        self._index.remove(old.values(), self._lines_among(before, renamed))
        for kind, table in TABLES.items():
            if ids := [(record.id,) for record in before if type(record) is kind]:
                self._db.executemany(f"delete from {table.name} where id = ?", ids)  # noqa: S608 - our own names
            if some := [record for record in after if type(record) is kind]:
                places = ", ".join("?" * len(table.to_row(some[0])))
                self._db.executemany(f"insert into {table.name} values({places})", map(table.to_row, some))
        self._index.add(new.values(), self._lines_among(after, renamed))

    def _lines_among(self, records: Sequence[Record], and_of: Iterable[int]) -> list[Line]:
        lines = (*records, *(line for person_id in and_of for line in self._lines_of(person_id)))
        return sorted({line.id: line for line in lines if isinstance(line, Line)}.values(), key=lambda line: line.id)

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


def _kept(kept: dict[K, V], key: K, make: Callable[[], V]) -> V:
    """One message asks for the same things several times, and the next is often about the same person."""
    if key not in kept:
        if len(kept) >= _RECORDS_KEPT:
            kept.clear()
        kept[key] = make()
    return kept[key]
