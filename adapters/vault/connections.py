import sqlite3
import weakref
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote


def closing_with(owner: object, connection: sqlite3.Connection) -> Callable[[], None]:
    """Closes it when called, or else when its owner goes. A host never says that it is done with a notebook."""
    closer = weakref.finalize(owner, connection.close)
    closer.atexit = False  # another thread may still be using it
    return closer


def uri_of(path: Path) -> str:
    """For SQLite. From Python 3.14, `Path.as_uri` imports an HTTP client, which adds a tenth to a command's time."""
    return f"file:{quote(bytes(path.absolute()), safe='')}"
