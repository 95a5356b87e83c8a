"""What every reader of contacts, chats and notes shares: how it reports progress, and how it refuses."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Is told how much is done, and of how much."""

MEGABYTE = 1000 * 1000


class UnreadableError(Exception):
    """The cause and the way out, worded to follow the file's name. It never quotes the file."""


class UnclearError(UnreadableError):
    """A question, which the owner answers with an option."""
