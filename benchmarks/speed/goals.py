"""The goals, and how a run stands against each."""

from collections.abc import Iterator
from dataclasses import dataclass

from . import measures
from .measures import Figures, Measure


@dataclass(frozen=True)
class Goal:
    what: str
    wanted: str
    found: str = ""
    is_met: bool | None = None

    @property
    def verdict(self) -> str:
        return "not measured" if self.is_met is None else "met" if self.is_met else "**missed**"


def goals(figures: Figures) -> Iterator[Goal]:
    small, large = figures.sizes[0], figures.sizes[-1]

    def ratio(over: float | None, under: float | None) -> float | None:
        return over / under if over and under else None

    def share(what: str, ours: Measure, theirs: Measure, most: float) -> Goal:
        found = ratio(figures.value(ours, small), figures.value(theirs, small))
        return _judged(what, f"at most {most}", found, found and found <= most)

    def lead(what: str, ours: Measure, theirs: Measure, least: float) -> Goal:
        found = ratio(figures.value(theirs, small), figures.value(ours, small))
        return _judged(what, f"at least {least}", found, found and found >= least)

    def growth(ours: Measure, most: float) -> Goal:
        found = ratio(figures.value(ours, large), figures.value(ours, small)) if large == 10 * small else None
        what = f"{ours.job}: times as long at ten times the size"
        return _judged(what, f"at most {most}", found, found and found <= most)

    def ceiling(ours: Measure, size: int, most: float) -> Goal:
        found = ours.sum_up(figures.samples[ours, size])
        return Goal(f"{ours.job}, at {size:,} people", f"under {ours.spell(most)}", ours.spell(found), found < most)

    yield share("Ask: share of the whole-file design’s time", measures.ASK, measures.WHOLE_FILE_ASK, 0.75)
    yield share("Save: share of the whole-file design’s time", measures.SAVE, measures.WHOLE_FILE_SAVE, 0.5)
    yield lead("Ask: times faster than khard, warm and on names only", measures.ASK, measures.KHARD_NAMES, 50)
    for ours, theirs in (
        (measures.CLOSE_NAME, measures.ORBIT_CLOSE_NAME),
        (measures.CLOSE_SURNAME, measures.ORBIT_CLOSE_SURNAME),
    ):
        yield lead(f"{ours.job}: times faster than orbit-crm", ours, theirs, 1)
    yield growth(measures.ASK, 1.5)
    yield growth(measures.SAVE, 1.5)
    yield lead("A whole command: times faster than khard", measures.COMMAND, measures.KHARD_COMMAND, 5)
    yield growth(measures.COMMAND, 2)
    for size in figures.sizes:
        yield ceiling(measures.WAIT_FOR_PROCESS, size, 0.1)
        yield ceiling(measures.WAIT_FOR_THREAD, size, 0.1)
    yield ceiling(measures.WAKE_WORD, small, 1e-6)
    yield ceiling(measures.ANSWERING_MEMORY, large, 300e6)
    yield ceiling(measures.IMPORTING_MEMORY, large, 300e6)
    for ours in measures.CIRCLES:
        yield ceiling(ours, small, 0.1)
        yield growth(ours, 2)
    for ours, scans in (
        (measures.BIRTHDAYS, 3),
        (measures.COMING_UP, 3),
        (measures.EVERYONE, 5),
        (measures.LONG_ASK, 1),
        (measures.LONG_SAVE, 1),
        (measures.TIDY, 50),
        (measures.ERASE_UNKNOWN, 1),
        (measures.ERASE_LINE, 100),
    ):
        yield share(f"{ours.job}, in scans", ours, measures.SCAN, scans)


def _judged(what: str, wanted: str, ratio: float | None, is_met: object) -> Goal:
    if ratio is None:
        return Goal(what, wanted)
    return Goal(what, wanted, f"{ratio:.2f}" if ratio < 10 else f"{ratio:,.0f}", bool(is_met))
