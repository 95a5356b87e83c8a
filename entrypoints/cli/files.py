"""The commands that read files: `import` and `backfill`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from ...adapters.outgoing_files import printable
from ...domain.model.access import Caller
from ...domain.model.errors import MyfolksError
from ...domain.model.voice import Voice
from ...domain.replies.reply import Reply
from ..container import Container
from .progress import progress_bar

_TRIAL = "--dry-run"


def import_files(container: Container, words: Sequence[str], voice: Voice, *, shows_progress: bool) -> Reply:
    paths = [_path(word) for word in words if word != _TRIAL]
    if not paths:
        return Reply.error(f"Name a file or a folder of contacts, as in {voice.example('import contacts.vcf')}.")
    if copy := next((path for path in paths if container.conflicted_copies().is_a_vault(str(path))), None):
        if len(paths) > 1:
            return Reply.error(f"{printable(copy)} is a vault, which is a whole notebook. Import each copy by itself.")
        return container.conflicts().join(str(copy), voice, is_trial=_TRIAL in words)
    folders = [path for path in paths if os.path.isdir(path)]  # noqa: PTH112 - Path's raises where it may not look
    with progress_bar(is_shown=shows_progress) as progress:
        try:
            named = [container.named_file(path, progress) for path in paths if path not in folders]
            found = [
                container.contact_file(path, progress)
                for folder in folders
                for path in container.folder_listing(folder)
            ]
        except MyfolksError as error:
            return Reply.error(str(error))
        if len(named) == 1 and not folders:
            return container.importing().run_file(named[0], voice, is_trial=_TRIAL in words)
        return container.importing().run(named, voice, found, is_trial=_TRIAL in words)


def backfill(container: Container, words: Sequence[str], caller: Caller, voice: Voice) -> Reply:
    """Progress goes to standard error, so it shows even where the reply is piped."""
    with progress_bar(is_shown=sys.stderr.isatty()) as progress:
        return container.proposing().backfill(
            [container.passage_file(_path(word), progress) for word in words], caller, voice
        )


def _path(word: str) -> Path:
    return Path(os.path.expanduser(word))  # noqa: PTH111 - Path's raises on an unknown user
