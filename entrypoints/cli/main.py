"""The program's start. Nothing heavy is imported until it is known to be needed."""

import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from ... import __version__
from .arguments import HELP, parse

_INTERRUPTED, _PIPE_CLOSED = 130, 141


def run() -> NoReturn:
    sys.exit(main(sys.argv[1:]))


def main(argv: Sequence[str], program: str = "myfolks", fixed_home: Path | None = None) -> int:
    """Gives the exit status. Inside Hermes the home is fixed."""
    arguments = parse(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if arguments.help or arguments.version:
        sys.stdout.write(f"{HELP.format(program=program) if arguments.help else f'myfolks {__version__}'}\n")
        return 0
    if fixed_home and arguments.home:
        arguments.problem = "Inside Hermes the home is that of the active profile. Use “hermes -p NAME” for another."
    try:
        from ..home import find_home
        from .session import Session

        return Session(fixed_home or find_home(arguments.home), program, as_json=arguments.json).run(arguments)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Or Python would complain as it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
