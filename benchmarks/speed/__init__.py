"""Times myfolks beside its peers, with `scripts/benchmark`. The method is in docs/performance.md."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
