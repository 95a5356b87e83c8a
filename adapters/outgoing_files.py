"""Files that the owner asks for: a backup or an export. None is ever written over another file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..domain.model.errors import MyfolksError
from .private_files import draft_of, link_into_place, printable


def path_from(typed: str) -> Path:
    return Path(os.path.expanduser(typed)).absolute()  # noqa: PTH111 - Path's raises on an unknown user


def check_place_for(path: Path) -> None:
    """Before any secret is asked for."""
    if os.path.lexists(path):
        raise _taken(path)
    if not os.path.isdir(path.parent):  # noqa: PTH112 - Path's raises where it may not look
        raise MyfolksError(f"There is no folder {printable(path.parent)}. Make it, or choose another place.")
    if not os.access(path.parent, os.W_OK):
        raise MyfolksError(f"The folder {printable(path.parent)} cannot be written. Choose another place.")


@contextmanager
def created_file(path: Path) -> Iterator[Path]:
    """Gives an empty, private draft to fill and flush. It becomes the file if the block succeeds."""
    try:
        with draft_of(path) as draft:
            yield draft
            if not link_into_place(draft, path):
                raise _taken(path)
    except OSError as error:
        raise MyfolksError(
            f"{printable(path)} could not be written: {error.strerror}. Check the disk, or choose another place."
        ) from None


def _taken(path: Path) -> MyfolksError:
    return MyfolksError(f"{printable(path)} is there already, and was left as it is. Choose another name.")
