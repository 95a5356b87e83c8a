import sqlite3
import weakref
from collections.abc import Callable


def closing_with(owner: object, connection: sqlite3.Connection) -> Callable[[], None]:
    """Closes it when called, or else when its owner goes. A host never says that it is done with a notebook."""
    closer = weakref.finalize(owner, connection.close)
    closer.atexit = False  # another thread may still be using it
    return closer
