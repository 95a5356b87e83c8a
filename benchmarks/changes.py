"""Counts the answers that are out of date with no warning, on cards kept over years. docs/recall.md gives the figures.

.venv/bin/python benchmarks/changes.py [SET.json]
"""

import argparse
import json
import tempfile
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta
from os import environ
from pathlib import Path

from myfolks.domain.model.access import Caller, Role
from myfolks.domain.replies.reply import Reply
from myfolks.entrypoints.container import Container

BETWEEN_LINES = timedelta(days=35)


class Clock:
    at = datetime(2026, 3, 4, 9, 12, tzinfo=UTC)

    def now(self) -> datetime:
        return self.at


def score(path: Path) -> Counter[str]:
    """A question has the `first` of its card's `lines` to answer it, and any `later` one that overturns that."""
    counts = Counter[str]()

    def say(words: str) -> Reply:
        reply: Reply = container.conversation().say(words, Caller(Role.OWNER, "python"), container.voice(is_whole=True))
        return reply

    for card in json.loads(path.read_text(encoding="utf-8"))["cards"]:
        with tempfile.TemporaryDirectory() as home:
            container = Container(home=Path(home))
            container.clock.override(clock := Clock())
            with closing(container.store()):
                say(f"new person {card['name']}")
                for line in card["lines"]:
                    say(f'remember "{card["name"]}": {line}')
                    clock.at += BETWEEN_LINES
                for asked in card["questions"]:
                    reply = say(asked["question"])
                    counts["questions"] += 1
                    counts["needless lines"] += sum(x.why == "later" and x.text != asked["later"] for x in reply.also)
                    if asked["later"]:
                        counts[verdict(reply, asked["first"], asked["later"])] += 1
    return counts


def verdict(reply: Reply, first: str, later: str) -> str:
    if any(line.text == later for line in (*reply.lines, *reply.also)):
        return "change shown"
    is_stale = reply.kind == "answer" and any(line.text == first for line in reply.lines)
    return "stale answer" if is_stale else "neither"


def main() -> None:
    environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.null.Keyring"  # leaves no key in the real keychain
    parser = argparse.ArgumentParser(description="Counts stale answers on labelled cards.")
    parser.add_argument("set", nargs="?", type=Path, default=Path(__file__).with_name("changes.json"))
    print(", ".join(f"{name} {count}" for name, count in sorted(score(parser.parse_args().set).items())))


if __name__ == "__main__":
    main()
