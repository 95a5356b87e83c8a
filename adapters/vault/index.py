"""The image's index: keys in order, and terms for search. What goes into it is the domain's to say."""

import sqlite3
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any

from ...domain.language.language import Language
from ...domain.model.records import Line, Person
from ...domain.notebook.indexing import entry_of, rules_version
from ...domain.reading.facts import Holder
from ...domain.reading.name_keys import keys_of
from .rows import person_from

Progress = Callable[[int, int], None]
"""Told how many lines are done, and of how many."""

_LINES_AT_ONCE = 500
_INTO_PRIVATE_USE = {code: 0xE000 + code for code in range(128) if not chr(code).isalnum()}


class Index:
    """An entry is taken out by working it out again, so a record must be removed as it was added, with its person."""

    def __init__(self, db: sqlite3.Connection, language: Language) -> None:
        self._db, self._language = db, language
        self.is_current: bool = db.execute("select version from rules").fetchone() == (rules_version(language),)

    def prepare(self) -> None:
        """With small pages, a search skips to one card's lines in place of going through all that have a term."""
        self._db.executemany("insert into search(search, rank) values(?, ?)", [("pgsz", 1000), ("usermerge", 2)])
        self._db.execute("update rules set version = ?", (rules_version(self._language),))
        self.is_current = True

    def add(self, people: Iterable[Person], lines: Sequence[Line], progress: Progress | None = None) -> None:
        self._write(
            people,
            lines,
            "insert into name_keys values(?, ?)",
            "insert into search(rowid, terms) values(?, ?)",
            progress,
        )
        if len(lines) > _LINES_AT_ONCE:
            self.compact()
        elif lines and self.is_current:
            # Each save leaves a piece that every search must look in. This joins small ones, at a bounded cost.
            self._db.execute("insert into search(search, rank) values('merge', 16)")

    def remove(self, people: Iterable[Person], lines: Sequence[Line]) -> None:
        terms = "insert into search(search, rowid, terms) values('delete', ?, ?)"
        self._write(people, lines, "delete from name_keys where key = ? and person_id = ?", terms, None)

    def rebuild(self, people: Iterable[Person], lines: Sequence[Line], progress: Progress | None) -> None:
        self._empty()
        self.prepare()
        self.add(people, lines, progress)

    def _empty(self) -> None:
        self._db.execute("delete from name_keys")
        self._db.execute("insert into search(search) values('delete-all')")
        self._db.execute("update rules set version = ''")

    def compact(self) -> None:
        """Until then, a term that was removed is only marked as gone, and a search goes through many pieces."""
        self._db.execute("insert into search(search) values('optimize')")

    def matching(self, columns: str, groups: Sequence[Collection[str]]) -> Iterable[Any]:
        if not groups or not all(groups):
            return []
        match = " AND ".join('("' + '" OR "'.join(map(_token, group)) + '")' for group in groups)
        found = "from search join lines on id = search.rowid where search match ? order by search.rowid"
        return self._db.execute(f"select {columns} {found}", (match,))

    def _holders(self, ids: Collection[int]) -> dict[int, Holder]:
        rows = (self._db.execute("select * from people where id = ?", (id_,)).fetchone() for id_ in ids)
        return {row[0]: Holder.of(person_from(row)) for row in rows if row}

    def _write(
        self, people: Iterable[Person], lines: Sequence[Line], for_keys: str, for_terms: str, progress: Progress | None
    ) -> None:
        if not self.is_current:
            self._empty()  # or the version that made it would take it for its own
            return
        self._db.executemany(for_keys, sorted((key, one.id) for one in people for key in keys_of(one, self._language)))
        for first in range(0, len(lines), _LINES_AT_ONCE):
            some = lines[first : first + _LINES_AT_ONCE]
            holders = self._holders({line.person_id for line in some})
            keys, terms = list[tuple[str, int]](), list[tuple[int, str]]()
            for line in some:
                entry = entry_of(line, holders.get(line.person_id, Holder()), self._language)
                keys += [(key, line.person_id) for key in entry.keys]
                terms.append((line.id, " ".join(map(_token, entry.terms))))
            self._db.executemany(for_keys, keys)
            self._db.executemany(for_terms, terms)
            if progress:
                progress(first + len(some), len(lines))


def _token(term: str) -> str:
    """The index splits at ASCII punctuation and takes quotes for syntax, so a term must hold neither."""
    return term if term.isalnum() else term.translate(_INTO_PRIVATE_USE)
