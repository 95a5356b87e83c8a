"""Reads messages from standard input. Input that cannot be a message becomes an error reply, and reading goes on."""

import json
import os
import shlex
import sys
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ...domain.model.limits import MESSAGE_CHARACTERS, REQUEST_BYTES
from ...domain.replies.reply import Reply

_LEAVING = ("exit", "quit")


class Request(NamedTuple):
    """A line of the JSON shell."""

    words: str
    autosave: bool | None


def ask(prompt: str) -> str:
    try:
        return input(prompt).strip()
    except (EOFError, UnicodeDecodeError):
        sys.stdout.write("\n")
        return ""


def yes_or_no(prompt: str) -> bool | None:
    """None for “exit”. Anything else is asked about again, so that a message typed ahead is not taken for an answer."""
    while (answer := ask(prompt).lower()) not in ("yes", "y", "no", "n", "", *_LEAVING):
        sys.stdout.write("Nothing was done with that. Answer yes or no first.\n")
    return None if answer in _LEAVING else answer.startswith("y")


def paths_in(text: str) -> list[str]:
    """At the prompt, one path may have spaces and no quotes."""
    if os.path.exists(os.path.expanduser(text.strip())):  # noqa: PTH110, PTH111 - Path's raise on odd text
        return [text.strip()]
    try:
        return [word.strip("\"'") for word in shlex.split(text, posix=os.name == "posix")]
    except ValueError:
        return [text.strip()]


def from_prompt() -> Iterator[str | Reply]:
    with suppress(ImportError):
        import readline  # noqa: F401 - gives input() editing, and a history that stays in memory
    sys.stdout.write("Leave with “exit” or Ctrl-D.\n")
    while True:
        try:
            sys.stdout.write("\n")
            line = input("myfolks> ")
        except KeyboardInterrupt:
            continue
        except UnicodeDecodeError:
            yield Reply.error("That is not valid UTF-8. Set your terminal to UTF-8.")
            continue
        except EOFError:
            sys.stdout.write("\n")
            return
        if line.strip().lower() in _LEAVING:
            return
        if line.strip():
            yield line


def from_pipe(*, as_json: bool) -> Iterator[str | Request | Reply]:
    while line := sys.stdin.buffer.readline(REQUEST_BYTES):
        if len(line) == REQUEST_BYTES and not line.endswith(b"\n"):
            while line and not line.endswith(b"\n"):
                line = sys.stdin.buffer.readline(REQUEST_BYTES)
            yield Reply.error(
                f"That message is over the limit of {MESSAGE_CHARACTERS:,} characters. Send shorter ones."
            )
            continue
        try:
            text = line.removeprefix(BOM_UTF8).decode().rstrip("\r\n")
        except UnicodeDecodeError:
            yield Reply.error("That line is not valid UTF-8. Save or send it as UTF-8.")
            continue
        if as_json:
            yield _said(text)
        elif text.strip().lower() in _LEAVING:
            return
        elif text.strip():
            yield text


def _said(line: str) -> Request | Reply:
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        return Reply.error('That line is not valid JSON. Send one {"say": "words"} on each line.')
    if not isinstance(request, dict) or not isinstance(words := request.get("say"), str):
        return Reply.error('That JSON has no "say" text. Send one {"say": "words"} on each line.')
    if not isinstance(autosave := request.get("autosave"), bool | None):
        return Reply.error('"autosave" must be true or false, so nothing was done.')
    return Request(words, autosave)
