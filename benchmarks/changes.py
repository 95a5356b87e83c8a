"""Asks about cards that were kept over years, and counts the stale answers. docs/recall.md gives the figures.

.venv/bin/python benchmarks/changes.py [SET.json]
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from itertools import zip_longest
from os import environ
from pathlib import Path
from typing import Any

from myfolks.benchmarks.notes import empty_notebook
from myfolks.domain.replies.reply import Reply

BETWEEN_LINES = timedelta(days=35)


def score(path: Path) -> Counter[str]:
    labelled, counts = json.loads(path.read_text(encoding="utf-8")), Counter[str]()
    cards = labelled["cards"]

    with empty_notebook() as (say, clock):
        for card in cards:
            say(f"new person {card['name']}")
        for lines in zip_longest(*(card["lines"] for card in cards)):
            for card, line in zip(cards, lines, strict=True):
                if line:
                    say(f'remember "{card["name"]}": {line}')
            clock.at += BETWEEN_LINES
        for card in cards:
            for asked in card["questions"]:
                question = asked["question"].replace(card["name"].partition(" ")[0], card["name"], 1)
                counts.update(about_one(say(question), asked["first"], asked["later"]))
        for asked in labelled["who"]:
            counts.update(about_everyone(say(asked["question"]), asked))
    return counts


def about_one(reply: Reply, first: str, later: str | None) -> Iterator[str]:
    """`first` is the line that answered when it was saved, and `later` any that overturns it."""
    yield from ("needless later lines" for line in reply.also if line.why == "later" and line.text != later)
    if any(line.text == later for line in (*reply.lines, *reply.also)):
        yield "change shown"
    elif later and reply.kind == "answer" and any(line.text == first for line in reply.lines):
        yield "old fact alone"


def about_everyone(reply: Reply, asked: dict[str, Any]) -> Iterator[str]:
    """It has the people who `fit`, and those for whom `either` verdict is fair."""
    listed = {person.name for person in reply.people} if reply.kind in ("answer", "list") else set()
    shown = {line.person for line in (*reply.lines, *reply.also)}
    yield from (
        "listed" if name in listed else "shown beside" if name in shown else "left out" for name in asked["fit"]
    )
    yield from ("listed wrongly" for _ in listed.difference(asked["fit"], asked["either"]))


def main() -> None:
    environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.null.Keyring"  # leaves no key in the real keychain
    parser = argparse.ArgumentParser(description="Counts stale answers and wrong lists on labelled cards.")
    parser.add_argument("set", nargs="?", type=Path, default=Path(__file__).with_name("changes.json"))
    print(", ".join(f"{name} {count}" for name, count in sorted(score(parser.parse_args().set).items())))


if __name__ == "__main__":
    main()
