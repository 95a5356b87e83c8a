"""How a send can fail. None of these holds the app's own error, which may quote the message."""

from collections.abc import Sequence

# Of httpx and aiohttp, by name, since only the libraries of the apps in use are installed.
_NO_CONNECTION = frozenset({"ConnectError", "ConnectTimeout", "PoolTimeout", "ClientConnectorError"})


class NotSentError(Exception):
    """Nothing of the reply reached the chat, so it is safe to send again. Any other failure leaves that in doubt."""


class MaybeSentError(Exception):
    """Some or all of the reply may be in the chat. `message_ids` are of the messages that surely are."""

    def __init__(self, message_ids: Sequence[str] = ()) -> None:
        super().__init__()
        self.message_ids = list(message_ids)


class FloodError(NotSentError):
    """The app asks for a pause."""

    def __init__(self, seconds: float | str | None) -> None:
        super().__init__()
        self.seconds = 1.0 if seconds is None else float(seconds)


def for_status(status: int, retry_after: str | None = None) -> Exception:
    if status == 429:
        return FloodError(retry_after)
    return NotSentError() if 400 <= status < 500 else MaybeSentError()


def is_one_of(error: BaseException | None, names: frozenset[str]) -> bool:
    return any(kind.__name__ in names for kind in type(error).__mro__)


def surely_not_sent(error: Exception) -> bool:
    return isinstance(error, NotSentError) or any(is_one_of(each, _NO_CONNECTION) for each in (error, error.__cause__))
