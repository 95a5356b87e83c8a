"""The usual design for an encrypted notebook: decrypt the whole database for each call, and rewrite it for each save.

It is bare. It is handed a name and not a sentence, and keeps no history and no search index.
"""

import os
import sqlite3
from contextlib import closing

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from ..people import SAVED, Case, make_people
from .serving import Side, expect, serve, timed

_NONCE_BYTES = 12
_SCHEMA = "create table line(person, text, saved_at, source); create index line_by_person on line(person)"
_INSERT = "insert into line values(?, ?, '2026-01-01T12:00:00Z', 'people.vcf')"


class WholeFile(Side):
    def load(self) -> None:
        self._file, self._cipher = self.folder / "whole-file", AESGCM(AESGCM.generate_key(256))
        with closing(sqlite3.connect(":memory:")) as database:
            database.executescript(_SCHEMA)
            database.executemany(_INSERT, ((one.name, text) for one in make_people(self.size) for text in one.lines))
            self._store(database)

    def ask(self, case: Case) -> float:
        seconds, lines = timed(self._lines_of, case.name)
        expect(case.line in lines, lines)
        return seconds

    def save(self, case: Case) -> float:
        seconds, _ = timed(self._add, case.name)
        expect(SAVED in (lines := self._lines_of(case.name)), lines)
        return seconds

    def _lines_of(self, name: str) -> list[str]:
        with self._opened() as database:
            return [text for (text,) in database.execute("select text from line where person = ?", [name])]

    def _add(self, name: str) -> None:
        with self._opened() as database:
            database.execute(_INSERT, [name, SAVED])
            self._store(database)

    def _opened(self) -> closing[sqlite3.Connection]:
        sealed, database = memoryview(self._file.read_bytes()), sqlite3.connect(":memory:")
        database.deserialize(self._cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None))
        return closing(database)

    def _store(self, database: sqlite3.Connection) -> None:
        """As safe from a crash as a save in myfolks: the draft is synced, moved into place, and the folder synced."""
        database.commit()
        nonce, draft = os.urandom(_NONCE_BYTES), self._file.with_suffix(".draft")
        with draft.open("wb") as stream:
            stream.writelines([nonce, self._cipher.encrypt(nonce, database.serialize(), None)])
            stream.flush()
            os.fsync(stream)
        draft.replace(self._file)
        folder = os.open(self.folder, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


if __name__ == "__main__":
    serve(WholeFile)
