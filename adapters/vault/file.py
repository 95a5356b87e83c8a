"""`vault.db`: an ordinary SQLite file of sealed bytes. SQLite does the locking and the atomic commit.

Nothing else may open the file: closing any other handle on it would drop this process's lock.
"""

import os
import sqlite3
import time
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from ...domain.model.limits import LOCK_SECONDS
from ..private_files import keep_private
from .sealing import BrokenSealError

_TABLES = (
    "header(body blob not null, checksum blob not null)",
    "head(sealed blob not null)",
    "snapshot(position integer primary key, sealed blob not null)",
    "log(position integer primary key, sealed blob not null)",
)
_FOR_WRITING = (
    "pragma trusted_schema = off; pragma synchronous = extra; pragma fullfsync = on; pragma temp_store = memory; "
    # A replaced snapshot or wrapped key would still open, so its bytes are overwritten.
    "pragma secure_delete = on; "
    # Or a large snapshot would shut readers out long before its commit.
    "pragma cache_spill = off"
)


class VaultFile:
    def __init__(self, path: Path, lock_seconds: float = LOCK_SECONDS) -> None:
        self.path, self.lock_seconds, self._name = path, lock_seconds, str(path)
        self._connection: sqlite3.Connection | None = None
        self._close: Callable[[], None] = lambda: None
        self._identity: tuple[int, ...] = ()
        self._is_ready_to_write = False

    def follow(self) -> bool:
        """Whether the file exists. Reconnects if it may have been replaced since the last look."""
        try:
            found = os.stat(self._name)  # noqa: PTH116 - before every message, and quicker
        except FileNotFoundError:
            self.close()
            return False
        if (identity := _identity_of(found)) != self._identity:
            self.close()
            if found.st_size == 0:
                raise BrokenSealError  # SQLite would take it for a new database
            keep_private(self.path.parent, self.path)
            self._identity = identity
        return True

    def close(self) -> None:
        self._close()
        self._connection, self._identity, self._is_ready_to_write = None, (), False

    def exists(self) -> bool:
        return os.path.lexists(self.path)

    def move_to(self, path: Path) -> None:
        """With its journal, which SQLite would otherwise play back into the next file of this name."""
        self.close()
        self.path.rename(path)
        with suppress(FileNotFoundError):
            _journal_of(self.path).rename(_journal_of(path))

    def drop_stray_journal(self) -> None:
        _journal_of(self.path).unlink(missing_ok=True)

    def write_first(self, header: bytes, checksum: bytes, chunks: Sequence[bytes], head: bytes) -> None:
        """Into an empty draft, which needs no journal. The file will give back each page that it stops using."""
        self._db.executescript("pragma journal_mode = memory; pragma auto_vacuum = full")
        with self.transaction(write=True):
            for table in _TABLES:
                self._db.execute(f"create table {table}")
            self.write_snapshot(header, checksum, chunks, head)
            self._db.commit()

    @property
    def is_in_a_transaction(self) -> bool:
        return self._connection is not None and self._connection.in_transaction

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[None]:
        """Holds the file still. Anything not committed by the end is rolled back."""
        try:
            self._lock(write=write)
            yield
        finally:
            if self._connection:
                self._connection.rollback()
                if write:
                    self._connection.execute("pragma busy_timeout = 0")

    def commit(self) -> None:
        """SQLite may fail while it tidies up after the commit. Calling that a failure would hide a change."""
        head = self.head()
        try:
            self._db.commit()
        except sqlite3.OperationalError:
            self._db.rollback()
            if self.head() != head:
                raise
        # Our own write is no reason to reconnect.
        with suppress(OSError):
            if (identity := _identity_of(self.path.stat()))[:2] == self._identity[:2]:
                self._identity = identity

    def header(self) -> tuple[bytes, bytes]:
        return self._only("select body from header"), self._only("select checksum from header")

    def head(self) -> bytes:
        return self._only("select sealed from head")

    def snapshot(self) -> list[bytes]:
        return [
            _blob(sealed) for (sealed,) in self._db.execute("select sealed from snapshot order by position").fetchall()
        ]

    def log(self, after: int) -> list[bytes]:
        rows = self._db.execute("select position, sealed from log where position > ? order by position", (after,))
        records = rows.fetchall()
        if any(position != after + count for count, (position, _) in enumerate(records, 1)):
            raise BrokenSealError
        return [_blob(sealed) for _, sealed in records]

    def is_sound(self) -> bool:
        return self._db.execute("pragma integrity_check").fetchall() == [(b"ok",)]

    def count_parts(self) -> int:
        """The header and the head count too."""
        return int(self._db.execute("select 2 + (select count(*) from snapshot) + count(*) from log").fetchone()[0])

    def write_record(self, position: int, record: bytes, head: bytes) -> None:
        self._db.execute("insert into log values(?, ?)", (position, record))
        self._db.execute("update head set sealed = ?", (head,))

    def write_snapshot(self, header: bytes, checksum: bytes, chunks: Sequence[bytes], head: bytes) -> None:
        for emptied in ("delete from header", "delete from head", "delete from snapshot", "delete from log"):
            self._db.execute(emptied)
        self._db.execute("insert into header values(?, ?)", (header, checksum))
        self._db.execute("insert into head values(?)", (head,))
        self._db.executemany("insert into snapshot values(?, ?)", enumerate(chunks))

    @property
    def _db(self) -> sqlite3.Connection:
        if self._connection is None:
            address = f"{uri_of(self.path)}?mode=rw"
            self._connection = sqlite3.connect(
                address, timeout=0, isolation_level=None, check_same_thread=False, uri=True
            )
            self._connection.text_factory = bytes
            self._close = closing_with(self, self._connection)
        return self._connection

    def _lock(self, *, write: bool) -> None:
        # SQLite's own waiting backs off to 100 ms, which lets busy writers starve a patient one.
        deadline = time.monotonic() + self.lock_seconds
        while True:
            try:
                self._begin(write=write)
            except sqlite3.OperationalError as error:
                self._db.rollback()
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                import random

                time.sleep(random.uniform(0.0005, 0.004))  # noqa: S311 - only spreads the waiters out
            else:
                return

    def _begin(self, *, write: bool) -> None:
        if write:
            if not self._is_ready_to_write:
                self._db.executescript(_FOR_WRITING)
                self._is_ready_to_write = True
            self._db.execute("begin immediate")
            self._db.execute(f"pragma busy_timeout = {int(self.lock_seconds * 1000)}")  # the commit waits for readers
        else:
            self._db.execute("begin")
            self._db.execute("pragma schema_version").fetchall()

    def _only(self, query: str) -> bytes:
        rows = self._db.execute(query).fetchall()
        if len(rows) != 1:
            raise BrokenSealError
        return _blob(rows[0][0])


def _identity_of(found: os.stat_result) -> tuple[int, ...]:
    return found.st_dev, found.st_ino, found.st_size, found.st_ctime_ns


def _journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _blob(value: object) -> bytes:
    if not isinstance(value, bytes):
        raise BrokenSealError
    return value


def closing_with(owner: object, connection: sqlite3.Connection) -> Callable[[], None]:
    """Closes it when called, or else when its owner goes. A host never says that it is done with a notebook."""
    closer = weakref.finalize(owner, connection.close)
    closer.atexit = False  # another thread may still be using it
    return closer


def uri_of(path: Path) -> str:
    """For SQLite. From Python 3.14, `Path.as_uri` imports an HTTP client, which adds a tenth to a command's time."""
    return f"file:{quote(bytes(path.absolute()), safe='')}"
