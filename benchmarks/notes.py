"""Asks every question of every note by itself, and prints each wrong answer. docs/recall.md gives the figures.

.venv/bin/python benchmarks/notes.py [--quiet] [SET.json ...]
"""

import argparse
import json
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from os import environ
from pathlib import Path

from myfolks.domain.model.access import Caller, Role
from myfolks.domain.replies.reply import Reply
from myfolks.entrypoints.container import Container

SETS = sorted(Path(__file__).parent.glob("notes-*.json"))
SAVED = datetime(2026, 3, 4, 9, 12, tzinfo=UTC)  # the Wednesday that the notes' dates assume


@dataclass
class Clock:
    at: datetime = SAVED

    def now(self) -> datetime:
        return self.at


@contextmanager
def empty_notebook() -> Iterator[tuple[Callable[[str], Reply], Clock]]:
    """Gives a way for its owner to say something, and its clock."""

    def say(words: str) -> Reply:
        reply: Reply = container.conversation().say(words, Caller(Role.OWNER, "python"), container.voice(is_whole=True))
        return reply

    with tempfile.TemporaryDirectory() as home:
        container = Container(home=Path(home))
        container.clock.override(clock := Clock())
        with closing(container.store()):
            yield say, clock


def score(path: Path) -> tuple[Counter[str], list[str]]:
    """A note lists the questions that it `answers`, and those for which `either` verdict is fair.

    They are asked so many `days` after it was saved.
    """
    labelled, counts, wrong = json.loads(path.read_text(encoding="utf-8")), Counter[str](), list[str]()

    with empty_notebook() as (say, clock):
        for note in labelled["notes"]:
            card, clock.at = note.get("card", "Mel"), SAVED
            say(f"new person {card}")
            if say(f'remember "{card}": {note["text"]}').kind != "done":
                raise SystemExit(f"{path.name}: this could not be saved: {note['text']}")
            clock.at += timedelta(note.get("days", 0))
            for key, question in note.get("questions", labelled["questions"]).items():
                reply = say(question)
                is_answered = reply.kind == "answer"
                if key in note.get("answers", ()):
                    counts["right" if is_answered else "shown" if reply.lines or reply.also else "missed"] += 1
                elif is_answered and key not in note.get("either", ()):
                    counts["wrong"] += 1
                    wrong.append(f"{question} {note['text']}")
            say("undo")
            say("undo")
    return counts, wrong


def main() -> None:
    environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.null.Keyring"  # leaves no key in the real keychain
    parser = argparse.ArgumentParser(description="Counts right and wrong answers on labelled notes.")
    parser.add_argument("sets", nargs="*", type=Path, default=SETS)
    parser.add_argument("--quiet", action="store_true", help="print the figures without the wrong answers")
    arguments = parser.parse_args()
    for path in arguments.sets:
        counts, wrong = score(path)
        figures = ", ".join(f"{name} {counts[name]}" for name in ("right", "shown", "missed", "wrong"))
        print(*([] if arguments.quiet else wrong), f"{path.stem}: {figures}", sep="\n")


if __name__ == "__main__":
    main()
