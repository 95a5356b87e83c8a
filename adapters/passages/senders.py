"""Which of a chat's senders is the owner."""

from collections import Counter
from typing import NamedTuple

from ...domain.replies.phrases import listed
from ...domain.text.words import key_of
from ..incoming_files import UnclearError, UnreadableError

_MOST_NAMED = 20


class Answers(NamedTuple):
    """What the owner has said that a file does not."""

    me: str = ""
    dates: str = ""
    """Either "day-first" or "month-first"."""
    encoding: str = ""


def owner_among(senders: Counter[str], me: str) -> str:
    """A given name will do, if just one sender has it."""
    names = [f"“{name}”" for name, _ in senders.most_common(_MOST_NAMED)]
    those = listed([*names, *([f"{len(senders) - len(names):,} more"] if len(senders) > len(names) else [])], "and")
    if not me:
        raise UnclearError(
            f"does not say who you are. Its senders are {those}. Which is you? "
            f'Run it again with that name, as in --me "{next(iter(senders))}"'
        )
    whole = [name for name in senders if name == me] or [name for name in senders if key_of(name) == key_of(me)]
    found = whole or [name for name in senders if key_of(name).startswith(f"{key_of(me)} ")]
    if len(found) != 1:
        raise UnreadableError(f"has no one sender of the name after --me. Its senders are {those}. Give one of those")
    return found[0]
