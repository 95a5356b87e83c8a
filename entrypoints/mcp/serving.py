"""`myfolks mcp`."""

import logging
import shlex
from collections.abc import Callable, Sequence
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from ...domain.model.errors import MyfolksError
from ...domain.replies.reply import Reply
from ..container import Container
from .options import OverStdio, read_options

_FOLDER = Path(__file__).parents[2]


def serve(container: Container, words: Sequence[str], show: Callable[[Reply], object]) -> None:
    """Until it is interrupted, or its host hangs up. Raises `MyfolksError` if it cannot start."""
    options = read_options(words)
    _check_sdk(container)
    # The SDK logs what it cannot parse, which could be someone's words, and hosts keep a server's log.
    logging.disable()
    if isinstance(options, OverStdio):
        from .over_stdio import serve_stdio

        serve_stdio(container, options.client)
    else:
        from .over_http import serve_http

        serve_http(container, options, show)


def _check_sdk(container: Container) -> None:
    try:
        found = version("mcp")
    except PackageNotFoundError:
        found = ""
    if found.startswith("2."):
        return
    source = _FOLDER if (_FOLDER / "pyproject.toml").exists() else "."
    raise MyfolksError(
        f"The MCP server needs version 2 of the Python package “mcp”, and this Python has {found or 'none'}. "
        "Install myfolks with its extra “mcp” in an environment of its own, since Hermes 0.19 needs version 1:\n\n"
        f"    pipx install --force {shlex.quote(f'{source}[mcp]')}\n\n"
        f"Then start the server with “myfolks --home {shlex.quote(str(container.home()))} mcp …”."
    )
