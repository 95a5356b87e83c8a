"""A run as Markdown, and its place in the manual."""

import os
import platform
import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from .chart import chart
from .goals import goals
from .measures import Figures

_START, _END = "<!-- figures: written by scripts/benchmark --write -->", "<!-- end of figures -->"
_BLOCK = re.compile(f"{re.escape(_START)}.*{re.escape(_END)}", re.DOTALL)


def report(figures: Figures) -> str:
    programs = ", ".join(f"{name} {version}" for name, version in figures.versions.items())
    setting = (
        f"Measured on {_processor()}, {os.cpu_count()} cores, {platform.system()},\n"
        f"with Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {programs}.\n"
        "A figure is a median unless its row says otherwise. The number of samples is in brackets."
    )
    sizes = [f"{size:,} people" for size in figures.sizes]
    verdicts = ([goal.what, goal.wanted, goal.found, goal.verdict] for goal in goals(figures))
    times = _table(["Job", "Program", *sizes], ["---", "---", *["--:"] * len(sizes)], _rows(figures))
    aims = _table(["Goal", "Wanted", "Found", "Result"], ["---", "---", "--:", "---"], verdicts)
    return f"{setting}\n\n{times}\n\n{aims}\n"


def has_a_block(page: Path) -> bool:
    return page.is_file() and _BLOCK.search(page.read_text(encoding="utf-8")) is not None


def write(figures: Figures, page: Path) -> None:
    picture = page.with_suffix(".svg")
    picture.write_text(chart(figures), encoding="utf-8")
    shown = f"![Median times from the table below, on a logarithmic scale]({picture.name})"
    block = f"{_START}\n\n{shown}\n\n{report(figures)}\n{_END}"
    page.write_text(_BLOCK.sub(lambda _: block, page.read_text(encoding="utf-8")), encoding="utf-8")


def _rows(figures: Figures) -> Iterator[list[str]]:
    job = ""
    for measure in figures.measured():
        taken = (figures.samples.get((measure, size)) for size in figures.sizes)
        cells = [f"{measure.spell(measure.sum_up(samples))} ({len(samples):,})" if samples else "" for samples in taken]
        yield ["" if measure.job == job else measure.job, measure.who, *cells]
        job = measure.job


def _table(headings: Sequence[str], rules: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, rules, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    pads = [str.rjust if rule.endswith(":") else str.ljust for rule in rules]
    padded = ((pad(cell, width) for pad, cell, width in zip(pads, line, widths, strict=True)) for line in lines)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in padded)


def _processor() -> str:
    facts = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", facts.read_text()) if facts.exists() else None
    return f"{model[1]} ({platform.machine()})" if model else platform.machine()
