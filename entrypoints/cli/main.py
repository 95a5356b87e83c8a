"""The program's start. Nothing heavy is imported until it is known to be needed."""

import gc
import io
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NoReturn

from ... import __version__
from .arguments import help_text, parse
from .unshown import Deeds

if TYPE_CHECKING:
    from ..container import Container

_UNUSED = frozenset({"fastapi", "pydantic", "pydantic_settings", "starlette", "werkzeug", "yaml"})

_INTERRUPTED, _SENT_AGAIN_AFTER_SECONDS = 130, 0.01
_STAYING_OPEN = frozenset({"shell", "web", "mcp", "demo"})


def run() -> NoReturn:
    # Starting and importing make many objects and hardly a cycle, so the usual frequent sweeps find nothing.
    # A process that stays open sweeps more often, to keep each pause short.
    gc.set_threshold(200_000 if _STAYING_OPEN.isdisjoint(sys.argv) else 20_000)
    sys.unraisablehook = _interrupt_again
    status = main(sys.argv[1:])
    gc.freeze()  # All is closed by now, and a last sweep would take a tenth of a command's time.
    sys.exit(status)


def _interrupt_again(lost: "sys.UnraisableHookArgs") -> None:
    """Python drops a Ctrl-C that lands in a finaliser, as every import runs one. It is sent again a moment later."""
    if lost.exc_type is not KeyboardInterrupt:
        sys.__unraisablehook__(lost)
        return
    import _thread
    import threading

    threading.Timer(_SENT_AGAIN_AFTER_SECONDS, _thread.interrupt_main).start()


def main(
    argv: Sequence[str], program: str = "myfolks", hosts_container: "Callable[[], Container] | None" = None
) -> int:
    """Gives the exit status. Inside Hermes, Hermes picks the home and so the container."""
    arguments = parse(argv)
    deeds = Deeds(program, is_setup=list(arguments.words) == ["setup"])
    if not sys.stdout:
        return deeds.failed("there is no standard output to reply on")
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    if isinstance(sys.stdout, io.TextIOWrapper):
        # What is piped in must be UTF-8, so what is piped out is too, whatever code page Windows would choose.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
    if hosts_container and arguments.home:
        arguments.problem = "Inside Hermes the home is that of the active profile. Use “hermes -p NAME” for another."
    try:
        if arguments.help or arguments.version:
            sys.stdout.write(f"{help_text(program) if arguments.help else f'myfolks {__version__}'}\n")
            sys.stdout.flush()
            return 0
        if not hosts_container:
            _import_the_injector_alone()
        from ..container import Container
        from ..home import find_home
        from .session import Session

        container = hosts_container() if hosts_container else Container(home=find_home(arguments.home))
        return Session(container, program, deeds, as_json=arguments.json).run(arguments)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        cause = f"{error.strerror}. Check where the output goes, and give --home as a whole path"
        return deeds.failed(cause, is_a_closed_pipe=isinstance(error, BrokenPipeError))
    except RuntimeError:
        return deeds.failed("your home folder is unknown. Give --home as a whole path")


class _Absent:
    def find_spec(self, name: str, *_: object) -> None:
        if name in _UNUSED:
            raise ModuleNotFoundError(name=name)


def _import_the_injector_alone() -> None:
    """It imports any frameworks that it finds, which beside the extras would double the time of every command.

    Only for a process of our own: in a host, another plugin may want those features.
    """
    sys.meta_path.insert(0, finder := _Absent())
    try:
        import dependency_injector.containers  # noqa: F401
    finally:
        sys.meta_path.remove(finder)
