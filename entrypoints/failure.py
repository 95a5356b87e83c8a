"""The last resort for a fault of our own."""

import traceback
from pathlib import Path


def describe_fault(error: Exception) -> str:
    """Names the kind of fault and its place. The exception's own text could hold someone's words, so it is left out."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"myfolks failed with {type(error).__name__} in {Path(frame.filename).name}, line {frame.lineno}. "
        "This is a fault in myfolks: please report it. “changes” shows whether anything was saved."
    )
