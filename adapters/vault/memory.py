import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import datetime

from ...domain.language.language import Language
from ...domain.model.archive import Archive
from ...domain.model.changes import Change
from ...ports import Unit
from .image import Image
from .rows import pack


class MemoryStore:
    """A store that lasts as long as the process. It is its own unit of work."""

    def __init__(self, language: Language | None = None) -> None:
        self.notebook = Image(None, language)
        self._lock = threading.RLock()

    @contextmanager
    def unit(self, *, exclusive: bool = False) -> Iterator[Unit]:  # noqa: ARG002 - every unit is exclusive
        with self._lock:
            yield self

    def aside(self) -> AbstractContextManager["MemoryStore"]:
        return nullcontext(self)

    def commit(self, change: Change) -> None:
        self.notebook.apply(change, pack(change))

    def rewrite(self, archive: Archive, at: datetime, *, purges: bool) -> str:  # noqa: ARG002 - there is no older copy
        self.notebook = self.notebook.rewritten(archive)
        return ""

    def close(self) -> None:
        """There is no file to let go of."""
