"""Close spellings. A slip is a letter added, dropped or changed, or two letters swapped."""

from collections.abc import Callable, Sequence
from functools import cache, partial


def within(word: str, candidates: Sequence[str], slips: int) -> list[str]:
    """The candidates that are at most this many slips away, closest first."""
    found = _searcher()(word, candidates, score_cutoff=slips) if candidates else ()
    return [candidate for candidate, _, _ in found]


@cache
def _searcher() -> Callable[..., list[tuple[str, float, int]]]:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    return partial(process.extract, scorer=OSA.distance, limit=None)
