"""`demo`: made-up people, in a home that lasts as long as the command."""

import signal
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import FrameType
from typing import NoReturn

from ...adapters.keystores.file import FileKeyStore
from ...domain.actions.outcome import Kind
from ...domain.model.errors import MyfolksError
from ...domain.replies.reply import GAP, Reply, Row, Style
from ..container import Container
from ..made_up import fill

THINGS_TO_SAY = (
    "what is Divya allergic to?",
    "Divya",
    "who is Divya’s husband?",
    "who is vegan?",
    "birthdays",
    "remember Divya is reading Middlemarch",
    "undo",
)
_PEOPLE = 60
_ENDING_SIGNALS = ("SIGTERM", "SIGHUP")


@contextmanager
def made_up_home(program: str) -> Iterator[tuple[Container, str]]:
    """Gives its container and its recovery code. Only a kill that cannot be caught leaves the folder behind."""
    with ExitStack() as stack:
        stack.enter_context(_on_signals(_ENDING_SIGNALS, _leave))
        try:
            folder = tempfile.TemporaryDirectory(prefix="myfolks-demo-")
        except OSError as error:
            raise MyfolksError(f"The demo needs a temporary folder: {error.strerror}. Name one in TMPDIR.") from None
        stack.callback(_remove, folder)
        code = fill(_container(folder.name, program, stack), _PEOPLE)
        yield _container(folder.name, program, stack), code


def opening(code: str, *, is_on_the_page: bool) -> Reply:
    rows = [
        Row(Style.PLAIN, "These people are made up, and nothing here is kept. Your own notebook is not opened. Try:"),
        GAP,
        *(Row(Style.PLAIN, words, "    ") for words in THINGS_TO_SAY),
        GAP,
    ]
    if is_on_the_page:
        rows += [Row(Style.HINT, f"If the page asks for the recovery code, it is {code}"), GAP]
    return Reply(Kind.LIST, tuple(rows))


def _container(folder: str, program: str, stack: ExitStack) -> Container:
    container = Container(home=Path(folder))
    container.keystore.override(FileKeyStore(Path(folder)))
    container.program.override(program)
    stack.callback(container.store().close)
    return container


def _remove(folder: "tempfile.TemporaryDirectory[str]") -> None:
    with _on_signals(("SIGINT", *_ENDING_SIGNALS), signal.SIG_IGN):
        folder.cleanup()


def _leave(number: int, _frame: FrameType | None) -> NoReturn:
    raise SystemExit(128 + number)


@contextmanager
def _on_signals(
    names: tuple[str, ...], handler: Callable[[int, FrameType | None], object] | signal.Handlers
) -> Iterator[None]:
    with ExitStack() as stack:
        for name in names:
            if (number := getattr(signal, name, None)) and threading.current_thread() is threading.main_thread():
                stack.callback(signal.signal, number, signal.signal(number, handler))
        yield
