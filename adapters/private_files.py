"""Files that only this user can read, and that appear whole or not at all."""

import errno
import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_DRAFT_SUFFIX = ".draft"
ABANDONED_AFTER_SECONDS = 3600


def printable(path: Path | str) -> str:
    """A name on disk need not be valid text."""
    return str(path).encode(errors="replace").decode()


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Gives an empty draft to fill, then links it into place. If another process got there first, its file stays."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with draft_of(path) as draft:
        yield draft
        link_into_place(draft, path)


@contextmanager
def replaced_file(path: Path) -> Iterator[Path]:
    """The same, but the draft takes the place of whatever is there."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with draft_of(path) as draft:
        yield draft
        draft.replace(path)


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """An empty file beside that path, gone again after the block."""
    import tempfile

    remove_drafts(path.parent, path.name, ABANDONED_AFTER_SECONDS)
    handle, name = tempfile.mkstemp(_DRAFT_SUFFIX, f"{path.name[:100]}.", path.parent)
    draft = Path(name)
    try:
        os.close(handle)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()
    _flush_folder(path.parent)
    _flush_folder(path.parent.parent)


def write_and_check(draft: Path, content: bytes) -> None:
    """Returns once it is on the disk and reads back."""
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    if draft.read_bytes() != content:
        raise OSError(errno.EIO, os.strerror(errno.EIO))


def link_into_place(draft: Path, path: Path) -> bool:
    """False if something is there already."""
    try:
        os.link(draft, path)
    except FileExistsError:
        return False
    except OSError:
        # Some file systems have no hard links.
        if os.path.lexists(path):
            return False
        draft.rename(path)
    return True


def remove_drafts(folder: Path, of: str = "", older_than_seconds: float | None = None) -> None:
    """What a killed process left behind."""
    with suppress(OSError):
        for draft in folder.iterdir():
            if draft.name.startswith(f"{of}." if of else "") and draft.name.endswith(_DRAFT_SUFFIX):
                with suppress(OSError):
                    if older_than_seconds is None or time.time() - draft.stat().st_mtime > older_than_seconds:
                        draft.unlink()


def keep_private(*paths: Path) -> None:
    """Takes away what others may do, as `hermes import` and most copies loosen it. Never opens the file."""
    for path in paths:
        with suppress(OSError):
            mode = stat.S_IMODE(path.stat().st_mode)
            if mode & 0o077:
                path.chmod(mode & 0o700)


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and needs no flush
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
