"""Writers save to the same few cards at once, through `myfolks.open`, while readers watch."""

import itertools
import time
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import myfolks

from .owner import Owner
from .processes import FORKING, at_once
from .trial import Finding, Plan, Tally, require

_WRITERS, _SAVES = 8, 2000
_CARDS = ("Ada", "Ben", "Cleo", "Dev")


@dataclass(frozen=True)
class _Crowd:
    home: Path
    each: int
    numbers: Any = field(default_factory=lambda: FORKING.Array("i", _WRITERS * _SAVES))
    """Shared: for each save, the line number that it was acknowledged with, or 0."""
    finished: Any = field(default_factory=lambda: FORKING.Array("b", _WRITERS))

    def write(self, writer: int) -> Tally:
        tally = Tally()
        with myfolks.open(self.home) as folks:
            for save in range(writer * self.each, (writer + 1) * self.each):
                with tally.case(f"save {save}"):
                    reply = folks.say(f"remember {_card_of(save)} {_text_of(save)}")
                    require(reply.kind == "done", f"a writer was told: {reply.text}")
                    self.numbers[save] = reply.lines[0].number
                    tally.count("saves")
        self.finished[writer] = 1
        return tally

    def read(self, *, reopens: bool) -> Tally:
        tally, seen = Tally(), {card: set[tuple[int, str]]() for card in _CARDS}
        with myfolks.open(self.home) as folks:
            for card in itertools.cycle(_CARDS):
                is_last, due = all(self.finished), self.acknowledged(card)
                with tally.case(f"read {tally.counts['reads']}"):
                    reply = folks.say(card)
                    require(reply.kind == "card", f"a reader was told: {reply.text}")
                    before, seen[card] = seen[card], {(line.number, line.text) for line in reply.lines}
                    require(before <= seen[card], "a reader saw the notebook go backwards")
                    require(due <= seen[card], "a reader missed a save that had been acknowledged")
                tally.count("reads")
                if is_last:
                    break
                if reopens:
                    folks.close()
                time.sleep(0.1)
        return tally

    def acknowledged(self, card: str) -> set[tuple[int, str]]:
        saves = enumerate(self.numbers[: _WRITERS * self.each])
        return {(number, _text_of(save)) for save, number in saves if number and _card_of(save) == card}


def run(plan: Plan) -> Finding:
    crowd = _Crowd(plan.folder / "home", plan.size(_SAVES // _WRITERS, least=5))
    with Owner(crowd.home) as owner:
        owner.do(*(f"new person {card}" for card in _CARDS))
    readers = [partial(crowd.read, reopens=reopens) for reopens in (False, True)]
    tally = Tally.of(at_once([*readers, *(partial(crowd.write, writer) for writer in range(_WRITERS))]))
    with Owner(crowd.home) as owner, tally.case("afterwards"):
        owner.copies.verify()
        for card in _CARDS:
            lines = [(line.number, line.text) for line in owner.say(card).lines]
            require(sorted(lines) == sorted(crowd.acknowledged(card)), "the lines are not those acknowledged")
            require(len(dict(lines)) == len(lines), "two lines have the same number")
    size = f"{_WRITERS} writers, {tally.listed('saves')}; {len(readers)} readers, {tally.listed('reads')}"
    return Finding(size, "none lost, numbers unique; no read failed, was stale or went backwards", tally)


def _card_of(save: int) -> str:
    return _CARDS[save % len(_CARDS)]


def _text_of(save: int) -> str:
    return f"read book{save}"
