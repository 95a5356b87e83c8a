"""An account on a CardDAV server, read-only. The modules that need httpx are imported on first use."""

import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from typing import TYPE_CHECKING, TypeVar

from ...domain.model.contacts import Contacts

if TYPE_CHECKING:
    from .carddav_http import Server

_Result = TypeVar("_Result")


class CardDav:
    def __init__(self, url: str, user: str, password: str, seconds: float | None = None) -> None:
        """`seconds` limits a whole read or check."""
        self._url = url
        self._user = user
        self._password = password
        self._seconds = seconds

    def read(self, bookmark: str = "") -> Contacts:
        from .carddav_cards import read_account

        return self._connected(lambda server: read_account(server, f"carddav:{self._user}@{server.host}", bookmark))

    def check(self) -> int:
        """Signs in and counts the address books, of which there must be one. Reads no card."""
        from .carddav_discovery import address_books

        return len(self._connected(address_books))

    def _connected(self, work: "Callable[[Server], _Result]") -> _Result:
        from .carddav_address import host_of, typed_address
        from .carddav_http import Server, too_slow

        url = typed_address(self._url)
        deadline = math.inf if self._seconds is None else time.monotonic() + self._seconds

        def run() -> _Result:
            with closing(Server(url, self._user, self._password, deadline)) as server:
                return work(server)

        if self._seconds is None:
            return run()
        try:
            return _in_background(run).result(self._seconds)
        except TimeoutError:
            raise too_slow(host_of(url)) from None


def _in_background(work: Callable[[], _Result]) -> Future[_Result]:
    """No socket timeout covers a name look-up or trickling headers. Abandoned work stops at its next request."""
    outcome: Future[_Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:  # noqa: BLE001 - raised again in the thread that waits
            outcome.set_exception(error)

    threading.Thread(target=run, name="myfolks-carddav", daemon=True).start()
    return outcome
