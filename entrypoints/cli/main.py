"""The program's start. Nothing heavy is imported until it is known to be needed."""

import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NoReturn

from ... import __version__
from .arguments import help_text, parse
from .quick_start import import_the_injector_alone

if TYPE_CHECKING:
    from ..container import Container

_INTERRUPTED, _PIPE_CLOSED = 130, 141


def run() -> NoReturn:
    # Starting and importing make many objects and hardly a cycle, so the usual frequent sweeps find nothing.
    gc.set_threshold(50_000)
    sys.exit(main(sys.argv[1:]))


def main(
    argv: Sequence[str], program: str = "myfolks", hosts_container: "Callable[[], Container] | None" = None
) -> int:
    """Gives the exit status. Inside Hermes, Hermes picks the home and so the container."""
    arguments = parse(argv)
    if not sys.stdout:
        return _failed("there is no standard output to reply on")
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if arguments.help or arguments.version:
        sys.stdout.write(f"{help_text(program) if arguments.help else f'myfolks {__version__}'}\n")
        return 0
    if hosts_container and arguments.home:
        arguments.problem = "Inside Hermes the home is that of the active profile. Use “hermes -p NAME” for another."
    try:
        if not hosts_container:
            import_the_injector_alone()
        from ..container import Container
        from ..home import find_home
        from .session import Session

        container = hosts_container() if hosts_container else Container(home=find_home(arguments.home))
        return Session(container, program, as_json=arguments.json).run(arguments)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except (OSError, RuntimeError) as error:
        # Or Python would complain as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _PIPE_CLOSED
        cause = error.strerror if isinstance(error, OSError) else "your home folder is unknown"
        return _failed(f"{cause}. Check where the output goes, and give --home as a whole path")


def _failed(cause: str) -> int:
    """For when no reply can be made or shown."""
    if sys.stderr:
        sys.stderr.write(f"myfolks could not reply: {cause}.\n")
    return 2
