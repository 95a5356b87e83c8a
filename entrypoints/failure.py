"""The last resort for a missing package, or a fault of our own."""

import shlex
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

from ..domain.model.errors import MyfolksError
from ..domain.replies.reply import Reply

_FOLDER = Path(__file__).parents[1]


def guarded(action: Callable[[], Reply]) -> Reply:
    """Never raises: a traceback, on a terminal or in Hermes's log, could show someone's words."""
    try:
        return action()
    except MyfolksError as error:
        return Reply.error(str(error))
    except Exception as error:  # noqa: BLE001
        return Reply.error(describe_fault(error))


def describe_fault(error: Exception) -> str:
    """Names the kind of fault and its place. The exception's own text could hold someone's words, so it is left out."""
    if isinstance(error, ModuleNotFoundError):
        return _how_to_install(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"myfolks failed with {type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}. "
        "This is a fault in myfolks: please report it. “changes” shows whether anything was saved."
    )


def _how_to_install(error: ModuleNotFoundError) -> str:
    """Hermes 0.19 does not install a plugin's packages. Installing the plugin's folder brings them all."""
    lack = f"myfolks needs the Python package “{error.name}”, and perhaps others."
    if not (_FOLDER / "pyproject.toml").exists():
        return f"{lack} Install myfolks again, the way that you did before."
    python, folder = shlex.quote(sys.executable), shlex.quote(str(_FOLDER))
    return (
        f"{lack} Install them with:\n\n    {python} -m pip install {folder}\n\n"
        f"or, if that Python has no pip:\n\n    uv pip install --python {python} {folder}"
    )
