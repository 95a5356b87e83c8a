"""Each line's vector, in a file of sealed parts beside the vault. It is derived, so a doubtful one is just dropped."""

import os
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from ...domain.model.records import Line
from ...domain.notebook.notebook import Notebook
from ..vault.sealing import BrokenSealError, Sealer
from .model import SCALE, Model

_LINES_IN_A_PART, _LENGTH_BYTES = 256, 4


class VectorFile:
    """A part holds the lines of a run of ids, and is sealed to its place in the file and to the model."""

    def __init__(self, path: Path, model: Model) -> None:
        self._path, self._model = path, model
        width = model.vectors(["a"]).shape[1]
        self._row = np.dtype([("id", "<u4"), ("check", "<u4"), ("vector", "i1", (width,))])
        self._parts: list[np.ndarray] = []
        self._read_up_to = 0

    @property
    def last_id(self) -> int:
        return int(self._parts[-1]["id"][-1]) if self._parts else 0

    def open(self, sealer: Sealer, notebook: Notebook) -> None:
        """Reads what other processes have added. After an erase the file is gone, and after a restore it is wrong."""
        size = self._path.stat().st_size if self._path.exists() else 0
        try:
            if size < self._read_up_to:
                self._parts, self._read_up_to = [], 0
            self._parts += self._new_parts(sealer) if size > self._read_up_to else ()
        except (BrokenSealError, ValueError):
            self.drop()
        if self._parts and self._parts[-1]["check"][-1] != _check(notebook.line(self.last_id)) != 0:
            self.drop()
        if self.last_id > notebook.last_ids().line:
            self.drop()

    def drop(self) -> None:
        self._path.unlink(missing_ok=True)
        self._parts, self._read_up_to = [], 0

    def add(self, sealer: Sealer, notebook: Notebook, goes_on: Callable[[int, int], bool]) -> None:
        first, last = self.last_id, notebook.last_ids().line
        while self.last_id < last and goes_on(self.last_id - first, last - first):
            ids = range(self.last_id + 1, min(self.last_id + _LINES_IN_A_PART, last) + 1)
            lines = list(map(notebook.line, ids))
            texts = {text: at for at, text in enumerate({line.text if line else "" for line in lines})}
            part = np.zeros(len(ids), self._row)
            part["id"], part["check"] = ids, list(map(_check, lines))
            part["vector"] = self._model.vectors(list(texts))[[texts[line.text if line else ""] for line in lines]]
            sealed = sealer.seal(part.tobytes(), self._model.identity, position=self._read_up_to)
            with open(self._path, "ab", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                if file.tell() != self._read_up_to:
                    return  # another process is at it
                self._read_up_to += file.write(len(sealed).to_bytes(_LENGTH_BYTES) + sealed)
            self._parts.append(part)

    def nearest(self, question: str, notebook: Notebook, most: int) -> Iterator[tuple[Line, float]]:
        if not self._parts:
            return
        wanted = self._model.vectors([question])[0].astype(np.float32) / SCALE**2
        scores = np.concatenate([part["vector"].astype(np.float32) @ wanted for part in self._parts])
        checks = np.concatenate([part["check"] for part in self._parts])
        for at in np.argsort(-scores, kind="stable")[:most]:
            if (line := notebook.line(int(at) + 1)) and _check(line) == checks[at]:
                yield line, float(scores[at])

    def _new_parts(self, sealer: Sealer) -> Iterator[np.ndarray]:
        with self._path.open("rb") as file:
            file.seek(self._read_up_to)
            while length := int.from_bytes(file.read(_LENGTH_BYTES)):
                plain = sealer.open(file.read(length), self._model.identity, position=self._read_up_to)
                yield np.frombuffer(plain, self._row)
                self._read_up_to = file.tell()


def _check(line: Line | None) -> int:
    """Tells whether an id still has the words that were read. It is 0 for a line that was undone."""
    return zlib.crc32(line.text.encode()) if line else 0
