"""One container for each profile, made on first use."""

import shlex
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING

from ...domain.access import Caller, Role
from ...domain.replies.reply import Reply
from ...domain.replies.voice import Voice
from ..failure import describe_fault
from . import host

if TYPE_CHECKING:
    from ..container import Container

PROGRAM = "hermes myfolks"

_PAGE_SIZE = 30
_PLUGIN_FOLDER = Path(__file__).parents[2]


class Notebooks:
    def __init__(self) -> None:
        self._containers: dict[Path, Container] = {}
        self._lock = threading.Lock()

    def say(self, home: Path, words: str, source: str, prefix: str) -> Reply:
        """As the owner in a chat. Never raises: Hermes would log the exception's text."""
        voice = Voice(prefix, page_size=_PAGE_SIZE, program=PROGRAM)
        try:
            return self._container(home).conversation().say(words, Caller(Role.OWNER_IN_CHAT, source), voice)
        except ModuleNotFoundError as error:
            return missing_package(error)
        except Exception as error:  # noqa: BLE001
            return Reply.error(describe_fault(error))

    def _container(self, home: Path) -> "Container":
        with self._lock:
            if home not in self._containers:
                self._containers[home] = new_container(home)
            return self._containers[home]


def new_container(home: Path) -> "Container":
    from ..container import Container
    from .google import brokered_request

    container = Container(home=home)
    container.setting.override(host.setting)
    container.find_broker.override(brokered_request)
    return container


def missing_package(error: ModuleNotFoundError) -> Reply:
    """Hermes 0.19 does not install a plugin's packages. Installing the plugin's folder brings them all."""
    python, folder = shlex.quote(sys.executable), shlex.quote(str(_PLUGIN_FOLDER))
    return Reply.error(
        f"myfolks needs the Python package “{error.name}”, and perhaps others. Install them with:\n\n"
        f"    {python} -m pip install {folder}\n\n"
        f"or, if that Python has no pip:\n\n    uv pip install --python {python} {folder}"
    )
