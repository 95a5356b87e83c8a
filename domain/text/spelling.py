"""Close spellings. A slip is a letter added, dropped or changed, or two letters swapped."""

from collections.abc import Sequence


def within(word: str, candidates: Sequence[str], slips: int) -> list[str]:
    """The candidates that are at most this many slips away, closest first."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    return [
        found for found, _, _ in process.extract(word, candidates, scorer=OSA.distance, score_cutoff=slips, limit=None)
    ]
