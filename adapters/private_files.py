"""Files that only this user can read, and that appear whole or not at all."""

import errno
import os
import stat
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_DRAFT_SUFFIX = ".draft"
_ABANDONED_AFTER_SECONDS = 3600


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Gives an empty draft to fill, then links it into place. If another process got there first, its file stays."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    _remove_abandoned_drafts(path)
    handle, name = tempfile.mkstemp(_DRAFT_SUFFIX, f"{path.name}.", path.parent)
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        _put_in_place(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    _flush_folder(path.parent)
    _flush_folder(path.parent.parent)


def replace_file(path: Path, content: bytes) -> None:
    """Puts this in the place of whatever is there, in one step, once it is on the disk and reads back."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    _remove_abandoned_drafts(path)
    handle, name = tempfile.mkstemp(_DRAFT_SUFFIX, f"{path.name}.", path.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        if draft.read_bytes() != content:
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    _flush_folder(path.parent)
    _flush_folder(path.parent.parent)


def keep_private(*paths: Path) -> None:
    """Takes away what others may do, as `hermes import` and most copies loosen it. Never opens the file."""
    for path in paths:
        with suppress(OSError):
            mode = stat.S_IMODE(path.stat().st_mode)
            if mode & 0o077:
                path.chmod(mode & 0o700)


def _put_in_place(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)
    except FileExistsError:
        pass
    except OSError:
        # Some file systems have no hard links.
        if not path.exists():
            draft.rename(path)


def _remove_abandoned_drafts(path: Path) -> None:
    for draft in path.parent.glob(f"{path.name}.*{_DRAFT_SUFFIX}*"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and needs no flush
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
