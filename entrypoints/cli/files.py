"""The commands that read files: `import` and `backfill`."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...adapters.incoming_text import is_character_set
from ...adapters.passages.senders import Answers
from ...adapters.private_files import printable
from ...domain.model.access import Caller
from ...domain.model.errors import MyfolksError
from ...domain.model.voice import Voice
from ...domain.replies.reply import Reply
from ..container import Container
from .progress import progress_bar

_TRIAL, _ENCODING, _ME, _DATES = "--dry-run", "--encoding", "--me", "--dates"
_VALUES: dict[str, tuple[Callable[[str], bool], str]] = {
    _ENCODING: (is_character_set, "the name of an encoding, such as utf-8 or cp1250,"),
    _ME: (str.isprintable, "your name, as the chat has it,"),
    _DATES: (("day-first", "month-first").__contains__, "day-first or month-first"),
}


def import_files(container: Container, words: Sequence[str], voice: Voice, *, shows_progress: bool) -> Reply:
    options = _options([word for word in words if word != _TRIAL], _ENCODING)
    if isinstance(options, Reply):
        return options
    paths, encoding = options.paths, options.values.get(_ENCODING, "")
    if not paths:
        return Reply.error(f"Name a file or a folder of contacts, as in {voice.example('import contacts.vcf')}.")
    if copy := next((path for path in paths if container.conflicted_copies().is_a_vault(str(path))), None):
        if len(paths) > 1:
            return Reply.error(f"{printable(copy)} is a vault, which is a whole notebook. Import each copy by itself.")
        return container.conflicts().join(str(copy), voice, is_trial=_TRIAL in words)
    folders = [path for path in paths if os.path.isdir(path)]  # noqa: PTH112 - Path's raises where it may not look
    with progress_bar(is_shown=shows_progress) as progress:
        try:
            named = [container.named_file(path, progress, encoding) for path in paths if path not in folders]
            found = [source for folder in folders for source in container.sources_in(folder, progress, encoding)]
        except MyfolksError as error:
            return Reply.error(str(error))
        if len(named) == 1 and not folders:
            return container.importing().run_file(named[0], voice, is_trial=_TRIAL in words)
        return container.importing().run(named, voice, found, is_trial=_TRIAL in words)


def backfill(container: Container, words: Sequence[str], caller: Caller, voice: Voice) -> Reply:
    """Progress goes to standard error, so it shows even where the reply is piped."""
    options = _options(words, _ME, _DATES, _ENCODING)
    if isinstance(options, Reply):
        return options
    if not options.paths:
        return Reply.error(f"Name a chat or a note, as in {voice.example('backfill chat.txt')}.")
    answers = Answers(*(options.values.get(name, "") for name in (_ME, _DATES, _ENCODING)))
    with progress_bar(is_shown=sys.stderr.isatty()) as progress:
        sources = [container.passage_file(path, progress, answers) for path in options.paths]
        return container.proposing().backfill(sources, caller, voice)


class _Options(NamedTuple):
    paths: list[Path]
    values: dict[str, str]


def _options(words: Sequence[str], *names: str) -> _Options | Reply:
    options, rest = _Options([], {}), iter(words)
    for word in rest:
        name, has_value, value = word.partition("=")
        if name not in names:
            options.paths.append(_path(word))
            continue
        value = options.values[name] = value if has_value else next(rest, "")
        is_valid, wanted = _VALUES[name]
        if not value or value.startswith("--") or not is_valid(value):
            return Reply.error(f"{name} needs {wanted} after it. Nothing was read.")
    return options


def _path(word: str) -> Path:
    return Path(os.path.expanduser(word))  # noqa: PTH111 - Path's raises on an unknown user
