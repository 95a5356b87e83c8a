"""The operating system's keychain through `keyring`: protected back ends only, and no wait without an end."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from ...domain.model.errors import VaultError

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

_T = TypeVar("_T")

# Long enough to type a password into an unlock prompt.
_ANSWER_SECONDS = 30

# Each request is a new connection, and gnome-keyring can abort when one arrives while it serves another.
_ONE_REQUEST_AT_A_TIME = threading.Lock()

# Left to choose, `keyring` may take a plain-text back end, and keeps its first choice until the process ends.
_PROTECTED = (
    "keyring.backends.macOS.Keyring",
    "keyring.backends.Windows.WinVaultKeyring",
    "keyring.backends.SecretService.Keyring",
    "keyring.backends.kwallet.DBusKeyring",
)


class KeychainError(VaultError):
    """The keychain cannot be used now. This says nothing of what it holds."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(f"The system keychain {cause}. {remedy}.")
        self.cause, self.remedy = cause, remedy


class SystemKeychain:
    def __init__(self, seconds: float = _ANSWER_SECONDS) -> None:
        self._seconds = seconds

    def get(self, service: str, account: str) -> str | None:
        return self._ask(lambda backend: backend.get_password(service, account))

    def put(self, service: str, account: str, secret: str) -> None:
        self._ask(lambda backend: backend.set_password(service, account, secret))

    def delete(self, service: str, account: str) -> None:
        self._ask(lambda backend: backend.delete_password(service, account))

    def _ask(self, request: "Callable[[KeyringBackend], _T]") -> _T:
        answer: Future[_T] = Future()

        def run() -> None:
            try:
                answer.set_result(_twice_if_need_be(request))
            except Exception as error:  # noqa: BLE001 - each back end has errors of its own
                answer.set_exception(_explained(error))

        # The caller holds the lock, and not the thread, so a prompt that nobody answers does not hold it for ever.
        with _ONE_REQUEST_AT_A_TIME:
            # A prompt cannot be cancelled, and a pool's thread would keep the process from ending.
            threading.Thread(target=run, name="myfolks-keychain", daemon=True).start()
            try:
                return answer.result(self._seconds)
            except TimeoutError:
                raise KeychainError(f"did not answer in {self._seconds:g} seconds", "Unlock it and try again") from None


def _twice_if_need_be(request: "Callable[[KeyringBackend], _T]") -> _T:
    """An entry that another program replaces is gone between the search for it and the read."""
    try:
        return request(_backend())
    except Exception as error:
        if type(error).__name__ not in ("ItemNotFoundException", "DBusErrorResponse"):
            raise
    return request(_backend())


def _backend() -> "KeyringBackend":
    try:
        from keyring import core
    except ImportError:
        raise KeychainError(
            "needs the package “keyring”, which is not installed", "Install myfolks with its extra “keyring”"
        ) from None
    if chosen := core.load_env() or core.load_config():
        if f"{type(chosen).__module__}.{type(chosen).__name__}" in _PROTECTED:
            return chosen
        raise KeychainError(
            "is turned off by the settings of “keyring”",
            "Take the other back end out of PYTHON_KEYRING_BACKEND or keyringrc.cfg",
        )
    for name in _PROTECTED:
        with suppress(Exception):  # not on this system, or not running
            return core.load_keyring(name)
    raise _unreachable()


def _explained(error: Exception) -> KeychainError:
    """A back end's own words are dropped, as they might quote the secret."""
    if isinstance(error, KeychainError):
        return error
    if type(error).__name__ == "KeyringLocked":  # by name, as importing `keyring` may be what failed
        return KeychainError("is locked", "Unlock it and try again")
    return _unreachable()


def _unreachable() -> KeychainError:
    return KeychainError("cannot be reached", "Try again from a desktop session where it is running and unlocked")
