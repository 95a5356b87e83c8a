"""Scores the rule that proposes facts on labelled sets, and prints each miss.

.venv/bin/python benchmarks/proposals.py [--quiet] [SET.json ...]
.venv/bin/python benchmarks/proposals.py --speed
"""

import argparse
import json
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import islice, product
from os import environ
from pathlib import Path

from myfolks.adapters.sources.files import ContactFile
from myfolks.domain.model.access import Caller, Role
from myfolks.domain.notebook.turn import Turn
from myfolks.domain.proposals.passage import Passage
from myfolks.domain.proposals.proposing import Fact, Picker
from myfolks.entrypoints.container import Container

SETS = sorted(Path(__file__).parent.glob("proposals-*.json"))

_OWNER = Caller(Role.OWNER, "terminal")
_NOW = datetime(2026, 3, 4, tzinfo=UTC)
_CROWD, _SECONDS = 5000, 3


@dataclass
class Score:
    proposed: int = 0
    right: int = 0
    labelled: int = 0
    found: int = 0
    misses: list[str] = field(default_factory=list)

    @property
    def precision(self) -> float:
        return 100 * self.right / max(self.proposed, 1)

    @property
    def recall(self) -> float:
        return 100 * self.found / max(self.labelled, 1)

    def add(self, text: str, facts: list[Fact], labels: list[dict[str, str]]) -> None:
        wrong = [fact for fact in facts if not any(agree(fact, label) for label in labels)]
        missed = [label for label in labels if not any(agree(fact, label) for fact in facts)]
        self.proposed += len(facts)
        self.right += len(facts) - len(wrong)
        self.labelled += len(labels)
        self.found += len(labels) - len(missed)
        self.misses += [f"wrong: {fact.person.name}: {fact.text!r}\n  in {text!r}" for fact in wrong]
        self.misses += [f"missed: {label['person']}: {label['sentence']!r}" for label in missed]

    def __str__(self) -> str:
        return (
            f"precision {self.precision:.1f}% ({self.right}/{self.proposed}), "
            f"recall {self.recall:.1f}% ({self.found}/{self.labelled})"
        )


def agree(fact: Fact, label: dict[str, str]) -> bool:
    one, other = " ".join(fact.text.split()), " ".join(label["sentence"].split())
    return fact.person.name == label["person"] and (one in other or other in one)


@contextmanager
def picker_for(people: Sequence[str], setup: Sequence[str], crowd: int = 0) -> Iterator[Picker]:
    with tempfile.TemporaryDirectory() as home:
        container = Container(home=Path(home))
        try:
            for words in (*(f"new person {name}" for name in people), *setup):
                if (reply := container.conversation().say(words, _OWNER, container.voice())).kind != "done":
                    raise SystemExit(f"{words}: {reply.text}")
            if crowd:
                container.importing().run(
                    [ContactFile(Path("crowd.vcf"), content=_address_book(crowd))], container.voice()
                )
            with container.store().unit() as unit:
                yield Picker(Turn(unit.notebook, _OWNER, _NOW, container.language(), container.voice()))
        finally:
            container.store().close()


def score(path: Path) -> Score:
    labelled, result = json.loads(path.read_text(encoding="utf-8")), Score()
    with picker_for(labelled["people"], labelled.get("setup", [])) as picker:
        for entry in labelled["passages"]:
            passage = Passage(entry["text"], _NOW, entry.get("is_agents_wording", False))
            result.add(passage.text, picker.facts_in(passage), entry["facts"])
    return result


def speeds() -> Iterator[str]:
    labelled = json.loads(SETS[0].read_text(encoding="utf-8"))
    root = Path(__file__).parent.parent
    docs = [part for page in sorted(root.glob("docs/*.md")) for part in page.read_text(encoding="utf-8").split("\n\n")]
    with picker_for(labelled["people"], labelled["setup"], _CROWD) as picker:
        kinds = {
            "the docs' paragraphs that name nobody": [text for text in docs if not picker.may_name_anyone(text)],
            "all the docs' paragraphs": docs,
            "labelled passages, nearly all naming someone": [entry["text"] for entry in labelled["passages"]],
        }
        for kind, texts in kinds.items():
            passages = [Passage(text, _NOW) for text in texts]
            size, done, start = sum(len(passage.text.encode()) for passage in passages), 0, time.process_time()
            while (spent := time.process_time() - start) < _SECONDS:
                for passage in passages:
                    picker.facts_in(passage)
                done += size
            yield f"{kind}: {done / spent / 1e6:.2f} MB/s"


def _address_book(people: int) -> bytes:
    syllables = "ka lo mi ren tu sha vo dri nel ba zu fen".split()
    names = ("".join(parts).title() for parts in product(syllables, repeat=4))
    cards = (f"BEGIN:VCARD\r\nVERSION:3.0\r\nFN:{name} {name[::-1].title()}\r\nEND:VCARD\r\n" for name in names)
    return "".join(islice(cards, people)).encode()


def main() -> None:
    environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.null.Keyring"  # leaves no key in the real keychain
    parser = argparse.ArgumentParser(description="Scores the rule that proposes facts on labelled sets.")
    parser.add_argument("sets", nargs="*", type=Path, default=SETS)
    parser.add_argument("--quiet", action="store_true", help="print the figures without the misses")
    parser.add_argument("--speed", action="store_true", help=f"time the rule against {_CROWD} people instead")
    arguments = parser.parse_args()
    if arguments.speed:
        print(*speeds(), sep="\n")
        return
    for path in arguments.sets:
        result = score(path)
        print(*([] if arguments.quiet else result.misses), f"{path.stem}: {result}", sep="\n")


if __name__ == "__main__":
    main()
