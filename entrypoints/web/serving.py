"""`myfolks web`."""

import secrets
import socket
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

from ...domain.actions.outcome import Kind
from ...domain.model.errors import MyfolksError
from ...domain.replies.reply import GAP, Reply, Row, Style
from ..container import Container
from ..listening import is_port, listen

_USUAL_PORT = 7413


def serve(container: Container, words: Sequence[str], show: Callable[[Reply], object]) -> None:
    """Until it is interrupted. Raises `MyfolksError` if it cannot start."""
    port = _port_in(words)
    try:
        import uvicorn

        from .app import page_app
    except ModuleNotFoundError as error:
        raise MyfolksError(
            f"The page needs the Python package “{error.name}”. Install myfolks with its extra “web”, "
            "as in: pipx install --force '.[web]'"
        ) from None
    with _listening(port) as listener:
        port, token = listener.getsockname()[1], secrets.token_urlsafe(32)
        config = uvicorn.Config(
            page_app(container, token, port), access_log=False, log_level="critical", proxy_headers=False, ws="none"
        )
        # After the #, the token is sent to no server and is in no log.
        show(_opened(f"http://127.0.0.1:{port}/#token={token}"))
        threading.Thread(target=_warm_up, args=(container,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _port_in(words: Sequence[str]) -> int | None:
    match [part for word in words for part in word.split("=", 1)]:
        case []:
            return None
        case ["--port", port] if is_port(port):
            return int(port)
    raise MyfolksError("Say “web”, or “web --port N” with a number up to 65535. Port 0 picks a free one.")


def _listening(port: int | None) -> socket.socket:
    if port is None:
        with suppress(MyfolksError):
            return listen(_USUAL_PORT)
    return listen(port or 0)


def _opened(url: str) -> Reply:
    rows = (
        Row(Style.PLAIN, "Open this in a browser on this computer:"),
        GAP,
        Row(Style.SECRET, url, "    "),
        GAP,
        Row(Style.HINT, "Whoever has the link can read and change your notebook until you stop this, with Ctrl-C."),
    )
    return Reply(Kind.DONE, rows, extra={"url": url})


def _warm_up(container: Container) -> None:
    with suppress(MyfolksError):  # the page shows it
        container.browsing().look(lambda _: None)
