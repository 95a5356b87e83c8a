"""The `Meaning` port on a local model. It is on while a file in the home names the model's folder."""

import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ...domain.model.errors import MyfolksError
from ...domain.model.records import Line
from ...domain.notebook.notebook import Notebook
from ..private_files import replaced_file
from ..vault.store import VECTOR_FILE, SealedStore

if TYPE_CHECKING:
    from .model import Model
    from .vectors import VectorFile

T = TypeVar("T")

_SWITCH = "meaning-model.txt"
_CATCHES_UP_FOR_SECONDS = 0.1
_NO_EXTRA = "needs the extra “meaning”. In the folder of myfolks, install it with: pipx install --force '.[meaning]'"


class LocalMeaning:
    def __init__(self, home: Path, store: SealedStore) -> None:
        self._switch, self._vectors, self._store = home / _SWITCH, home / VECTOR_FILE, store
        self._lock, self._folder, self._problem = threading.Lock(), "", ""
        self._loaded: tuple[Model, VectorFile] | None = None

    def of(self, question: str, texts: Sequence[str]) -> Sequence[float]:
        def compare(model: "Model", _: "VectorFile") -> list[float]:
            from .model import SCALE

            wanted, *others = model.vectors([question, *texts]).astype(float) / SCALE
            return [float(one @ wanted) for one in others]

        return self._unless_it_fails(compare) or ()

    def nearest(self, question: str, notebook: Notebook, most: int) -> Sequence[tuple[Line, float]]:
        """A save never waits for the model, so new lines are read here, for a moment each time."""

        def search(_: "Model", file: "VectorFile") -> list[tuple[Line, float]]:
            until = time.monotonic() + _CATCHES_UP_FOR_SECONDS
            self._read(file, notebook, lambda done, _: not done or time.monotonic() < until)
            return list(file.nearest(question, notebook, most))

        return self._unless_it_fails(search) or ()

    def catch_up(self, notebook: Notebook, progress: Callable[[int, int], None] | None = None) -> None:
        def goes_on(done: int, total: int) -> bool:
            if progress:
                progress(done, total)
            return True

        self._unless_it_fails(lambda _, file: self._read(file, notebook, goes_on))

    def turn_on(self, model: str, announce: Callable[[str, str], None]) -> None:
        try:
            from .model import Model, fetched

            folder = Path(model).absolute() if model else fetched(announce)
            Model(folder).vectors(["a"])
        except ImportError:
            raise MyfolksError(f"Search by meaning {_NO_EXTRA}") from None
        except Exception as error:  # noqa: BLE001 - none of the three libraries has a base class for its errors
            raise MyfolksError(_why_not(model, error)) from None
        with replaced_file(self._switch) as draft:
            draft.write_bytes(bytes(folder))
        self._folder = ""

    def turn_off(self) -> None:
        self._switch.unlink(missing_ok=True)
        self._vectors.unlink(missing_ok=True)

    def standing(self, notebook: Notebook) -> tuple[bool, str, int]:
        def count_unread(_: "Model", file: "VectorFile") -> int:
            self._read(file, notebook, lambda *_: False)
            return notebook.last_ids().line - file.last_id

        unread = self._unless_it_fails(count_unread) or 0
        return bool(self._folder), self._problem, unread

    def _read(self, file: "VectorFile", notebook: Notebook, goes_on: Callable[[int, int], bool]) -> None:
        if sealer := self._store.sealer:
            file.open(sealer, notebook)
            file.add(sealer, notebook, goes_on)

    def _unless_it_fails(self, work: Callable[["Model", "VectorFile"], T]) -> T | None:
        with self._lock:
            try:
                loaded = self._load()
                return work(*loaded) if loaded else None
            except ImportError:
                self._problem = f"It {_NO_EXTRA}"
            except Exception as error:  # noqa: BLE001 - whatever the model does, the rules still reply
                self._problem = _why_not(self._folder, error)
            return None

    def _load(self) -> "tuple[Model, VectorFile] | None":
        """One that could not be loaded is not tried again at each question."""
        folder = self._switch.read_text(errors="surrogateescape") if self._switch.exists() else ""
        if folder != self._folder:
            self._folder, self._loaded, self._problem = folder, None, ""
            if folder:
                from .model import Model
                from .vectors import VectorFile

                self._loaded = (model := Model(Path(folder))), VectorFile(self._vectors, model)
        return self._loaded


def _why_not(folder: str, error: Exception) -> str:
    """Without the error's own text, which could quote a line."""
    cause = error.strerror if isinstance(error, OSError) and error.strerror else type(error).__name__
    if not folder:
        return f"The model could not be downloaded ({cause}). Check the connection, or name a folder with --model."
    return (
        f"The model in {folder} could not be used ({cause}). It needs tokenizer.json and onnx/model.onnx. "
        "Run “meaning on” again, with another folder or with none."
    )
