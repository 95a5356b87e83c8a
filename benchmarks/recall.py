"""Scores recall on labelled sets, and prints each miss. docs/recall.md defines the figures.

.venv/bin/python benchmarks/recall.py [--quiet] [SET.json ...]
"""

import argparse
import json
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from os import environ
from pathlib import Path
from typing import Any

import myfolks
from myfolks.domain.replies.reply import Reply

SETS = [*sorted(Path(__file__).parent.glob("recall-*.json")), Path(__file__).with_name("health.json")]
GOOD, BAD = (
    ("direct", "first", "seen", "asked", "whole", "named"),
    ("wrong", "false", "wrong person", "noise", "padding"),
)

_MOST_EXTRA_LINES, _MOST_SEEN = 2, 20


@dataclass
class Score:
    hits: Counter[str] = field(default_factory=Counter)
    tries: Counter[str] = field(default_factory=Counter)
    misses: list[str] = field(default_factory=list)

    def per_cent(self, figure: str) -> float:
        return 100 * self.hits[figure] / self.tries[figure]

    def __str__(self) -> str:
        figures = [figure for figure in (*GOOD, *BAD) if self.tries[figure]]
        return ", ".join(f"{f} {self.per_cent(f):.1f}% ({self.hits[f]}/{self.tries[f]})" for f in figures)


def marks(question: dict[str, Any], reply: Reply) -> dict[str, bool]:
    shown, right, kind = [line.text for line in reply.lines], set(question["lines"]), question["kind"]
    if kind == "stranger":
        return {"wrong person": bool(shown or reply.also)}
    if question.get("candidates"):
        offered = "\n".join(choice.label for choice in reply.choices)
        is_asked = reply.kind == "question" and all(name in offered for name in question["candidates"])
        return {"wrong person": bool(shown or reply.also), "asked": is_asked}
    found = (
        {"wrong person": any(line.person != question["person"] for line in reply.lines)} if question["person"] else {}
    )
    is_answer = reply.kind == "answer"
    if not right:
        return found | {"false": is_answer}
    is_first = reply.kind in ("answer", "unsure") and not right.isdisjoint(shown[:1])
    is_whole = kind != "reverse" or right.issubset(shown)
    is_direct = is_answer and is_first and is_whole and len(set(shown) - right) <= _MOST_EXTRA_LINES
    is_seen = any(line.text in right for line in (*reply.lines, *reply.also)[:_MOST_SEEN])
    return found | {"direct": is_direct, "first": is_first, "seen": is_seen, "wrong": is_answer and not is_first}


def add_health(result: Score, question: dict[str, Any], reply: Reply, card: set[str]) -> None:
    needed, named = set(question["lines"]), {line.text for line in reply.lines}
    shown, others = named | {line.text for line in reply.also}, card - needed
    result.hits.update(whole=needed <= shown, named=len(needed & named))
    result.hits.update(noise=len(others & named), padding=len(others & shown))
    result.tries.update(whole=1, named=len(needed), noise=len(others), padding=len(others))
    if needed - shown:
        result.misses.append(f"not whole: {question['ask']}\n  left out {sorted(needed - shown)}")


def score(path: Path) -> Score:
    labelled, result = json.loads(path.read_text(encoding="utf-8")), Score()
    cards = {person["name"]: set(person["lines"]) for person in labelled["people"]}
    with tempfile.TemporaryDirectory() as home, myfolks.open(home) as folks:
        numbers = [folks.say(f"new person {person['name']}").people[0].id for person in labelled["people"]]
        for number, person in zip(numbers, labelled["people"], strict=True):
            for text in person["lines"]:
                if folks.say(f"remember #{number}: {text}").kind != "done":
                    raise SystemExit(f"{path.name}: a line of {person['name']} could not be saved")
        for question in labelled["questions"]:
            folks.say("no")  # so that no question leans on the one before
            reply = folks.say(question["ask"])
            if "kind" not in question:
                add_health(result, question, reply, cards[question["person"]])
                continue
            found = marks(question, reply)
            result.tries.update(found.keys())
            result.hits.update(figure for figure, holds in found.items() if holds)
            if faults := [f"not {f}" if f in GOOD else f for f, holds in found.items() if holds != (f in GOOD)]:
                got = [line.text for line in reply.lines]
                result.misses.append(
                    f"{', '.join(faults)}: {question['ask']}\n  wants {question['lines']}\n  {reply.kind} {got}"
                )
    return result


def main() -> None:
    environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.null.Keyring"  # leaves no key in the real keychain
    parser = argparse.ArgumentParser(description="Scores recall on labelled sets.")
    parser.add_argument("sets", nargs="*", type=Path, default=SETS)
    parser.add_argument("--quiet", action="store_true", help="print the figures without the misses")
    arguments = parser.parse_args()
    for path in arguments.sets:
        result = score(path)
        print(*([] if arguments.quiet else result.misses), f"{path.stem}: {result}", sep="\n")


if __name__ == "__main__":
    main()
