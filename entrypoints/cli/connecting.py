"""`connect`."""

import sys
from collections.abc import Sequence

from ...domain.imports.accounts import CARDDAV, GOOGLE, Account
from ...domain.model.voice import Voice
from ...domain.replies.reply import Reply
from ..container import Container
from .prompts import TerminalPrompts


def connect(container: Container, words: Sequence[str], voice: Voice) -> Reply:
    match [part for word in words for part in (word.split("=", 1) if word.startswith("--user=") else [word])]:
        case [kind] if kind.lower() == GOOGLE:
            account = Account(GOOGLE)
        case [kind, url, "--user", user] | [kind, "--user", user, url] if kind.lower() == CARDDAV:
            password = TerminalPrompts().secret(f"Password for {user} (an app password, if your provider has them): ")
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
