"""Wordings, written as they read. They are matched against folded words with one space between them."""

import re


def any_of(wordings: str) -> re.Pattern[str]:
    """Commas set the wordings apart. Each is a regular expression for whole words, and `_` is any one word."""
    pattern = " ".join(re.sub(r"\|\n +", "|", wordings).split()).replace(", ", "|").replace("_", r"\S+")
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")
