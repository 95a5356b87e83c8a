"""myfolks for Python programs."""

from pathlib import Path
from typing import Self

from ..domain.model.access import Caller, Role
from ..domain.replies.reply import Reply
from .container import Container


class Folks:
    """One home, as its owner. Get one from `myfolks.open`."""

    def __init__(self, home: Path) -> None:
        self._container = Container(home=home)

    def say(self, words: str, *, autosave: bool = False) -> Reply:
        """Carries out one message. A refusal, or a failure of the vault or a source, is a reply of kind `error`.

        With `autosave`, a plain statement is saved at once. Without it, the reply only offers to.
        """
        voice = self._container.voice(is_whole=True, autosave=autosave)
        return self._container.conversation().say(words, Caller(Role.OWNER, "python"), voice)

    def close(self) -> None:
        self._container.store().close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
