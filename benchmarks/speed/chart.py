"""The manual's one chart. The times span six powers of ten, so it has dots on a logarithmic scale and no bars."""

import math
from collections.abc import Iterator
from itertools import groupby

from . import measures
from .measures import OURS, Figures, Measure, spell_seconds

_JOBS = {
    one.job for one in (measures.ASK, measures.SAVE, measures.CLOSE_NAME, measures.CLOSE_SURNAME, measures.COMMAND)
}
_WIDTH, _MARGIN, _NAMES, _LEFT, _RIGHT, _TOP, _ROW, _GAP = 760, 16, 305, 325, 725, 62, 19, 10

# It has its own background, since a page's theme need not be the system's.
_STYLE = """
svg { color: #59636e; font: 13px system-ui, sans-serif }
text { fill: currentColor }
.paper { fill: #fff } .grid { stroke: #e2e6ea } .job { color: #1f2328; font-weight: 600 }
.ours { color: #0969da; font-weight: 600 }
circle, .reach { stroke: currentColor; stroke-width: 1.5 } .small { fill: currentColor }
@media (prefers-color-scheme: dark) {
  svg { color: #9198a1 } .paper { fill: #0d1117 } .grid { stroke: #2a313a } .job { color: #f0f6fc }
  .ours { color: #58a6ff }
}
"""


class _Scale:
    def __init__(self, times: list[float]) -> None:
        self.powers = range(math.floor(math.log10(min(times))), math.ceil(math.log10(max(times))) + 1)

    def place(self, seconds: float) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * (math.log10(seconds) - self.powers[0]) / (len(self.powers) - 1))


def chart(figures: Figures) -> str:
    rows = {
        measure: [measure.sum_up(figures.samples[measure, size]) for size in figures.sizes]
        for measure in figures.measured()
        if measure.job in _JOBS
    }
    scale, marks, y = _Scale([seconds for times in rows.values() for seconds in times]), [], _TOP
    for job, group in groupby(rows, lambda measure: measure.job):
        marks.append(f'<text class="job" x="{_MARGIN}" y="{y + 4}">{job}</text>')
        for measure in group:
            marks.append(_row(measure, [scale.place(seconds) for seconds in rows[measure]], y))
            y += _ROW
        y += _GAP
    height = y + _MARGIN
    box = f'width="{_WIDTH}" height="{height}" viewBox="0 0 {_WIDTH} {height}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {box} role="img">',
            f"<title>Median times of myfolks and its peers</title>\n<style>{_STYLE}</style>",
            f'<rect class="paper" width="{_WIDTH}" height="{height}" rx="6"/>',
            *_legend(figures),
            *_grid(scale, y - _ROW),
            *marks,
            "</svg>\n",
        ]
    )


def _row(measure: Measure, places: list[int], y: int) -> str:
    name = f'<text x="{_NAMES}" y="{y + 4}" text-anchor="end">{measure.who}</text>'
    reach = f'<path class="reach" d="M{places[0]} {y}H{places[-1]}"/>'
    dots = "".join(_dot(index, x, y) for index, x in reversed(list(enumerate(places))))
    return f'<g class="{"ours" if measure.who == OURS else "peer"}">{name}{reach}{dots}</g>'


def _dot(index: int, x: int, y: int) -> str:
    """The ring is the wider, so both show where the size makes no difference."""
    kind, radius = ("paper", 6) if index else ("small", 3)
    return f'<circle class="{kind}" cx="{x}" cy="{y}" r="{radius}"/>'


def _legend(figures: Figures) -> Iterator[str]:
    yield f'<text x="{_MARGIN}" y="28">Median time. Further left is faster.</text>'
    for index, size in enumerate(figures.sizes):
        x = _LEFT + 130 * index
        yield f'{_dot(index, x, 24)}<text x="{x + 12}" y="28">{size:,} people</text>'


def _grid(scale: _Scale, bottom: int) -> Iterator[str]:
    for power in scale.powers:
        x = scale.place(10.0**power)
        yield f'<path class="grid" d="M{x} {_TOP - 14}V{bottom}"/>'
        yield f'<text x="{x}" y="{bottom + 18}" text-anchor="middle">{spell_seconds(10.0**power)}</text>'
