"""The commands that bring contacts in: `import`, `connect` and `disconnect`."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ...domain.contacts.accounts import CARDDAV, GOOGLE, Account
from ...domain.errors import MyfolksError
from ...domain.replies.reply import Reply
from ...domain.replies.voice import Voice
from ..container import Container
from . import reading

_TRIAL = "--dry-run"


def import_files(container: Container, words: Sequence[str], voice: Voice, *, shows_progress: bool) -> Reply:
    paths = [Path(os.path.expanduser(word)) for word in words if word != _TRIAL]  # noqa: PTH111 - Path's raises
    if not paths:
        return Reply.error(f"Name a file or a folder of contacts, as in {voice.example('import contacts.vcf')}.")
    folders = [path for path in paths if os.path.isdir(path)]  # noqa: PTH112 - Path's raises where it may not look
    with _progress_bar(is_shown=shows_progress) as progress:
        named = [container.contact_file(path, progress) for path in paths if path not in folders]
        if len(named) == 1 and not folders:
            return container.importing().run_file(named[0], voice, is_trial=_TRIAL in words)
        try:
            found = [
                container.contact_file(path, progress)
                for folder in folders
                for path in container.folder_listing(folder)
            ]
        except MyfolksError as error:
            return Reply.error(str(error))
        return container.importing().run(named, voice, found, is_trial=_TRIAL in words)


def connect(container: Container, words: Sequence[str], voice: Voice) -> Reply:
    match [part for word in words for part in (word.split("=", 1) if word.startswith("--user=") else [word])]:
        case [kind] if kind.lower() == GOOGLE:
            account = Account(GOOGLE)
        case [kind, url, "--user", user] | [kind, "--user", user, url] if kind.lower() == CARDDAV:
            password = reading.secret(f"Password for {user} (an app password, if your provider has them): ")
            if not password:
                return Reply.error("No password was given. Type it at the prompt, or send it as one line of UTF-8.")
            account = Account(CARDDAV, url, user, password)
        case _:
            ways = (voice.example("connect google"), voice.example("connect carddav URL --user NAME"))
            return Reply.error(f"Say {ways[0]} or {ways[1]}. The password is asked for afterwards.")
    return container.syncing().connect(account, _show_address, voice)


def _show_address(address: str) -> None:
    sys.stderr.write(
        f"Open this in a browser on this computer, and allow myfolks to read your contacts:\n\n{address}\n\n"
    )
    sys.stderr.flush()


@contextmanager
def _progress_bar(*, is_shown: bool) -> Iterator[Callable[[int, int], None] | None]:
    if not is_shown:
        yield None
        return
    from rich.progress import Progress

    with Progress(transient=True) as bar:
        task = bar.add_task("Reading", total=None)

        def advance(done: int, total: int) -> None:
            # What follows the reading cannot be counted, so the bar pulses.
            is_read = done >= total
            bar.tasks[task].total = None if is_read else total
            bar.update(task, completed=0 if is_read else done, description="Saving" if is_read else "Reading")

        yield advance
