"""A file of contacts, or a folder of notes. Its content tells its format, whatever it is called."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath

from ...domain.model import limits
from ...domain.model.archive import Exported
from ...domain.model.contacts import Contact, Contacts, Skipped
from ...domain.model.errors import SourceError
from ..incoming_files import MEGABYTE, Progress, UnreadableError
from ..private_files import printable
from .file_reading import Member, Reading
from .formats import Reader, own_export
from .secrets_left_out import without_secrets

ENDINGS = (".vcf", ".vcard", ".csv", ".tsv", ".txt")
_IN_A_FOLDER = (*ENDINGS, ".xlsx", ".ics", ".zip")


class ContactFile:
    def __init__(
        self,
        path: Path,
        progress: Progress | None = None,
        content: bytes | Mapping[str, bytes] | None = None,
        encoding: str = "",
    ) -> None:
        """With `content`, the path is only its name. The content of a folder is its files, by their paths."""
        self._path, self._reader, self._content = path, Reader(progress, encoding), content

    def read(self, bookmark: str = "") -> Contacts:  # noqa: ARG002 - a file is always read whole
        with _explained(self._path):
            return _contacts(self._path, self._reading(self._loaded()))

    def read_any(self) -> Contacts | Exported:
        with _explained(self._path):
            content = self._loaded()
            if not isinstance(content, bytes) or not (export := own_export(content)):
                return _contacts(self._path, self._reading(content))
            from .json_export import read_export

            return Exported(printable(self._path.name), read_export(export))

    def _loaded(self) -> bytes | Mapping[str, bytes]:
        return _bytes(self._path) if self._content is None else self._content

    def _reading(self, content: bytes | Mapping[str, bytes]) -> Reading:
        if isinstance(content, bytes):
            return self._reader.file(content, self._path.name)
        return self._reader.folder([Member(PurePosixPath(x), partial(content.__getitem__, x)) for x in sorted(content)])


class NoteFolder:
    """The Markdown files of a folder are one source, since they link to each other."""

    def __init__(self, folder: Path, notes: list[Path], progress: Progress | None, encoding: str) -> None:
        self._folder, self._notes, self._reader = folder, notes, Reader(progress, encoding)

    def read(self, bookmark: str = "") -> Contacts:  # noqa: ARG002 - a folder is always read whole
        top = self._folder.resolve()
        paths = {path: PurePosixPath(top.name, *path.relative_to(self._folder).parts) for path in self._notes}
        with _explained(self._folder):
            return _contacts(top, self._reader.folder([Member(x, partial(_bytes, path)) for path, x in paths.items()]))


def sources_in(folder: Path, progress: Progress | None = None, encoding: str = "") -> list[ContactFile | NoteFolder]:
    paths = _files_in(folder)
    files = [ContactFile(path, progress, encoding=encoding) for path in paths if path.suffix.lower() in _IN_A_FOLDER]
    notes = [path for path in paths if path.suffix.lower() == ".md"]
    return [*files, *([NoteFolder(folder, notes, progress, encoding)] if notes else [])]


def _files_in(folder: Path) -> list[Path]:
    """In this folder and those below it. Hidden ones and links to folders are passed over."""
    try:
        visible = [path for path in folder.iterdir() if not path.name.startswith(".")]
        files = [path for path in visible if path.is_file()]
        folders = [path for path in visible if path.is_dir() and not path.is_symlink()]
    except OSError as error:
        problem = f"cannot be read: {error.strerror}. Check the path"
        raise SourceError(f"{printable(folder)} {problem}, and try again.") from None
    return sorted([*files, *(path for inner in folders for path in _files_in(inner))])


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except UnreadableError as problem:
        raise SourceError(f"{printable(path)} {problem}, and try again.") from None


def _contacts(path: Path, reading: Reading) -> Contacts:
    found = [record for record in reading.records if isinstance(record, Contact)]
    skipped = [record for record in reading.records if isinstance(record, Skipped)]
    return without_secrets(Contacts(printable(path.name), found, skipped, reading.remarks))


def _bytes(path: Path) -> bytes:
    too_large = UnreadableError(f"is over the limit of {limits.IMPORT_BYTES // MEGABYTE} MB. Export it in parts")
    try:
        if path.stat().st_size > limits.IMPORT_BYTES:
            raise too_large
        with path.open("rb") as file:
            data = file.read(limits.IMPORT_BYTES + 1)  # a pipe has no size beforehand
    except OSError as error:
        raise UnreadableError(f"cannot be read: {error.strerror}. Check the path") from None
    if len(data) > limits.IMPORT_BYTES:
        raise too_large
    return data
