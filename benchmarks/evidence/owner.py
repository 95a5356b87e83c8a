"""The owner's commands, in this process, so that what it holds in memory can be looked at afterwards."""

import functools
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from dependency_injector import providers
from myfolks.adapters.data_files import load_sentences
from myfolks.adapters.language_files import load_language
from myfolks.domain.admin.recovery import RecoveryCode
from myfolks.domain.model.access import Caller, Role
from myfolks.domain.model.archive import Archive
from myfolks.domain.model.errors import VaultError
from myfolks.domain.model.voice import Voice
from myfolks.domain.replies.reply import Reply
from myfolks.entrypoints.container import Container

from .trial import require

PASSPHRASE = "Four unrelated words here"  # noqa: S105 - of made-up people

_CALLER, _VOICE = Caller(Role.OWNER, "terminal"), Voice(load_sentences(), is_whole=True)
_language = functools.cache(load_language)


class _StoppedClock:
    """So that a step gives the very same notebook each time."""

    def __init__(self, day: int) -> None:
        self._day = day

    def now(self) -> datetime:
        return datetime(2026, 3, self._day, 9, 12, tzinfo=UTC)


class _Typed:
    def __init__(self, *answers: str) -> None:
        self._answers: Iterator[str] = iter(answers)

    def secret(self, prompt: str) -> str:  # noqa: ARG002 - the order of the answers is known
        return next(self._answers, "")

    new_secret = word = secret


class Owner:
    def __init__(self, home: Path, day: int = 4) -> None:
        self.home, self._container = home, Container(home=home)
        self._container.clock.override(providers.Object(_StoppedClock(day)))
        self._container.language.override(providers.Object(_language()))
        self.store, self.copies = self._container.store(), self._container.copies()
        self.store.bytes_for_a_record = 1  # so that the trials' small vaults keep a log, as large ones do

    def without_a_log(self) -> Self:
        """As a small vault really is: it is written whole at each change."""
        self.store.bytes_for_a_record = type(self.store).bytes_for_a_record
        return self

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.store.close()

    def notebook(self) -> Archive | None:
        """Every record and all history, as the next message would see them. None if the vault is refused."""
        try:
            with self.store.unit() as unit:
                return unit.notebook.archive()
        except VaultError:
            return None

    def accepts(self, code: str) -> bool:
        try:
            self._container.vault().check_code(RecoveryCode.read(code))
        except VaultError:
            return False
        return True

    def say(self, words: str) -> Reply:
        return self._container.conversation().say(words, _CALLER, _VOICE)

    def do(self, *messages: str) -> None:
        for words in messages:
            done(self.say(words))

    def set_up(self) -> str:
        return str(done(self._container.upkeep().setup(_CALLER, _VOICE)).extra["recovery_code"])

    def import_file(self, path: Path) -> Reply:
        return self._container.importing().run([self._container.contact_file(path, None)], _VOICE, [])

    def back_up(self, path: Path, code: str) -> Reply:
        return self._container.backups().back_up(str(path), _Typed(code, PASSPHRASE), _VOICE)

    def restore(self, path: Path, code: str, passphrase: str = PASSPHRASE) -> Reply:
        typed = _Typed(passphrase, code, "REPLACE")
        return self._container.backups().restore_backup(str(path), typed, _CALLER, _VOICE)

    def restore_version(self, number: int, code: str) -> Reply:
        return self._container.backups().restore_version(number, _Typed(code, "REPLACE"), _CALLER, _VOICE)

    def new_code(self, code: str) -> Reply:
        return self._container.keys().new_code(_Typed(code), _CALLER)

    def recover(self, code: str) -> Reply:
        return self._container.keys().recover(_Typed(code))


def done(reply: Reply) -> Reply:
    require(reply.kind == "done", f"with nothing in its way, a command said: {reply.text}")
    return reply
